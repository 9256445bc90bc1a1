package needs

import "github.com/clconform/clconform/internal/rig"

// WorkGroupFunctions requires work_group_reduce and its kin: part of OpenCL C 2.0, and a feature from 3.0.
var WorkGroupFunctions = rig.Requirement("work-group collective functions", func(d *rig.Device) bool {
	return d.CVersion.Major == 2 || d.CVersion.Major > 2 && d.Has("__opencl_c_work_group_collective_functions")
})
