// Package subgroup checks sub-groups, their extensions, and the work-group collective functions.
//
// How a group is divided is the device's choice. So a kernel reports each item's place along with its results, the
// layout specs hold those reports against each other, and the other specs work out their answers from them. A team is
// the items that a function combines: a sub-group, or for the work-group functions the whole group.
package subgroup

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

var subGroups = Requirement("sub-groups", func(d *Device) bool {
	return slices.ContainsFunc([]string{"cl_khr_subgroups", "__opencl_c_subgroups", "cl_intel_subgroups"}, d.Has)
})

// requiredSize is a size for intel_reqd_sub_group_size, or 0 to leave it to the compiler.
type requiredSize int

func (r requiredSize) String() string {
	if r == 0 {
		return "any"
	}
	return Key("%d", int(r))
}

// options returns the build options, and skips unless the device lists the size.
func (r requiredSize) options(more ...string) []string {
	if r != 0 {
		Require(Dev.Has("cl_intel_required_subgroup_size"), "cl_intel_required_subgroup_size")
		Require(slices.Contains(InfoList[int](Dev.Query(cl.DEVICE_SUB_GROUP_SIZES_INTEL)), int(r)), Key("sub-groups of %d", r))
		more = append(more, Define("REQUIRED_SIZE", r))
	}
	return append(more, Dev.Std())
}

// inRow returns a range of that many groups, in a row along the first dimension.
func inRow(groups int, local Dims) Range {
	global := slices.Clone(local)
	global[0] *= groups
	return Range{Global: global, Local: local}
}
