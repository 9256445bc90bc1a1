// Package triage answers "is it my kernel or the driver?" for one case.
//
// Oclgrind runs first, as the witness: it checks the kernel, gives the reference outputs, and shows how far rounding
// can move them. Then every driver runs the case as given and in a few variations, and one that disagrees also tries
// the catalogue's workarounds. Each result gets a Standing, and judge turns the standings into a verdict. A driver is
// blamed only when the witness is sound and nothing in the kernel could explain the difference.
package triage

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// Request is one `clconform triage`.
type Request struct {
	harness.Target
	Case string
	// Results are result files or folders from other machines.
	Results []string
	// Out keeps the results and logs. Empty means that they are dropped.
	Out      string
	Progress io.Writer
}

// inquiry is one triage in progress.
type inquiry struct {
	Request
	*subject
	catalogue quirks.Catalogue
	recorded  []*results.Run
	lineup    lineup
	logDir    string
	progress  *report.Progress

	witness witness
	// runs are the drivers' columns, and then those from other machines.
	runs []*results.Run
}

// Run triages a case. An error is bad input or an interruption; with a report, it says what could not be saved.
func Run(ctx context.Context, request Request) (*Report, error) {
	q := &inquiry{Request: request}
	theirs, err := q.prepare(ctx)
	if err != nil {
		return nil, err
	}
	if q.logDir = filepath.Join(q.Out, "logs"); q.Out == "" {
		q.logDir, err = os.MkdirTemp("", "clconform-triage-")
		defer os.RemoveAll(q.logDir)
	} else {
		err = os.MkdirAll(q.logDir, 0o755)
	}
	if err != nil {
		return nil, err
	}
	q.progress = report.NewProgress(q.Progress)
	q.witness = q.hearWitness(ctx)
	q.runs = q.runDrivers(ctx)
	q.progress.Stop()
	if ctx.Err() != nil {
		return nil, errors.New("interrupted")
	}
	saveErr := q.save()
	q.runs = append(q.runs, theirs...)
	r, err := q.report()
	return r, errors.Join(saveErr, err)
}

// prepare checks all the input before anything is fetched or run, and returns the results from other machines.
func (q *inquiry) prepare(ctx context.Context) (theirs []*results.Run, err error) {
	if q.subject, err = loadSubject(q.Case); err != nil {
		return nil, err
	}
	if theirs, err = q.loadTheirs(); err != nil {
		return nil, err
	}
	if q.catalogue, err = quirks.BuiltIn(); err != nil {
		return nil, err
	}
	if q.recorded, err = recorded.Runs(); err != nil {
		return nil, err
	}
	q.lineup, err = chooseDrivers(ctx, q.Target, q.Progress)
	return theirs, err
}

// plan runs the case as given and in those variations.
func (q *inquiry) plan(variations []kernelcase.Variation) runner.Plan {
	plan := runner.Plan{
		Scope:    results.Scope{Tier: results.Quick, Seed: 1},
		Settings: wire.Settings{Cases: []string{q.file}, Variations: variations},
		Specs:    []wire.Listing{{About: q.about}},
		OnSpec:   func(run *results.Run, _ *results.Spec) { q.progress.Step(run.Column()) },
		OnColumn: func(run *results.Run, specs int) []results.Spec {
			q.progress.Start(run.Column(), specs)
			return nil
		},
	}
	for _, variation := range variations {
		plan.Specs = append(plan.Specs, wire.Listing{About: results.About{ID: variation.ID(q.about.ID)}})
	}
	return plan
}

func (q *inquiry) runDrivers(ctx context.Context) []*results.Run {
	plan := q.plan(q.variations())
	plan.Drivers, plan.Device, plan.Trials = q.lineup.drivers, q.Device, q.trials
	// Only the case as given can accuse, so only that is confirmed.
	plan.Known = func(_ *results.Run, spec *results.Spec, _ results.Failure) bool { return spec.ID != q.about.ID }
	plan.OnNote = func(driver, note string) { q.progress.Note("%s is left out: %s", driver, note) }
	return q.Runner(q.logDir).Run(ctx, plan)
}

// trials gives a driver that disagrees a plain repeat, where the runner saw no failure to confirm, and the workarounds.
func (q *inquiry) trials(run *results.Run) (trials []results.Trial) {
	spec := run.Spec(q.about.ID)
	if len(q.witness.faults) > 0 || !q.assess(spec).Standing.Accuses() {
		return nil
	}
	if len(spec.Failures) == 0 {
		trials = append(trials, results.Trial{Spec: results.Spec{About: q.about}})
	}
	for _, quirk := range q.catalogue {
		if w := quirk.Workaround; w != nil && (w.Options != "" || len(w.Env) > 0) && aboutKernels(quirk) && quirk.MayAffect(run) {
			trials = append(trials, results.Trial{Env: w.Env, Options: w.Options, Spec: results.Spec{About: q.about}})
		}
	}
	return trials
}

// save keeps each driver's result for the case as given, as `run` would have.
func (q *inquiry) save() error {
	if q.Out == "" {
		return nil
	}
	for _, run := range q.runs {
		plain := *run
		plain.Specs, plain.Trials = slices.DeleteFunc(slices.Clone(run.Specs), func(s results.Spec) bool { return s.ID != q.about.ID }), nil
		if _, err := plain.Save(q.Out); err != nil {
			return err
		}
	}
	return nil
}
