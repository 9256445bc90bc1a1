package results

import (
	"cmp"
	"slices"
	"strings"
)

// About describes a spec, whatever its outcome.
type About struct {
	// ID is stable, such as buffer/copy-rect/into-sub-buffer. Its first part is the suite.
	ID    string `json:"id"`
	Title string `json:"title,omitempty"`
	// Rule links to the section of the specification that the spec checks.
	Rule string `json:"rule,omitempty"`
	// Fingerprint, for a user's case, tells whether two results are of the same kernel and data.
	Fingerprint string `json:"fingerprint,omitempty"`
}

// CaseSuite is the suite of every case of a user's.
const CaseSuite = "case"

// Suite returns the first part of the ID.
func (a About) Suite() string {
	suite, _, _ := strings.Cut(a.ID, "/")
	return suite
}

// Spec is the outcome of one spec on one device.
type Spec struct {
	About
	Verdict Verdict `json:"verdict"`
	// Reason explains a skip or an error, or why some subcases were not tested.
	Reason string `json:"reason,omitempty"`
	// Skipped says why the spec, or some of its subcases, did not run.
	Skipped SkipCause `json:"skipped,omitempty"`

	// Passed holds the subcases that ran to their end without failing.
	Passed KeySet `json:"passed,omitzero"`
	// Failures is in the order of running, which puts the smallest parameters first.
	Failures []Failure `json:"failures,omitempty"`
	// Outcomes records what was seen where the specification allows several things.
	Outcomes []Note `json:"outcomes,omitempty"`
	// Measures are figures that do not decide the verdict, such as a worst error.
	Measures []Note `json:"measures,omitempty"`
	// Outputs are what a user's case computed, where it expects nothing or expects something else.
	Outputs []Output `json:"outputs,omitempty"`
	// After names the earlier specs that had to run in the same process for the failure to repeat.
	After []string `json:"after,omitempty"`

	Seconds float64 `json:"seconds,omitempty"`
}

// SkipCause says why something was not run.
type SkipCause string

// The causes of a skip.
const (
	NotClaimed SkipCause = "not-claimed"
	TooSlow    SkipCause = "too-slow"
	// NoResources means that the driver legally refused a large case.
	NoResources SkipCause = "no-resources"
	// OverBudget means that too many crashes came first. It is shown as not tested.
	OverBudget SkipCause = "over-budget"
	// LeftOut means that the user asked for it, with --skip.
	LeftOut SkipCause = "left-out"
)

// Failure is one subcase gone wrong.
type Failure struct {
	// Subcase is empty for a failure in the body of the spec.
	Subcase string `json:"subcase"`
	Kind    Kind   `json:"kind"`
	// Flaky means that it was seen once, and not in two replays.
	Flaky bool `json:"flaky,omitempty"`
	// Message is kept for the first failures of each kind.
	Message string `json:"message,omitempty"`
}

func (f Failure) String() string {
	text := cmp.Or(f.Message, string(f.Kind))
	if f.Subcase == "" {
		return text
	}
	return f.Subcase + ": " + text
}

// Note is something seen in a subcase.
type Note struct {
	Subcase string `json:"subcase"`
	Text    string `json:"text"`
}

func (n Note) String() string {
	if n.Subcase == "" {
		return n.Text
	}
	return n.Subcase + ": " + n.Text
}

// Worst returns the first of the failures with the gravest impact, confirmed ones before flaky ones.
// The list must not be empty.
func Worst(failures []Failure) Failure {
	return slices.MinFunc(failures, func(a, b Failure) int {
		if a.Flaky != b.Flaky {
			if a.Flaky {
				return 1
			}
			return -1
		}
		return a.Kind.Impact().Compare(b.Kind.Impact())
	})
}

// Message says in a sentence what the verdict rests on.
func (s *Spec) Message() string {
	switch {
	case s.Verdict == Error:
		return s.Reason
	case len(s.Failures) > 0:
		return Worst(s.Failures).String()
	case len(s.Outcomes) > 0:
		return s.Outcomes[0].String()
	}
	return s.Reason
}

// Failure returns how that subcase failed, or nil.
func (s *Spec) Failure(subcase string) *Failure {
	at := slices.IndexFunc(s.Failures, func(f Failure) bool { return f.Subcase == subcase })
	if at < 0 {
		return nil
	}
	return &s.Failures[at]
}

// Ran reports whether the subcase reached a verdict.
func (s *Spec) Ran(subcase string) bool {
	return subcase == "" && s.Verdict.Tested() || s.Passed.Has(subcase) || s.Failure(subcase) != nil
}

// Judge sets the verdict from the evidence. An error stays one.
func (s *Spec) Judge() {
	switch {
	case s.Verdict == Error:
	case len(s.Failures) > 0:
		s.Verdict = Worst(s.Failures).verdict()
	case len(s.Outcomes) > 0:
		s.Verdict = Varies
	case s.Passed.Len() > 0:
		s.Verdict = Pass
	case s.Skipped != "":
		s.Verdict = Skip
	default:
		s.Verdict, s.Reason = Error, "the spec checked nothing"
	}
}

func (f Failure) verdict() Verdict {
	switch {
	case f.Flaky:
		return Flaky
	case f.Kind == Crashed:
		return Crash
	case f.Kind == Hung:
		return Hang
	}
	return Fail
}
