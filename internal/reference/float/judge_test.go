package float

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	ref "github.com/clconform/clconform/internal/reference"
)

func TestJudgesAcceptTheNearestResultAndRefuseOnePastTheBound(t *testing.T) {
	for _, floatType := range ref.Floats {
		f := Format{Type: floatType}
		for _, op := range slices.Concat(f.Elementary(), f.ops(exact()...), f.Operators(), f.Common(), f.Relational()) {
			refused, rows := 0, op.Rows(rand.New(rand.NewPCG(1, 2)), 64)
			for _, in := range rows {
				// A judge gives its own answer only beside a wrong result, and no result is both of these.
				call := ref.Call{In: in, Got: ref.Results{op.Out[0].Nearest(-77), 77}}
				verdict := op.Judge(call)
				if call.Got = verdict.Want; verdict.Wrong && op.Judge(call).Wrong {
					t.Fatalf("%s refuses its own answer for %s", op.Key(1), op.ShowArgs(in))
				}
				call.Got[0] = op.Out[0].Wrap(call.Got[0] + uint64(min(verdict.Limit, 100)) + 2)
				if op.Judge(call).Wrong {
					refused++
				}
			}
			loose := []string{"lgamma", "lgamma_r", "mad", "mix", "smoothstep"}
			if refused < len(rows)/5 && !slices.Contains(loose, op.Name) {
				t.Errorf("%s refuses only %d of %d results past its bound", op.Key(1), refused, len(rows))
			}
		}
	}
}

func wrong(f Format, name string, x, y, got float64) bool {
	fn := lookUp(name)
	_, in := fn.signature(f.Type)
	return fn.results[0].judge(operands{x: x, y: y, Format: f}, in, got).Wrong
}

func TestFlushingIsAllowedOnlyWhereClaimed(t *testing.T) {
	g := NewWithT(t)
	for _, c := range []struct {
		name      string
		x, y, got float64
	}{
		{"exp", -100, 0, 0},
		{"log", 1e-40, 0, math.Inf(-1)},
		{"multiply", 0x1p-140, 0x1p100, 0},
		{"ceil", 0x1p-140, 0, 0},
		{"nextafter", 0, 1, 0x1p-126},
		{"isequal", 0x1p-140, 0, 1},
	} {
		g.Expect(wrong(single, c.name, c.x, c.y, c.got)).To(BeTrue(), c.name)
		g.Expect(wrong(single.flushing(), c.name, c.x, c.y, c.got)).To(BeFalse(), c.name)
	}
	g.Expect(wrong(single.flushing(), "exp", -87, 0, 0)).To(BeTrue(), "a normal result")
	g.Expect(wrong(single.flushing(), "fabs", 0x1p-126, 0, 0)).To(BeTrue(), "the smallest normal result")
}

func TestProfileAndRoundingChangeTheBound(t *testing.T) {
	g := NewWithT(t)
	embedded := Format{ref.Float, ref.Arithmetic{Embedded: true, Rounding: ref.TowardZero}}
	g.Expect(wrong(single, "cbrt", 27, 0, 3+3*0x1p-22)).To(BeTrue())
	g.Expect(wrong(embedded, "cbrt", 27, 0, 3+3*0x1p-22)).To(BeFalse())
	g.Expect(wrong(single, "add", 1, -0x1p-100, 1)).To(BeFalse())
	g.Expect(wrong(embedded, "add", 1, -0x1p-100, 1)).To(BeTrue())
	g.Expect(wrong(embedded, "add", 1, -0x1p-100, 1-0x1p-24)).To(BeFalse())
}

func TestQuotientHasTheLowBitsAndTheSign(t *testing.T) {
	g := NewWithT(t)
	g.Expect(quotient(1000, 3)).To(Equal(333.0 - 256))
	g.Expect(quotient(-7, 2)).To(Equal(-4.0))
	g.Expect(quotient(5, -2)).To(Equal(-2.0))
	g.Expect(quotient(0x1p1000, 3)).To(Equal(85.0))
	g.Expect(quotient(1, 0)).To(BeZero())
}

func TestGeometricJudgesSeeOneWrongLane(t *testing.T) {
	g := NewWithT(t)
	for _, c := range []struct {
		key        string
		x, y, want []float64
	}{
		{"dot/float2", []float64{1, 2}, []float64{3, 4}, []float64{11}},
		{"cross/float4", []float64{1, 2, 3, 9}, []float64{4, 5, 6, 9}, []float64{-3, 6, -3, 0}},
		{"length/float2", []float64{3e30, 4e30}, nil, []float64{5e30}},
		{"distance/float3", []float64{2, 3, 3}, []float64{1, 1, 1}, []float64{3}},
		{"normalize/float2", []float64{-3e-30, 4e-30}, nil, []float64{-0.6, 0.8}},
		{"normalize/float2", []float64{math.Inf(-1), 4}, nil, []float64{-1, 0}},
	} {
		ops := single.Geometric()
		op := ops[slices.IndexFunc(ops, func(op ref.Op) bool { return op.Key(op.Widths[0]) == c.key })]
		lanes := make([]ref.Call, len(c.x))
		for i := range lanes {
			at := func(values []float64) uint64 { return ref.Float.Nearest(append(slices.Clone(values), 0, 0, 0)[i]) }
			lanes[i] = ref.Call{In: ref.Args{at(c.x), at(c.y)}, Got: ref.Results{at(c.want)}}
		}
		g.Expect(op.JudgeVector(lanes).Wrong).To(BeFalse(), c.key)
		lanes[len(c.want)-1].Got[0] += 40
		g.Expect(op.JudgeVector(lanes)).To(And(HaveField("Wrong", true), HaveField("Lane", len(c.want)-1)), c.key)
	}
}

func TestSweepFindsOneWrongResultInARun(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, fresh := range single.Sweeps() {
		for _, x := range []float32{1e-41, -3e-9, 0.7, -1.3, 87.1, 5000.5, -3e20} {
			first := math.Float32bits(x) &^ (SweepRun - 1)
			// A part of a run keeps the test quick.
			got := make([]uint32, 512)
			var limit float64
			for i := range got {
				verdict := fresh.Op.Judge(ref.Call{In: ref.Args{uint64(first) + uint64(i)}, Got: ref.Results{0x4B4B4B4B}})
				got[i], limit = uint32(verdict.Want[0]), verdict.Limit
			}
			right, faulty := *fresh, *fresh
			if right.Check(first, got); right.Verdict.Wrong || right.Verdict.Error > 0.51 {
				t.Fatalf("%s near %v: right results got %+v", fresh.Op.Name, x, right.Verdict)
			}

			at := random.IntN(len(got))
			got[at] += uint32(limit) + 1
			call := ref.Call{In: ref.Args{uint64(first) + uint64(at)}, Got: ref.Results{uint64(got[at])}}
			faulty.Check(first, got)

			if want := fresh.Op.Admits(call.In) && fresh.Op.Judge(call).Wrong; faulty.Verdict.Wrong != want || want && faulty.Worst != call {
				t.Errorf("%s near %v: one result past the bound got %+v", fresh.Op.Name, x, faulty.Verdict)
			}
		}
	}
}
