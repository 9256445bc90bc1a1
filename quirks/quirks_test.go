package quirks_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	fake "github.com/clconform/clconform/results/resultstest"
)

const sample = `title: Sums are wrong
impact: wrong-result
symptom: A sum is too small.
rule: {text: Sums add up., link: "https://example.org/#sums"}
platforms: [Some*]
claims:
  - spec: reduction/sum/*
    subcases: ["*local=4"]
    kinds: [wrong-result]
workaround: {text: Do not optimise., options: -cl-opt-disable}
`

const sum = "reduction/sum/tree"

func parse(t *testing.T) *quirks.Quirk {
	q, err := quirks.Parse("sums.yaml", []byte(sample))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return q
}

func TestAClaimIsBySpecSubcaseKindAndPlatform(t *testing.T) {
	g, catalogue := NewWithT(t), quirks.Catalogue{parse(t)}
	run := fake.Run("x-1", fake.Spec(sum, "a/local=4:wrong-result", "b/local=4:crash", "a/local=8:wrong-result"))

	g.Expect(catalogue.Untriaged(run)).To(HaveExactElements(HaveField("Failures", run.Specs[0].Failures[1:])))

	run.Platform.Name = "Another"
	g.Expect(catalogue.Untriaged(run)).To(HaveExactElements(HaveField("Failures", HaveLen(3))))
}

func TestPresence(t *testing.T) {
	for _, c := range []struct {
		spec results.Spec
		want quirks.Presence
	}{
		{fake.Spec(sum, "local=4:wrong-result"), quirks.Present},
		{fake.Spec(sum, "local=4", "local=8:crash"), quirks.Absent},
		{fake.Spec(sum, "local=4:crash"), quirks.NotTested},
		{fake.Skipped(sum, results.NotClaimed), quirks.NotApplicable},
		{fake.Skipped(sum, results.OverBudget), quirks.NotTested},
		{fake.Spec("buffer/read/all", ""), quirks.NotTested},
	} {
		NewWithT(t).Expect(parse(t).On(fake.Run("x-1", c.spec))).To(Equal(c.want), "%v", c.spec)
	}
}

func TestVersionsComeFromWhatWasTested(t *testing.T) {
	good, bad, skipped := fake.Spec(sum, "local=4"), fake.Spec(sum, "local=4:wrong-result"), fake.Skipped(sum, results.TooSlow)
	runs := []*results.Run{
		fake.Run("x-1", good), fake.Run("x-2", bad), fake.Run("x-3", good), fake.Run("x-4", bad), fake.Run("x-5", skipped), fake.Run("x-6", good),
		fake.Run("y-1", good),
	}

	NewWithT(t).Expect(parse(t).Versions(runs)).To(Equal("tested: x 2, 4 (not in 1, fixed in 6)"))
}

func TestAWorkaroundHoldsOnlyIfItsTrialPassed(t *testing.T) {
	g, q := NewWithT(t), parse(t)
	run := fake.Run("x-1", fake.Spec(sum, "local=4:wrong-result"))
	g.Expect(q.Relief(run)).To(Equal(quirks.NotTried))

	run.Trials = quirks.Catalogue{q}.Trials(run)
	g.Expect(run.Trials).To(HaveExactElements(HaveField("Options", "-cl-opt-disable")))

	run.Trials[0].Spec = fake.Spec(sum, "local=4:crash")
	g.Expect(q.Relief(run)).To(Equal(quirks.DidNot))
	run.Trials[0].Spec = fake.Spec(sum, "local=4")
	g.Expect(q.Relief(run)).To(Equal(quirks.Held))
}

func TestAFaultyFileIsRefusedWithItsLine(t *testing.T) {
	for want, edit := range map[string][2]string{
		`sums.yaml:2: unknown impact "wrong"`: {"impact: wrong-result", "impact: wrong"},
		`sums.yaml:9: unknown kind "crsh"`:    {"[wrong-result]", "[crsh]"},
		`sums.yaml:8: pattern`:                {"*local=4", "[local"},
		`sums.yaml:4: "javascript:`:           {"https:", "javascript:"},
		`sums.yaml:7: give either "kinds"`:    {"    kinds: [wrong-result]\n", ""},
	} {
		_, err := quirks.Parse("sums.yaml", []byte(strings.Replace(sample, edit[0], edit[1], 1)))
		NewWithT(t).Expect(err).To(MatchError(HavePrefix(want)))
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := quirks.Parse("sums.yaml", data); err != nil {
			NewWithT(t).Expect(err).To(MatchError(HavePrefix("sums.yaml")))
		}
	})
}
