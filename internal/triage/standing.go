package triage

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/results"
)

// Standing is how a result compares with the expectations, or without them with the reference outputs.
type Standing string

// The standings.
const (
	Skipped  Standing = "skipped"
	Untested Standing = "untested"
	// Ran means that there was nothing to compare with.
	Ran    Standing = "ran"
	Agrees Standing = "agrees"
	// Rounding differs by no more than legal rounding does, and Doubtful by what legal rounding may explain.
	Rounding Standing = "rounding"
	Doubtful Standing = "doubtful"
	Refused  Standing = "refused"
	Flaky    Standing = "flaky"
	Hangs    Standing = "hangs"
	Crashes  Standing = "crashes"
	Differs  Standing = "differs"
)

var byGravity = []Standing{Skipped, Untested, Ran, Agrees, Rounding, Doubtful, Refused, Flaky, Hangs, Crashes, Differs}

func (s Standing) gravity() int { return slices.Index(byGravity, s) }

// Accuses reports whether no right driver gives such a result for a right kernel.
func (s Standing) Accuses() bool { return s.gravity() >= Hangs.gravity() }

func (s Standing) tested() bool { return s.gravity() > Untested.gravity() }

// Assessment is a standing with its evidence.
type Assessment struct {
	Standing Standing `json:"standing"`
	Detail   string   `json:"detail,omitempty"`
}

func (a *Assessment) worsen(other Assessment) {
	if other.Standing.gravity() > a.Standing.gravity() {
		*a = other
	}
}

// message leaves out the key of a case's only subcase.
func message(failure results.Failure) string {
	if failure.Subcase == kernelcase.PlainKey {
		failure.Subcase = ""
	}
	return failure.String()
}

// assess returns the worst that a spec's subcases show. A nil spec did not run.
func (q *inquiry) assess(spec *results.Spec) Assessment {
	switch {
	case spec == nil:
		return Assessment{Standing: Untested}
	case spec.Verdict == results.Error:
		return Assessment{Untested, spec.Reason}
	}
	worst := Assessment{Skipped, spec.Reason}
	if failure := spec.Failure(""); failure != nil {
		worst = failed(*failure)
	}
	for _, run := range q.subcases {
		if spec.Ran(run.Key) {
			worst.worsen(q.assessSubcase(run, spec))
		}
	}
	return worst
}

func failed(failure results.Failure) Assessment {
	standing := map[results.Kind]Standing{
		results.WrongResult: Differs, results.Overrun: Differs, results.Crashed: Crashes, results.Hung: Hangs,
	}[failure.Kind]
	if failure.Flaky {
		standing = Flaky
	}
	return Assessment{cmp.Or(standing, Refused), message(failure)}
}

func (q *inquiry) assessSubcase(run kernelcase.Run, spec *results.Spec) (a Assessment) {
	failure, reference := spec.Failure(run.Key), q.reference()
	witnessed := reference != nil && reference.Ran(run.Key)
	switch {
	case failure == nil && (run.Expects() || len(run.Launches) == 0):
		return Assessment{Standing: Agrees}
	case failure == nil && !witnessed:
		return Assessment{Standing: Ran}
	case failure == nil:
		a = q.compare(run, spec, reference, false)
		if a.Detail != "" && run.Key != kernelcase.PlainKey {
			a.Detail = run.Key + ": " + a.Detail
		}
		return a
	}
	a = failed(*failure)
	switch {
	case a.Standing.Accuses() && q.witness.trouble == "" && !witnessed:
		return Assessment{Doubtful, fmt.Sprintf("%s (Oclgrind skipped this subcase)", a.Detail)}
	case a.Standing == Differs && failure.Kind == results.WrongResult && q.traits.Floats && q.witness.trouble == "" && q.witness.given.Passed.Has(run.Key):
		// The expectation may be tighter than OpenCL is.
		if near := q.compare(run, spec, reference, true); near.Standing != Differs && !run.MustDiffer {
			a.Standing = byGravity[max(near.Standing.gravity(), Rounding.gravity())]
		}
	}
	return a
}

// reference returns the outputs that the others are held against: Oclgrind's, or else the first driver's.
func (q *inquiry) reference() *results.Spec {
	if q.witness.trouble == "" {
		return q.witness.reference
	}
	for _, run := range q.runs {
		if spec := run.Spec(q.about.ID); spec != nil && spec.Verdict == results.Varies {
			return spec
		}
	}
	return nil
}

// alike reports whether two results are wrong, or right, in the same way, but for rounding.
func (q *inquiry) alike(a, b *results.Spec) bool {
	return !slices.ContainsFunc(q.subcases, func(run kernelcase.Run) bool {
		x, y := a.Failure(run.Key), b.Failure(run.Key)
		switch {
		case !a.Ran(run.Key) || !b.Ran(run.Key):
			return false
		case (x == nil) != (y == nil) || x != nil && (x.Kind != results.WrongResult || y.Kind != results.WrongResult):
			return true
		}
		return q.compare(run, a, b, false).Standing.gravity() > Rounding.gravity()
	})
}
