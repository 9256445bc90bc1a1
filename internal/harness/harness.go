// Package harness does what `clconform run` asks: it picks specs and drivers, has the runner test them, keeps the
// results safe as they arrive, holds them against the baseline, and reports.
package harness

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// Status is a command's exit status.
type Status int

// The statuses. Untested outranks News.
const (
	Fine Status = iota
	News
	BadInput
	Untested
)

// Request is one `clconform run`.
type Request struct {
	Target
	Scope results.Scope
	// Skip holds patterns of specs that are listed as left out, and never reach the driver.
	Skip []string
	// Cases are files or folders to run in place of the suites.
	Cases []string

	Out    string
	Resume bool
	// Baseline is a result file or folder. Empty means the recorded results; with Strict nothing is known.
	Baseline string
	Strict   bool
	Waivers  string
	// Workarounds reruns the specs of the quirks found, under their workarounds.
	Workarounds bool

	JSON  bool
	JUnit string

	Stdout, Stderr io.Writer
}

// Run tests, reports, and returns the exit status. An error is bad input, found before anything ran.
func Run(ctx context.Context, request Request) (Status, error) {
	plan := runner.Plan{Device: request.Device, Scope: request.Scope}
	all, err := request.specs(&plan.Settings)
	if err != nil {
		return BadInput, err
	}
	if plan.Specs, err = Select(all, request.Scope); err != nil {
		return BadInput, err
	}
	if plan.LeftOut, err = specPatterns("--skip", request.Skip, IDs(all)); err != nil {
		return BadInput, err
	}
	known, err := request.baseline()
	if err != nil {
		return BadInput, err
	}
	drivers, unavailable, err := request.Resolve(ctx, request.Stderr)
	if err != nil {
		return BadInput, err
	}
	if err := request.checkOutputs(); err != nil {
		return BadInput, err
	}
	plan.Drivers, plan.Known = drivers, known.Knows
	if request.Workarounds {
		plan.Trials = known.Quirks.Trials
	}

	session := newSession(request, known, drivers)
	session.attach(&plan)
	for _, missing := range unavailable {
		session.lost(missing)
	}
	runs := request.Runner(filepath.Join(request.Out, "logs")).Run(ctx, plan)
	return session.finish(runs, ctx.Err() != nil), nil
}

// specs returns all that the request could run, and tells the workers where to find it.
func (r Request) specs(settings *wire.Settings) ([]wire.Listing, error) {
	if len(r.Cases) > 0 {
		return casespec.List(r.Cases, settings)
	}
	return Specs(), nil
}

func (r Request) baseline() (known *baseline.Baseline, err error) {
	known = &baseline.Baseline{}
	if known.Quirks, err = quirks.BuiltIn(); err != nil {
		return nil, err
	}
	switch {
	case r.Strict && (r.Baseline != "" || r.Waivers != ""):
		return nil, errors.New("--strict counts nothing as known, so it cannot go with --baseline or --waivers")
	case r.Baseline != "":
		known.Runs, err = results.Load(r.Baseline)
		known.Runs = results.Latest(known.Runs)
	case !r.Strict:
		known.Runs, err = recorded.Runs()
		known.SameBuild = true
	}
	if err != nil {
		return nil, fmt.Errorf("baseline: %w", err)
	}
	if r.Waivers != "" {
		known.Waivers, err = baseline.ReadWaivers(r.Waivers)
	}
	return known, err
}
