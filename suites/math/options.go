package math

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/elementwise"
	ref "github.com/clconform/clconform/internal/reference"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("option", func() {
	It("keeps the relaxed bounds under -cl-fast-relaxed-math", ID("fast-relaxed"), rule.C("table-float-ulp-relaxed"), needs.C(2, 0), func() {
		setup := measured
		setup.Options = Dev.Std() + " -cl-fast-relaxed-math"
		setup.Check(AtScalarAnd(0, format(ref.Float).Relaxed()))
	})

	It("changes only subnormal numbers under -cl-denorms-are-zero", ID("denorms-are-zero"), rule.C("edge-case-behavior-in-flush-to-zero-mode"), needs.C(1, 1), func() {
		f := format(ref.Float)
		f.Flush = true
		ops := slices.Concat(f.Operators(), f.Elementary(), f.Exact())
		if !Full() {
			ops = Only(ops, "add", "multiply", "divide", "sqrt", "rsqrt", "atan2", "fma", "ldexp", "frexp", "ceil", "exp", "log")
		}
		Setup{Options: "-cl-denorms-are-zero"}.Check(AsScalars(ops))
	})

	It("rounds division and sqrt correctly when asked to", ID("correctly-rounded"), rule.API("math-intrinsics-options"), needs.OpenCL(1, 2), func() {
		Require(Config(ref.Float)&cl.FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0, "correctly rounded division")
		Setup{Options: "-cl-fp32-correctly-rounded-divide-sqrt", Seeded: 2048}.Check(AtEveryWidth(format(ref.Float).CorrectlyRounded()))
	})
})
