//go:build matrix

package triage

import (
	"io"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/results"
)

const fieldBugs = "testdata/field-bugs"

type outcomes struct {
	Standing    string   `yaml:"standing,required"`
	Wrong       []string `yaml:"wrong"`
	Crash       []string `yaml:"crash"`
	BuildFailed []string `yaml:"build_failed"`
	Skip        []string `yaml:"skip"`
}

func recordedOutcomes(t *testing.T) map[string]outcomes {
	var file struct {
		FieldBugs map[string]outcomes `yaml:"field_bugs"`
	}
	NewWithT(t).Expect(yamlfile.Read("testdata/outcomes.yaml", &file)).Error().NotTo(HaveOccurred())
	return file.FieldBugs
}

func (o outcomes) on(build string) string {
	for outcome, builds := range map[string][]string{
		string(results.WrongResult): o.Wrong, string(results.Crashed): o.Crash, string(results.BuildFailed): o.BuildFailed, string(results.Skip): o.Skip,
	} {
		if slices.Contains(builds, build) {
			return outcome
		}
	}
	return string(results.Pass)
}

func TestFieldBugsGiveTheirRecordedOutcomes(t *testing.T) {
	g := NewWithT(t)
	request := harness.Request{Cases: []string{fieldBugs}, Out: t.TempDir(), Strict: true, Stdout: io.Discard, Stderr: io.Discard}
	request.Matrix, request.Scope.Tier = "all", results.Quick
	g.Expect(harness.Run(t.Context(), request)).To(Equal(harness.News))
	runs, err := results.Load(request.Out)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(len(runs)).To(BeNumerically(">=", 13))
	for name, want := range recordedOutcomes(t) {
		for _, run := range runs {
			spec := run.Spec("case/" + name)
			got := string(spec.Verdict)
			if spec.Verdict == results.Fail {
				got = string(spec.Failures[0].Kind)
			}
			if got != want.on(run.Driver.Name) {
				t.Errorf("%s on %s: got %s, want %s: %s", name, run.Driver.Name, got, want.on(run.Driver.Name), spec.Message())
			}
		}
	}
}

// Each bug is triaged on the last build that is wrong and the last that crashes, which spares most of the compiling.
func TestTriageBlamesTheDriverForFieldBugs(t *testing.T) {
	for name, want := range recordedOutcomes(t) {
		t.Run(name, func(t *testing.T) {
			var drivers []string
			for _, builds := range [][]string{want.Wrong, want.Crash} {
				drivers = append(drivers, builds[max(0, len(builds)-1):]...)
			}
			r := triage(t, Request{Case: filepath.Join(fieldBugs, name), Target: on(drivers...)})
			if want.Standing == "violation" && want.on(oclgrind) == string(results.Pass) {
				NewWithT(t).Expect(r.Drivers).To(ConsistOf(drivers), r.Summary)
			} else {
				NewWithT(t).Expect(r.Blame).To(Equal(Unclear), r.Summary)
			}
		})
	}
}

func TestTriageNamesTheVersions(t *testing.T) {
	for name, want := range map[string][2]string{"strided-sum-reduction": {"6.0", "7.1"}, "local-load-redone-after-barrier": {"7.1", ""}} {
		r := triage(t, Request{Case: filepath.Join(fieldBugs, name), Target: on("pocl-6.0", "pocl-7.1")})
		NewWithT(t).Expect(r.Families).To(HaveExactElements(And(HaveField("FirstBad", want[0]), HaveField("FirstFixed", want[1]))))
	}
}
