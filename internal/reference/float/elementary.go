package float

import (
	"math"

	"github.com/clconform/clconform/internal/reference/dd"
)

var (
	nan, inf = math.NaN(), math.Inf(1)
	overPi   = dd.One.Div(dd.Pi)
)

func atSpecialX(o operands) bool  { return special(o.x) }
func atSpecialXY(o operands) bool { return special(o.x) || special(o.y) }
func atInfinity(o operands) bool  { return !finite(o.x) }
func atOne(o operands) bool       { return special(o.x) || math.Abs(o.x) == 1 }

func scaled(f func(float64) dd.Num) func(float64) dd.Scaled {
	return func(x float64) dd.Scaled { return f(x).Scaled() }
}

// odd extends a function of positive finite numbers. slope is its slope at zero and limit its value at infinity.
func odd(slope, limit dd.Num, positive func(float64) dd.Scaled) value {
	return func(o operands) dd.Scaled {
		switch size := math.Abs(o.x); {
		case size == 0 || math.IsNaN(size):
			return exactly(o.x)
		case size == inf:
			return limit.Scaled().Signed(o.x)
		case size < 0x1p-60:
			return dd.Split(o.x).Times(slope)
		default:
			return positive(size).Signed(o.x)
		}
	}
}

// total extends a function of finite numbers by its limits at the two infinities.
func total(below, above float64, f func(float64) dd.Scaled) value {
	return func(o operands) dd.Scaled {
		switch {
		case math.IsNaN(o.x):
			return exactly(nan)
		case o.x == -inf:
			return exactly(below)
		case o.x == inf:
			return exactly(above)
		}
		return f(o.x)
	}
}

// from extends a function of the numbers above start, at which its value is first.
func from(start, first float64, f func(float64) dd.Num) value {
	return total(nan, inf, func(x float64) dd.Scaled {
		switch {
		case x < start:
			return exactly(nan)
		case x == start:
			return exactly(first)
		}
		return f(x).Scaled()
	})
}

// upToOne extends a function of the numbers from -1 to 1.
func upToOne(f func(float64) dd.Num) func(float64) dd.Scaled {
	return func(x float64) dd.Scaled {
		if math.Abs(x) > 1 {
			return exactly(nan)
		}
		return f(x).Scaled()
	}
}

// times multiplies a value by a constant, leaving zeros and infinities alone.
func times(v value, factor dd.Num) value {
	return func(o operands) dd.Scaled {
		product := v(o)
		if special(product.Hi) {
			return product
		}
		return product.Times(factor)
	}
}

// keepingZero makes a value keep the sign of a zero argument.
func keepingZero(v value) value {
	return func(o operands) dd.Scaled {
		if o.x == 0 {
			return exactly(o.x)
		}
		return v(o)
	}
}

func exponential(logBase dd.Num) value {
	return total(0, inf, func(x float64) dd.Scaled { return dd.Power(logBase, x) })
}

func sinpi(x float64) dd.Scaled {
	if whole(x) {
		return exactly(0)
	}
	return dd.HalfTurns(x).Sin().Scaled()
}

func halfWay(x float64) bool { return isOdd(2 * x) }

func cospi(x float64) dd.Scaled {
	if halfWay(x) {
		return exactly(0)
	}
	return dd.HalfTurns(x).Cos().Scaled()
}

func tanpi(x float64) dd.Scaled {
	sign := 1.0
	if isOdd(math.Floor(x)) {
		sign = -1
	}
	switch {
	case whole(x):
		return exactly(0).Signed(sign)
	case halfWay(x):
		return exactly(inf).Signed(sign)
	}
	return dd.HalfTurns(x).Tan().Scaled()
}

func atanh(x float64) dd.Num {
	if x == 1 {
		return dd.Of(inf)
	}
	return dd.Atanh(x)
}

func rsqrt(o operands) dd.Scaled {
	if special(o.x) || o.x < 0 {
		return exactly(1 / math.Sqrt(o.x))
	}
	return dd.Root(o.x, -2)
}

func gammaPole(x float64) bool { return x <= 0 && whole(x) }

func tgamma(x float64) dd.Scaled {
	switch {
	case x == 0:
		return exactly(1 / x)
	case gammaPole(x):
		return exactly(nan)
	}
	return dd.Gamma(x)
}

// lgamma has no bound, so double precision serves.
var lgamma = result{
	value: total(inf, inf, func(x float64) dd.Scaled {
		log, _ := math.Lgamma(x)
		return exactly(log)
	}),
	ulps:  everywhere(unbounded),
	fixed: func(o operands) bool { return !finite(o.x) || gammaPole(o.x) || o.x == 1 || o.x == 2 },
}

var gammaSign = result{
	kind: integer,
	value: func(o operands) dd.Scaled {
		switch {
		case gammaPole(o.x):
			return exactly(0)
		case o.x < 0 && isOdd(math.Floor(o.x)):
			return exactly(-1)
		}
		return exactly(1)
	},
	also: func(o operands, _ float64) bool { return !(o.x > -inf) },
}

// direction returns the angle of atan2 in the given unit, of which halfTurn make 180 degrees.
func direction(halfTurn dd.Num) value {
	unit := halfTurn.Div(dd.Pi)
	return func(o operands) dd.Scaled {
		rise, run := math.Abs(o.x), o.y
		switch {
		case math.IsNaN(rise) || math.IsNaN(run):
			return exactly(nan)
		case special(rise) || special(run):
			quarters := math.Round(math.Atan2(rise, run) * 4 / math.Pi)
			return halfTurn.Mul(dd.Of(quarters / 4)).Scaled().Signed(o.x)
		}
		return dd.Direction(rise, run).Times(unit).Signed(o.x)
	}
}

func hypot(o operands) dd.Scaled {
	if !finite(o.x) || !finite(o.y) {
		return exactly(math.Hypot(o.x, o.y))
	}
	return dd.Norm(dd.Of(o.x), dd.Of(o.y))
}

// withSignOfOddPower gives a power or root of |x| the sign that it has for x.
func withSignOfOddPower(o operands, size dd.Scaled) dd.Scaled {
	if isOdd(o.y) {
		return size.Signed(o.x)
	}
	return size
}

func pow(o operands) dd.Scaled {
	switch {
	case atSpecialXY(o) || o.x == 1:
		return exactly(math.Pow(o.x, o.y))
	case o.x < 0 && !whole(o.y):
		return exactly(nan)
	}
	return withSignOfOddPower(o, dd.Power(dd.Log(dd.Of(math.Abs(o.x))), o.y))
}

func powr(o operands) dd.Scaled {
	if !(o.x >= 0) || math.IsNaN(o.y) || special(o.x) && o.y == 0 || o.x == 1 && !finite(o.y) {
		return exactly(nan)
	}
	o.x = math.Abs(o.x)
	return pow(o)
}

func rootn(o operands) dd.Scaled {
	switch size := math.Abs(o.x); {
	case o.y == 0 || o.x < 0 && !isOdd(o.y):
		return exactly(nan)
	case special(size):
		return withSignOfOddPower(o, exactly(math.Pow(size, o.y)))
	default:
		return withSignOfOddPower(o, dd.Root(size, o.y))
	}
}
