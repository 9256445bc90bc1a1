package suites_test

import (
	"flag"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

var checked = flag.String("oclgrind", "workgroup reduction join matmul", "suites whose kernels are checked; empty for all, as in `make test-matrix`")

// exception is a spec that Oclgrind cannot check, or wrongly complains of.
type exception struct {
	Specs  []string `yaml:"specs,required"`
	Reason string   `yaml:"reason,required"`
}

var complaint = regexp.MustCompile(`(?m)^.*(data race|Invalid (read|write) of size|[Uu]ninitialized|divergence|Unaligned|exceeds static array size|FATAL).*$`)

func TestOurKernelsAreCleanUnderOclgrind(t *testing.T) {
	g := NewWithT(t)
	var listed struct {
		CannotRun   []exception `yaml:"cannot_run"`
		FalseAlarms []exception `yaml:"false_alarms"`
	}
	g.Expect(yamlfile.Read("testdata/oclgrind.yaml", &listed)).Error().NotTo(HaveOccurred())
	// Its optimiser makes instructions that it cannot check, and deletes the very accesses that are wrong.
	checks := []string{"OCLGRIND_BUILD_OPTIONS=-cl-opt-disable", "OCLGRIND_DATA_RACES=1", "OCLGRIND_UNINITIALIZED=1", "OCLGRIND_MAX_ERRORS=1000000"}
	drivers, _, err := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{"oclgrind"}, Env: checks}, io.Discard)
	g.Expect(drivers, err).To(HaveLen(1))
	plan := runner.Plan{
		Drivers: drivers, Known: runner.Unconfirmed, Settings: wire.Settings{Unguarded: true},
		Scope: results.Scope{Tier: results.Quick, Seed: 1, Suites: strings.Fields(*checked)},
	}
	plan.Specs, err = harness.Select(allSpecs(t), plan.Scope)
	g.Expect(err).NotTo(HaveOccurred())
	logs := t.TempDir()

	run := runner.New(runner.Options{LogDir: logs}).Run(t.Context(), plan)[0]

	g.Expect(run.Error).To(BeEmpty())
	log, _ := os.ReadFile(runner.LogPath(logs, run)) // there is none if nothing was printed
	for _, section := range strings.Split(string(log), wire.Marker)[1:] {
		id, printed, _ := strings.Cut(section, "\n")
		if found := complaint.FindStringIndex(printed); found != nil && !excepted(t, slices.Concat(listed.FalseAlarms, listed.CannotRun), id) {
			t.Errorf("%s: %.400s", id, printed[found[0]:])
		}
	}
	for _, spec := range run.Specs {
		stopped := slices.ContainsFunc(spec.Failures, func(f results.Failure) bool { return f.Kind == results.Crashed || f.Kind == results.BuildFailed })
		if stopped && !excepted(t, listed.CannotRun, spec.ID) || spec.Verdict == results.Error {
			t.Errorf("%s did not run, and testdata/oclgrind.yaml does not say why: %s", spec.ID, spec.Message())
		} else if stopped || spec.Skipped != "" {
			t.Logf("not checked, in whole or in part: %s: %s", spec.ID, spec.Reason)
		}
	}
}

func excepted(t *testing.T, exceptions []exception, id string) bool {
	return slices.ContainsFunc(exceptions, func(e exception) bool {
		specs, err := pattern.Compile(e.Specs...)
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		return specs.Match(id)
	})
}
