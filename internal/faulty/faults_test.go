//go:build linux

package faulty_test

import (
	"flag"
	"io"
	"os"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/faulty"
	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

var all = flag.Bool("all", false, "plant every fault in PoCL 7.1, not a sample in Debian's PoCL")

func TestMain(m *testing.M) {
	worker.Serve()
	os.Exit(m.Run())
}

type fault struct {
	Suite   string `yaml:"suite,required"`
	Name    string `yaml:"name,required"`
	What    string `yaml:"what,required"`
	Sample  bool   `yaml:"sample"`
	When    string `yaml:"when"`
	Prelude string `yaml:"prelude"`
	Becomes string `yaml:"becomes"`
}

func (f fault) env() []string {
	return []string{"FAULTY_FAULT=" + f.Name, "FAULTY_WHEN=" + f.When, "FAULTY_PRELUDE=" + f.Prelude, "FAULTY_BECOMES=" + f.Becomes}
}

func faultsOf(t *testing.T, suite string) []fault {
	var file struct {
		Faults []fault `yaml:"faults"`
	}
	NewWithT(t).Expect(yamlfile.Read("faults.yaml", &file)).Error().NotTo(HaveOccurred())
	faults := slices.DeleteFunc(file.Faults, func(f fault) bool { return f.Suite != suite })
	NewWithT(t).Expect(len(faults)).To(BeNumerically(">=", 2), "faults for "+suite)
	return slices.DeleteFunc(faults, func(f fault) bool { return !f.Sample && !*all })
}

// changes names the subcases that passed before and fail now, but for those of quirks that come and go.
func changes(t *testing.T, before, after *results.Run) (changed []string) {
	catalogue, err := quirks.BuiltIn()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	for _, spec := range after.Specs {
		for _, failure := range spec.Failures {
			old, quirk := before.Spec(spec.ID), catalogue.Explain(after, spec.ID, failure)
			if old.Ran(failure.Subcase) && old.Failure(failure.Subcase) == nil && (quirk == nil || !quirk.Unstable) {
				changed = append(changed, string(failure.Kind)+" "+spec.ID+" "+failure.Subcase)
				// A prelude that does not compile would be caught for the wrong reason.
				NewWithT(t).Expect(failure.Kind).NotTo(Equal(results.BuildFailed), failure.Message)
			}
		}
	}
	return changed
}

func TestTheRightSuiteCatchesEachFault(t *testing.T) {
	pocl := map[bool]string{true: "pocl-7.1", false: "pocl-debian"}[*all]
	plain, _, err := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{pocl}}, io.Discard)
	NewWithT(t).Expect(plain, err).To(HaveLen(1))
	// Most faults change no kernel, so the runs share one cache.
	wrapper, cache := faulty.Around(t, pocl), "POCL_CACHE_DIR="+t.TempDir()
	for _, suite := range harness.Suites() {
		faults := faultsOf(t, suite)
		if len(faults) == 0 {
			continue
		}
		t.Run(suite, func(t *testing.T) {
			t.Parallel()
			run := func(driver matrix.Driver, env ...string) *results.Run {
				driver.HostEnv = slices.Concat(driver.HostEnv, env, []string{cache})
				plan := runner.Plan{Drivers: []matrix.Driver{driver}, Known: runner.Unconfirmed, Scope: results.Scope{Tier: results.Quick, Seed: 1, Suites: []string{suite}}}
				specs, err := harness.Select(harness.Specs(), plan.Scope)
				NewWithT(t).Expect(err).NotTo(HaveOccurred())
				plan.Specs = specs
				run := runner.New(runner.Options{Jobs: 1}).Run(t.Context(), plan)[0]
				NewWithT(t).Expect(run.Error).To(BeEmpty())
				return run
			}
			sound := run(wrapper, "FAULTY_FAULT=none")
			t.Run("no-fault-changes-nothing", func(t *testing.T) {
				unwrapped := run(plain[0])
				NewWithT(t).Expect(append(changes(t, unwrapped, sound), changes(t, sound, unwrapped)...)).To(BeEmpty())
			})
			for _, f := range faults {
				t.Run(f.Name, func(t *testing.T) {
					caught := changes(t, sound, run(wrapper, f.env()...))
					NewWithT(t).Expect(caught).NotTo(BeEmpty(), "survived: "+f.What)
					t.Logf("%d subcases, such as %s", len(caught), caught[0])
				})
			}
		})
	}
}
