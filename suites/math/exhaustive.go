package math

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/elementwise"
	ref "github.com/clconform/clconform/internal/reference"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

// The most used functions have a spec each, so that --focus can choose them.
var _ = Describe("every-float", rule.C("relative-error-as-ulps"), func() {
	mostUsed := []string{"exp", "log", "sin", "sqrt"}
	for _, function := range mostUsed {
		It("keeps "+function+" within its bound on every float", ID(function), func() {
			sweep(func(name string) bool { return name == function })
		})
	}

	It("keeps the half_ functions within their bound on every float", ID("half-precision"), Heavy, func() {
		sweep(func(name string) bool { return strings.HasPrefix(name, "half_") })
	})

	It("keeps the other functions of one argument within their bounds on every float", ID("others"), Heavy, func() {
		sweep(func(name string) bool { return !strings.HasPrefix(name, "half_") && !slices.Contains(mostUsed, name) })
	})
})

func sweep(chosen func(name string) bool) {
	if !Exhaustive() {
		Skip("runs only with --exhaustive")
	}
	SkipIfSlow()
	for _, function := range format(ref.Float).Sweeps() {
		if chosen(function.Op.Name) {
			Subcase(function.Op.Key(1), func() { Sweep(function) })
		}
	}
}
