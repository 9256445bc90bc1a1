package subgroup

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

// promoted requires an extension, or OpenCL C 3.1, which made it part of the language.
func promoted(extension string) Labels {
	return Requirement(extension+" or OpenCL C 3.1", func(d *Device) bool { return d.Has(extension) || d.CVersion.AtLeast(3, 1) })
}

var _ = Describe("collective", rule.C("sub-group-functions"), subGroups, func() {
	core := slices.Concat(folds("sub_group", reduceAndScans, coreOps...), []function{move("broadcast", "sub_group_broadcast(x, same % size)", sameLane)})

	It("reduces, scans and broadcasts within each sub-group", ID("values"),
		family{functions: core, quick: types(scalar.Int, scalar.Float), more: types(scalar.Ulong, scalar.Uint, scalar.Long, scalar.Double, scalar.Half)}.check)

	It("does so in sub-groups of a required size", ID("required-size"),
		family{functions: core, quick: types(scalar.Uint), more: types(scalar.Float), required: 8, locals: []Dims{{24}}}.check)

	It("does so for 8-bit and 16-bit integers", ID("narrow-values"), promoted("cl_khr_subgroup_extended_types"),
		family{functions: core, quick: types(scalar.Char), more: types(scalar.Uchar, scalar.Short, scalar.Ushort)}.check)

	It("votes on any predicate that is not zero", ID("votes"), family{functions: votes("sub_group"), quick: types(scalar.Int), locals: []Dims{{20}, {5, 3}}}.check)
})

var _ = Describe("shuffle", subGroups, func() {
	It("reads the value of any lane", ID("general"), rule.C("table-shuffle-functions"), promoted("cl_khr_subgroup_shuffle"),
		family{functions: shuffles("sub_group"), quick: types(scalar.Long), more: types(scalar.Int, scalar.Uchar, scalar.Half, scalar.Double)}.check)

	It("reads the value of a lane above or below", ID("relative"), rule.C("table-shuffle-relative-functions"), promoted("cl_khr_subgroup_shuffle_relative"),
		family{functions: relativeShuffles, quick: types(scalar.Float), more: types(scalar.Char, scalar.Ulong)}.check)

	It("rotates the values of a sub-group or a cluster", ID("rotate"), rule.C("sub-group-rotate-functions"), promoted("cl_khr_subgroup_rotate"),
		family{functions: rotations, quick: types(scalar.Uint), more: types(scalar.Short, scalar.Double)}.check)

	It("reads from any lane, or from two values side by side, with cl_intel_subgroups", ID("two-sources"), rule.C("sub-group-functions"), needs.Any("cl_intel_subgroups"),
		family{functions: slices.Concat(shuffles("intel_sub_group"), twoSourceShuffles), quick: types(scalar.Uint), more: types(scalar.Float)}.check)
})

var _ = Describe("non-uniform", subGroups, func() {
	voting := family{quick: types(scalar.Float), more: types(scalar.Uchar, scalar.Long), functions: append(votes("sub_group_non_uniform"),
		test("elect", "sub_group_elect()", func(v view) bool { return v.lane == v.callers[0].lane }),
		test("all_equal", "sub_group_non_uniform_all_equal(p ? (T)1 : x)", func(v view) bool {
			return !slices.ContainsFunc(v.callers, func(m member) bool { return v.oneOrX(m) != v.oneOrX(v.member) })
		}),
	)}
	It("votes among the items that call", ID("vote"), rule.C("table-non-uniform-vote-functions"), needs.Any("cl_khr_subgroup_non_uniform_vote"),
		voting.whenDivergent().check)

	const prefix = "sub_group_non_uniform"
	arithmetic := needs.Any("cl_khr_subgroup_non_uniform_arithmetic")
	It("reduces and scans among the items that call", ID("arithmetic"), rule.C("table-non-uniform-math-functions"), arithmetic, family{
		functions: folds(prefix, reduceAndScans, scalar.Add, scalar.Mul, scalar.Min, scalar.Max),
		quick:     types(scalar.Int), more: types(scalar.Double, scalar.Uchar, scalar.Ulong, scalar.Half, scalar.Float),
	}.whenDivergent().check)

	It("does so with bitwise and logical operators", ID("bitwise"), rule.C("table-non-uniform-bitwise-functions"), arithmetic, family{
		functions: slices.Concat(folds(prefix, reduceAndScans, bitwiseOps...), logicalFolds(prefix, reduceAndScans)),
		quick:     types(scalar.Uint), more: types(scalar.Char, scalar.Long),
	}.whenDivergent().check)

	It("reduces within clusters", ID("clustered"), rule.C("sub-group-clustered-reduction-functions"), needs.Any("cl_khr_subgroup_clustered_reduce"), family{
		functions: slices.Concat(
			folds("sub_group_clustered", []reach{cluster(2), cluster(8)}, scalar.Add, scalar.Mul, scalar.Min, scalar.Max),
			folds("sub_group_clustered", []reach{cluster(4)}, bitwiseOps...), logicalFolds("sub_group_clustered", []reach{cluster(4)})),
		quick: types(scalar.Int), more: types(scalar.Uchar, scalar.Ulong),
	}.whenDivergent().check)
})

func (v view) oneOrX(m member) scalar.Value {
	if m.p {
		return v.Of(1)
	}
	return m.x
}

var _ = Describe("work-group", rule.C("work-group-functions"), needs.WorkGroupFunctions, func() {
	locals := []Dims{{67}, {3, 2, 4}, {256}, {5, 3}, {1}, {16, 2}}

	It("reduces and scans in the order of linear ids", ID("values"), family{
		functions: folds("work_group", reduceAndScans, coreOps...), wholeGroup: true, locals: locals,
		quick: types(scalar.Float, scalar.Ulong), more: types(scalar.Int, scalar.Uint, scalar.Long, scalar.Double, scalar.Half),
	}.check)

	It("votes, and broadcasts from an item given by three ids", ID("votes-and-broadcast"), family{
		functions: append(votes("work_group"), move("broadcast",
			"work_group_broadcast(x, same % get_local_size(0), same % size / get_local_size(0) % get_local_size(1), same % size / get_local_size(0) / get_local_size(1))",
			sameLane)),
		wholeGroup: true, locals: []Dims{{3, 2, 4}, {67, 1, 1}}, quick: types(scalar.Int), more: types(scalar.Double),
	}.check)

	It("has products, and bitwise and logical operators, with its extension", ID("uniform-arithmetic"),
		rule.C("work-group-collective-uniform-arithmetic-functions"), needs.Any("cl_khr_work_group_uniform_arithmetic"), family{
			functions:  slices.Concat(folds("work_group", reduceAndScans, scalar.Mul, scalar.And, scalar.Or, scalar.Xor), logicalFolds("work_group", reduceAndScans)),
			wholeGroup: true, locals: locals, quick: types(scalar.Uint), more: types(scalar.Long),
		}.check)
})
