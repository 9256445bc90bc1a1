// Package conversion checks conversions between every pair of types in every rounding mode, with and without
// saturation, then casts, reinterpretation, and loads and stores of half.
package conversion

import (
	"math"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/elementwise"
	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/convert"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var (
	justFloat   = []ref.Type{ref.Float}
	otherFloats = []ref.Type{ref.Half, ref.Double}
)

var _ = Describe("explicit", rule.C("explicit-conversions"), needs.C(1, 1), func() {
	It("wraps or saturates between integers, whatever the rounding mode", ID("integer-to-integer"), func() {
		plain, rounded := explicit(ref.Integers, ref.Integers)
		Check(AtScalarAnd(2, plain), AtOneWidth(OneIn(16, rounded)))
	})

	It("rounds to an integer in each mode, and saturates", ID("float-to-integer"), Heavy, func() {
		plain, rounded := explicit(justFloat, ref.Integers)
		otherPlain, otherRounded := explicit(otherFloats, ref.Integers)
		Check(AtEveryWidth(plain), AtScalarAnd(1, rounded), AtScalarAnd(1, otherPlain), AtOneWidth(otherRounded))
	})

	It("rounds to half, float and double in each mode", ID("to-float"), func() {
		plain, rounded := explicit(ref.Types, ref.Floats)
		Check(AtScalarAnd(2, plain), AtScalarAnd(1, rounded))
	})
})

var _ = Describe("operator", needs.C(1, 1), func() {
	It("casts scalars, and reinterprets bits with as_type", ID("cast-and-reinterpret"), rule.C("conversions-and-type-casting"), func() {
		reinterpretations := pairs(ref.Types, ref.Types, func(from, to ref.Type) []ref.Op {
			if from.Size() != to.Size() || from == to {
				return nil
			}
			return []ref.Op{convert.Reinterpret(from, to)}
		})
		Check(AtOneWidth(casts()), AtScalarAnd(1, reinterpretations))
	})
})

var _ = Describe("half", rule.C("vector-data-load-and-store-functions"), needs.C(1, 1), func() {
	It("loads exactly, and stores rounded in each mode", ID("load-and-store"), func() {
		d := device()
		Setup{Seeded: 512}.Check(
			AtEveryWidth(d.HalfLoads()),
			AtEveryWidth(d.HalfStores(ref.Float)),
			AtOneWidth(Each([]ref.Type{ref.Double}, d.HalfStores)),
			AtOneWidth(slices.Concat(d.HalfRoundTrips(ref.Private), d.HalfRoundTrips(ref.Local))),
		)
	})
})

var _ = Describe("constant", rule.C("explicit-conversions"), needs.C(1, 1), func() {
	It("gives the same results when the operand is a constant", ID("operands"), func() {
		plain, _ := explicit(ref.Types, ref.Types)
		_, toInteger := explicit(ref.Floats, ref.Integers)
		_, toFloat := explicit(ref.Types, ref.Floats)
		Check(Folded(1, 1, OneIn(5, slices.Concat(plain, toInteger, toFloat), ref.Float)))
	})

	It("saturates a constant NaN to 0, and rounds a constant in the named mode", ID("hard-operands"), func() {
		_, saturating := explicit(justFloat, []ref.Type{ref.Short, ref.Int, ref.Long})
		_, rounding := explicit([]ref.Type{ref.Int}, justFloat)
		var ops []ref.Op
		for _, op := range saturating {
			if strings.HasSuffix(op.Name, "_sat_rte") {
				// A built-in that is called only once is folded in another way.
				ops = append(ops, op.Folded(ref.Args{ref.Float.Nearest(2.5)}), op.Folded(ref.Args{ref.Float.Nearest(math.NaN())}))
			}
		}
		for _, op := range rounding {
			ops = append(ops, op.Folded(ref.Args{ref.Int.Max()}), op.Folded(ref.Args{ref.Int.Min() + 1}))
		}
		Check(ops)
	})
})

func device() convert.Device {
	d := convert.Device{}
	for _, t := range ref.Floats {
		d[t] = Arithmetic(t)
	}
	return d
}

func pairs(from, to []ref.Type, list func(from, to ref.Type) []ref.Op) []ref.Op {
	return Each(from, func(from ref.Type) []ref.Op {
		return Each(to, func(to ref.Type) []ref.Op { return list(from, to) })
	})
}

// explicit lists the convert_ functions between those types: those that name no rounding mode, and those that do.
func explicit(from, to []ref.Type) (plain, rounded []ref.Op) {
	d := device()
	plain = pairs(from, to, func(from, to ref.Type) []ref.Op {
		plain, named := d.Explicit(from, to)
		rounded = append(rounded, named...)
		return plain
	})
	return plain, rounded
}

func casts() []ref.Op {
	d := device()
	return pairs(ref.Types, ref.Types, func(from, to ref.Type) []ref.Op { return []ref.Op{d.Cast(from, to)} })
}
