// Package baseline decides which failures of a run are news.
//
// A failure is known when the baseline's run of the same column failed the same subcase in the same way. Where the
// two runs cannot be compared on that subcase, it is known if a quirk that the baseline shows explains it.
package baseline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Standing says whether a failure is news.
type Standing string

// The standings, the most urgent first.
const (
	New Standing = "new"
	// OtherCPU is new against a baseline from another CPU model, for which a CPU driver makes other code.
	OtherCPU Standing = "other-cpu"
	Waived   Standing = "waived"
	Known    Standing = "known"
)

// IsNews reports whether the failure should turn a run red.
func (s Standing) IsNews() bool { return s == New || s == OtherCPU }

// Baseline is what counts as known. With no Runs and no Waivers nothing does.
type Baseline struct {
	// Runs holds one run a column.
	Runs []*results.Run
	// SameBuild pairs only runs of the same version or library, as suits the recorded results.
	// Otherwise the name decides, so that a new build is held against the old one.
	SameBuild bool
	Quirks    quirks.Catalogue
	Waivers   []*Waiver
}

// Of returns the baseline's run of the same column, or nil.
func (b *Baseline) Of(run *results.Run) *results.Run {
	var twin *results.Run
	for _, old := range b.Runs {
		if old.Column().Device != run.Column().Device {
			continue
		}
		sameLibrary := run.Driver.SHA256 != "" && old.Driver.SHA256 == run.Driver.SHA256
		sameVersion := run.Driver.Version != "" && old.Driver.Version == run.Driver.Version
		if old.Driver.Name == run.Driver.Name && (!b.SameBuild || sameLibrary || sameVersion) && sameModel(old, run, b.SameBuild) {
			return old
		}
		if sameLibrary && slices.Equal(old.Driver.Env, run.Driver.Env) && sameModel(old, run, true) {
			twin = old
		}
	}
	return twin
}

// sameModel keeps one GPU's results from standing in for another's. A CPU device is named after its host.
func sameModel(old, run *results.Run, matters bool) bool {
	return !matters || run.Device == nil || run.Device.Type == "cpu" || old.Device.Name == run.Device.Name
}

// Finding is the failures of one spec that have the same standing and the same explanation.
type Finding struct {
	Run      *results.Run
	Spec     *results.Spec
	Failures []results.Failure
	Standing Standing
	// Quirk is nil for untriaged failures, and Waiver for those that are not waived.
	Quirk  *quirks.Quirk
	Waiver *Waiver
}

// Impact returns that of the worst failure.
func (f Finding) Impact() results.Impact { return results.Worst(f.Failures).Kind.Impact() }

// Knows reports whether a failure is no news.
func (b *Baseline) Knows(run *results.Run, spec *results.Spec, failure results.Failure) bool {
	return !b.judge(run, spec, failure, b.Quirks).Standing.IsNews()
}

func (b *Baseline) judge(run *results.Run, spec *results.Spec, failure results.Failure, catalogue quirks.Catalogue) Finding {
	finding := Finding{Run: run, Spec: spec, Standing: New, Quirk: catalogue.Explain(run, spec.ID, failure)}
	old := b.Of(run)
	if at := slices.IndexFunc(b.Waivers, func(w *Waiver) bool { return w.covers(run) && w.HoldsFailure(spec.ID, failure) }); at >= 0 {
		finding.Standing, finding.Waiver = Waived, b.Waivers[at]
	} else if old != nil && b.foretells(old, run, spec.ID, failure, finding.Quirk) {
		finding.Standing = Known
	} else if old != nil && results.OtherCPU(old, run) {
		finding.Standing = OtherCPU
	}
	return finding
}

func (b *Baseline) foretells(old, run *results.Run, id string, failure results.Failure, quirk *quirks.Quirk) bool {
	before := old.Spec(id)
	if before == nil {
		before = &results.Spec{Verdict: results.Skip}
	}
	if earlier := before.Failure(failure.Subcase); earlier != nil && earlier.Kind == failure.Kind {
		return true
	}
	if quirk == nil {
		return false
	}
	comparable := before.Ran(failure.Subcase) && old.Scope.Seed == run.Scope.Seed && old.Scope.Tier == run.Scope.Tier
	// One run may miss a quirk that comes and goes. On the very same build, meeting it is still no change.
	return quirk.Unstable && (failure.Flaky || b.SameBuild) || (quirk.Unstable || !comparable) && quirk.On(old) == quirks.Present
}

// Findings groups the failures of one spec, news first.
func (b *Baseline) Findings(run *results.Run, spec *results.Spec) []Finding {
	if !spec.Verdict.Accuses() {
		return nil
	}
	var findings []Finding
	catalogue := b.Quirks.About(spec.ID)
	for _, failure := range spec.Failures {
		judged := b.judge(run, spec, failure, catalogue)
		at := slices.IndexFunc(findings, func(f Finding) bool {
			return f.Standing == judged.Standing && f.Quirk == judged.Quirk && f.Waiver == judged.Waiver
		})
		if at < 0 {
			at, findings = len(findings), append(findings, judged)
		}
		findings[at].Failures = append(findings[at].Failures, failure)
	}
	slices.SortStableFunc(findings, byUrgency)
	return findings
}

// All returns the findings of every run: news first, then by impact.
func (b *Baseline) All(runs []*results.Run) []Finding {
	var findings []Finding
	for _, run := range runs {
		for i := range run.Specs {
			findings = append(findings, b.Findings(run, &run.Specs[i])...)
		}
	}
	slices.SortStableFunc(findings, byUrgency)
	return findings
}

func byUrgency(a, b Finding) int {
	rank := func(f Finding) int { return slices.Index([]bool{true, false}, f.Standing.IsNews()) }
	return cmp.Or(cmp.Compare(rank(a), rank(b)), a.Impact().Compare(b.Impact()), strings.Compare(a.Spec.ID, b.Spec.ID))
}
