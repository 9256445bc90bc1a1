package float

import (
	"math"
	"math/rand/v2"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
)

func gammas(t ref.Type, random *rand.Rand) (x, y, z float64) {
	reach := map[ref.Type]float64{ref.Half: 13, ref.Float: 43, ref.Double: 185}[t]
	return uniform(random, -reach, reach), 0, 0
}

func errorTails(t ref.Type, random *rand.Rand) (x, y, z float64) {
	return uniform(random, -2, math.Sqrt(float64(t.Precision()-t.MinExp())*math.Ln2)), 0, 0
}

// elementary lists the functions that have a bound in ULP.
func elementary() []function {
	unary := func(name string, v value, ulps bounds, fixed condition) function {
		return builtin(name, "x", result{value: v, ulps: ulps, fixed: fixed})
	}
	binary := func(name, args string, v value, ulps bounds, fixed condition) function {
		return builtin(name, args, result{value: v, ulps: ulps, fixed: fixed})
	}
	one, endless, undefined := dd.One, dd.Of(inf), dd.Of(nan)
	// The columns are float, embedded float, double, half and embedded half.
	four, five, six := bounds{4, 4, 4, 2, 3}, bounds{5, 5, 5, 2, 3}, bounds{6, 6, 6, 2, 3}
	sine, logs, power, sixteen := bounds{4, 4, 4, 2, 2}, bounds{3, 4, 3, 2, 3}, bounds{16, 16, 16, 4, 5}, bounds{16, 16, 16, 4, 4}

	sin := result{ulps: sine, fixed: atSpecialX, wave: func(sin, _ float64) float64 { return sin },
		value: odd(one, undefined, func(x float64) dd.Scaled { return dd.Radians(x).Sin().Scaled() })}
	cos := result{ulps: sine, fixed: atSpecialX, wave: func(_, cos float64) float64 { return cos },
		value: total(nan, nan, func(x float64) dd.Scaled { return dd.Radians(x).Cos().Scaled() })}
	tan := result{ulps: bounds{5, 5, 5, 2.5, 3}, fixed: atSpecialX, wave: func(sin, cos float64) float64 { return sin / cos },
		value: odd(one, undefined, func(x float64) dd.Scaled { return dd.Radians(x).Tan().Scaled() })}
	asin, acos := odd(one, undefined, upToOne(dd.Asin)), total(nan, nan, upToOne(dd.Acos))
	atan := func(halfTurn dd.Num) value {
		angle := direction(halfTurn)
		return func(o operands) dd.Scaled { return angle(operands{x: o.x, y: 1}) }
	}
	log := from(0, -inf, func(x float64) dd.Num { return dd.Log(dd.Of(x)) })
	atPlusOne := func(o operands) bool { return o.x == 1 }
	unit := between(-1, 1)

	return []function{
		builtin("sin", "x", sin), builtin("cos", "x", cos), builtin("tan", "x", tan), builtin("sincos", "x, p", sin, cos),
		unary("sinpi", odd(dd.Pi, undefined, sinpi), sine, func(o operands) bool { return whole(o.x) }),
		unary("cospi", total(nan, nan, cospi), sine, func(o operands) bool { return o.x == 0 || halfWay(o.x) }),
		unary("tanpi", odd(dd.Pi, undefined, tanpi), six, func(o operands) bool { return whole(o.x) }),
		unary("asin", asin, four, atSpecialX).drawn(unit),
		unary("acos", acos, four, atPlusOne).drawn(unit),
		unary("atan", atan(dd.Pi), five, atSpecialX),
		unary("asinpi", times(asin, overPi), five, atSpecialX).drawn(unit),
		unary("acospi", times(acos, overPi), five, atPlusOne).drawn(unit),
		unary("atanpi", atan(one), five, atSpecialX),
		binary("atan2", "x, y", direction(dd.Pi), six, atSpecialXY),
		binary("atan2pi", "x, y", direction(one), six, atSpecialXY),

		unary("sinh", odd(one, endless, dd.Sinh), four, atSpecialX).drawn(exponents(math.E)),
		unary("cosh", total(inf, inf, dd.Cosh), four, atSpecialX).drawn(exponents(math.E)),
		unary("tanh", odd(one, one, scaled(dd.Tanh)), five, atSpecialX),
		unary("asinh", odd(one, endless, scaled(dd.Asinh)), four, atSpecialX),
		unary("acosh", from(1, 0, dd.Acosh), four, atOne).drawn(between(1, 8)),
		unary("atanh", odd(one, undefined, upToOne(atanh)), five, atOne).drawn(unit),

		unary("exp", exponential(one), logs, atSpecialX).drawn(exponents(math.E)),
		unary("exp2", exponential(dd.Ln2), logs, atSpecialX).drawn(exponents(2)),
		unary("exp10", exponential(dd.Ln10), logs, atInfinity).drawn(exponents(10)),
		unary("expm1", keepingZero(total(-1, inf, dd.Expm1)), logs, atSpecialX),
		unary("log", log, logs, atOne).drawn(between(0, 4)),
		unary("log2", times(log, one.Div(dd.Ln2)), logs, atOne).drawn(between(0, 4)),
		unary("log10", times(log, one.Div(dd.Ln10)), logs, atOne).drawn(between(0, 4)),
		unary("log1p", keepingZero(from(-1, -inf, func(x float64) dd.Num { return dd.Log1p(dd.Of(x)) })),
			bounds{2, 4, 2, 2, 3}, atSpecialX).drawn(between(-1, 3)),

		binary("pow", "x, y", pow, power, func(o operands) bool { return atSpecialXY(o) || o.x == 1 }).drawn(powers),
		binary("pown", "x, n", pow, power, func(o operands) bool { return o.x == 0 || o.y == 0 }).drawn(powers),
		binary("powr", "x, y", powr, power, func(o operands) bool { return o.x == 0 || o.y == 0 || o.x == 1 }).drawn(powers),
		binary("rootn", "x, n", rootn, power, func(o operands) bool { return o.x == 0 }).drawn(scalings),
		unary("sqrt", func(o operands) dd.Scaled { return exactly(math.Sqrt(o.x)) }, bounds{3, 4, 0, 1.5, 1.5}, atSpecialX).drawn(between(0, 4)),
		// No rule gives the sign of rsqrt(-0).
		builtin("rsqrt", "x", result{value: rsqrt, ulps: bounds{2, 4, 2, 1, 1},
			also: func(o operands, got float64) bool { return o.x == 0 && got == inf }}).drawn(between(0, 4)),
		unary("cbrt", func(o operands) dd.Scaled { return rootn(operands{x: o.x, y: 3}) }, bounds{2, 4, 2, 2, 2}, atSpecialX),
		binary("hypot", "x, y", hypot, four, atSpecialXY),

		unary("erf", odd(dd.Of(2).Div(dd.Pi.Sqrt()), one, scaled(dd.Erf)), sixteen, atSpecialX).drawn(between(-4, 4)),
		unary("erfc", total(2, 0, dd.Erfc), sixteen, atInfinity).drawn(errorTails),
		unary("tgamma", total(nan, inf, tgamma), sixteen, atSpecialX).drawn(gammas),
		builtin("lgamma", "x", lgamma), builtin("lgamma_r", "x, p", lgamma, gammaSign),
	}
}

// Elementary lists the math functions that have a bound in ULP.
func (f Format) Elementary() []ref.Op {
	functions := elementary()
	ops := f.ops(functions...)
	for i, op := range ops {
		ops[i].Edge = func(in ref.Args) bool { return functions[i].atEdge(f.unpack(op.In, in), len(op.In)) }
	}
	return ops
}

// atEdge reports whether x is a multiple of a half, or an operand or the result is special, tiny or huge.
func (fn function) atEdge(o operands, count int) bool {
	beyond := func(x float64, exponent int) bool { return special(x) || math.Abs(math.Logb(x)) > float64(exponent) }
	return whole(2*o.x) || beyond(o.x, o.Precision()-4) || count > 1 && beyond(o.y, o.Precision()-4) ||
		beyond(fn.results[0].value(o).Plain().Hi, o.MaxExp()-2)
}
