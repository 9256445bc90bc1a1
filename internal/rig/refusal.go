package rig

import (
	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Refuses is a subcase of one call that must fail with one of the codes.
func Refuses[T Outcome](key string, call func() T, codes ...cl.Status) {
	RefusesSince(V10, key, call, codes...)
}

// RefusesSince is Refuses for a condition that the specification made an error, or made clear, in that version.
// An older driver may accept the call, which is recorded.
func RefusesSince[T Outcome](version cl.Version, key string, call func() T, codes ...cl.Status) {
	Subcase(key, func() {
		outcome := Outcome(call())
		// A memory object that should not exist may be huge.
		if made, ok := outcome.(cl.Made[cl.Mem]); ok && made.Status == cl.SUCCESS && made.Handle != 0 {
			Adopt(made.Handle)
		}
		if Dev.Version.Compare(version) < 0 && outcome.Outcome().Status == cl.SUCCESS {
			Varies("accepted, which OpenCL %v forbids", version)
			return
		}
		gomega.Expect(outcome).To(BeRefusedWith(codes...))
	})
}

// LoaderRefuses is Refuses for a call whose first object is NULL: see LoaderChecksThis.
func LoaderRefuses[T Outcome](key string, call func() T, codes ...cl.Status) {
	Refuses(key, func() T { LoaderChecksThis(); return call() }, codes...)
}

// RefusesInFullTier is Refuses for a NULL that few programs pass and many drivers follow.
// Each crash costs a new worker, which the quick tier keeps for what matters more.
func RefusesInFullTier[T Outcome](key string, call func() T, codes ...cl.Status) {
	if Full() {
		Refuses(key, call, codes...)
	}
}

// LoaderChecksThis comes before a call whose first object is NULL, or that makes a context of no first device.
// cl_khr_icd gives those checks to the loader, so a driver behind one never meets them and may not be accused.
// It skips the subcase unless the calls go through the loader, or the library is one that has none.
func LoaderChecksThis() {
	if CL.BypassesLoader() {
		skip(results.NotClaimed, "the ICD loader makes this check, not the driver")
	}
}
