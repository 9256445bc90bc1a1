package casespec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	. "github.com/clconform/clconform/internal/rig"
)

// largeBytes is the size of data from which running out of resources is legal.
const largeBytes = 16 << 20

func tenths(v cl.Version) int { return v.Major*10 + v.Minor }

func dotted(tenths int) string { return fmt.Sprintf("%d.%d", tenths/10, tenths%10) }

// reportedC returns the version of OpenCL C that the device names as its own, which from 3.0 on is not its newest.
func reportedC() int {
	if !Dev.Version.AtLeast(1, 1) {
		return 10
	}
	return tenths(cl.ParseVersion(InfoText(Dev.Query(cl.DEVICE_OPENCL_C_VERSION))))
}

// requireDevice skips a device that lacks what the case says it needs.
func requireDevice(needs kernelcase.Requirements) {
	Require(Dev.Compiler, "a compiler")
	for _, name := range needs.Names {
		Require(Dev.Has(name), name)
	}
	Require(Dev.Images || !needs.Images, "images")
	if needs.MinC > 0 {
		Require(reportedC() >= needs.MinC, "OpenCL C "+dotted(needs.MinC))
	}
	if needs.Platform != nil {
		Require(needs.Platform.MatchString(InfoText(CL.PlatformInfo(CL.Platform, cl.PLATFORM_NAME))), "a platform like "+needs.Platform.String())
	}
	if needs.Device != nil {
		Require(needs.Device.MatchString(InfoText(Dev.Query(cl.DEVICE_NAME))), "a name like "+needs.Device.String())
	}
}

// withStd names the version of OpenCL C for a case that leaves it to the device.
func withStd(needs kernelcase.Requirements, options string) string {
	if !needs.ReportedC || strings.Contains(options, "-cl-std") {
		return options
	}
	if version := min(reportedC(), cmp.Or(needs.MaxC, 99)); version > 10 {
		options += " -cl-std=CL" + dotted(version)
	}
	return options
}

// requireImplied skips a device that lacks what the run plainly uses, whether or not the case says so.
func requireImplied(run kernelcase.Run) {
	if std := run.Std(); std > 0 {
		Require(compiles(std), "OpenCL C "+dotted(std))
	}
	traits := run.Outline.Traits
	if traits.Prints && !traits.DeviceConditionals {
		Require(Dev.CVersion.AtLeast(1, 2), "OpenCL C 1.2, for printf")
	}
	doubles, total := traits.Doubles && !traits.DeviceConditionals, 0
	for _, arg := range run.Args() {
		if given := arg.Data(); given != nil {
			Require(len(given.Bytes) < Dev.MaxAlloc, fmt.Sprintf("buffers of %d bytes", len(given.Bytes)))
			doubles, total = doubles || given.Type.Holds(data.Double), total+len(given.Bytes)
		}
		Require(arg.LocalBytes <= Dev.LocalMem, fmt.Sprintf("%d bytes of local memory", arg.LocalBytes))
	}
	Require(!doubles || Dev.Has("cl_khr_fp64"), "cl_khr_fp64")
	if total > largeBytes {
		Large()
	}
	for _, launch := range run.Launches {
		Require(launch.Offset == nil || Dev.Version.AtLeast(1, 1), "OpenCL 1.1, for an offset")
		Require(launch.Uniform() || run.Std() >= 20 && nonUniformGroups(), "non-uniform work-groups")
	}
}

// compiles allows for OpenCL 3.0, whose devices need not have OpenCL C 2.0.
func compiles(std int) bool {
	if std/10 != 2 || !Dev.Version.AtLeast(3, 0) {
		return tenths(Dev.CVersion) >= std
	}
	return slices.ContainsFunc(InfoList[cl.NameVersion](Dev.Query(cl.DEVICE_OPENCL_C_ALL_VERSIONS)), func(entry cl.NameVersion) bool {
		return tenths(cl.UnpackVersion(entry.Version)) == std
	})
}

func nonUniformGroups() bool {
	return !Dev.Version.AtLeast(3, 0) || Info[uint32](Dev.Query(cl.DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT)) != 0
}
