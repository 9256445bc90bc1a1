package float

import (
	"math"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
)

// prefixed returns the functions that exist as half_ and native_, under that prefix and with that bound.
func (f Format) prefixed(prefix string, ulps float64) []function {
	all := slices.Concat(elementary(), f.arithmetic())
	var functions []function
	for _, name := range []string{"cos", "sin", "tan", "exp", "exp2", "exp10", "log", "log2", "log10", "powr", "sqrt", "rsqrt", "divide", "recip"} {
		args, base := "x", name
		switch name {
		case "powr", "divide":
			args = "x, y"
		case "recip":
			base = "reciprocal"
		}
		fn := named(base, all)
		fn.name, fn.code, fn.results[0].ulps = prefix+name, prefix+name+"("+args+")", everywhere(ulps)
		functions = append(functions, fn)
	}
	return functions
}

func (f Format) halfPrecision() []function {
	functions := f.prefixed("half_", 8192)
	for i, fn := range functions {
		if fn.results[0].wave != nil {
			functions[i].domain = func(o operands) bool { return !(math.Abs(o.x) > 0x1p16) }
		}
	}
	return functions
}

// flushing returns the format with flushing allowed, as it always is for the functions of reduced accuracy.
func (f Format) flushing() Format {
	f.Flush = true
	return f
}

// HalfPrecision lists the half_ functions of float.
func (f Format) HalfPrecision() []ref.Op { return f.flushing().ops(f.halfPrecision()...) }

// onlyIn narrows a function to the operands from low to high.
func (fn function) onlyIn(low, high float64) function {
	binary := func(o operands) bool { _, in := fn.signature(o.Type); return len(in) > 1 }
	return fn.drawn(between(low, high)).within(func(o operands) bool {
		return o.x >= low && o.x <= high && !o.Subnormal(o.x) && (!binary(o) || o.y >= low && o.y <= high)
	})
}

// Native lists the native_ functions of float. Neither their range nor their error is specified, so no result is
// wrong; the error is measured from 1/16 to 1.5 for the trigonometric functions and to 16 for the others.
func (f Format) Native() []ref.Op {
	functions := f.prefixed("native_", unbounded)
	for i, fn := range functions {
		fn.results[0].fixed = nil
		if functions[i] = fn.onlyIn(0.0625, 16); fn.results[0].wave != nil {
			functions[i] = fn.onlyIn(0.0625, 1.5)
		}
	}
	return f.ops(functions...)
}

// Relaxed lists the functions of float that keep a bound under -cl-unsafe-math-optimizations. A function that may be
// derived from others is taken only where that formula is well conditioned, so that it meets the same bound.
func (f Format) Relaxed() []ref.Op {
	all := slices.Concat(elementary(), f.arithmetic())
	var functions []function
	add := func(low, high float64, loosen func(r *result), names ...string) {
		for _, name := range names {
			fn := named(name, all).onlyIn(low, high)
			for i := range fn.results {
				fn.results[i].fixed = nil
				loosen(&fn.results[i])
			}
			functions = append(functions, fn)
		}
	}
	ulps := func(n float64) func(*result) { return func(r *result) { r.ulps = everywhere(n) } }
	within := func(tolerance float64) func(*result) {
		return func(r *result) { *r = absolute(r.value, func(operands) float64 { return tolerance }) }
	}

	add(0x1p-20, 0x1p20, func(*result) {}, "divide", "reciprocal", "sqrt", "rsqrt")
	add(-1, 1, ulps(4096), "acos", "asin")
	add(-1000, 1000, ulps(4096), "atan")
	add(-math.Pi, math.Pi, within(0x1p-11), "sin", "cos", "sincos")
	add(-1, 1, within(0x1p-11), "sinpi", "cospi")
	add(-1, 1, within(0x1p-8), "tan") // a quotient of two values that are each within 2^-11
	add(-80, 80, func(r *result) {
		strict := *r
		r.also = func(o operands, got float64) bool {
			return o.ULPs(got, strict.value(o)) <= strict.ulps.of(o.Format)+math.Floor(math.Abs(2*o.x))
		}
	}, "exp", "exp2")
	add(0x1p-20, 8, func(r *result) {
		near := absolute(r.value, func(o operands) float64 { return 0x1p-21 * oneIf(o.x >= 0.5 && o.x <= 2) })
		r.also = near.also
	}, "log", "log2", "log10")
	add(0.5, 16, ulps(8192), "exp10", "expm1", "cosh", "sinh", "tanh", "asinh", "log1p", "cbrt", "pow", "powr")
	add(2, 1000, ulps(8192), "acosh")
	add(0.5, 0.9, ulps(8192), "atanh")
	// 4096 ULP count double across a power of two, and the step from there adds a few.
	add(0.125, 1, ulps(8192+16), "acospi", "asinpi", "atanpi", "atan2", "atan2pi")
	return f.flushing().ops(functions...)
}
