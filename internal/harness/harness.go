// Package harness does what `clconform run` asks: it picks specs and drivers, has the runner test them, keeps the
// results safe as they arrive, holds them against the baseline, and reports.
package harness

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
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

// Target is the choice of drivers and devices that several commands share.
type Target struct {
	matrix.Selection
	Device  runner.DeviceFilter
	Jobs    int
	Timeout time.Duration
}

// Resolve finds the drivers, and fetches those that are named and missing. An error is bad input.
func (t Target) Resolve(ctx context.Context, progress io.Writer) ([]matrix.Driver, []matrix.Unavailable, error) {
	if t.Jobs < 0 || t.Timeout < 0 {
		return nil, nil, errors.New("--jobs and --timeout cannot be negative")
	}
	if err := t.Device.Validate(); err != nil {
		return nil, nil, fmt.Errorf("--device: %w", err)
	}
	t.KnownSuites = Suites()
	return matrix.Resolve(ctx, t.Selection, progress)
}

// Runner returns a runner for the target that logs into logDir, or nowhere if that is empty.
func (t Target) Runner(logDir string) *runner.Runner {
	return runner.New(runner.Options{Jobs: t.Jobs, Timeout: t.Timeout, LogDir: logDir})
}

// Selecting returns the flags that choose just that one of the target's drivers.
func (t Target) Selecting(driver matrix.Driver) []string {
	flags := []string{"--driver", driver.Name}
	if byName := slices.Contains(t.Drivers, driver.Name) || t.Matrix != "" && len(t.Drivers) == 0; !byName {
		flags[1] += "=" + driver.Library
		t.Env = driver.Env
	} else if t.Matrix != "" && t.Matrix != "all" {
		flags = append(flags, "--matrix", t.Matrix)
	}
	for _, setting := range t.Env {
		flags = append(flags, "--env", setting)
	}
	if t.ViaLoader {
		flags = append(flags, "--via-loader")
	}
	return flags
}

// Request is one `clconform run`.
type Request struct {
	Target
	Scope results.Scope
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

// checkOutputs finds out now, not after the run, that a folder cannot be written.
func (r Request) checkOutputs() error {
	dirs := []string{r.Out}
	if r.JUnit != "" {
		if info, err := os.Stat(r.JUnit); err == nil && info.IsDir() {
			return fmt.Errorf("--junit %s is a folder; name a file", r.JUnit)
		}
		dirs = append(dirs, filepath.Dir(r.JUnit))
	}
	for _, dir := range slices.Compact(dirs) {
		if err := CheckWritable(dir); err != nil {
			return err
		}
	}
	return nil
}

// CheckWritable makes a folder, and tries a file in it.
func CheckWritable(dir string) error {
	if err := probe(dir); err != nil {
		return fmt.Errorf("cannot write to %s: %w", dir, err)
	}
	return nil
}

func probe(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return err
	}
	_, err = file.WriteString("probe")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
