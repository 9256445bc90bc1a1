package triage

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/results"
)

// Blame is the answer.
type Blame string

// The answers.
const (
	Kernel  Blame = "kernel"
	Driver  Blame = "driver"
	None    Blame = "none"
	Unclear Blame = "unclear"
)

// verdict is a blame, the sentence that justifies it, and what it points at.
type verdict struct {
	blame    Blame
	summary  string
	findings []Finding
	blamed   []Column
}

func unclear(format string, args ...any) verdict {
	return verdict{blame: Unclear, summary: fmt.Sprintf(format, args...)}
}

func those(columns []Column, test func(Standing) bool) []Column {
	return slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return !test(c.Standing) })
}

func is(standings ...Standing) func(Standing) bool {
	return func(s Standing) bool { return slices.Contains(standings, s) }
}

func names(columns []Column) string {
	all := make([]string, len(columns))
	for i, column := range columns {
		all[i] = column.name()
	}
	return strings.Join(all, ", ")
}

// judge goes from what is certain to what is not. The columns are the drivers', without Oclgrind.
func (q *inquiry) judge(columns []Column) verdict {
	w, tested := q.witness, those(columns, Standing.tested)
	switch {
	case len(w.faults) > 0:
		return verdict{blame: Kernel, findings: w.faults, summary: "Oclgrind finds undefined behaviour in the kernel, so any result is legal."}
	case len(tested) > 0 && w.run != nil && unbuilt(w.given) && !slices.ContainsFunc(tested, func(c Column) bool { return !unbuilt(c.spec) }):
		findings := buildErrors(w.given.Failures[0].Message, q.kernelcase.Program)
		return verdict{blame: Kernel, findings: findings, summary: "No compiler accepts the program."}
	case w.trouble != "":
		return unclear("The kernel could not be checked, so nobody is blamed. %s.", strings.TrimSuffix(w.trouble, "."))
	case len(tested) == 0:
		return unclear("Oclgrind finds no fault in the kernel, but no driver ran it.")
	}
	given, unoptimised := q.assess(w.given).Standing, q.assess(w.unoptimised).Standing
	switch {
	case len(w.hazards) > 0 && (given == Differs || len(those(tested, is(Differs))) > 0):
		return verdict{blame: Kernel, findings: w.hazards, summary: "The results differ, and the kernel computes a value that OpenCL leaves open."}
	case (given == Differs) != (unoptimised == Differs):
		return unclear("Oclgrind's own result changes with optimisation. That points to undefined behaviour which it cannot see, such as signed overflow, or to a bug of its own.")
	case given == Differs:
		return q.judgeExpectation(tested)
	case len(those(tested, Standing.Accuses)) > 0:
		return q.judgeDrivers(tested)
	}
	return q.judgeRest(tested)
}

func unbuilt(spec *results.Spec) bool {
	return len(spec.Failures) > 0 && spec.Failures[0].Kind == results.BuildFailed
}

// judgeExpectation is for a case whose expectation Oclgrind does not meet.
func (q *inquiry) judgeExpectation(tested []Column) verdict {
	answered := those(tested, is(Agrees, Differs))
	switch {
	case len(those(tested, is(Agrees))) > 0:
		return unclear("Oclgrind contradicts the expectation, which is met on %s. One side is wrong, so Oclgrind cannot vouch for the kernel.", names(those(tested, is(Agrees))))
	case q.traits.LastDimension > 2:
		return unclear("Nothing meets the expectation, but %s.", oddDimension)
	case len(answered) == 0 || slices.ContainsFunc(answered, func(c Column) bool { return !q.alike(c.spec, q.witness.given) }):
		return unclear("Nothing meets the expectation, and the results are not all alike. Correct or remove the expectation, and triage again.")
	}
	return verdict{blame: Kernel, summary: "Oclgrind and every driver contradict the expectation in the same way, so the kernel or the expectation is wrong."}
}

const oddDimension = "the kernel asks about a dimension past the third, which Oclgrind and several drivers get wrong alike"

// judgeDrivers is for a kernel that is right on Oclgrind, and not on some driver.
func (q *inquiry) judgeDrivers(tested []Column) verdict {
	suspects := those(tested, Standing.Accuses)
	if doubts := q.doubts(len(those(suspects, is(Differs))) > 0); len(doubts) > 0 {
		return unclear("The case goes wrong on %s and not on Oclgrind, but %s.", names(suspects), strings.Join(doubts, "; and "))
	}
	if q.expects() {
		return verdict{blame: Driver, blamed: suspects,
			summary: fmt.Sprintf("Oclgrind finds no fault in the kernel and meets the expectation. The case goes wrong on %s.", names(suspects))}
	}
	// Without an expectation, Oclgrind's outputs need a second voice, and no two vendors against them.
	differing, seconded := those(suspects, is(Differs)), len(those(tested, is(Agrees, Rounding))) > 0
	if a, b, found := q.rivals(differing); found {
		return unclear("%s and %s agree with each other against Oclgrind. A majority is no proof either way: add an expect that is worked out on the host.", a.name(), b.name())
	}
	blamed := slices.DeleteFunc(suspects, func(c Column) bool { return c.Standing == Differs && !seconded && !c.contradictsItself() })
	if len(blamed) == 0 {
		return unclear("The outputs of %s differ from Oclgrind's, and nothing breaks the tie. Add an expect, or another driver.", names(differing))
	}
	return verdict{blame: Driver, blamed: blamed, summary: fmt.Sprintf("Oclgrind finds no fault in the kernel, and the case comes out otherwise on %s. "+
		"With no expect this rests on agreement between implementations, which is evidence and not proof.", names(blamed))}
}

// rivals finds drivers of two vendors that give the same outputs.
func (q *inquiry) rivals(differing []Column) (a, b Column, found bool) {
	for i, a := range differing {
		for _, b := range differing[:i] {
			if a.run.Platform.Vendor != b.run.Platform.Vendor && q.alike(a.spec, b.spec) {
				return b, a, true
			}
		}
	}
	return a, b, false
}

func (q *inquiry) judgeRest(tested []Column) verdict {
	for _, open := range []struct {
		standing Standing
		summary  string
	}{
		{Flaky, "The case went wrong once on %s, and not again. That may be a race in the driver, or one that Oclgrind cannot see."},
		{Refused, "The program or its launch is refused by %s. Oclgrind accepts it, which does not prove it valid: read the message."},
		{Doubtful, "The results of %s differ, but not by more than legal differences in rounding might make of this kernel."},
	} {
		if columns := those(tested, is(open.standing)); len(columns) > 0 {
			return unclear(open.summary, names(columns))
		}
	}
	if columns := those(tested, is(Rounding)); len(columns) > 0 && q.expects() {
		return unclear("The expectation is missed on %s by what looks like legal rounding. Give it a tolerance (ulp, abs or rel).", names(columns))
	}
	if q.expects() {
		return verdict{blame: None, summary: "Oclgrind finds no fault in the kernel, and every driver that ran it meets the expectation."}
	}
	return verdict{blame: None, summary: "Oclgrind finds no fault in the kernel, and every driver that ran it agrees, but for rounding."}
}

// doubts lists what could let a right driver differ from Oclgrind.
func (q *inquiry) doubts(valuesDiffer bool) (doubts []string) {
	traits := q.traits
	add := func(holds bool, format string, words []string) {
		if holds {
			doubts = append(doubts, strings.Replace(format, "%s", strings.Join(words, ", "), 1))
		}
	}
	floatInput := slices.ContainsFunc(q.subcases[0].Args(), func(a kernelcase.Arg) bool { return a.Data() != nil && a.Data().Type.HoldsFloats() })
	add(q.witness.gap != "", "%s", []string{q.witness.gap})
	add(len(q.witness.suspicions) > 0, "Oclgrind has a warning about the kernel", nil)
	add(q.leavesGroupsOpen(), "the kernel depends on the size of a work-group (%s), and the case leaves that to the driver: set local", traits.Grouped)
	add(len(traits.SubGrouped) > 0, "the size of a sub-group is up to the driver (%s)", traits.SubGrouped)
	add(len(traits.Ordered) > 0, "what %s gives depends on the order in which work-items run", traits.Ordered)
	add(traits.DeviceConditionals, "the preprocessor may choose other code on another device", nil)
	add(valuesDiffer && len(traits.Unbounded) > 0, "the precision of %s is up to the driver", traits.Unbounded)
	add(valuesDiffer && slices.Contains(traits.Inexact, "/") && !floatInput, "float division may be off by a few ULPs, and the effect of that could not be measured", nil)
	add(valuesDiffer && traits.LastDimension > 2 && !q.expects(), oddDimension, nil)
	return doubts
}

// leavesGroupsOpen reports whether the driver chooses the size of the groups, and the kernel can tell.
func (s *subject) leavesGroupsOpen() bool {
	return len(s.traits.Grouped) > 0 &&
		slices.ContainsFunc(s.launches(), func(l kernelcase.Launch) bool { return l.Local == nil && slices.Max(l.Global) > 1 })
}

func (s *subject) expects() bool { return slices.ContainsFunc(s.subcases, kernelcase.Run.Expects) }
