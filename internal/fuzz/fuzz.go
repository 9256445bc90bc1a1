// Package fuzz looks for miscompiles with generated kernels.
//
// Each device in turn gets its share of the time. Its hunters take the seed's programs in order, run each kernel and
// compare it with the emulator's answer. A failure is repeated in a fresh worker, written as a case file, shrunk,
// repeated once more and written again. What a program leads to depends only on the seed and on its number.
package fuzz

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/results"
)

// defaultTimeout is shorter than a run's, because every kernel here is small.
const defaultTimeout = 20 * time.Second

// Request is one `clconform fuzz`.
type Request struct {
	harness.Target
	Seed uint64
	// Time bounds the search. A finding that is being shrunk then is finished.
	Time time.Duration
	// Programs, if set, also ends each device's search.
	Programs uint64
	Out      string
	Progress io.Writer
}

// Outcome is what became of one device.
type Outcome struct {
	Driver string `json:"driver"`
	Device string `json:"device"`
	// Kernels counts those that were generated and run, and Unconfirmed the failures that a fresh worker did not repeat.
	Kernels     int       `json:"kernels"`
	Unconfirmed int       `json:"unconfirmed"`
	Findings    []Finding `json:"findings"`
	// Error says why the search did not start, or ended early.
	Error string `json:"error,omitempty"`
}

// Run searches, and returns an outcome for each device. An error is bad input.
func Run(ctx context.Context, request Request) (Outcomes, error) {
	if request.Time <= 0 {
		return nil, errors.New("--time must be positive")
	}
	drivers, unavailable, err := request.Resolve(ctx, request.Progress)
	if err != nil {
		return nil, err
	}
	if err := harness.CheckWritable(request.Out); err != nil {
		return nil, err
	}
	var outcomes Outcomes
	for _, missing := range unavailable {
		outcomes = append(outcomes, Outcome{Driver: missing.Name, Error: results.Printable(missing.Err.Error())})
	}
	progress := report.NewProgress(request.Progress)
	defer progress.Stop()
	request.Timeout = cmp.Or(request.Timeout, defaultTimeout)
	workers := request.Runner("")
	posts := workers.Posts(ctx, runner.Plan{
		Drivers: drivers, Device: request.Device,
		OnNote: func(driver, note string) { progress.Note("%s is left out: %s", driver, note) },
	})
	for _, post := range posts {
		s := &search{Request: request, post: post, progress: progress}
		s.outcome = Outcome{Driver: post.Run.Driver.Name, Device: post.Run.Column().Device, Error: post.Run.Error, Findings: []Finding{}}
		if post.Run.Error == "" && ctx.Err() == nil {
			s.run(ctx, workers.Jobs(), request.Time/time.Duration(len(posts)))
		}
		outcomes = append(outcomes, s.outcome)
	}
	return outcomes, nil
}
