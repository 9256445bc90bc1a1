// Package needs declares what a spec requires. On a device that does not claim it, the spec is skipped.
package needs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/rig"
)

// OpenCL requires that version of the API or a later one.
func OpenCL(major, minor int) ginkgo.Labels {
	return rig.Requirement(fmt.Sprintf("OpenCL %d.%d", major, minor), func(d *rig.Device) bool { return d.Version.AtLeast(major, minor) })
}

// C requires that version of OpenCL C or a later one.
func C(major, minor int) ginkgo.Labels {
	return rig.Requirement(fmt.Sprintf("OpenCL C %d.%d", major, minor), func(d *rig.Device) bool { return d.CVersion.AtLeast(major, minor) })
}

// Any requires one of those extensions or OpenCL C features.
func Any(names ...string) ginkgo.Labels {
	return rig.Requirement(strings.Join(names, " or "), func(d *rig.Device) bool { return slices.ContainsFunc(names, d.Has) })
}

// Requirements that several suites share.
var (
	Double     = Any("cl_khr_fp64")
	Half       = Any("cl_khr_fp16")
	Long       = rig.Requirement("64-bit integers", (*rig.Device).HasLong)
	Images     = rig.Requirement("images", func(d *rig.Device) bool { return d.Images })
	TwoDevices = rig.Requirement("a second device on its platform", func(d *rig.Device) bool { return len(d.Others) > 0 })
)

// WorkGroupFunctions requires work_group_reduce and its kin: part of OpenCL C 2.0, and a feature from 3.0.
var WorkGroupFunctions = rig.Requirement("work-group collective functions", func(d *rig.Device) bool {
	return d.CVersion.Major == 2 || d.CVersion.Major > 2 && d.Has("__opencl_c_work_group_collective_functions")
})
