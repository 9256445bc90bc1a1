// Package atomic checks the atomic functions: those of OpenCL C 1.x, their 64-bit extensions, and the C11 ones.
//
// Each function is tried on cells that one item has to itself, where the result is fixed, and on cells that items
// compete for. There the order is the device's choice, so the check is that some order explains every value that was
// returned (see explained). No kernel waits for another work-item.
//
// The 1.x functions on global memory are held to be atomic across the groups of a launch. Newer editions of the
// specification describe them as having work-group scope, but OpenCL C 1.x has no other way to combine groups.
package atomic

import (
	. "github.com/clconform/clconform/internal/rig"
)

// requireC11 skips unless the device has the C11 functions and those features of them, which OpenCL C 2.0 always has.
func requireC11(features ...string) {
	Require(Dev.CVersion.AtLeast(2, 0), "OpenCL C 2.0")
	for _, feature := range features {
		Require(Dev.CVersion.Major == 2 || Dev.Has(feature), feature)
	}
}

const (
	acquireRelease = "__opencl_c_atomic_order_acq_rel"
	sequential     = "__opencl_c_atomic_order_seq_cst"
	deviceScope    = "__opencl_c_atomic_scope_device"
	allDevices     = "__opencl_c_atomic_scope_all_devices"
)
