package triage

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/results"
)

// rounding is how far right drivers may differ whatever the probes show: the errors of a chain of built-ins,
// and a flush to zero.
var rounding = map[data.Scalar]data.Tolerance{
	data.Half:   {ULP: 4, Abs: 0x1p-14},
	data.Float:  {ULP: 64, Abs: 0x1p-126},
	data.Double: {ULP: 64},
}

// spreadFactor is how many times further than the probes a right driver may move a value: a built-in may be off by
// 16 ULPs where a probe moves it by 4, and errors may add up where a probe's cancel.
const spreadFactor = 16

func outputOf(spec *results.Spec, subcase, label string) *results.Output {
	at := slices.IndexFunc(spec.Outputs, func(o results.Output) bool { return o.Subcase == subcase && o.Label == label })
	if at < 0 {
		return nil
	}
	return &spec.Outputs[at]
}

// compare holds the outputs of one subcase against the reference's. With failuresOnly, what the spec did not keep,
// and any value that meets its expectation, count as the same.
func (q *inquiry) compare(run kernelcase.Run, spec, reference *results.Spec, failuresOnly bool) Assessment {
	worst := Assessment{Standing: Agrees}
	for _, output := range append(run.Outputs(), kernelcase.Output{Label: kernelcase.StdoutLabel}) {
		got, want := outputOf(spec, run.Key, output.Label), outputOf(reference, run.Key, output.Label)
		switch {
		case got == nil && (want == nil || failuresOnly) || got != nil && want != nil && got.Digest == want.Digest:
		case got == nil || want == nil:
			worst.worsen(Assessment{Doubtful, output.Label + " was not kept"})
		case output.Buffer == nil:
			worst.worsen(q.comparePrinted(got, want))
		default:
			if !failuresOnly {
				output = kernelcase.Output{Label: output.Label, Buffer: &kernelcase.Buffer{Initial: data.Array{Type: output.Type(), Bytes: output.Buffer.Initial.Bytes}}}
			}
			worst.worsen(q.compareBuffer(output, got, want))
		}
	}
	return worst
}

// freeSpelling is what implementations may print in several ways: infinities, NaNs, pointers and hexadecimal floats.
var freeSpelling = regexp.MustCompile(`(?i)\b(nan|inf|infinity)\b|0x`)

func (q *inquiry) comparePrinted(got, want *results.Output) Assessment {
	a := Assessment{Differs, fmt.Sprintf("stdout: got %.80q, want %.80q", got.Bytes, want.Bytes)}
	if _, moved := q.probed(want); moved || freeSpelling.Match(want.Bytes) || want.Bytes == nil {
		a.Standing = Doubtful
	}
	return a
}

// probed returns what the probes made of an output, and whether any changed it, or could not tell.
func (q *inquiry) probed(output *results.Output) (probes [][]byte, moved bool) {
	reference := q.witness.reference
	for _, probe := range q.witness.probes {
		seen, still := outputOf(probe, output.Subcase, output.Label), outputOf(reference, output.Subcase, output.Label)
		if seen == nil || still == nil || seen.Digest != still.Digest {
			moved = true
		}
		if seen != nil && still != nil && len(seen.Bytes) == len(output.Bytes) && len(still.Bytes) == len(output.Bytes) {
			probes = append(probes, seen.Bytes)
		}
	}
	return probes, moved
}

func (q *inquiry) compareBuffer(output kernelcase.Output, got, want *results.Output) Assessment {
	floats, size := q.traits.Floats, len(output.Buffer.Initial.Bytes)
	if len(got.Bytes) != size || len(want.Bytes) != size {
		if floats {
			return Assessment{Doubtful, output.Label + " differs, and is too large to be compared value by value"}
		}
		return Assessment{Differs, output.Label + " differs"}
	}
	x, y := data.Array{Type: output.Type(), Bytes: got.Bytes}, data.Array{Type: output.Type(), Bytes: want.Bytes}
	spread, widest := q.spread(y, want)
	beyond := func(allowance func(i int) float64) data.Difference {
		return data.Differ(x, y, func(i int, s data.Scalar, a, b uint64) bool {
			if e := output.Expect; e != nil {
				if _, expected := e.At(i); e.Tolerance.Allows(s, a, expected) {
					return true
				}
			}
			return floats && (rounding[s].Allows(s, a, b) || math.IsInf(allowance(i), 1) || math.Abs(s.Float(a)-s.Float(b)) <= allowance(i))
		})
	}
	if far := beyond(func(int) float64 { return spreadFactor * widest }); far.Wrong > 0 {
		return Assessment{Differs, output.Label + ": " + far.String()}
	}
	if near := beyond(func(i int) float64 { return spreadFactor * spread[i] }); near.Wrong > 0 {
		return Assessment{Doubtful, output.Label + ": " + near.String()}
	}
	return Assessment{Standing: Rounding}
}

// spread returns how far the probes moved each floating-point scalar, and the furthest that they moved any.
// That is infinite if a probe failed, or made a jump: an integer changed, or a value stopped being finite.
func (q *inquiry) spread(like data.Array, output *results.Output) (spread []float64, widest float64) {
	spread = make([]float64, like.Scalars())
	probes, _ := q.probed(output)
	if len(probes) < len(q.witness.probes) {
		return spread, math.Inf(1)
	}
	for _, bytes := range probes {
		probe := data.Array{Type: like.Type, Bytes: bytes}
		still := data.Array{Type: like.Type, Bytes: outputOf(q.witness.reference, output.Subcase, output.Label).Bytes}
		for i := range spread {
			s, a := probe.At(i)
			_, b := still.At(i)
			switch moved := math.Abs(s.Float(a) - s.Float(b)); {
			case a == b:
			case s.Class != data.Floating || math.IsNaN(moved) || math.IsInf(moved, 0):
				widest = math.Inf(1)
			default:
				spread[i], widest = max(spread[i], moved), max(widest, moved)
			}
		}
	}
	return spread, widest
}
