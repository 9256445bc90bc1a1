package quirks

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/results"
)

// Presence says whether a column has a quirk.
type Presence string

// The presences.
const (
	Present Presence = "present"
	Absent  Presence = "absent"
	// NotApplicable means that the device does not claim what the quirk's specs need.
	NotApplicable Presence = "not-applicable"
	// NotTested means that its specs did not run, or that something else stopped them first.
	NotTested Presence = "not-tested"
)

// On says whether the run shows the quirk.
func (q *Quirk) On(run *results.Run) Presence {
	if len(q.Evidence(run)) > 0 {
		return Present
	}
	left := func(c Claim) bool { return len(c.specsIn(run)) == 0 }
	if !run.Whole() && slices.ContainsFunc(q.Claims, left) {
		return NotTested
	}
	return q.Absence(run)
}

// Absence says why a run has no evidence of the quirk, going only by the claimed specs that it holds.
func (q *Quirk) Absence(run *results.Run) Presence {
	tested, untested := false, false
	for _, claim := range q.Claims {
		for _, spec := range claim.specsIn(run) {
			switch {
			case claim.obscured(spec):
				untested = true
			case spec.Verdict.Tested():
				tested = true
			}
		}
	}
	switch {
	case untested || len(q.specsIn(run)) == 0:
		return NotTested
	case tested:
		return Absent
	}
	return NotApplicable
}

// obscured reports whether something kept the claimed subcases from showing the quirk.
func (c *Claim) obscured(spec *results.Spec) bool {
	if spec.Verdict == results.Error || spec.Skipped == results.OverBudget || spec.Verdict == results.Skip && spec.Skipped != results.NotClaimed {
		return true
	}
	return slices.ContainsFunc(spec.Failures, func(f results.Failure) bool {
		stoppedEarly := f.Kind.Impact() == results.CrashOrHang || f.Kind.Impact() == results.ValidRefused
		return stoppedEarly && !slices.Contains(c.Kinds, f.Kind) && (f.Subcase == "" || c.subcases.Allows(f.Subcase))
	})
}

// Across says whether any of the runs, such as a build's variants and devices, shows the quirk.
func (q *Quirk) Across(runs []*results.Run) Presence {
	seen := map[Presence]bool{}
	for _, run := range runs {
		// A variant runs few suites, and what it leaves out says nothing of the build.
		if presence := q.On(run); presence != NotTested || run.Driver.VariantOf == "" {
			seen[presence] = true
		}
	}
	for _, presence := range []Presence{Present, NotTested, Absent, NotApplicable} {
		if seen[presence] {
			return presence
		}
	}
	return NotTested
}

// History is where a quirk stands in the tested versions of one family. Nothing is guessed about other versions.
type History struct {
	Family string `json:"family"`
	// Bad lists the versions that have it, oldest first.
	Bad []string `json:"bad"`
	// LastGood is the last version without it before the first with it, if there is one.
	LastGood string `json:"last_good,omitempty"`
	// FirstFixed is the first version without it after the last with it, if there is one.
	FirstFixed string `json:"first_fixed,omitempty"`
}

func (h History) String() string {
	text := strings.TrimSpace(h.Family + " " + strings.Join(h.Bad, ", "))
	var notes []string
	if h.LastGood != "" {
		notes = append(notes, "not in "+h.LastGood)
	}
	if h.FirstFixed != "" {
		notes = append(notes, "fixed in "+h.FirstFixed)
	}
	if len(notes) > 0 {
		text += " (" + strings.Join(notes, ", ") + ")"
	}
	return text
}

// Histories returns a History for each family that has the quirk. The runs must be in the order of results.SortRuns.
func (q *Quirk) Histories(runs []*results.Run) []History { return Histories(runs, q.Across) }

// Histories does the same for any defect, given what the runs of one build show of it.
func Histories(runs []*results.Run, across func(build []*results.Run) Presence) []History {
	var histories []History
	for _, family := range results.GroupBy(runs, results.Driver.Family) {
		history := History{Family: family[0].Driver.Family()}
		for _, build := range results.GroupBy(family, results.Driver.Build) {
			switch version, presence := build[0].Driver.Version, across(build); {
			case presence == Present:
				history.Bad, history.FirstFixed = append(history.Bad, version), ""
			case presence == Absent && len(history.Bad) == 0:
				history.LastGood = version
			case presence == Absent && history.FirstFixed == "":
				history.FirstFixed = version
			}
		}
		if len(history.Bad) > 0 {
			histories = append(histories, history)
		}
	}
	return histories
}

// Versions sums the Histories up in a phrase.
func (q *Quirk) Versions(runs []*results.Run) string {
	var parts []string
	for _, history := range q.Histories(runs) {
		parts = append(parts, history.String())
	}
	if len(parts) == 0 {
		return "in no tested version"
	}
	return "tested: " + strings.Join(parts, "; ")
}
