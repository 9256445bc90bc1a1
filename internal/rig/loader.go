package rig

import "github.com/clconform/clconform/results"

// LoaderChecksThis comes before a call whose first object is NULL, or that makes a context of no first device.
// cl_khr_icd gives those checks to the loader, so a driver behind one never meets them and may not be accused.
// It skips the subcase unless the calls go through the loader, or the library is one that has none.
func LoaderChecksThis() {
	if CL.BypassesLoader() {
		skip(results.NotClaimed, "the ICD loader makes this check, not the driver")
	}
}
