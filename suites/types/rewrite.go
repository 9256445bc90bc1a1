package types

import (
	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

// In a form, x is a run-time value of the narrow type X, C a constant of the wide type W, and N a shift count.
// UX and UW are their unsigned types, and SX is the signed one.
var _ = Describe("rewrite", rule.C("usual-arithmetic-conversions"), func() {
	It("compares a widened value with a constant", ID("comparisons"), Heavy, func() {
		checkRewrites([]form{
			{"less", "(W)x < C", edges},
			{"at-least", "(W)x >= C", edges},
			{"constant-less", "C < (W)x", edges},
			{"equal", "(W)x == C", edges},
			{"select", "(W)x <= C ? 10 : 20", factors},
			{"as-unsigned", "(UW)(W)x > (UW)C", factors},
			{"sum-less", "(W)x + C < 3", factors},
			{"in-range", "(W)x > 0 && (W)x < C", factors},
			{"bit-test", "((W)x & C) != 0", factors},
			{"min", "min((W)x, C)", factors},
			{"max", "max((W)x, C)", factors},
			{"distance", "(W)x < C ? C - (W)x : (W)x - C", factors},
		})
	})

	It("computes with a widened value and a constant", ID("arithmetic"), Heavy, func() {
		checkRewrites([]form{
			{"add", "(W)x + C", factors},
			{"subtract-from", "C - (W)x", factors},
			{"multiply", "(W)x * C", factors},
			{"divide", "(W)x / C", factors},
			{"remainder", "(W)x % C", factors},
			{"scale-and-back", "(UW)(W)x * (UW)C / (UW)C", factors},
			{"wrap-then-widen", "(W)(UX)((UW)x + (UW)C)", factors},
			{"wrap-then-extend", "(W)as_SX((UX)((UW)x * (UW)C))", factors},
		})
	})

	It("shifts and masks a widened value by a constant", ID("bits"), Heavy, rule.C("operators-shift"), func() {
		checkRewrites([]form{
			{"right", "(W)x >> N", counts},
			{"left", "(UW)(W)x << N", counts},
			{"left-then-right", "as_SW((UW)x << N) >> N", counts},
			{"byte", "(W)x >> N & 255", counts},
			{"high-product", "(UW)(UX)x * 0x9E3779B1u >> N", counts},
			{"mask", "(W)x & C", factors},
			{"invert-or", "~(W)x | C", factors},
			{"by-value", "C >> (x & 127)", factors},
		})
	})

	// These are apart because a back end that lacks one such instruction refuses the whole kernel.
	It("computes idioms that become one instruction", ID("idioms"), func() {
		checkRewrites([]form{
			{"rotate", "(UW)x << N | (UW)x >> (0u - N)", counts},
			{"saturating-add", "(UW)x + (UW)C < (UW)x ? ~(UW)0 : (UW)x + (UW)C", factors},
			{"saturating-subtract", "(UW)x > (UW)C ? (UW)x - (UW)C : 0", factors},
		})
	})
})
