package integer

import (
	"math/bits"

	ref "github.com/clconform/clconform/internal/reference"
)

// wide is a 192-bit integer in two's complement, which holds any product of two operands plus a third.
// It is far faster than math/big, which its test compares it with.
type wide [3]uint64

func widen(t ref.Type, value uint64) wide {
	if t.Negative(value) {
		return wide{t.Extend(value), ^uint64(0), ^uint64(0)}
	}
	return wide{value}
}

func (a wide) negative() bool { return int64(a[2]) < 0 }

func (a wide) add(b wide) (sum wide) {
	var carry uint64
	for i := range sum {
		sum[i], carry = bits.Add64(a[i], b[i], carry)
	}
	return sum
}

func (a wide) neg() wide { return wide{^a[0], ^a[1], ^a[2]}.add(wide{1}) }

func (a wide) sub(b wide) wide { return a.add(b.neg()) }

func (a wide) less(b wide) bool { return a.sub(b).negative() }

func (a wide) negIf(negate bool) wide {
	if negate {
		return a.neg()
	}
	return a
}

func (a wide) abs() wide { return a.negIf(a.negative()) }

// mul and quo take operands whose magnitudes fit 64 bits.
func (a wide) mul(b wide) wide {
	hi, lo := bits.Mul64(a.abs()[0], b.abs()[0])
	return wide{lo, hi}.negIf(a.negative() != b.negative())
}

func (a wide) quo(b wide) wide {
	return wide{a.abs()[0] / b.abs()[0]}.negIf(a.negative() != b.negative())
}

// shifted returns a / 2^n rounded down, for n up to 64.
func (a wide) shifted(n int) wide {
	return wide{a[0]>>n | a[1]<<(64-n), a[1]>>n | a[2]<<(64-n), uint64(int64(a[2]) >> n)}
}

func (a wide) fits(t ref.Type) bool { return widen(t, t.Wrap(a[0])) == a }

func (a wide) saturated(t ref.Type) wide {
	switch {
	case a.fits(t):
		return a
	case a.negative():
		return widen(t, t.Min())
	}
	return widen(t, t.Max())
}

// Saturate converts an integer to another type, clamping it to that type's range.
func Saturate(from, to ref.Type, value uint64) uint64 {
	return to.Wrap(widen(from, value).saturated(to)[0])
}
