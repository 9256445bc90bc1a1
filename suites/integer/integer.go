// Package integer checks the integer operators and built-ins at every type and width, on boundary and seeded values,
// with run-time and with constant operands.
package integer

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/elementwise"
	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/integer"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("operator", needs.C(1, 1), func() {
	It("computes, compares, shifts and assigns, and converts mixed operands first", ID("values"), rule.C("operators"), Heavy, func() {
		mixed := Each(ref.Integers, func(left ref.Type) []ref.Op {
			return Each(ref.Integers, func(right ref.Type) []ref.Op { return integer.Mixed(left, right) })
		})
		Check(
			AtScalarAnd(1, Each(ref.Integers, integer.Operators)),
			AtOneWidth(OneIn(3, Each(ref.Integers, integer.OtherForms))),
			OneIn(11, mixed),
		)
	})
})

var _ = Describe("builtin", needs.C(1, 1), func() {
	It("gives the exact result of each integer function", ID("values"), rule.C("integer-functions"), Heavy, func() {
		Check(AtEveryWidth(builtins()), AtOneWidth(Each(ref.Integers, integer.ScalarBounds)))
	})

	It("selects bits and lanes, and tests top bits", ID("select"), rule.C("relational-functions"), func() {
		Check(AtScalarAnd(2, Each(ref.Types, integer.Selections)))
	})

	It("counts trailing zeros, moves bit fields and multiplies bytes", ID("newer"), rule.C("integer-functions"), func() {
		var ops []ref.Op
		if Dev.CVersion.AtLeast(2, 0) {
			ops = AtEveryWidth(Only(Each(ref.Integers, integer.Builtins), "ctz"))
		}
		if Dev.CVersion.AtLeast(3, 1) || Dev.Has("cl_khr_extended_bit_ops") {
			ops = append(ops, AtScalarAnd(1, Each(ref.Integers, integer.BitOperations))...)
		}
		if Dev.Has("__opencl_c_integer_dot_product_input_4x8bit") {
			ops = append(ops, integer.DotProducts(false)...)
		}
		if Dev.Has("__opencl_c_integer_dot_product_input_4x8bit_packed") {
			ops = append(ops, integer.DotProducts(true)...)
		}
		Require(len(ops) > 0, "OpenCL C 2.0 or extended bit operations")
		Setup{Options: Dev.Std()}.Check(ops)
	})
})

var _ = Describe("constant", needs.C(1, 1), func() {
	It("gives the same results when operands are constants, and defines the limits", ID("operands"), rule.C("operators"), func() {
		ops := slices.Concat(Each(ref.Integers, integer.Operators), builtins())
		Check(Folded(1, 1, OneIn(3, slices.Clone(ops), ref.Int)), AtOneWidth(OneIn(5, pinned(ops))), Each(ref.Integers, integer.Limits))
	})
})

// builtins lists the integer functions that a program has without -cl-std.
func builtins() []ref.Op {
	ops := Without(Each(ref.Integers, integer.Builtins), "ctz")
	if !Dev.CVersion.AtLeast(1, 2) {
		return Without(ops, "popcount")
	}
	return ops
}

// pinned returns the operations that compilers rewrite when one operand is known, with the constants that set that off.
func pinned(ops []ref.Op) (all []ref.Op) {
	for _, op := range ops {
		t := op.In[0]
		bits, minusOne := uint64(t.Bits()), t.Wrap(^uint64(0))
		var constants []uint64
		switch op.Name {
		case "divide", "remainder":
			constants = []uint64{3, 7, 10, 16, minusOne - 6, minusOne, t.TopBit(), t.TopBit() + 1}
		case "multiply", "mul_hi", "mul24":
			constants = []uint64{9, 16, minusOne - 2}
		case "shift-left", "shift-right", "rotate":
			constants = []uint64{0, 5, bits - 1, bits + 3}
		case "less", "greater-equal", "add_sat", "sub_sat", "abs_diff", "min", "max", "hadd":
			constants = []uint64{1, t.TopBit()}
			all = append(all, op.Pinned(0, t.Max()))
		}
		for _, constant := range constants {
			all = append(all, op.Pinned(1, constant))
		}
	}
	return all
}
