// Package dd computes elementary functions in double-double arithmetic, to about 80 bits or better.
//
// A Num is the unevaluated sum of two doubles. Each function reduces its argument, then sums a series or corrects
// a double-precision guess by one Newton step, so no result rests on the accuracy of Go's math package. Results that
// may overflow or underflow a double are Scaled. Arguments must be finite and inside the function's domain: special
// values are the caller's business.
package dd

import "math"

// Num is Hi + Lo, where Hi is that sum rounded to a double.
type Num struct{ Hi, Lo float64 }

// Scaled is Num times two to the power Exp.
type Scaled struct {
	Num
	Exp int
}

// Constants, split by Go's exact constant arithmetic.
var (
	One  = Of(1)
	Pi   = Num{math.Pi, math.Pi - 0x1.921fb54442d18p1}
	Ln2  = Num{math.Ln2, math.Ln2 - 0x1.62e42fefa39efp-1}
	Ln10 = Num{math.Ln10, math.Ln10 - 0x1.26bb1bbb55516p1}

	sqrtPi = Num{math.SqrtPi, math.SqrtPi - 0x1.c5bf891b4ef6bp0}
)

// Of returns x as a Num.
func Of(x float64) Num { return Num{Hi: x} }

// Sum returns a + b exactly.
func Sum(a, b float64) Num {
	sum := a + b
	part := sum - a
	return Num{sum, (a - (sum - part)) + (b - part)}
}

// Product returns a * b exactly, unless it underflows.
func Product(a, b float64) Num {
	product := float64(a * b) // the conversion forbids fusing with a later addition
	return Num{product, math.FMA(a, b, -product)}
}

func normalised(hi, lo float64) Num {
	sum := hi + lo
	return Num{sum, lo - (sum - hi)}
}

// Add returns a + b.
func (a Num) Add(b Num) Num {
	high, low := Sum(a.Hi, b.Hi), Sum(a.Lo, b.Lo)
	high = normalised(high.Hi, high.Lo+low.Hi)
	return normalised(high.Hi, high.Lo+low.Lo)
}

// Sub returns a - b.
func (a Num) Sub(b Num) Num { return a.Add(b.Neg()) }

// Neg returns -a.
func (a Num) Neg() Num { return Num{-a.Hi, -a.Lo} }

// Mul returns a * b.
func (a Num) Mul(b Num) Num {
	product := Product(a.Hi, b.Hi)
	return normalised(product.Hi, product.Lo+(a.Hi*b.Lo+a.Lo*b.Hi))
}

// Div returns a / b.
func (a Num) Div(b Num) Num {
	guess := a.Hi / b.Hi
	return normalised(guess, a.Sub(b.Mul(Of(guess))).Hi/b.Hi)
}

// Sqrt returns the square root of a, which must not be near underflow.
func (a Num) Sqrt() Num {
	if a.Hi == 0 {
		return a
	}
	guess := math.Sqrt(a.Hi)
	return normalised(guess, a.Sub(Product(guess, guess)).Hi/(2*guess))
}

// Ldexp returns a times two to the power n.
func (a Num) Ldexp(n int) Num {
	if n == 0 {
		return a
	}
	return Num{math.Ldexp(a.Hi, n), math.Ldexp(a.Lo, n)}
}

// Scaled returns a with no scale.
func (a Num) Scaled() Scaled { return Scaled{Num: a} }

// Split returns x with its exponent moved into the scale, so that arithmetic on it cannot overflow or underflow.
func Split(x float64) Scaled {
	fraction, exponent := math.Frexp(x)
	return Scaled{Of(fraction), exponent}
}

// Times returns s * by.
func (s Scaled) Times(by Num) Scaled { return Scaled{s.Mul(by), s.Exp} }

// Over returns s / by.
func (s Scaled) Over(by Scaled) Scaled { return Scaled{s.Div(by.Num), s.Exp - by.Exp} }

// Signed returns s negated if sign is negative or -0.
func (s Scaled) Signed(sign float64) Scaled {
	if math.Signbit(sign) {
		s.Num = s.Neg()
	}
	return s
}

// Plain applies the scale, which may overflow or underflow.
func (s Scaled) Plain() Num { return s.Ldexp(s.Exp) }

// Norm returns the Euclidean length of a vector.
func Norm(parts ...Num) Scaled {
	var largest float64
	for _, part := range parts {
		largest = max(largest, math.Abs(part.Hi))
	}
	_, exponent := math.Frexp(largest)
	var squares Num
	for _, part := range parts {
		part = part.Ldexp(-exponent)
		squares = squares.Add(part.Mul(part))
	}
	return Scaled{squares.Sqrt(), exponent}
}
