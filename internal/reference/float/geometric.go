package float

import (
	"math"
	"math/rand/v2"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
)

// geometric is a function of whole vectors.
type geometric struct {
	name, args string
	widths     []int
	reduces    bool
	// value returns one lane of the result.
	value func(p, q []float64, lane int) dd.Scaled
	// ulps or epsilons gives the bound for n lanes. The second counts epsilons times the largest operand squared.
	ulps, epsilons func(n float64) float64
	// anySize says that the function must not overflow or underflow on its way.
	anySize bool
}

func dot(p, q []float64, _ int) dd.Scaled {
	var sum dd.Num
	for i := range p {
		sum = sum.Add(dd.Product(p[i], q[i]))
	}
	return sum.Scaled()
}

func cross(p, q []float64, lane int) dd.Scaled {
	if lane == 3 {
		return exactly(0)
	}
	next, last := (lane+1)%3, (lane+2)%3
	return dd.Product(p[next], q[last]).Sub(dd.Product(p[last], q[next])).Scaled()
}

// distance is also length, whose q is zero.
func distance(p, q []float64, _ int) dd.Scaled {
	parts := make([]dd.Num, len(p))
	for i := range p {
		parts[i] = dd.Sum(p[i], -q[i])
	}
	return dd.Norm(parts...)
}

func normalize(p, zero []float64, lane int) dd.Scaled {
	if slices.ContainsFunc(p, math.IsNaN) {
		return exactly(nan)
	}
	if slices.ContainsFunc(p, func(x float64) bool { return !finite(x) }) {
		p = slices.Clone(p)
		for i, x := range p {
			p[i] = math.Copysign(oneIf(!finite(x)), x)
		}
	}
	if p[lane] == 0 {
		return exactly(p[lane])
	}
	return dd.Split(p[lane]).Over(distance(p, zero, 0))
}

func (f Format) geometrics() []geometric {
	// The columns are half, float and double: a constant, and what each lane adds.
	linear := func(columns ...[2]float64) func(float64) float64 {
		column := columns[f.Type-ref.Half]
		return func(n float64) float64 { return column[0] + column[1]*n }
	}
	all := []int{1, 2, 3, 4}
	functions := []geometric{
		{name: "dot", args: "x, y", widths: all, reduces: true, value: dot, epsilons: func(n float64) float64 { return 2*n - 1 }},
		{name: "cross", args: "x, y", widths: all[2:], value: cross, epsilons: func(float64) float64 { return 3 }},
		{name: "length", args: "x", widths: all, reduces: true, value: distance, anySize: true,
			ulps: linear([2]float64{0.25, 0.5}, [2]float64{2.75, 0.5}, [2]float64{5.5, 1})},
		{name: "distance", args: "x, y", widths: all, reduces: true, value: distance, anySize: true,
			ulps: linear([2]float64{0, 2}, [2]float64{2.5, 2}, [2]float64{5.5, 2})},
		{name: "normalize", args: "x", widths: all, value: normalize, anySize: true,
			ulps: linear([2]float64{1, 1}, [2]float64{2, 1}, [2]float64{4.5, 1})},
	}
	if f.Type != ref.Float {
		return functions
	}
	fast := func(fn geometric, constant, perLane float64) geometric {
		fn.name, fn.anySize, fn.ulps = "fast_"+fn.name, false, func(n float64) float64 { return constant + perLane*n }
		return fn
	}
	return append(functions, fast(functions[2], 8191.5, 1), fast(functions[3], 8191.5, 2), fast(functions[4], 8192, 1))
}

// Geometric lists the geometric functions, each width apart. Those named "-extreme" take the vectors whose squares
// overflow or underflow, and those named "-special" take infinities and NaNs.
func (f Format) Geometric() []ref.Op {
	var ops []ref.Op
	for _, fn := range f.geometrics() {
		for _, width := range fn.widths {
			reach := f.MaxExp() / 4
			ops = append(ops, f.geometricOp(fn, "", width, f.vectors(width, [2]int{-reach, reach})))
			if fn.anySize {
				small, large := [2]int{f.MinExp() + f.Precision() + 2, f.MinExp() / 2}, [2]int{f.MaxExp() / 2, f.MaxExp() - 2}
				if f.Type == ref.Half {
					small = [2]int{-8, -7}
				}
				ops = append(ops, f.geometricOp(fn, "-extreme", width, f.vectors(width, small, large)))
			}
			if fn.name == "normalize" {
				ops = append(ops, f.geometricOp(fn, "-special", width, f.specialVectors(width)))
			}
		}
	}
	return ops
}

// vectors returns zero vectors, then seeded ones whose lanes are zero or near a power of two from one of the ranges.
// No lane and no difference of lanes is subnormal.
func (f Format) vectors(width int, ranges ...[2]int) func(*rand.Rand, int) []ref.Args {
	return func(random *rand.Rand, n int) []ref.Args {
		rows := make([]ref.Args, width)
		for len(rows) < n {
			span := ranges[random.IntN(len(ranges))]
			scale := span[0] + random.IntN(span[1]-span[0]+1)
			lane := func() float64 {
				size := uniform(random, 0.25, 2) * oneIf(random.IntN(8) != 0)
				return f.Value(f.Nearest(math.Ldexp(math.Copysign(size, uniform(random, -1, 1)), scale)))
			}
			for range width {
				x, y := lane(), lane()
				if f.Subnormal(x - y) {
					y = x
				}
				rows = append(rows, ref.Args{f.Nearest(x), f.Nearest(y)})
			}
		}
		return rows
	}
}

// specialVectors returns every vector of a few special values.
func (f Format) specialVectors(width int) func(*rand.Rand, int) []ref.Args {
	values := []float64{0, -3, inf, -inf, nan}
	return func(*rand.Rand, int) (rows []ref.Args) {
		for choice := range int(math.Pow(float64(len(values)), float64(width))) {
			for range width {
				rows = append(rows, ref.Args{f.Nearest(values[choice%len(values)])})
				choice /= len(values)
			}
		}
		return rows
	}
}

func (f Format) geometricOp(fn geometric, variant string, width int, inputs func(*rand.Rand, int) []ref.Args) ref.Op {
	code, in := builtin(fn.name, fn.args).signature(f.Type)
	return ref.Op{
		Name: fn.name + variant, Code: code, In: in, Out: []ref.Type{f.Type}, Widths: []int{width}, Reduces: fn.reduces, Inputs: inputs,
		JudgeVector: func(lanes []ref.Call) (verdict ref.Verdict) {
			p, q := make([]float64, width), make([]float64, width)
			for i, lane := range lanes {
				o := f.unpack(in, lane.In)
				p[i], q[i] = o.x, o.y
			}
			for i := 0; i < width && !verdict.Wrong && (i == 0 || !fn.reduces); i++ {
				worst := verdict.Error
				verdict = f.judgeLane(fn, p, q, i, f.Value(lanes[i].Got[0]))
				verdict.Lane, verdict.Error = i, max(worst, verdict.Error)
			}
			return verdict
		},
	}
}

func (f Format) judgeLane(fn geometric, p, q []float64, lane int, got float64) ref.Verdict {
	exact, n := fn.value(p, q, lane), float64(len(p))
	verdict := ref.Verdict{Want: ref.Results{f.Nearest(exact.Plain().Hi)}}
	if fn.ulps != nil {
		verdict.Error, verdict.Limit = f.ULPs(got, exact), fn.ulps(n)
		verdict.Wrong = verdict.Error > verdict.Limit+referenceError
	} else {
		var largest float64
		for i := range p {
			largest = max(largest, math.Abs(p[i]), math.Abs(q[i]))
		}
		// The table for double gives this tolerance in float's epsilon too.
		tolerance := largest*largest*fn.epsilons(n)*min(f.Type, ref.Float).Epsilon() + n*f.MinNormal()*oneIf(f.Flush)
		verdict.Wrong = !(math.Abs(got-exact.Hi) <= tolerance) || fn.name == "cross" && lane == 3 && got != 0
	}
	// The embedded profile leaves the accuracy of half and float to the implementation.
	verdict.Wrong = verdict.Wrong && (!f.Embedded || f.Type == ref.Double)
	return verdict
}
