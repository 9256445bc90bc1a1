package diff

import (
	"fmt"
	"slices"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// pair is one column on both sides.
type pair struct {
	report    *Report
	catalogue quirks.Catalogue
	old, new  *results.Run
}

func (p *pair) add(change Change) {
	change.Column = p.new.Column()
	if change.Class == Regression && results.OtherCPU(p.old, p.new) {
		change.Class = OtherCPU
	}
	p.report.add(change)
}

func (p *pair) note(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(p.report.Notes, text) {
		p.report.Notes = append(p.report.Notes, text)
	}
}

func (p *pair) compare() {
	switch {
	case p.new.Error != "" && p.old.Error == "" && p.old.Device != nil:
		p.report.add(Change{Class: Regression, Column: p.new.Column(), Detail: "the device is lost: " + p.new.Error})
		return
	case p.new.Error != "":
		p.add(Change{Class: NotTested, Detail: p.new.Error})
		return
	case p.new.Interrupted:
		p.add(Change{Class: NotTested, Detail: "the run was interrupted"})
	}
	if results.OtherCPU(p.old, p.new) {
		p.note("The CPU changed from %s to %s, and a CPU driver compiles for its host.", p.old.Host.CPU, p.new.Host.CPU)
	}
	if old, now := p.old.Scope, p.new.Scope; old.Seed != now.Seed || old.Tier != now.Tier {
		p.note("The inputs differ: %s tier with seed %d, against %s tier with seed %d.", old.Tier, old.Seed, now.Tier, now.Seed)
	}
	changes, lost := capabilities(p.old.Device, p.new.Device)
	for _, text := range changes {
		p.add(Change{Class: Capability, Detail: text})
	}
	for i := range p.new.Specs {
		spec := &p.new.Specs[i]
		if old := p.old.Spec(spec.ID); old != nil {
			// Within one release of the suites, only the driver can turn a pass into a skip.
			p.compareSpec(old, spec, lost || p.old.Tool == p.new.Tool && spec.Verdict == results.Skip)
		} else {
			p.add(Change{Class: Added, Spec: spec.ID, Detail: describe(spec)})
		}
	}
	for i := range p.old.Specs {
		if old := &p.old.Specs[i]; p.new.Spec(old.ID) == nil {
			p.add(Change{Class: Gone, Spec: old.ID, Detail: "was " + string(old.Verdict)})
		}
	}
}

func describe(spec *results.Spec) string {
	if message := spec.Message(); message != "" && spec.Verdict != results.Pass {
		return fmt.Sprintf("%s: %s", spec.Verdict, message)
	}
	return string(spec.Verdict)
}

func (p *pair) compareSpec(old, now *results.Spec, featureLost bool) {
	unrun := old.Passed.CountNotIn(now.Passed) - countIf(now.Failures, func(f results.Failure) bool { return old.Passed.Has(f.Subcase) })
	switch {
	case now.Verdict == results.Error:
		p.add(Change{Class: NotTested, Spec: now.ID, Detail: now.Reason})
		return
	case featureLost && now.Skipped == results.NotClaimed && unrun > 0 && p.old.Scope.Tier == p.new.Scope.Tier && now.Failure("") == nil &&
		(now.Verdict == results.Skip || now.Reason != old.Reason):
		p.add(Change{Class: Regression, Spec: now.ID, Impact: results.ValidRefused, Detail: "passed, and is now skipped: " + now.Reason})
	case now.Verdict == results.Skip && old.Verdict.Tested():
		p.add(Change{Class: NewlySkipped, Spec: now.ID, Detail: fmt.Sprintf("was %s; %s", old.Verdict, now.Reason)})
	case now.Verdict.Tested() && !old.Verdict.Tested():
		p.add(Change{Class: NewlyTested, Spec: now.ID, Detail: describe(now)})
	}
	if !old.Verdict.Tested() || !now.Verdict.Tested() {
		return
	}
	p.report.Compared++
	p.compareFailures(old, now)
	for _, outcome := range now.Outcomes {
		if old.Ran(outcome.Subcase) && old.Failure(outcome.Subcase) == nil && !slices.Contains(old.Outcomes, outcome) {
			p.add(Change{Class: Symptom, Spec: now.ID, Impact: results.Divergence, Subcases: []string{outcome.Subcase}, Detail: "now " + outcome.String()})
			break
		}
	}
}

func countIf[T any](items []T, holds func(T) bool) int {
	return len(items) - len(slices.DeleteFunc(slices.Clone(items), holds))
}

func (p *pair) compareFailures(old, now *results.Spec) {
	if len(old.Failures)+len(now.Failures) == 0 {
		return
	}
	about := p.catalogue.About(now.ID)
	var changes []Change
	record := func(class Class, run *results.Run, failure results.Failure, detail string) {
		change := Change{Class: class, Spec: now.ID, Impact: failure.Kind.Impact(), Detail: detail}
		if quirk := about.Explain(run, now.ID, failure); quirk != nil {
			if quirk.Unstable && (failure.Flaky || quirk.On(p.old) == quirks.Present && quirk.On(p.new) == quirks.Present) {
				return
			}
			change.Quirk = quirk.ID
		}
		at := slices.IndexFunc(changes, func(c Change) bool { return c.Class == class && c.Quirk == change.Quirk && c.Impact == change.Impact })
		if at < 0 {
			at, changes = len(changes), append(changes, change)
		}
		changes[at].Subcases = append(changes[at].Subcases, failure.Subcase)
	}
	for _, failure := range now.Failures {
		switch earlier := old.Failure(failure.Subcase); {
		case !old.Ran(failure.Subcase):
			record(NewlyTested, p.new, failure, failure.String())
		case earlier == nil:
			record(Regression, p.new, failure, failure.String())
		case earlier.Kind != failure.Kind:
			record(Symptom, p.new, failure, fmt.Sprintf("was %s, now %s", earlier.Kind, failure))
		}
	}
	for _, failure := range old.Failures {
		if !failure.Flaky && now.Ran(failure.Subcase) && now.Failure(failure.Subcase) == nil {
			record(Fix, p.old, failure, "was "+failure.String())
		}
	}
	for _, change := range changes {
		p.add(change)
	}
}
