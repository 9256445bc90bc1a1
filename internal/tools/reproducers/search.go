package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"slices"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/lookup"
	"github.com/clconform/clconform/internal/repro"
	"github.com/clconform/clconform/internal/repro/trial"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

const (
	subjectsTried = 10
	othersTried   = 3
	// maxStoredBytes keeps the archive, which the binary carries, small.
	maxStoredBytes = 400 << 10
	// A reproducer gets hangSeconds where it is expected to hang, and otherwise patientSeconds.
	hangSeconds, patientSeconds = 15, 120
)

type search struct {
	lookup.Knowledge
	runner *runner.Runner
}

func resolve(ctx context.Context, name string) (matrix.Driver, bool) {
	drivers, _, err := matrix.Resolve(ctx, matrix.Selection{Drivers: []string{name}}, io.Discard)
	if err != nil || len(drivers) != 1 {
		return matrix.Driver{}, false
	}
	return drivers[0], true
}

// reproducer returns nil where no driver that has the quirk can be had on this machine.
func (s search) reproducer(ctx context.Context, q *quirks.Quirk) *recorded.Reproducer {
	var refused *recorded.Reproducer
	tried := 0
	for _, subject := range s.subjects(q) {
		driver, available := resolve(ctx, subject.Run.Driver.Name)
		if !available {
			continue
		}
		subject.Versions = q.Versions(s.Runs)
		stored, err := s.try(ctx, subject, driver)
		if err == nil {
			return stored
		}
		refusal, refuses := errors.AsType[*repro.Refusal](err)
		if !refuses {
			log.Printf("%s: %s %q on %s: %v", q.ID, subject.Spec.ID, subject.Subcase, driver.Name, err)
			refusal = &repro.Refusal{Reason: "through the system's loader, the C program made from the spec's calls does not tell the builds apart"}
		}
		refused = cmp.Or(refused, &recorded.Reproducer{Spec: subject.Spec.ID, Refusal: refusal.Reason})
		if tried++; tried == subjectsTried {
			break
		}
	}
	return refused
}

// subjects puts the worst impact first, then the newest plain build, then specs not seen before.
func (s search) subjects(q *quirks.Quirk) []repro.Subject {
	var all []repro.Subject
	for _, run := range slices.Backward(s.Runs) {
		all = append(all, repro.Subjects(q, run)...)
	}
	rank := map[*results.Spec]int{}
	times := map[string]int{}
	for _, subject := range all {
		rank[subject.Spec] = times[subject.Spec.ID]
		times[subject.Spec.ID]++
		if subject.Failure != nil && (subject.Failure.Flaky || subject.Failure.Kind.Impact() != q.Impact) {
			rank[subject.Spec] += len(all)
		}
	}
	slices.SortStableFunc(all, func(a, b repro.Subject) int { return cmp.Compare(rank[a.Spec], rank[b.Spec]) })
	return all
}

func (s search) try(ctx context.Context, subject repro.Subject, driver matrix.Driver) (*recorded.Reproducer, error) {
	files, err := repro.Write(ctx, s.runner, runner.Plan{Drivers: []matrix.Driver{driver}, Specs: harness.Specs()}, subject)
	if err != nil {
		return nil, err
	}
	size := 0
	for _, content := range files {
		size += len(content)
	}
	if size > maxStoredBytes {
		return nil, &repro.Refusal{Reason: "its data is too large to store; clconform repro writes it"}
	}
	dir, err := os.MkdirTemp("", "reproducer")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := trial.Build(ctx, dir, files); err != nil {
		return nil, err
	}
	seconds := patientSeconds
	if subject.Failure != nil && subject.Failure.Kind == results.Hung {
		seconds = hangSeconds
	}
	if outcome, output := trial.Run(ctx, dir, driver, seconds); outcome != trial.Fails {
		return nil, fmt.Errorf("it %s: %s", outcome, output)
	}
	stored := &recorded.Reproducer{Driver: driver.Name, Spec: subject.Spec.ID, Subcase: subject.Subcase, Files: files}
	for _, name := range s.passingDrivers(subject) {
		other, available := resolve(ctx, name)
		if !available {
			continue
		}
		outcome, output := trial.Run(ctx, dir, other, patientSeconds)
		if outcome == trial.Passes {
			stored.PassesOn = name
			return stored, nil
		}
		err = fmt.Errorf("on %s it %s: %s", name, outcome, output)
	}
	return stored, err
}

// passingDrivers names a few drivers that passed the subject's subcase, its own family's first.
func (s search) passingDrivers(subject repro.Subject) []string {
	var own, others []string
	for _, run := range slices.Backward(s.Runs) {
		spec := run.Spec(subject.Spec.ID)
		if spec == nil || !spec.Ran(subject.Subcase) || spec.Failure(subject.Subcase) != nil || subject.Quirk.On(run) == quirks.Present ||
			slices.ContainsFunc(spec.Outcomes, func(n results.Note) bool { return n.Subcase == subject.Subcase && subject.Failure != nil }) {
			continue
		}
		// A variant differs in its devices, which the program may rely on.
		if !slices.Equal(run.Driver.Env, subject.Run.Driver.Env) && run.Driver.VariantOf+subject.Run.Driver.VariantOf != "" {
			continue
		}
		if run.Driver.Family() == subject.Run.Driver.Family() {
			own = append(own, run.Driver.Name)
		} else {
			others = append(others, run.Driver.Name)
		}
	}
	names := append(own, others...)
	return names[:min(len(names), othersTried)]
}
