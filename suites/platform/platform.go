// Package platform checks what a platform and its devices say about themselves: how they are listed, every query's
// type and size, the required minimums, and whether the claims agree with each other and with the compiler.
//
// The specification's text is newer than most drivers, so each rule here names the version from which it binds.
package platform

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

func ofPlatform(param cl.Param) cl.Query { return CL.PlatformInfo(CL.Platform, param) }

func uintOf(param cl.Param) uint32  { return Info[uint32](Dev.Query(param)) }
func ulongOf(param cl.Param) uint64 { return Info[uint64](Dev.Query(param)) }
func flagOf(param cl.Param) bool    { return uintOf(param) != cl.FALSE }

// requireConformantType skips the subcase on a custom device, which need not meet the minimums.
func requireConformantType() {
	Require(Dev.Type&cl.DEVICE_TYPE_CUSTOM == 0, "a type other than CL_DEVICE_TYPE_CUSTOM")
}

func words(query cl.Query) []string { return strings.Fields(InfoText(query)) }

func names(query cl.Query) []string {
	entries := InfoList[cl.NameVersion](query)
	return Generate(len(entries), func(i int) string { return cl.GoString(entries[i].Name[:]) })
}

// without returns, sorted and each once, the names that are not among the others.
func without(all, others []string) []string {
	rest := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(others, name) })
	slices.Sort(rest)
	return slices.Compact(rest)
}

// repeated returns the names that occur more than once.
func repeated(all []string) []string {
	var again []string
	for i, name := range all {
		if slices.Contains(all[:i], name) {
			again = append(again, name)
		}
	}
	return without(again, nil)
}
