package baseline_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	fake "github.com/clconform/clconform/results/resultstest"
)

const id = "a/b/c"

func standings(known *baseline.Baseline, run *results.Run) map[string]baseline.Standing {
	all := map[string]baseline.Standing{}
	for _, finding := range known.All([]*results.Run{run}) {
		for _, failure := range finding.Failures {
			all[failure.Subcase] = finding.Standing
		}
	}
	return all
}

func withQuirk(t *testing.T) *baseline.Baseline {
	q, err := quirks.Parse("q.yaml", []byte(`{title: t, impact: wrong-result, symptom: s, rule: {text: r, link: "https://example.org"},
claims: [{spec: "a/*", kinds: [wrong-result]}]}`))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return &baseline.Baseline{
		Quirks: quirks.Catalogue{q},
		Runs:   []*results.Run{fake.Run("x-1", fake.Spec(id, "same:wrong-result", "worse:wrong-result", "second"))},
	}
}

func TestAKnownQuirkHidesNoSecondFault(t *testing.T) {
	run := fake.Run("x-1", fake.Spec(id, "same:wrong-result", "worse:crash", "second:wrong-result", "unrun:wrong-result", "odd:refused"))

	NewWithT(t).Expect(standings(withQuirk(t), run)).To(Equal(map[string]baseline.Standing{
		"same": baseline.Known, "worse": baseline.New, "second": baseline.New, "unrun": baseline.Known, "odd": baseline.New,
	}))
}

func TestAnotherCPUIsNamedAndStillNews(t *testing.T) {
	run := fake.Run("x-1", fake.Spec(id, "same:wrong-result", "second:crash"))
	run.Host.CPU = "another"

	NewWithT(t).Expect(standings(withQuirk(t), run)).To(Equal(map[string]baseline.Standing{"same": baseline.Known, "second": baseline.OtherCPU}))
	NewWithT(t).Expect(baseline.OtherCPU.IsNews()).To(BeTrue())
}

func TestRecordedResultsApplyOnlyToTheSameBuild(t *testing.T) {
	g, known := NewWithT(t), withQuirk(t)
	known.Runs[0].Driver.SHA256 = "abc"
	rebuilt, renamed := fake.Run("x-1"), fake.Run("mine")
	rebuilt.Driver.Version, renamed.Driver.SHA256 = "2", "abc"
	g.Expect(known.Of(rebuilt)).NotTo(BeNil())

	known.SameBuild = true

	g.Expect(known.Of(rebuilt)).To(BeNil())
	g.Expect(known.Of(renamed)).NotTo(BeNil())
}

func TestAQuirkThatComesAndGoesIsNewsOnlyOnAnotherBuild(t *testing.T) {
	for sameBuild, want := range map[bool]baseline.Standing{true: baseline.Known, false: baseline.New} {
		known := withQuirk(t)
		known.SameBuild, known.Quirks[0].Unstable, known.Runs = sameBuild, true, []*results.Run{fake.Run("x-1", fake.Spec(id, "rare"))}

		NewWithT(t).Expect(standings(known, fake.Run("x-1", fake.Spec(id, "rare:wrong-result")))).To(HaveKeyWithValue("rare", want))
	}
}

func TestWaiversAcceptWhatTheyNameAndGoStale(t *testing.T) {
	g := NewWithT(t)
	file := filepath.Join(t.TempDir(), "waivers.yaml")
	g.Expect(os.WriteFile(file, []byte(`waivers:
  - {spec: a/b/c, subcases: [one], kinds: [wrong-code], reason: harmless}
  - {spec: a/b/c, kinds: [hang], reason: fixed since}
  - {spec: a/b/c, kinds: [crash], drivers: [other], reason: not this driver}
  - {spec: a/b/gone, kinds: [crash], reason: renamed since}
`), 0o644)).To(Succeed())
	waivers, err := baseline.ReadWaivers(file)
	g.Expect(err).NotTo(HaveOccurred())
	known := &baseline.Baseline{Waivers: waivers}
	runs := []*results.Run{fake.Run("x-1", fake.Spec(id, "one:wrong-code", "two:wrong-code", "three:crash"))}

	g.Expect(standings(known, runs[0])).To(Equal(map[string]baseline.Standing{"one": baseline.Waived, "two": baseline.New, "three": baseline.New}))
	g.Expect(known.Stale(runs, known.All(runs))).To(HaveExactElements(HaveField("Source", file+":3"), HaveField("Source", file+":5")))
}
