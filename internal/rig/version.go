package rig

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// The versions of the API.
var (
	V10 = cl.Version{Major: 1}
	V11 = cl.Version{Major: 1, Minor: 1}
	V12 = cl.Version{Major: 1, Minor: 2}
	V20 = cl.Version{Major: 2}
	V21 = cl.Version{Major: 2, Minor: 1}
	V22 = cl.Version{Major: 2, Minor: 2}
	V30 = cl.Version{Major: 3}
	V31 = cl.Version{Major: 3, Minor: 1}
)

// RequireOpenCL skips the subcase on a device older than that.
func RequireOpenCL(version cl.Version) {
	Require(Dev.Version.Compare(version) >= 0, "OpenCL "+version.String())
}

// ViaKHR returns an API whose method for a core function calls that function's KHR form.
// It skips the subcase unless the device lists the extension.
func ViaKHR(extension, core string) *cl.API {
	Require(Dev.Has(extension) && CL.Version.AtLeast(1, 2), extension)
	api := CL.Via(core, core+"KHR")
	if api == nil {
		Failf(results.Refused, "the device lists %s, but %sKHR has no address", extension, core)
	}
	return api
}
