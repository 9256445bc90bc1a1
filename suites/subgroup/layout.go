package subgroup

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("layout", rule.C("table-subgroup-work-item-functions"), subGroups, func() {
	It("gives ids, sizes and counts that fit together", ID("consistent"), func() {
		eachLayout(func(l layout) {
			for _, group := range l.groups {
				expectTeams(group)
			}
		})
	})

	It("counts as many enqueued sub-groups as there are in a uniform launch", ID("enqueued-count"), needs.C(2, 0), func() {
		eachLayout(func(l layout) {
			Expect(l.enqueued).To(Hold(slices.Repeat([]uint32{l.groups[0][0].Teams}, l.enqueued.Len)))
		})
	})

	It("makes all sub-groups of a group the same size, but for a smaller last one", ID("only-last-smaller"), func() {
		eachLayout(func(l layout) {
			members := map[uint32]int{}
			for _, p := range l.groups[0] {
				members[p.Team]++
			}
			sizes := Generate(len(members), func(team int) int { return members[uint32(team)] })

			want := Generate(len(sizes), func(team int) int { return min(sizes[0], len(l.groups[0])-team*sizes[0]) })
			Expect(sizes).To(Hold(want), "the number of items with each sub-group id")
		})
	})

	It("has the required size as the largest", ID("required-size"), func() {
		eachLayoutOf(requiredSizes()[1:], func(l layout) {
			Expect([]uint32{l.groups[0][0].Most}).To(Hold([]uint32{uint32(l.required)}), "get_max_sub_group_size")
		})
	})
})

// layout is what the items of a launch reported.
type layout struct {
	required requiredSize
	groups   [][]place
	enqueued *Array[uint32]
}

func requiredSizes() []requiredSize {
	return ByTier([]requiredSize{0, 8}, []requiredSize{0, 4, 8, 16, 32, 64})
}

func eachLayout(body func(layout)) { eachLayoutOf(requiredSizes(), body) }

func eachLayoutOf(sizes []requiredSize, body func(layout)) {
	for _, required := range sizes {
		for _, local := range []Dims{{3}, {20}, {11, 3}, {16, 2, 2}, {1}, {64}, {67}, {3, 2, 4}}[:ByTier(4, 8)] {
			Subcase(Key("size=%v/local=%v", required, local), func() {
				const groups = 3
				places, enqueued := Out[place](groups*local.Count()), Out[uint32](groups*local.Count())

				Dev.Program(kernels.Render("subgroup/layout.cl", struct{}{}), required.options()...).Kernel("report").
					Run(inRow(groups, local), places, enqueued)

				body(layout{required, slices.Collect(slices.Chunk(places.Values(), local.Count())), enqueued})
			})
		}
	}
}
