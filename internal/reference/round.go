package reference

import (
	"math"

	"github.com/clconform/clconform/internal/reference/dd"
)

// Rounding is one of IEEE 754's rounding modes.
type Rounding uint8

// The modes.
const (
	ToNearest Rounding = iota
	TowardZero
	Upward
	Downward
)

// Roundings lists the modes.
var Roundings = []Rounding{ToNearest, TowardZero, Upward, Downward}

// Suffix returns what the mode adds to a function's name.
func (r Rounding) Suffix() string { return [...]string{"_rte", "_rtz", "_rtp", "_rtn"}[r] }

// Whole rounds x to an integer.
func (r Rounding) Whole(x float64) float64 {
	switch r {
	case TowardZero:
		return math.Trunc(x)
	case Upward:
		return math.Ceil(x)
	case Downward:
		return math.Floor(x)
	}
	return math.RoundToEven(x)
}

// away reports whether a directed mode rounds numbers with the sign of x away from zero.
func (r Rounding) away(x float64) bool { return r == Upward && x > 0 || r == Downward && x < 0 }

// Round returns the number of the floating-point type t that x rounds to.
func (t Type) Round(x dd.Num, mode Rounding) float64 {
	if x.Lo == 0 {
		return t.roundNarrow(x.Hi, mode)
	}
	neighbour := math.Nextafter(x.Hi, math.Copysign(math.Inf(1), x.Lo))
	switch {
	case t != Double && math.Float64bits(x.Hi)&1 == 0:
		// Rounding to odd first makes the second rounding harmless.
		return t.roundNarrow(neighbour, mode)
	case t == Double && mode != ToNearest && mode.away(x.Hi) == (math.Abs(neighbour) > math.Abs(x.Hi)):
		return neighbour
	}
	return t.roundNarrow(x.Hi, mode)
}

func (t Type) roundNarrow(x float64, mode Rounding) float64 {
	if t == Double || x == 0 || math.IsNaN(x) || math.IsInf(x, 0) {
		return x
	}
	ulp := powerOfTwo(max(math.Ilogb(x), t.MinExp()) + 1 - t.Precision())
	rounded := mode.Whole(x/ulp) * ulp
	switch {
	case math.Abs(rounded) <= t.Largest():
		return rounded
	case mode == ToNearest || mode.away(x):
		return math.Copysign(math.Inf(1), x)
	}
	return math.Copysign(t.Largest(), x)
}

// Same reports whether two numbers are both NaN, or equal and of one sign.
func Same(a, b float64) bool {
	return math.Float64bits(a) == math.Float64bits(b) || math.IsNaN(a) && math.IsNaN(b)
}

// ULPs returns how far got is from the exact value, in units in the last place of t.
//
// An infinity counts as the number after the largest, and is no error for a value beyond that. At a power of two the
// larger of the two gaps is the unit: the reference cannot tell that power from a value a hair above it.
func (t Type) ULPs(got float64, exact dd.Scaled) float64 {
	if math.IsNaN(got) || math.IsNaN(exact.Hi) || math.IsInf(exact.Hi, 0) {
		if Same(got, exact.Hi) {
			return 0
		}
		return math.Inf(1)
	}
	exponent := t.MinExp()
	if exact.Hi != 0 {
		fraction, power := math.Frexp(exact.Hi)
		if math.Abs(fraction) == 0.5 && exact.Lo/exact.Hi < -0x1p-70 {
			power--
		}
		exponent = max(exponent, power-1+exact.Exp)
	}
	unit := min(exponent, t.MaxExp()) + 1 - t.Precision()
	units := math.Ldexp(got, -unit)
	if math.IsInf(got, 0) {
		if exponent > t.MaxExp() && got*exact.Hi > 0 {
			return 0
		}
		units = math.Ldexp(math.Copysign(1, got), t.MaxExp()+1-unit)
	}
	want := exact.Ldexp(exact.Exp - unit)
	if math.IsInf(want.Hi, 0) {
		return math.Inf(1)
	}
	return math.Abs(units - want.Hi - want.Lo)
}

// Arithmetic is what a device and its build options promise of one floating-point type.
type Arithmetic struct {
	// Rounding is the default mode.
	Rounding Rounding
	// Flush allows subnormal operands and results to become zero.
	Flush bool
	// Finite leaves arithmetic on infinities and NaNs to the implementation.
	Finite bool
	// Embedded selects the embedded profile's rules.
	Embedded bool
}
