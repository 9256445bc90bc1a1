package float

import (
	"math"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
)

// plain makes a value of a function whose float64 result is exact, or correctly rounded where only that is asked.
func plain(f func(operands) float64) value {
	return func(o operands) dd.Scaled { return exactly(f(o)) }
}

func ofX(f func(float64) float64) result {
	return result{value: plain(func(o operands) float64 { return f(o.x) })}
}

func ofXY(f func(x, y float64) float64) result {
	return result{value: plain(func(o operands) float64 { return f(o.x, o.y) })}
}

func (r result) eitherZero() result {
	r.anyZero = true
	return r
}

// sum is exact for half and float, and correctly rounded for double.
func (f Format) sum(a, b float64) dd.Scaled {
	if rounded := a + b; f.Type == ref.Double || special(rounded) {
		return exactly(rounded)
	}
	return dd.Sum(a, b).Scaled()
}

func (f Format) rounded(x dd.Scaled) float64 { return f.Round(x.Num, f.Rounding) }

func fma(o operands) dd.Scaled {
	if o.Type == ref.Double {
		return exactly(math.FMA(o.x, o.y, o.z))
	}
	return o.sum(o.x*o.y, o.z)
}

// throughFloat accepts a half result that was computed as a float, and so rounded twice.
func throughFloat(o operands, got float64) bool {
	return o.Type == ref.Half && ref.Same(got, o.rounded(exactly(ref.Float.Round(fma(o).Num, ref.ToNearest))))
}

// unfused accepts a rounded product followed by a rounded sum. Only the full profile's float must be that good.
func unfused(o operands, got float64) bool {
	if o.Type != ref.Float || o.Embedded {
		return true
	}
	product := o.rounded(exactly(o.x * o.y))
	want := o.rounded(o.sum(product, o.z))
	return ref.Same(got, want) || o.Flush && (o.Subnormal(o.x*o.y) && got == o.z || o.Subnormal(want) && got == 0)
}

func fmax(x, y float64) float64 {
	if x < y || math.IsNaN(x) {
		return y
	}
	return x
}

func fmin(x, y float64) float64 { return -fmax(-x, -y) }

// byMagnitude returns maxmag or minmag, given fmax or fmin.
func byMagnitude(choose func(x, y float64) float64) result {
	return ofXY(func(x, y float64) float64 {
		switch a, b := math.Abs(x), math.Abs(y); {
		case a == b:
			return choose(x, y)
		case choose(a, b) == a:
			return x
		}
		return y
	}).eitherZero()
}

func fdim(o operands) dd.Scaled {
	if o.x <= o.y {
		return exactly(0)
	}
	return o.sum(o.x, -o.y)
}

func fract(o operands) dd.Scaled {
	if special(o.x) {
		return exactly(modfFraction(o.x))
	}
	fraction, below := o.sum(o.x, -math.Floor(o.x)), 1-o.Epsilon()/2
	if fraction.Hi > below {
		return exactly(below)
	}
	return fraction
}

func modfFraction(x float64) float64 {
	if math.IsInf(x, 0) {
		return math.Copysign(0, x)
	}
	return math.Copysign(x-math.Trunc(x), x)
}

func nextafter(o operands) float64 {
	switch {
	case math.IsNaN(o.x) || math.IsNaN(o.y):
		return nan
	case o.x == o.y:
		return o.y
	case o.x == 0:
		return math.Copysign(o.Value(1), o.y)
	case (o.y > o.x) == (o.x > 0):
		return o.Value(o.Nearest(o.x) + 1)
	}
	return o.Value(o.Nearest(o.x) - 1)
}

func skipsSubnormals(o operands, got float64) bool {
	return o.Flush && o.x == 0 && math.Abs(o.y) > 0 && got == math.Copysign(o.MinNormal(), o.y)
}

func ldexp(o operands) float64 {
	// Any more would only take a half or float outside the range of a double too.
	reach := float64(2*o.MaxExp() + o.Precision() + 2)
	return math.Ldexp(o.x, int(max(-reach, min(o.y, reach))))
}

const quotientBits = 128

// quotient returns the low bits of the integer nearest to x/y, with the sign of x/y.
func quotient(x, y float64) float64 {
	a, b := math.Abs(x), math.Abs(y)
	low := math.Round(math.Mod(a, quotientBits*b)/b - math.Remainder(a, b)/b)
	if math.IsNaN(low) {
		return 0
	}
	return math.Copysign(math.Mod(low, quotientBits), math.Copysign(1, x)*y)
}

// moreQuotientBits accepts a quotient that has further high bits.
func moreQuotientBits(o operands, got float64) bool {
	want := quotient(o.x, o.y)
	return !math.IsNaN(math.Remainder(o.x, o.y)) && math.Signbit(got) == math.Signbit(want) && math.Mod(got, quotientBits) == want
}

func asInteger(r result, also func(o operands, got float64) bool) result {
	r.kind, r.also = integer, also
	return r
}

// exact lists the math functions whose results are exact or correctly rounded.
func exact() []function {
	mantissa := ofX(func(x float64) float64 { return dd.Split(x).Hi })
	exponent := ofX(func(x float64) float64 { return float64(dd.Split(x).Exp) })
	ilogb := asInteger(ofX(func(x float64) float64 { return float64(math.Ilogb(x)) }), func(o operands, got float64) bool {
		return o.x == 0 && got == -math.MaxInt32 || math.IsNaN(o.x) && got == math.MinInt32
	})
	copysign := ofXY(math.Copysign)
	// A NaN may lose its sign on the way.
	copysign.also = func(o operands, got float64) bool { return math.IsNaN(o.y) && got == -math.Copysign(o.x, o.y) }
	return []function{
		builtin("ceil", "x", ofX(math.Ceil)), builtin("floor", "x", ofX(math.Floor)), builtin("trunc", "x", ofX(math.Trunc)),
		builtin("rint", "x", ofX(math.RoundToEven)), builtin("round", "x", ofX(math.Round)),
		builtin("fabs", "x", ofX(math.Abs)), builtin("copysign", "x, y", copysign),
		builtin("fmax", "x, y", ofXY(fmax).eitherZero()), builtin("fmin", "x, y", ofXY(fmin).eitherZero()),
		builtin("maxmag", "x, y", byMagnitude(fmax)), builtin("minmag", "x, y", byMagnitude(fmin)),
		builtin("fdim", "x, y", result{value: fdim}),
		builtin("fma", "x, y, z", result{value: fma, also: throughFloat}).drawn(cancelling),
		builtin("mad", "x, y, z", result{value: fma, also: unfused}).drawn(cancelling),
		builtin("fmod", "x, y", ofXY(math.Mod)).drawn(multiples),
		builtin("remainder", "x, y", ofXY(math.Remainder)).drawn(multiples),
		builtin("remquo", "x, y, p", ofXY(math.Remainder), asInteger(ofXY(quotient), moreQuotientBits)).drawn(multiples),
		builtin("fract", "x, p", result{value: fract, fixed: atSpecialX, anyZero: true}, ofX(math.Floor)),
		builtin("modf", "x, p", ofX(modfFraction), ofX(math.Trunc)),
		builtin("frexp", "x, p", mantissa, asInteger(exponent, nil)),
		builtin("ldexp", "x, n", result{value: plain(ldexp)}).drawn(scalings),
		builtin("ilogb", "x", ilogb), builtin("logb", "x", ofX(math.Logb).eitherZero()),
		builtin("nextafter", "x, y", result{
			value: plain(nextafter), fixed: func(o operands) bool { return o.x == o.y }, anyZero: true, also: skipsSubnormals,
		}),
	}
}

// Exact lists the math functions whose results are exact or correctly rounded.
func (f Format) Exact() []ref.Op {
	code := f.Unsigned()
	return append(f.ops(exact()...), ref.Op{
		Name: "nan", Code: "nan(x)", In: []ref.Type{code}, Out: []ref.Type{f.Type}, Inputs: ref.Sample(code),
		Judge: func(call ref.Call) ref.Verdict {
			got := call.Got[0]
			return ref.Verdict{Wrong: !math.IsNaN(f.Value(got)) || f.Quiet(got) != got, Want: ref.Results{f.Nearest(nan)}}
		},
	})
}

func (f Format) arithmetic() []function {
	operator := func(name, code string, v value, ulps bounds) function {
		// The embedded profile may give every zero a plus sign.
		r := result{value: v, ulps: ulps, anyZero: f.Embedded}
		if !f.Embedded {
			r.fixed = atSpecialXY
		}
		return function{name: name, code: code, results: []result{r}}
	}
	division := bounds{2.5, 3, 0, 1, 1}
	reciprocal := operator("reciprocal", "1 / x", plain(func(o operands) float64 { return 1 / o.x }), division)
	reciprocal.results[0].fixed = atSpecialX
	return []function{
		operator("add", "x + y", func(o operands) dd.Scaled { return o.sum(o.x, o.y) }, bounds{}),
		operator("subtract", "x - y", func(o operands) dd.Scaled { return o.sum(o.x, -o.y) }, bounds{}),
		operator("multiply", "x * y", plain(func(o operands) float64 { return o.x * o.y }), bounds{}),
		operator("divide", "x / y", plain(func(o operands) float64 { return o.x / o.y }), division),
		reciprocal,
		operator("negate", "-x", plain(func(o operands) float64 { return -o.x }), bounds{}),
	}
}

// Operators lists the arithmetic operators.
func (f Format) Operators() []ref.Op { return f.ops(f.arithmetic()...) }

// Uncontracted returns a product and a sum in one expression, for a program that has turned FP_CONTRACT off.
func (f Format) Uncontracted() ref.Op {
	twice := func(o operands) dd.Scaled { return o.sum(o.rounded(exactly(o.x*o.y)), o.z) }
	fn := function{name: "multiply-add", code: "x * y + z", results: []result{{value: twice, anyZero: f.Embedded}}, draw: cancelling}
	return f.op(fn.within(func(o operands) bool { return !o.Flush || math.Abs(o.x*o.y) > o.MinNormal() }))
}

// CorrectlyRounded lists what -cl-fp32-correctly-rounded-divide-sqrt makes exact.
func (f Format) CorrectlyRounded() []ref.Op {
	functions := []function{named("divide", f.arithmetic()), named("reciprocal", f.arithmetic()), named("sqrt", elementary())}
	for _, fn := range functions {
		fn.results[0].ulps = bounds{}
	}
	return f.ops(functions...)
}

// OtherForms lists the math and common functions that take a scalar beside a vector, or a pointer that is not private.
func (f Format) OtherForms() []ref.Op {
	scalars := map[string][]int{
		"fmax": {1}, "fmin": {1}, "ldexp": {1}, "max": {1}, "min": {1}, "clamp": {1, 2}, "mix": {2}, "step": {0}, "smoothstep": {0, 1},
	}
	var ops []ref.Op
	for _, op := range f.ops(slices.Concat(elementary(), exact(), common())...) {
		if operands, ok := scalars[op.Name]; ok && (f.Type != ref.Half || op.Name == "ldexp") {
			ops = append(ops, op.Broadcast(operands...))
		}
		if len(op.Out) > 1 {
			for _, space := range []ref.Space{ref.Global, ref.Local} {
				form := op
				form.Name, form.Pointer.Space = op.Name+"-"+string(space), space
				ops = append(ops, form)
			}
		}
	}
	return ops
}
