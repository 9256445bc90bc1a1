package fuzz

import (
	"context"
	"fmt"

	"github.com/clconform/clconform/internal/fuzz/specimen"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/shrink"
	"github.com/clconform/clconform/results"
)

// Shrinking one finding stops after that many candidates. One that hangs counts for many, as it takes the timeout.
const (
	shrinkBudget = 600
	costOfAHang  = 100
)

// hunter works through programs with one worker.
type hunter struct {
	*search
	station *runner.Station
}

// suspect is a kernel that has failed.
type suspect struct {
	specimen.Specimen
	results.Failure
	program uint64
}

func (s *search) hunt(ctx context.Context) error {
	station, err := s.post.Open()
	if err != nil {
		return err
	}
	defer station.Close()
	h := hunter{s, station}
	for number, ok := s.next(); ok; number, ok = s.next() {
		found, err := h.examine(ctx, number)
		if err == nil && found != nil {
			err = h.pursue(ctx, *found)
		}
		if err != nil {
			return fmt.Errorf("program %d: %w", number, err)
		}
	}
	return nil
}

// try returns how a kernel fails. The kind is empty if it does not.
func (h hunter) try(ctx context.Context, s specimen.Specimen) (results.Failure, error) {
	c, err := s.Case()
	if err != nil {
		return results.Failure{}, fmt.Errorf("clconform generated a faulty kernel %s: %w", s.Kernel, err)
	}
	spec, err := h.station.Try(ctx, c)
	if err != nil || len(spec.Failures) == 0 {
		return results.Failure{}, err
	}
	return spec.Failures[0], nil
}

// examine returns the program's first kernel that fails, alone if it does so too. Its others would mostly repeat it.
func (h hunter) examine(ctx context.Context, number uint64) (*suspect, error) {
	var inCompany *suspect
	for _, s := range specimen.Program(h.Seed, number) {
		h.note(func(o *Outcome) { o.Kernels++ })
		if inCompany == nil {
			failure, err := h.try(ctx, s)
			if err != nil {
				return nil, err
			}
			if failure.Kind == "" {
				continue
			}
			inCompany = &suspect{s, failure, number}
		}
		if failure, err := h.try(ctx, s.Alone()); err != nil || failure.Kind != "" {
			return &suspect{s.Alone(), failure, number}, err
		}
		// A build that is refused or never ends may be a later kernel's doing.
		if inCompany.Kind.Impact() == results.SilentlyWrong {
			break
		}
	}
	return inCompany, nil
}

// confirm reports whether a fresh worker fails in the same way, and takes over its message.
func (h hunter) confirm(ctx context.Context, s *suspect) (bool, error) {
	h.station.Restart()
	failure, err := h.try(ctx, s.Specimen)
	s.Message = failure.Message
	return failure.Kind == s.Kind, err
}

// pursue saves a finding before it shrinks it, so that an interrupt loses nothing.
func (h hunter) pursue(ctx context.Context, found suspect) error {
	if confirmed, err := h.confirm(ctx, &found); !confirmed {
		if err == nil {
			h.note(func(o *Outcome) { o.Unconfirmed++ })
		}
		return err
	}
	if err := h.save(found, false); err != nil {
		return err
	}
	found.Specimen = found.Clone()
	if err := h.shrink(ctx, found); err != nil {
		return err
	}
	if confirmed, err := h.confirm(ctx, &found); !confirmed {
		return err
	}
	return h.save(found, true)
}

func (h hunter) shrink(ctx context.Context, s suspect) (err error) {
	spent := 0
	defined := func() bool {
		if spent >= shrinkBudget || err != nil {
			return false
		}
		_, undefined := s.Case()
		return undefined == nil
	}
	shrink.Shrink(s.Tree, defined, func() bool {
		var failure results.Failure
		failure, err = h.try(ctx, s.Specimen)
		if spent++; failure.Kind == results.Hung {
			spent += costOfAHang
		}
		return failure.Kind == s.Kind
	})
	return err
}
