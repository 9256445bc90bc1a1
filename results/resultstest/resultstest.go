// Package resultstest makes small runs for tests.
package resultstest

import (
	"strings"

	"github.com/clconform/clconform/results"
)

// Run makes a run of a CPU device. A name such as "pocl-7.1" also gives the version.
func Run(driver string, specs ...results.Spec) *results.Run {
	_, version, _ := strings.Cut(driver, "-")
	run := &results.Run{
		Format: results.Format, Tool: "test", Scope: results.Scope{Tier: results.Quick, Seed: 1},
		Host:     results.Host{OS: "linux", Arch: "amd64", CPU: "some CPU"},
		Driver:   results.Driver{Name: driver, Version: version},
		Platform: results.Platform{Name: "Some Platform"},
		Device:   &results.Device{Key: "cpu", Type: "cpu", Name: "some device", Version: "OpenCL 3.0", Extensions: []string{"cl_khr_fp64"}},
		Specs:    specs,
	}
	run.Sort()
	return run
}

// Spec makes a result from its subcases: "key" passed, and "key:kind" failed that way.
func Spec(id string, subcases ...string) results.Spec {
	spec := results.Spec{About: results.About{ID: id}}
	var passed []string
	for _, subcase := range subcases {
		if key, kind, failed := strings.Cut(subcase, ":"); failed {
			spec.Failures = append(spec.Failures, results.Failure{Subcase: key, Kind: results.Kind(kind), Message: "got 1, want 2"})
		} else {
			passed = append(passed, key)
		}
	}
	spec.Passed = results.Keys(passed...)
	spec.Judge()
	return spec
}

// Skipped makes the result of a spec that did not run.
func Skipped(id string, cause results.SkipCause) results.Spec {
	return results.Spec{About: results.About{ID: id}, Verdict: results.Skip, Skipped: cause, Reason: "the device does not claim it"}
}
