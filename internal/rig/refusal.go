package rig

import (
	"fmt"

	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
)

// Refuses is a subcase of one call that must fail with one of the codes.
func Refuses[T Outcome](key string, call func() T, codes ...cl.Status) {
	Subcase(key, func() { gomega.Expect(call()).To(BeRefusedWith(codes...)) })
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

// RequireOpenCL skips the subcase before that version of the API.
func RequireOpenCL(major, minor int) {
	Require(Dev.Version.AtLeast(major, minor), fmt.Sprintf("OpenCL %d.%d", major, minor))
}
