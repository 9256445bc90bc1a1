package subgroup

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("scan", rule.C("sub-group-functions"), subGroups, func() {
	for _, s := range []struct{ id, does string }{
		{"by-collectives", "scans a group from its sub-groups' scans"},
		{"by-shuffles", "scans each sub-group with a loop of shuffles"},
		{"by-barriers", "scans each sub-group in local memory, with sub_group_barrier"},
		{"by-first-sub-group", "lets one sub-group scan the totals while the others wait"},
		{"by-rows", "gives the sub-groups different numbers of rows to reduce"},
	} {
		It(s.does, ID(s.id), func() {
			for _, launch := range []struct {
				*scalar.Type
				required requiredSize
				local    int
			}{{scalar.Int, 0, 100}, {scalar.Float, 8, 24}, {scalar.Int, 0, 7}, {scalar.Double, 16, 64}}[:ByTier(2, 4)] {
				Subcase(Key("%v/size=%v/local=%d", launch.Type, launch.required, launch.local), func() {
					const groups = 2
					t, name := launch.Type, "scan_"+strings.ReplaceAll(s.id, "-", "_")
					values, prefixes := scalar.Add.Inputs(t, groups*launch.local), t.Out(groups*launch.local)
					var want []scalar.Value
					for group := range slices.Chunk(values, launch.local) {
						want = append(want, scalar.Add.Scan(t, group)[1:]...)
					}

					t.Program("subgroup/algorithms.cl", launch.required.options(shuffleFor(name))...).Kernel(name).
						Run(Items(len(values), launch.local), prefixes, t.In(values))

					Expect(prefixes).To(t.Hold(want))
				})
			}
		})
	}
})

// shuffleFor returns the option that names the device's shuffle, and skips a kernel that needs one where there is none.
func shuffleFor(kernel string) string {
	switch {
	case Dev.Has("cl_khr_subgroup_shuffle") || Dev.CVersion.AtLeast(3, 1):
		return Define("SHUFFLE", "sub_group_shuffle")
	case Dev.Has("cl_intel_subgroups"):
		return Define("SHUFFLE", "intel_sub_group_shuffle")
	}
	Require(kernel != "scan_by_shuffles", "sub-group shuffles")
	return ""
}

var _ = Describe("kept", rule.C("private-or-private"), func() {
	for _, pause := range []struct {
		function string
		needs    Labels
	}{
		{"sub_group_barrier", subGroups}, {"sub_group_reduce", subGroups}, {"work_group_reduce", needs.WorkGroupFunctions},
	} {
		It("keeps each item's private values across "+pause.function, ID(strings.ReplaceAll(pause.function, "_", "-")), pause.needs, func() {
			for _, t := range ByTier(types(scalar.Float), types(scalar.Float, scalar.Double)) {
				for _, local := range ByTier([]int{67}, []int{3, 64, 67}) {
					Subcase(Key("%v/local=%d", t, local), func() {
						before, factors := t.Wholes(4*local, 100), t.Wholes(2*local, 100)
						pairs := t.In(before)

						t.Program("subgroup/kept.cl", Dev.Std(), Define("PAUSE", "BY_"+pause.function)).Kernel("kept").
							Run(Items(2*local, local), pairs, t.In(factors), Value(uint32(0)))

						Expect(pairs).To(t.Hold(twoButterflies(before, factors)))
					})
				}
			}
		})
	}
})

// twoButterflies is kept.cl on the host.
func twoButterflies(pairs, factors []scalar.Value) (after []scalar.Value) {
	for item, factor := range factors {
		x, y, w := pairs[2*item].Real(), pairs[2*item+1].Real(), factor.Real()
		old := x + w*y + []float64{x, y, w, -w}[item%4]
		y = x - w*y
		after = append(after, scalar.OfReal(old+w*y), scalar.OfReal(old-w*y))
	}
	return after
}

var _ = Describe("block", rule.C("sub-group-functions"), needs.Any("cl_intel_subgroups"), func() {
	for _, access := range []string{"read", "write"} {
		It("strides a block "+access+" of cl_intel_subgroups by the sub-group's size", ID(access), func() {
			const items, wordsPerItem = 48, 4
			values, out := Ints[uint32](items*wordsPerItem, 1, 1<<32-1), Out[uint32](items*wordsPerItem)

			Dev.Program(kernels.Render("subgroup/block.cl", struct{}{}), requiredSize(8).options()...).Kernel("block_"+access).
				Run(Items(items, 24), out, In(values))

			Expect(out).To(Hold(values))
		})
	}
})
