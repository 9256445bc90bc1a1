// Package float lists OpenCL C's floating-point operators and its math, common, geometric and relational built-ins.
//
// One table serves half, float and double. A function gives its infinitely precise value, as a double-double, its
// bound in ULP for each type and profile, and the arguments at which the specification prescribes the result. The
// judge adds the allowances for overflow and for flushing to zero. Sweep judges runs of consecutive floats in bulk.
package float

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
)

// Format is a floating-point type on a device.
type Format struct {
	ref.Type
	ref.Arithmetic
}

// operands are the arguments of one lane. An int is exact as a float64.
type operands struct {
	x, y, z float64
	Format
}

type (
	value     func(operands) dd.Scaled
	condition func(operands) bool
)

// bounds are the errors allowed, in ULP. Zero asks for the correctly rounded result.
type bounds struct{ float, embeddedFloat, double, half, embeddedHalf float64 }

var unbounded = math.Inf(1)

func everywhere(ulps float64) bounds { return bounds{ulps, ulps, ulps, ulps, ulps} }

func (b bounds) of(f Format) float64 {
	switch {
	case f.Type == ref.Double:
		return b.double
	case f.Type == ref.Half && f.Embedded:
		return b.embeddedHalf
	case f.Type == ref.Half:
		return b.half
	case f.Embedded:
		return b.embeddedFloat
	}
	return b.float
}

type kind uint8

const (
	number kind = iota
	integer
	truth
)

// result is what a function returns, or what it stores through its pointer.
type result struct {
	kind  kind
	value value
	ulps  bounds
	// fixed tells where the value is prescribed, so that the bound does not apply.
	fixed condition
	// anyZero accepts a zero of either sign, where it is not fixed.
	anyZero bool
	// also accepts further results.
	also func(o operands, got float64) bool
	// wave is set if the value is a function of the sine and cosine of x.
	wave func(sin, cos float64) float64
}

type function struct {
	name string
	// code is the OpenCL C. In it, n is y as an int.
	code    string
	results []result
	// domain tells where the result is defined; nil is everywhere.
	domain condition
	// draw returns seeded operands from where the function does its real work; nil is the usual spread.
	draw draw
}

func builtin(name, args string, results ...result) function {
	return function{name: name, code: name + "(" + args + ")", results: results}
}

func (fn function) within(domain condition) function {
	fn.domain = domain
	return fn
}

func (fn function) drawn(from draw) function {
	fn.draw = from
	return fn
}

func (r result) outType(t ref.Type) ref.Type {
	return [...]ref.Type{number: t, integer: ref.Int, truth: t.Signed()}[r.kind]
}

func (fn function) signature(t ref.Type) (code string, in []ref.Type) {
	args := strings.TrimPrefix(fn.code, fn.name)
	switch {
	case strings.Contains(args, ", n)"):
		return strings.Replace(fn.code, ", n)", ", y)", 1), []ref.Type{t, ref.Int}
	case strings.Contains(args, "z"):
		return fn.code, []ref.Type{t, t, t}
	case strings.Contains(args, "y"):
		return fn.code, []ref.Type{t, t}
	}
	return fn.code, []ref.Type{t}
}

func (f Format) unpack(types []ref.Type, in ref.Args) operands {
	var values [3]float64
	for i, t := range types {
		values[i] = t.Value(in[i])
	}
	return operands{values[0], values[1], values[2], f}
}

func (f Format) op(fn function) ref.Op {
	code, in := fn.signature(f.Type)
	op := ref.Op{Name: fn.name, Code: code, In: in}
	for _, r := range fn.results {
		op.Out = append(op.Out, r.outType(f.Type))
	}
	if len(op.Out) > 1 {
		op.Pointer = ref.Pointer{Space: ref.Private, To: op.Out[1]}
	}
	op.Inputs = func(random *rand.Rand, n int) []ref.Args { return f.inputs(in, fn.draw, random, n) }
	if fn.domain != nil {
		op.Defined = func(args ref.Args) bool { return fn.domain(f.unpack(in, args)) }
	}
	op.Judge = func(call ref.Call) (verdict ref.Verdict) {
		o := f.unpack(in, call.In)
		for i, r := range fn.results {
			got := op.Out[i].Value(call.Got[i])
			if r.kind == truth && call.Vector {
				got = -got
			}
			part := r.judge(o, in, got)
			if r.kind == truth && part.Wrong {
				part.Want[0] = op.Out[i].Truth(part.Want[0] != 0, call.Vector)
			}
			verdict.Wrong, verdict.Want[i] = verdict.Wrong || part.Wrong, part.Want[0]
			verdict.Error, verdict.Limit = max(verdict.Error, part.Error), max(verdict.Limit, part.Limit)
		}
		return verdict
	}
	return op
}

func (f Format) ops(functions ...function) []ref.Op {
	ops := make([]ref.Op, len(functions))
	for i, fn := range functions {
		ops[i] = f.op(fn)
	}
	return ops
}

func named(name string, functions []function) function {
	fn := functions[slices.IndexFunc(functions, func(fn function) bool { return fn.name == name })]
	fn.results = slices.Clone(fn.results)
	return fn
}

func exactly(x float64) dd.Scaled { return dd.Of(x).Scaled() }

func finite(x float64) bool { return x-x == 0 }

// special reports whether x is zero, infinite or NaN.
func special(x float64) bool { return x == 0 || !finite(x) }

func whole(x float64) bool { return finite(x) && x == math.Trunc(x) }

func isOdd(x float64) bool { return whole(x) && !whole(x/2) }
