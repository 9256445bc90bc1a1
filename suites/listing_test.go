package suites_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results/recorded"
)

func TestMain(m *testing.M) {
	worker.Serve()
	os.Exit(m.Run())
}

func allSpecs(t *testing.T) []wire.Listing {
	if os.Getenv("CLCONFORM_DRIVER") != "" {
		t.Skip("a process cannot both list the specs and run them")
	}
	return harness.Specs()
}

func TestEverySpecHasItsOwnIDAndCitesARule(t *testing.T) {
	wellFormed := regexp.MustCompile(`^[a-z]+(/[a-z0-9][a-z0-9._-]*)+$`)
	specs := allSpecs(t)
	for i, spec := range specs {
		if !wellFormed.MatchString(spec.ID) || spec.Rule == "" || spec.Title == "" || i > 0 && specs[i-1].ID == spec.ID {
			t.Errorf("malformed, repeated or without a rule: %+v", spec.About)
		}
	}
	NewWithT(t).Expect(harness.Suites()).To(ConsistOf(
		"platform", "context", "workgroup", "buffer", "reduction", "join", "matmul", "event", "program", "kernel", "subdevice",
		"image", "svm", "controlflow", "types", "integer", "math", "conversion", "atomic", "subgroup", "printf"))
}

func TestQuirksNameSpecsThatExist(t *testing.T) {
	ids := harness.IDs(allSpecs(t))
	catalogue, err := quirks.BuiltIn()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	for _, q := range catalogue {
		for _, claim := range q.Claims {
			if !slices.ContainsFunc(ids, claim.Concerns) {
				t.Errorf("%s claims %s, which is no spec", q.ID, claim.Spec)
			}
		}
		if w := q.Workaround; w != nil && w.Spec != "" && !slices.Contains(ids, w.Spec) {
			t.Errorf("the workaround of %s is %s, which is no spec", q.ID, w.Spec)
		}
	}
}

// unexplainedFlakes are, by driver, heap aborts that no replay repeats. Without a reproducer they cannot be quirks.
var unexplainedFlakes = map[string]string{"clover": "join/concat/staged", "rusticl": "event/callback/registered-early"}

func TestTheRecordedResultsAreTriaged(t *testing.T) {
	g := NewWithT(t)
	catalogue, err := quirks.BuiltIn()
	g.Expect(err).NotTo(HaveOccurred())
	runs, err := recorded.Runs()
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(runs).NotTo(BeEmpty())
	for _, run := range runs {
		for _, found := range catalogue.Untriaged(run) {
			if len(found.Failures) > 1 || !found.Failures[0].Flaky || unexplainedFlakes[run.Driver.Name] != found.Spec.ID {
				t.Errorf("%s: no quirk claims %s, %v", run.Column(), found.Spec.ID, found)
			}
		}
		for _, spec := range run.Specs {
			if spec.Verdict == "error" {
				t.Errorf("%s: %s was not tested: %s", run.Column(), spec.ID, spec.Reason)
			}
		}
	}
	for _, q := range catalogue {
		if !q.Unstable && len(q.Histories(runs)) == 0 {
			t.Errorf("no recorded run shows %s", q.ID)
		}
	}
}
