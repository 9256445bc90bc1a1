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
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/source"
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

// subject is the case, spelt out.
type subject struct {
	kernelcase *kernelcase.Case
	file       string
	about      results.About
	subcases   []kernelcase.Run
	// traits joins those of all the points of a sweep.
	traits source.Traits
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

func loadSubject(path string) (*subject, error) {
	files, err := kernelcase.Find(path)
	if err != nil {
		return nil, err
	}
	if len(files) > 1 {
		return nil, fmt.Errorf("%s holds %d cases; name one, such as %s", path, len(files), files[0])
	}
	s := &subject{}
	if s.kernelcase, err = kernelcase.Load(files[0]); err != nil {
		return nil, err
	}
	s.about, s.subcases = casespec.About(kernelcase.IDs(files)[0], s.kernelcase), s.kernelcase.Runs()
	for _, run := range s.subcases {
		s.traits.Join(run.Outline.Traits)
	}
	s.file, err = filepath.Abs(files[0])
	return s, err
}

// theirsPrefix sets the drivers of another machine apart from ours of the same name.
const theirsPrefix = "theirs/"

// loadTheirs finds the case by its fingerprint: the file may have had another name there.
func (q *inquiry) loadTheirs() (theirs []*results.Run, err error) {
	for n, path := range q.Results {
		runs, err := results.Load(path)
		if err != nil {
			return nil, fmt.Errorf("--results: %w", err)
		}
		for _, run := range runs {
			run.Specs = slices.DeleteFunc(run.Specs, func(s results.Spec) bool { return s.Fingerprint != q.about.Fingerprint })
			run.Trials = nil
		}
		runs = results.Newest(slices.DeleteFunc(runs, func(run *results.Run) bool { return len(run.Specs) == 0 }))
		if len(runs) == 0 {
			return nil, fmt.Errorf("%s has no result for this kernel with this data; have the same files run there with `clconform run CASE --out DIR`", path)
		}
		prefix := theirsPrefix
		if len(q.Results) > 1 {
			prefix = fmt.Sprintf("%s%d/", theirsPrefix, n+1)
		}
		for _, run := range runs {
			run.Specs, run.Driver.Name, run.Driver.VariantOf = run.Specs[:1], prefix+run.Driver.Name, ""
			run.Specs[0].About = q.about
		}
		theirs = append(theirs, runs...)
	}
	return theirs, nil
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

// variations are those that a right driver must answer in the same way.
func (s *subject) variations() []kernelcase.Variation {
	variations := []kernelcase.Variation{{Name: "unoptimised", Options: "-cl-opt-disable"}}
	several := slices.ContainsFunc(s.launches(), func(l kernelcase.Launch) bool { return slices.Max(l.Global) > 1 })
	if several && len(s.traits.Grouped)+len(s.traits.SubGrouped) == 0 {
		variations = append(variations, kernelcase.Variation{Name: "groups-of-1", MaxGroup: 1}, kernelcase.Variation{Name: "groups-to-32", MaxGroup: 32})
	}
	return variations
}

func (s *subject) launches() (launches []kernelcase.Launch) {
	for _, run := range s.subcases {
		launches = append(launches, run.Launches...)
	}
	return launches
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
