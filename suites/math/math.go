// Package math checks floating-point arithmetic and the math, common, geometric and relational built-ins in half,
// float and double, against the specification's bounds and special values. It records each worst error.
package math

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/elementwise"
	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/float"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// measured gives each function enough seeded inputs to find an error that is a little past its bound.
var measured = Setup{Seeded: 1536, Measured: true}

func format(t ref.Type) float.Format { return float.Format{Type: t, Arithmetic: Arithmetic(t)} }

func returning(ops []ref.Op) []ref.Op { return slices.DeleteFunc(ops, hasPointer) }

func storing(ops []ref.Op) []ref.Op {
	return slices.DeleteFunc(ops, func(op ref.Op) bool { return !hasPointer(op) })
}

func hasPointer(op ref.Op) bool { return op.Pointer.Space != "" }

var _ = Describe("float", needs.C(1, 1), func() { describeType(ref.Float, AtEveryWidth) })

var _ = Describe("double", needs.C(1, 1), needs.Double, func() {
	describeType(ref.Double, func(ops []ref.Op) []ref.Op { return AtScalarAnd(1, ops) })
})

var _ = Describe("half", needs.C(1, 1), needs.Half, func() {
	describeType(ref.Half, func(ops []ref.Op) []ref.Op { return AtScalarAnd(1, ops) })
})

func describeType(t ref.Type, atWidths func([]ref.Op) []ref.Op) {
	It("keeps each function within its bound, and returns the prescribed special values", ID("bounded"), rule.C("relative-error-as-ulps"), Heavy, func() {
		measured.Check(atWidths(returning(format(t).Elementary())))
	})

	It("gets arithmetic and the exact, common and relational functions right", ID("exact"), rule.C("relative-error-as-ulps"), Heavy, func() {
		f := format(t)
		Setup{Seeded: 512, Measured: true, Uncontracted: true}.Check(
			atWidths(returning(slices.Concat(f.Operators(), f.Exact(), f.Common(), f.Relational()))),
			AtScalarAnd(1, append(f.Comparisons(), f.Uncontracted(), f.IlogbMacros())),
			AtOneWidth(returning(f.OtherForms())),
		)
	})
}

var _ = Describe("pointer", rule.C("math-functions"), needs.C(1, 1), func() {
	It("stores the second result of sincos, frexp and their like, in each address space", ID("second-result"), Heavy, func() {
		functions := func(t ref.Type) []ref.Op { return storing(append(format(t).Elementary(), format(t).Exact()...)) }
		measured.Check(
			AtEveryWidth(functions(ref.Float)),
			AtScalarAnd(1, Each([]ref.Type{ref.Double, ref.Half}, functions)),
			Narrow(Each(ref.Floats, func(t ref.Type) []ref.Op { return storing(format(t).OtherForms()) })),
			Folded(1, 1, functions(ref.Float)),
		)
	})
})

var _ = Describe("geometric", rule.C("geometric-functions"), needs.C(1, 1), func() {
	It("keeps within its bounds, also where squares overflow or underflow", ID("bounded"), func() {
		Setup{Seeded: 512}.Check(Each(ref.Floats, func(t ref.Type) []ref.Op { return format(t).Geometric() }))
	})
})

var _ = Describe("constant", rule.C("relative-error-as-ulps"), needs.C(1, 1), func() {
	It("keeps the same bounds when operands are constants, and defines the macros", ID("operands"), Heavy, func() {
		Check(Each(ref.Floats, func(t ref.Type) []ref.Op {
			f := format(t)
			ops := returning(slices.Concat(f.Operators(), f.Elementary(), f.Exact(), f.Common(), f.Relational()))
			if t == ref.Float {
				return append(Folded(1, 1, ops), f.Constants()...)
			}
			return append(Folded(1, 0, ops), f.Constants()...)
		}))
	})
})

var _ = Describe("reduced", rule.C("table-builtin-half-native-math"), needs.C(1, 1), func() {
	It("keeps half_ functions within 8192 ULP, and has native_ ones, whose error is recorded", ID("half-and-native"), func() {
		f := format(ref.Float)
		measured.Check(AtScalarAnd(1, f.HalfPrecision()), AtScalarAnd(0, f.Native()))
	})
})
