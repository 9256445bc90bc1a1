package scalar

import (
	"math"
	"math/big"
	"math/rand/v2"

	"github.com/clconform/clconform/internal/rig"
)

// Reals returns n seeded values that use the whole significand, with magnitudes from 1 up to 2. Their sums and
// products are multiples of 2^(2-2p), so that no result but zero is subnormal and flushing changes nothing.
// For half that is too fine, so halves are positive: what cannot cancel cannot become small.
func (t *Type) Reals(n int) []Value { return t.reals(rig.Rand(), n) }

func (t *Type) reals(random *rand.Rand, n int) []Value {
	return rig.Generate(n, func(int) Value {
		x := 1 + math.Ldexp(float64(random.Int64N(t.Exact()/2)), 1-t.Precision)
		if t != Half && random.IntN(2) == 0 {
			x = -x
		}
		return OfReal(x)
	})
}

// Enclose returns bounds on the sum of the terms a[i]*b[i] that hold for any legal evaluation in which no term passes
// through more than that many roundings. A nil b stands for ones.
//
// OpenCL C rounds each +, * and fma correctly, to nearest or (half, and embedded devices) towards zero, and may
// keep extra precision on the way. With p bits of precision each of them therefore gives the exact result times
// (1+d), where |d| <= u = 2^(1-p), as long as nothing overflows or is subnormal, which Reals sees to.
// Expanding the computed sum, each term carries one such factor for each rounding on its way to the result. With at
// most k of them their product is within (1+u)^k - 1 of 1, so
//
//	|computed - exact| <= ((1+u)^k - 1) * sum of |term|.
//
// In a sum of n values, whatever the order, a value meets at most n-1 additions that round (adding zero is exact),
// and in a tree only as many as the tree is deep. A dot product of length n adds one for the multiplication, so
// k = n; contracting to fma only takes roundings away. The bounds are computed without error but for the last step,
// where rounding is harmless: it is monotonic, and leaves the computed value, which the type holds, where it is.
func (t *Type) Enclose(a, b []Value, roundings int) (low, high Value) {
	sum, magnitude, term := wide(0), wide(0), wide(0)
	for i := range a {
		term.SetFloat64(a[i].Real())
		if b != nil {
			term.Mul(term, big.NewFloat(b[i].Real()))
		}
		sum.Add(sum, term)
		magnitude.Add(magnitude, term.Abs(term))
	}
	// The margin covers the few ulps by which Expm1 and Log1p may fall short.
	const margin = 1 + 0x1p-40
	growth := margin * math.Expm1(float64(roundings)*math.Log1p(math.Ldexp(1, 1-t.Precision)))
	slack := magnitude.Mul(magnitude, wide(growth))
	below, _ := term.Sub(sum, slack).Float64()
	above, _ := term.Add(sum, slack).Float64()
	if t == Half {
		below = max(below, 0)
	}
	return OfReal(below), OfReal(above)
}

// wide holds a sum of products of doubles from Reals, and its slack, exactly.
func wide(x float64) *big.Float { return new(big.Float).SetPrec(256).SetFloat64(x) }
