package dd

import "math"

var inverseFactorials = func() (table [28]Num) {
	table[0] = One
	for n := 1; n < len(table); n++ {
		table[n] = table[n-1].Div(Of(float64(n)))
	}
	return table
}()

// taylor returns the sum of x^k / (first + k*step)! over every k that keeps the factorial's argument at most last.
func taylor(x Num, first, step, last int) Num {
	sum := inverseFactorials[last]
	for n := last - step; n >= first; n -= step {
		sum = sum.Mul(x).Add(inverseFactorials[n])
	}
	return sum
}

const (
	// seriesLimit bounds the arguments of expm1's series.
	seriesLimit = 0.36
	// hugeExponent stands for a power of two far outside every floating-point type.
	hugeExponent = 1 << 13
)

func expm1Series(x Num) Num { return x.Mul(taylor(x, 1, 1, 19)) }

// Exp returns e^x.
func Exp(x Num) Scaled {
	twos := math.Round(x.Hi * math.Log2E)
	if math.Abs(twos) > hugeExponent {
		return Scaled{One, int(math.Copysign(hugeExponent, twos))}
	}
	return Scaled{One.Add(expm1Series(x.Sub(Ln2.Mul(Of(twos))))), int(twos)}
}

// Power returns e^(y * log), also where that product overflows.
func Power(log Num, y float64) Scaled {
	if rough := log.Hi * y; math.Abs(rough) > hugeExponent {
		return Exp(Of(rough))
	}
	return Exp(log.Mul(Of(y)))
}

// Expm1 returns e^x - 1.
func Expm1(x float64) Scaled {
	switch {
	case math.Abs(x) < seriesLimit:
		return expm1Series(Of(x)).Scaled()
	case x > 100:
		return Exp(Of(x))
	}
	return Exp(Of(x)).Plain().Sub(One).Scaled()
}

// Log returns the natural logarithm.
func Log(x Num) Num {
	fraction, exponent := math.Frexp(x.Hi)
	if fraction < math.Sqrt2/2 {
		exponent--
	}
	return log1pNear0(x.Ldexp(-exponent).Sub(One)).Add(Ln2.Mul(Of(float64(exponent))))
}

// Log1p returns the natural logarithm of 1 + x.
func Log1p(x Num) Num {
	if math.Abs(x.Hi) < 0.25 {
		return log1pNear0(x)
	}
	return Log(One.Add(x))
}

func log1pNear0(x Num) Num {
	guess := Of(math.Log1p(x.Hi))
	back := expm1Series(guess)
	return guess.Add(Of(x.Sub(back).Hi / (1 + back.Hi)))
}

// Root returns the nth root of a positive x.
func Root(x, n float64) Scaled { return Exp(Log(Of(x)).Div(Of(n))) }

// oneSided is where e^-x stops mattering beside e^x.
const oneSided = 50

// Sinh returns the hyperbolic sine of a positive x.
func Sinh(x float64) Scaled {
	if x > oneSided {
		return Exp(Of(x)).Times(Of(0.5))
	}
	grown := Expm1(x).Plain()
	return Scaled{grown.Add(grown.Div(grown.Add(One))), -1}
}

// Cosh returns the hyperbolic cosine.
func Cosh(x float64) Scaled {
	grown := Exp(Of(math.Abs(x)))
	if math.Abs(x) > oneSided {
		return grown.Times(Of(0.5))
	}
	return Scaled{grown.Plain().Add(One.Div(grown.Plain())), -1}
}

// Tanh returns the hyperbolic tangent of a positive x.
func Tanh(x float64) Num {
	grown := Expm1(2 * min(x, oneSided)).Plain()
	return grown.Div(grown.Add(Of(2)))
}

// dwarfsOne is where 1 stops mattering beside the square of a number.
const dwarfsOne = 0x1p60

// Asinh returns the inverse hyperbolic sine of a positive x.
func Asinh(x float64) Num {
	if x > dwarfsOne {
		return Log(Of(x)).Add(Ln2)
	}
	square := Product(x, x)
	return Log1p(Of(x).Add(square.Div(One.Add(One.Add(square).Sqrt()))))
}

// Acosh returns the inverse hyperbolic cosine.
func Acosh(x float64) Num {
	if x > dwarfsOne {
		return Asinh(x)
	}
	below := Sum(x, -1)
	return Log1p(below.Add(below.Mul(Sum(x, 1)).Sqrt()))
}

// Atanh returns the inverse hyperbolic tangent of a positive x.
func Atanh(x float64) Num { return Log1p(Of(2 * x).Div(Sum(1, -x))).Ldexp(-1) }
