package dd

import (
	"math"
	"math/big"
	"sync"
)

// Angle is a whole number of quarter turns and a rest of at most an eighth of a turn, in radians.
type Angle struct {
	quarters int
	rest     Num
}

// Half of pi in three doubles.
const (
	halfPi1 = 0x1.921fb54442d18p0
	halfPi2 = 0x1.1a62633145c07p-54
	halfPi3 = math.Pi/2 - halfPi1 - halfPi2
)

// Radians returns the angle x.
func Radians(x float64) Angle {
	if math.Abs(x) > 0x1p20 {
		return hugeRadians(x)
	}
	quarters := math.Round(x * (2 / math.Pi))
	rest := Of(x)
	for _, part := range [...]float64{halfPi1, halfPi2, halfPi3} {
		rest = rest.Sub(Product(quarters, part))
	}
	return Angle{int(quarters), rest}
}

// HalfTurns returns the angle pi * x.
func HalfTurns(x float64) Angle {
	x = math.Mod(x, 2)
	quarters := math.Round(2 * x)
	return Angle{int(quarters), Pi.Mul(Of(x - quarters/2))}
}

const (
	// twoOverPiBits covers the largest double's exponent and restBits more.
	twoOverPiBits = 1400
	// restBits leaves double-double precision after the 61 bits that cancel in the worst case.
	restBits = 192
)

// twoOverPi is 2/pi in fixed point, by Machin's formula: pi = 16 atan(1/5) - 4 atan(1/239).
var twoOverPi = sync.OnceValue(func() *big.Int {
	const bits = twoOverPiBits + 64
	arctan := func(factor, inverse int64) *big.Int {
		sum, power := new(big.Int), new(big.Int).Lsh(big.NewInt(factor), bits)
		power.Quo(power, big.NewInt(inverse))
		for n := int64(1); power.Sign() != 0; n += 2 {
			sum.Add(sum, new(big.Int).Quo(power, big.NewInt(n)))
			power.Quo(power, big.NewInt(-inverse*inverse))
		}
		return sum
	}
	pi := new(big.Int).Sub(arctan(16, 5), arctan(4, 239))
	return pi.Quo(new(big.Int).Lsh(big.NewInt(2), bits+twoOverPiBits), pi)
})

func hugeRadians(x float64) Angle {
	fraction, exponent := math.Frexp(x)
	turns := new(big.Int).Mul(big.NewInt(int64(fraction*0x1p53)), twoOverPi())
	turns.Rsh(turns, uint(twoOverPiBits+53-exponent-restBits))

	quarters := new(big.Int).Rsh(turns, restBits-1)
	quarters.Rsh(quarters.Add(quarters, big.NewInt(1)), 1)
	rest := new(big.Float).SetInt(turns.Sub(turns, new(big.Int).Lsh(quarters, restBits)))
	hi, _ := rest.Float64()
	lo, _ := rest.Sub(rest, big.NewFloat(hi)).Float64()
	return Angle{int(quarters.Bit(0) + 2*quarters.Bit(1)), Num{hi, lo}.Ldexp(-restBits - 1).Mul(Pi)}
}

// Sin returns the sine.
func (a Angle) Sin() Num {
	minusSquare := a.rest.Mul(a.rest).Neg()
	var value Num
	if a.quarters&1 == 0 {
		value = a.rest.Mul(taylor(minusSquare, 1, 2, 23))
	} else {
		value = taylor(minusSquare, 0, 2, 24)
	}
	if a.quarters&2 != 0 {
		return value.Neg()
	}
	return value
}

// Cos returns the cosine.
func (a Angle) Cos() Num { return Angle{a.quarters + 1, a.rest}.Sin() }

// Tan returns the tangent.
func (a Angle) Tan() Num { return a.Sin().Div(a.Cos()) }

// Atan2 returns the angle of the point (x, y), where y is not negative and the larger coordinate is of modest size.
func Atan2(y, x Num) Num {
	guess := math.Atan2(y.Hi, x.Hi)
	angle := Radians(guess)
	sin, cos := angle.Sin(), angle.Cos()
	return Sum(guess, y.Mul(cos).Sub(x.Mul(sin)).Hi/(x.Hi*cos.Hi+y.Hi*sin.Hi))
}

// Direction is Atan2 for a positive y and a non-zero x of any size.
func Direction(y, x float64) Scaled {
	rise, run := Split(y), Split(x)
	if x > 0 && rise.Exp < run.Exp-70 {
		return rise.Over(run)
	}
	scale := -max(rise.Exp, run.Exp)
	return Atan2(Of(y).Ldexp(scale), Of(x).Ldexp(scale)).Scaled()
}

// Asin returns the arc sine of a positive x.
func Asin(x float64) Num { return Atan2(Of(x), otherLeg(x)) }

// Acos returns the arc cosine.
func Acos(x float64) Num { return Atan2(otherLeg(x), Of(x)) }

func otherLeg(x float64) Num { return Sum(1, -x).Mul(Sum(1, x)).Sqrt() }
