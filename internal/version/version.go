// Package version says which clconform this is.
package version

import (
	"cmp"
	"runtime/debug"
)

// release is set by the linker for a published archive.
var release string

// String returns the release, or else the version that Go derived from the checkout.
func String() string {
	var built string
	if info, ok := debug.ReadBuildInfo(); ok {
		built = info.Main.Version
	}
	return cmp.Or(release, built, "(devel)")
}
