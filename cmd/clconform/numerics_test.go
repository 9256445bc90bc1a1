//go:build linux

package main

import (
	"testing"

	. "github.com/onsi/gomega"
)

// failingSubcases runs one spec on Oclgrind, whose compiler is quick, with a macro that replaces a built-in.
func failingSubcases(t *testing.T, spec, macro string) []string {
	run := clconform(t, nil, "run", "--driver", "oclgrind", "--focus", spec, "--strict", "--json", "--env", "OCLGRIND_BUILD_OPTIONS=-D"+macro)
	var keys []string
	for _, failure := range run.lines(t)[spec].Failures {
		keys = append(keys, failure.Subcase)
	}
	return keys
}

func TestABuiltInAFewULPPastItsBoundFailsAlone(t *testing.T) {
	keys := failingSubcases(t, "math/option/denorms-are-zero", "exp(x)=(exp(x)*(1+0x1p-21f))")
	NewWithT(t).Expect(keys).To(ConsistOf("exp/float", "exp/float/edges"))
}

func TestAMissingBuiltInIsBlamedAndHidesNoOther(t *testing.T) {
	keys := failingSubcases(t, "math/option/denorms-are-zero", "ceil=missing")
	NewWithT(t).Expect(keys).To(ConsistOf("shared/program/add/float", "shared/kernel/add/float", "ceil/float"))
}
