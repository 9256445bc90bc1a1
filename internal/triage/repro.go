package triage

import (
	"math"
	"path"
	"path/filepath"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/matrix"
)

// suggestRepro gives the command that writes a bug report for the last of the blamed drivers that is on this machine.
func (q *inquiry) suggestRepro(r *Report, blamed []Column) error {
	for _, column := range slices.Backward(blamed) {
		at := slices.IndexFunc(q.lineup.drivers, func(d matrix.Driver) bool { return d.Name == column.Driver })
		if at < 0 {
			continue
		}
		file := q.Case
		if len(column.spec.Failures) == 0 {
			expecting := q.expecting()
			if q.Out == "" || expecting == nil {
				r.Notes = append(r.Notes, "a bug report needs a case with an expect. Add one, or have triage write it from the agreed outputs with --out DIR")
				return nil
			}
			file = filepath.Join(q.Out, "with-expect", path.Base(q.about.ID)+".yaml")
			if err := kernelcase.Write(file, expecting); err != nil {
				return err
			}
			r.Notes = append(r.Notes, file+" expects the agreed outputs. Check them before you report the bug")
		}
		target := q.Target
		target.Drivers = slices.Concat(target.Drivers, q.lineup.atHand)
		command := slices.Concat([]string{"clconform", "repro", file}, target.Selecting(q.lineup.drivers[at], column.run.Device))
		r.Repro = shellescape.QuoteCommand(append(command, "--out", "bug-report"))
		return nil
	}
	return nil
}

// expecting returns the case with the reference outputs as its expectations, within what rounding may do to them.
// It returns nil for a case of several runs, or whose outputs were too large to keep.
func (q *inquiry) expecting() *kernelcase.Case {
	if len(q.subcases) > 1 {
		return nil
	}
	run := kernelcase.Variation{}.Apply(q.subcases[0])
	for _, output := range run.Outputs() {
		kept := outputOf(q.witness.reference, run.Key, output.Label)
		if kept == nil || kept.Bytes == nil {
			return nil
		}
		expect := &data.Expectation{Array: data.Array{Type: output.Type(), Bytes: kept.Bytes}}
		if _, widest := q.spread(expect.Array, kept); math.IsInf(widest, 1) {
			continue
		} else if q.traits.Floats && expect.Type.HoldsFloats() {
			expect.Tolerance = data.Tolerance{ULP: rounding[data.Float].ULP, Abs: spreadFactor * widest}
		}
		args := run.Launches[output.Launch].Args
		args[slices.IndexFunc(args, func(a kernelcase.Arg) bool { return a.Buffer == output.Buffer })].Expect = expect
	}
	if printed := outputOf(q.witness.reference, run.Key, kernelcase.StdoutLabel); printed != nil {
		run.Stdout = new(string(printed.Bytes))
	}
	c := q.kernelcase
	return &kernelcase.Case{Title: c.Title, Program: c.Program, Options: run.Options, Requires: c.Requires, Tests: []kernelcase.Test{run.Test}}
}
