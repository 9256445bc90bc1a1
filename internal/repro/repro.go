// Package repro turns a failing subcase into a standalone C program and a bug report.
//
// The spec runs once more with its calls traced. The program makes the same calls with the same data, leaves out the
// queries that decided nothing, and ends with the assertion that failed. An assertion that C cannot repeat becomes
// the question whether the driver's last answers are still those that failed it.
package repro

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/trace"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Subject is one finding on one device.
type Subject struct {
	Run  *results.Run
	Spec *results.Spec
	// Failure is nil where the finding is the outcome of a spec that varies.
	Failure *results.Failure
	Subcase string
	// Quirk is nil for an untriaged failure. Versions says which tested versions have it.
	Quirk    *quirks.Quirk
	Versions string
}

// Subjects returns a quirk's findings in a run: for each spec the first of its worst failures, or its first outcome.
func Subjects(q *quirks.Quirk, run *results.Run) []Subject {
	var subjects []Subject
	for _, evidence := range q.Evidence(run) {
		subjects = append(subjects, subjectOf(run, evidence, q))
	}
	return subjects
}

func subjectOf(run *results.Run, evidence quirks.Evidence, q *quirks.Quirk) Subject {
	subject := Subject{Run: run, Spec: evidence.Spec, Quirk: q}
	if len(evidence.Failures) == 0 {
		subject.Subcase = evidence.Outcomes[0].Subcase
		return subject
	}
	subject.Failure = new(results.Worst(evidence.Failures))
	subject.Subcase = subject.Failure.Subcase
	return subject
}

// Refusal is a finding that no reproducer can express.
type Refusal struct {
	Reason string
}

func (r *Refusal) Error() string { return "no C reproducer can be written, because " + r.Reason }

// Files are a reproducer's files by name.
type Files map[string][]byte

// Write traces the subject and returns its reproducer. The plan must hold the subject's driver and spec.
func Write(ctx context.Context, r *runner.Runner, plan runner.Plan, subject Subject) (Files, error) {
	if len(subject.Spec.After) > 0 {
		return nil, &Refusal{"the spec fails only after other specs"}
	}
	// Alone makes the smaller program, but some failures need the subcases before them.
	for _, alone := range []bool{true, false} {
		steps, err := traceOnce(ctx, r, plan, subject, alone)
		if errors.Is(err, errNotRepeated) {
			continue
		}
		if err != nil {
			return nil, err
		}
		files, err := translate(steps, subject)
		if err != nil {
			return nil, err
		}
		files["report.md"], err = writeReport(subject, files)
		return files, err
	}
	return nil, &Refusal{errNotRepeated.Error()}
}

var errNotRepeated = errors.New("the failure did not happen again while its calls were traced")

func traceOnce(ctx context.Context, r *runner.Runner, plan runner.Plan, subject Subject, alone bool) ([]trace.Step, error) {
	plan.Specs = slices.DeleteFunc(slices.Clone(plan.Specs), func(spec wire.Listing) bool { return spec.ID != subject.Spec.ID })
	plan.Scope = subject.Run.Scope
	if subject.Run.Device != nil {
		plan.Device = runner.Exactly(subject.Run.Device)
	}
	plan.Settings.Trace = &trace.Request{Subcase: subject.Subcase, Outcome: subject.Failure == nil, Alone: alone}
	plan.Known = runner.Unconfirmed
	// After a crash the runner starts the spec again for its other subcases. Only the first pass counts.
	var steps []trace.Step
	passes := 0
	plan.OnStep = func(step trace.Step) {
		if step.Start != nil {
			passes++
		}
		if passes == 1 {
			steps = append(steps, step)
		}
	}
	runs := r.Run(ctx, plan)
	if ctx.Err() != nil || len(runs) == 0 {
		return nil, errors.Join(ctx.Err(), errors.New("the device could not be tested"))
	}
	spec := runs[0].Spec(subject.Spec.ID)
	if spec == nil || spec.Verdict == results.Error {
		return nil, fmt.Errorf("the spec could not be traced: %s", cause(runs[0], spec))
	}
	if subject.Failure != nil && spec.Failure(subject.Subcase) == nil || subject.Failure == nil && len(spec.Outcomes) == 0 {
		return nil, errNotRepeated
	}
	return steps, nil
}

func cause(run *results.Run, spec *results.Spec) string {
	if spec == nil {
		return run.Error
	}
	return spec.Reason
}
