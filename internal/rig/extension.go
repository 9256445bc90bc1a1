package rig

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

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
