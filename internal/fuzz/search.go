package fuzz

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/results"
)

// search is the work on one device.
type search struct {
	Request
	post     runner.Post
	progress *report.Progress
	deadline time.Time
	// taken counts the programs that hunters have started on.
	taken atomic.Uint64

	mutex   sync.Mutex
	outcome Outcome
}

func (s *search) run(ctx context.Context, hunters int, share time.Duration) {
	start := time.Now()
	s.deadline = start.Add(share)
	stop := s.progress.Follow(s.post.Run.Column(), share, func() string {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		return fmt.Sprintf("%d kernels, %.1f a second; %d findings", s.outcome.Kernels, float64(s.outcome.Kernels)/time.Since(start).Seconds(), len(s.outcome.Findings))
	})
	defer stop()
	group, hunting := errgroup.WithContext(ctx)
	for range hunters {
		group.Go(func() error { return s.hunt(hunting) })
	}
	if err := group.Wait(); err != nil && ctx.Err() == nil {
		s.outcome.Error = results.Printable(err.Error())
	}
	slices.SortFunc(s.outcome.Findings, compareFindings)
}

// next returns the number of a program that no hunter has had.
func (s *search) next() (number uint64, ok bool) {
	number = s.taken.Add(1)
	return number, s.hasTime() && (s.Programs == 0 || number <= s.Programs)
}

func (s *search) hasTime() bool { return time.Now().Before(s.deadline) }

func (s *search) note(change func(*Outcome)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change(&s.outcome)
}
