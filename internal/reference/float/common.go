package float

import (
	"math"
	"math/rand/v2"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
)

// absolute returns a result that may be off by the tolerance.
func absolute(v value, tolerance func(operands) float64) result {
	return result{value: v, also: func(o operands, got float64) bool {
		return math.Abs(got-v(o).Plain().Hi) <= tolerance(o)
	}}
}

// blend is the result of mix or smoothstep. The specification gives a tolerance only for the full profile's float.
// Elsewhere it gives just the formula, and no evaluation of that is off by more than a few roundings.
func blend(tolerance float64, f func(operands) float64) result {
	return absolute(plain(f), func(o operands) float64 {
		if o.Type == ref.Float && !o.Embedded {
			return tolerance
		}
		return max(1e-3, 128*o.Epsilon())
	})
}

// modest reports whether the operands are small enough for an absolute tolerance to make sense.
func modest(o operands) bool { return math.Abs(o.x) <= 8 && math.Abs(o.y) <= 8 && math.Abs(o.z) <= 8 }

func common() []function {
	bothFinite := func(o operands) bool { return finite(o.x) && finite(o.y) }
	convert := func(name string, factor dd.Num) function {
		v := times(func(o operands) dd.Scaled { return dd.Split(o.x) }, factor)
		return builtin(name, "x", result{value: v, ulps: everywhere(2)})
	}
	clamp := result{value: plain(func(o operands) float64 { return fmin(fmax(o.x, o.y), o.z) }), anyZero: true}
	return []function{
		builtin("clamp", "x, y, z", clamp).within(func(o operands) bool { return o.y <= o.z }),
		builtin("max", "x, y", ofXY(fmax).eitherZero()).within(bothFinite),
		builtin("min", "x, y", ofXY(fmin).eitherZero()).within(bothFinite),
		convert("degrees", dd.Of(180).Div(dd.Pi)), convert("radians", dd.Pi.Div(dd.Of(180))),
		builtin("mix", "x, y, z", blend(1e-3, func(o operands) float64 { return o.x + (o.y-o.x)*o.z })).
			within(func(o operands) bool { return modest(o) && o.z >= 0 && o.z <= 1 }).
			drawn(func(_ ref.Type, random *rand.Rand) (x, y, z float64) {
				return uniform(random, -8, 8), uniform(random, -8, 8), random.Float64()
			}),
		builtin("step", "x, y", ofXY(func(edge, x float64) float64 { return oneIf(!(x < edge)) }).eitherZero()),
		builtin("smoothstep", "x, y, z", blend(1e-5, func(o operands) float64 {
			t := max(0, min((o.z-o.x)/(o.y-o.x), 1))
			return t * t * (3 - 2*t)
		})).within(func(o operands) bool { return modest(o) && o.y-o.x > 0x1p-8 }).
			drawn(func(_ ref.Type, random *rand.Rand) (x, y, z float64) {
				return uniform(random, -4, 0), uniform(random, 0, 4), uniform(random, -3, 3)
			}),
		builtin("sign", "x", result{anyZero: true, fixed: func(o operands) bool { return o.x == 0 },
			value: keepingZero(plain(func(o operands) float64 { return oneIf(o.x > 0) - oneIf(o.x < 0) }))}),
	}
}

// Common lists the common functions.
func (f Format) Common() []ref.Op { return f.ops(common()...) }
