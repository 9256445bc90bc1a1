package atomic

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("ordering", rule.C("order-and-consistency"), needs.C(2, 0), func() {
	It("shows what was written before a flag to whoever sees the flag", ID("publish"), func() {
		eachOrdering("publish", func(kernel *Kernel, over Range, values []uint32) {
			n := len(values)
			stale, flags := Out[uint32](n), In(make([]uint32, n))

			kernel.RunBriefly(over, stale, Out[uint32](n), flags, In(values))

			Expect(flags).To(Hold(slices.Repeat([]uint32{1}, n)), "the flags")
			Expect(stale).To(Hold(make([]uint32, n)), "items that saw the flag but not the value")
		})
	})

	It("shows the first arrival's work to the second, all the way up a tree", ID("last-one-climbs"), func() {
		eachOrdering("climb", func(kernel *Kernel, over Range, values []uint32) {
			n := len(values)
			tree, want := Out[uint32](2*n), append(Poison[uint32](n), values...)
			for node := n - 1; node > 0; node-- {
				want[node] = want[2*node] + want[2*node+1]
			}

			kernel.RunBriefly(over, tree, In(make([]uint32, n)), In(values))

			Expect(tree).To(Hold(want))
		})
	})
})

func eachOrdering(kernel string, body func(kernel *Kernel, over Range, values []uint32)) {
	for _, by := range []struct{ name, option, feature string }{
		{"acquire-release", "", acquireRelease}, {"fences", "-DFENCED", acquireRelease}, {"sequential", "-DSEQUENTIAL", sequential},
	}[:ByTier(2, 3)] {
		for _, groups := range []int{1, 1021} {
			Subcase(Key("%s/groups=%d", by.name, groups), func() {
				requireC11(by.feature, deviceScope)
				if groups > 1 {
					SkipIfSlow()
				}
				const size = 36
				program := Dev.Program(kernels.Source("atomic/ordering.cl"), Dev.Std(), by.option)
				body(program.Kernel(kernel), Items(groups*size, size), Ints[uint32](groups*size, 1, 1<<30))
			})
		}
	}
}
