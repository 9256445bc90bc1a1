// Package rule labels a spec with the section of the specification that it checks. The innermost label counts.
package rule

import (
	"strings"

	"github.com/onsi/ginkgo/v2"
)

const (
	key   = "rule:"
	specs = "https://registry.khronos.org/OpenCL/specs/3.0-unified/html/"
)

// API cites the API specification by anchor: a function, a constant or a section.
func API(anchor string) ginkgo.Labels { return cite("OpenCL_API", anchor) }

// C cites the OpenCL C specification by the anchor of a section or table.
func C(anchor string) ginkgo.Labels { return cite("OpenCL_C", anchor) }

func cite(document, anchor string) ginkgo.Labels {
	return ginkgo.Label(key + document + ".html#" + anchor)
}

// Link returns the address that a label cites, if it is one of this package's.
func Link(label string) (string, bool) {
	section, ok := strings.CutPrefix(label, key)
	return specs + section, ok
}
