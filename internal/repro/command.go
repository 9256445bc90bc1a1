package repro

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/check"
	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/lookup"
	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Request is one `clconform repro`.
type Request struct {
	harness.Target
	Scope results.Scope
	// Name is a spec, a quirk or a case file.
	Name string
	// Subcase is empty for the worst failure.
	Subcase string
	Out     string

	Stdout, Stderr io.Writer
}

// Run writes the reproducer for the first of the chosen devices on which the spec fails.
func Run(ctx context.Context, request Request) (harness.Status, error) {
	knowledge, err := lookup.BuiltIn()
	if err != nil {
		return harness.BadInput, err
	}
	plan := runner.Plan{Device: request.Device, Scope: request.Scope, Known: knowledge.Baseline().Knows}
	quirk, _ := knowledge.Quirks.Find(request.Name) // it may be a spec instead
	if plan.Specs, err = request.specs(quirk, knowledge, &plan.Settings); err != nil {
		return harness.BadInput, err
	}
	if _, err := os.Stat(filepath.Join(request.Out, programFile)); err == nil {
		return harness.BadInput, fmt.Errorf("%s already holds a reproducer; remove it, or name another --out", request.Out)
	}
	drivers, unavailable, err := request.Resolve(ctx, request.Stderr)
	if err != nil {
		return harness.BadInput, err
	}
	var obstacles []error
	for _, missing := range unavailable {
		obstacles = append(obstacles, missing.Err)
	}
	r := request.Runner("")
	for i := range drivers {
		plan.Drivers = drivers[i : i+1]
		for _, run := range r.Run(ctx, plan) {
			subjects := request.subjects(run, quirk, knowledge.Quirks)
			if len(subjects) == 0 {
				obstacles = append(obstacles, fmt.Errorf("%s: nothing to reproduce: %s", run.Column(), describe(run)))
			}
			for _, subject := range subjects {
				if subject.Quirk != nil {
					subject.Versions = subject.Quirk.Versions(knowledge.Runs)
				}
				files, err := Write(ctx, r, plan, subject)
				if err == nil {
					return harness.Fine, request.save(files, subject)
				}
				obstacles = append(obstacles, fmt.Errorf("%s on %s: %w", subject.Spec.ID, run.Column(), err))
			}
		}
	}
	return harness.Untested, cmp.Or(errors.Join(obstacles...), errors.New("there is no such device to run it on"))
}

func (r Request) specs(quirk *quirks.Quirk, knowledge lookup.Knowledge, settings *wire.Settings) ([]wire.Listing, error) {
	all, err := harness.Select(harness.Specs(), r.Scope)
	if err != nil {
		return nil, err
	}
	names, wanted := harness.IDs(all), []string{r.Name}
	if quirk != nil {
		wanted = check.Probes(quirk, knowledge.Runs, names)
	}
	if specs := slices.DeleteFunc(all, func(spec wire.Listing) bool { return !slices.Contains(wanted, spec.ID) }); len(specs) > 0 {
		return specs, nil
	}
	if _, err := os.Stat(r.Name); err == nil {
		return casespec.List([]string{r.Name}, settings)
	}
	for _, q := range knowledge.Quirks {
		names = append(names, q.ID)
	}
	return nil, nearest.Unknown("spec, quirk or case file", r.Name, names)
}

func (r Request) subjects(run *results.Run, quirk *quirks.Quirk, catalogue quirks.Catalogue) []Subject {
	if quirk != nil && r.Subcase == "" {
		return Subjects(quirk, run)
	}
	var subjects []Subject
	for i := range run.Specs {
		spec := &run.Specs[i]
		evidence := quirks.Evidence{
			Spec:     spec,
			Failures: slices.DeleteFunc(slices.Clone(spec.Failures), func(f results.Failure) bool { return r.Subcase != "" && f.Subcase != r.Subcase }),
			Outcomes: slices.DeleteFunc(slices.Clone(spec.Outcomes), func(n results.Note) bool { return r.Subcase != "" && n.Subcase != r.Subcase }),
		}
		if spec.Verdict == results.Error || len(evidence.Failures)+len(evidence.Outcomes) == 0 {
			continue
		}
		subject := subjectOf(run, evidence, nil)
		if subject.Failure != nil {
			subject.Quirk = catalogue.Explain(run, spec.ID, *subject.Failure)
		}
		subjects = append(subjects, subject)
	}
	return subjects
}

func describe(run *results.Run) string {
	if len(run.Specs) == 0 {
		return cmp.Or(run.Error, "no spec applies")
	}
	spec := run.Specs[0]
	if spec.Verdict.Accuses() {
		return fmt.Sprintf("%s fails, but not in that way; it fails %q", spec.ID, spec.Failures[0].Subcase)
	}
	return fmt.Sprintf("the verdict of %s is %s. %s", spec.ID, spec.Verdict, spec.Reason)
}

func (r Request) save(files Files, subject Subject) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(r.Out, name)
		if err := atomicfile.Write(path, files[name]); err != nil {
			return err
		}
		fmt.Fprintln(r.Stdout, path)
	}
	fmt.Fprintf(r.Stderr, "Reproduces %s on %s. In that folder: cc %s -lOpenCL && ./a.out\n", subject.name(), subject.Run.Column(), programFile)
	return nil
}

func (s Subject) name() string {
	if s.Subcase == "" {
		return s.Spec.ID
	}
	return s.Spec.ID + ", subcase " + s.Subcase
}
