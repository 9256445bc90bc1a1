package reduction

import (
	"math/bits"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var (
	barriers = rule.C("synchronization-functions")

	intSum    = build{scalar.Int, scalar.Add, "uint", declared}
	floatSum  = build{scalar.Float, scalar.Add, "int", passed}
	doubleSum = build{scalar.Double, scalar.Add, "size_t", declared}
	halfSum   = build{scalar.Half, scalar.Add, "uint", passed}
)

var _ = Describe("sum", barriers, Heavy, func() {
	foldSpecs(0, tiered{
		quick: []build{intSum, floatSum},
		more:  []build{doubleSum, halfSum, {scalar.Uchar, scalar.Add, "size_t", passed}},
	})

	It("gives the same in a program of its own, with every length", ID("alone"), func() {
		for _, s := range ByTier([]shape{stridedThenTree}, shapes) {
			for _, n := range Sizes(512) {
				Subcase(Key("%s/n=%d", s.id, n), func() {
					expectFolds(launch{intSum, n, 16}, s, intSum.program("fold.cl", scalar.Alone(kernelOf(s.id))).Kernel(kernelOf(s.id)))
				})
			}
		}
	})

	It("lets groups that lie past the end return before the first barrier", ID("spare-groups-leave"), func() {
		eachLength(intSum, 4, []int{5}, func(l launch) {
			program := l.program("fold.cl", scalar.Alone("interleaved_tree"), "-DSPARE_GROUPS_LEAVE")

			expectFolds(l, shape{share: overGrid}, program.Kernel("interleaved_tree"))
		})
	})

	It("fills the largest group that the kernel allows", ID("largest-group"), func() {
		for _, past := range []int{-1, 0, 1} {
			Subcase(Key("float/n=3*max%+d/local=max", past), func() {
				kernel := floatSum.kernel("fold.cl", "grid_stride")
				local := min(kernel.MaxGroup(), Dev.MaxItems[0], Dev.LocalMem/16)

				expectFolds(launch{floatSum, gridGroups*local + past, local}, gridStride, kernel)
			})
		}
	})

	It("finishes a share of more than 65,535 values in one item", ID("long-share"), func() {
		for _, n := range []int{60000, 65537, 100003} {
			Subcase(Key("int/n=%d", n), func() {
				SkipIfSlow()
				expectFolds(launch{intSum, n, 1}, stridedThenTree, intSum.kernel("fold.cl", "strided_then_tree"))
			})
		}
	})

	It("stays within the rounding error of a tree of that depth", ID("rounded"), rule.C("relative-error-as-ulps"), func() {
		for _, b := range []build{halfSum, floatSum, doubleSum} {
			eachLength(b, FittedSizes(64)[0], []int{2, 13, 128, 1009}, func(l launch) {
				values := l.Reals(l.n)
				shares := sequentialTree.shares(values, l.local)
				low, high := make([]scalar.Value, len(shares)), make([]scalar.Value, len(shares))
				for group, share := range shares {
					low[group], high[group] = l.Enclose(share, nil, bits.Len(uint(len(share)-1)))
				}

				sums := l.run(l.program("fold.cl", scalar.Alone("sequential_tree")).Kernel("sequential_tree"), len(shares), values, len(shares))

				Expect(sums).To(l.HoldBetween(low, high))
			})
		}
	})
})

var _ = Describe("product", barriers, func() {
	foldSpecs(3, tiered{
		quick: []build{{scalar.Uint, scalar.Mul, "size_t", passed}},
		more:  []build{{scalar.Double, scalar.Mul, "int", declared}},
	})
})

var _ = Describe("min", barriers, func() {
	foldSpecs(4, tiered{
		quick: []build{{scalar.Float, scalar.Min, "int", declared}},
		more:  []build{{scalar.Ulong, scalar.Min, "uint", passed}},
	})
})

var _ = Describe("max", barriers, func() {
	foldSpecs(5, tiered{
		quick: []build{{scalar.Int, scalar.Max, "size_t", declared}},
		more:  []build{{scalar.Short, scalar.Max, "uint", passed}},
	})
})

// foldSpecs declares the specs that every operator has.
func foldSpecs(turn int, all tiered) {
	for i, s := range shapes {
		It(s.does, ID(s.id), func() {
			eachLaunch(all.builds(), s.locals, turn+i, func(l launch) {
				expectFolds(l, s, l.kernel("fold.cl", kernelOf(s.id)))
			})
		})
	}

	It("folds the groups' results in further launches, without waiting between them", ID("multi-pass"), func() {
		eachLaunch(all.builds(), sequentialTree.locals, turn+1, func(l launch) {
			values, kernel := l.inputs(), l.kernel("fold.cl", "sequential_tree")

			folds, passes := l.In(values), []cl.Event{}
			for n := l.n; n > 1 || len(passes) == 0; n = Tiles(n, 2*l.local) {
				groups, from := Tiles(n, 2*l.local), folds
				folds = l.Out(groups)
				passes = append(passes, kernel.Start(Items(groups*l.local, l.local), folds, from, Value(uint32(n)), l.room(l.Bytes)))
			}
			Await(passes...)

			Expect(folds).To(l.Hold([]scalar.Value{l.op.Fold(l.Type, values)}))
		})
	})

	It("merges items and then groups with atomics", ID("atomics"), rule.C("atomic-legacy"), needs.C(1, 1), func() {
		words := slices.DeleteFunc(slices.Clone(all.builds()), func(b build) bool { return b.Bytes != 4 })
		eachLaunch(words, anySizes, turn, func(l launch) {
			values, fold := l.inputs(), l.In([]scalar.Value{l.op.Identity(l.Type)})

			l.kernel("fold.cl", "atomics").Run(Items(gridGroups*l.local, l.local), fold, l.In(values), Value(uint32(l.n)), l.room(4))

			Expect(fold).To(l.Hold([]scalar.Value{l.op.Fold(l.Type, values)}))
		})
	})

	if all.quick[0].op == scalar.Mul {
		return // work_group_reduce has no product without an extension
	}
	It("leaves the group's part to work_group_reduce", ID("collective"), rule.C("work-group-functions"), needs.WorkGroupFunctions, func() {
		words := slices.DeleteFunc(slices.Clone(all.builds()), func(b build) bool { return b.Bytes < 4 })
		eachLaunch(ByTier(words[:1], words), anySizes, turn, func(l launch) {
			expectFolds(l, gridStride, l.program("collective.cl", Dev.Std()).Kernel("fold"))
		})
	})
}

// expectFolds asserts that each group of the kernel gives the fold of its share.
func expectFolds(l launch, s shape, kernel *Kernel) {
	values := l.inputs()
	shares := s.shares(values, l.local)

	folds := l.run(kernel, len(shares), values, len(shares))

	Expect(folds).To(l.Hold(Generate(len(shares), func(group int) scalar.Value { return l.op.Fold(l.Type, shares[group]) })))
}
