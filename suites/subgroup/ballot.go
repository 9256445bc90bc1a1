package subgroup

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var _ = Describe("ballot", rule.C("sub-group-ballot-functions"), subGroups, needs.Any("cl_khr_subgroup_ballot"), func() {
	ballot := family{quick: types(scalar.Uint), functions: []function{
		mask("ballot", "sub_group_ballot(p)", func(v view, lane int) bool { return lane < v.size && v.team[lane].active && v.team[lane].p }),
	}}
	It("sets a bit for each item whose predicate holds", ID("ballot"), ballot.check)
	It("leaves out the items that do not call", ID("ballot-divergent"), ballot.whenDivergent().check)

	It("gives the masks of lanes around the item's own", ID("masks"), family{quick: types(scalar.Uint), locals: []Dims{{67}}, functions: []function{
		mask("eq", "get_sub_group_eq_mask()", func(v view, lane int) bool { return lane == v.lane }),
		mask("ge", "get_sub_group_ge_mask()", func(v view, lane int) bool { return lane >= v.lane }),
		mask("gt", "get_sub_group_gt_mask()", func(v view, lane int) bool { return lane > v.lane }),
		mask("le", "get_sub_group_le_mask()", func(v view, lane int) bool { return lane <= v.lane }),
		mask("lt", "get_sub_group_lt_mask()", func(v view, lane int) bool { return lane < v.lane }),
	}}.check)

	It("reads, scans and finds the bits of a ballot", ID("bits"), family{quick: types(scalar.Uint), locals: []Dims{{64}, {20}}, functions: []function{
		test("inverse_ballot", "sub_group_inverse_ballot(bits)", func(v view) bool { return v.bit(v.lane) }),
		test("bit_extract", "sub_group_ballot_bit_extract(bits, pick % size)", func(v view) bool { return v.bit(v.pick % v.size) }),
		count("inclusive_scan", "sub_group_ballot_inclusive_scan(bits)", func(v view) int { return len(v.bitsBelow(v.lane + 1)) }),
		count("exclusive_scan", "sub_group_ballot_exclusive_scan(bits)", func(v view) int { return len(v.bitsBelow(v.lane)) }),
		count("find_lsb", "sub_group_ballot_find_lsb(lane < 32 ? (bits | (uint4)(1u << lane, 0, 0, 0)) & (uint4)(~0u << lane, ~0u, ~0u, ~0u) : bits)",
			func(v view) int { return v.lane * int(truth[int32](v.lane < 32)) }),
		count("find_msb", "sub_group_ballot_find_msb(bits)", func(v view) int { return slices.Max(v.bitsBelow(v.most)) }),
	}}.check)

	It("counts the bits of a mask that is the same for all items", ID("bit-count"), family{quick: types(scalar.Uint), locals: []Dims{{20}}, functions: []function{
		count("bit_count", "sub_group_ballot_bit_count(bits)", func(v view) int { return len(v.bitsBelow(v.most)) }),
	}}.check)

	first := function{name: "broadcast_first", call: "sub_group_broadcast_first(x)", want: func(v view) scalar.Value { return v.callers[0].x }}
	broadcasts := family{quick: types(scalar.Float), more: types(scalar.Char, scalar.Ulong, scalar.Double), functions: []function{
		first, move("non_uniform_broadcast", "sub_group_non_uniform_broadcast(x, same % size)", sameLane),
	}}
	It("broadcasts from the first lane, and from a given one", ID("broadcast"), broadcasts.check)
	It("broadcasts from the first item that calls", ID("broadcast-divergent"), family{quick: types(scalar.Int), functions: []function{first}}.whenDivergent().check)
})

// mask is a function that returns a bit for each lane below the largest size, seen through digest in calls.cl.
func mask(name, call string, set func(v view, lane int) bool) function {
	return count(name, "digest("+call+")", func(v view) (digest int) {
		for lane := range min(v.most, 128) {
			if set(v, lane) {
				digest += (1 + lane/32*2) << (lane % 32)
			}
		}
		return digest
	})
}

func count(name, call string, want func(view) int) function {
	return function{name: name, call: call, want: func(v view) scalar.Value { return v.Of(int64(want(v))) }}
}

func (v view) bit(lane int) bool { return lane < 128 && v.bits[lane/32]>>(lane%32)&1 == 1 }

// bitsBelow returns the lanes below end whose bit is set.
func (v view) bitsBelow(end int) []int {
	return slices.DeleteFunc(Generate(end, func(lane int) int { return lane }), func(lane int) bool { return !v.bit(lane) })
}
