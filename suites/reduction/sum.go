package reduction

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("sum", rule.C("synchronization-functions"), func() {
	It("adds strided shares, then joins them in a tree", ID("strided-then-tree"), func() {
		for _, local := range []int{4, 64} {
			for _, n := range Sizes(1024) {
				Subcase(Key("int/n=%d/local=%d", n, local), func() {
					values, total := Ints[int32](n, -1000, 1000), Out[int32](1)
					var want int32
					for _, value := range values {
						want += value
					}

					Dev.Program(kernels.Source("reduction/strided.cl"), Define("LOCAL", local)).Kernel("sum").
						Run(Items(local, local), total, In(values), Value(uint32(n)))

					Expect(total).To(Hold([]int32{want}))
				})
			}
		}
	})
})
