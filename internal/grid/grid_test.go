package grid

import (
	"archive/zip"
	"encoding/json"
	stdhtml "html"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	fake "github.com/clconform/clconform/results/resultstest"
)

func TestFrontPageOrdersRowsAndMarksChanges(t *testing.T) {
	g := NewWithT(t)
	view := newSite(sample(t)).frontView()
	var columns, titles []string
	for _, c := range view.Table.Columns {
		columns = append(columns, c.Name())
	}
	states := map[string][]state{}
	for _, group := range view.Table.Groups {
		for _, row := range group.Rows {
			titles = append(titles, row.Text)
			for _, cell := range row.Cells {
				states[row.Text] = append(states[row.Text], cell.State)
			}
		}
	}
	g.Expect(columns).To(Equal([]string{"acme-1.0", "acme-2.0", "acme-10.0", "zenith-1"}))
	g.Expect(titles).To(Equal([]string{"Bad sum", "Bad pair", "reduction/sum", "Bad code"}))
	g.Expect(states).To(Equal(map[string][]state{
		"Bad sum":       {absent, regressed, fixed, notTested}, // a hang kept the last from showing it
		"Bad pair":      {notApplicable, present, notApplicable, notApplicable},
		"reduction/sum": {absent, absent, absent, present},
		"Bad code":      {present, present, present, present},
	}))
	g.Expect(view.Unseen).To(ConsistOf(HaveField("Text", "Bad image")))
}

func TestCountsHaveTheSameTotalsWhateverIsSkipped(t *testing.T) {
	s := newSite(sample(t))
	total := func(shares []share) (sum int) {
		for _, share := range shares {
			sum += share.Count
		}
		return sum
	}
	for _, c := range s.devices {
		standing := s.standing(c)
		NewWithT(t).Expect([]int{total(standing.QuirkShares), total(standing.SpecShares)}).To(Equal([]int{4, 5}), c.Name())
	}
}

func TestQuirkPageHoldsWhatAReportNeeds(t *testing.T) {
	g := NewWithT(t)
	dir := written(t, sample(t))
	page := read(t, dir, "grid", "quirk-sum.html")
	for _, part := range []string{"too small", "So it must.", "n=1: got 1, want 2", "Use a tree.", "it held, on", "acme 10.0 no longer", "1&lt;2", "repro-sum.zip"} {
		g.Expect(page).To(ContainSubstring(part))
	}
	download, err := zip.OpenReader(filepath.Join(dir, "grid", "repro-sum.zip"))
	g.Expect(err).NotTo(HaveOccurred())
	defer download.Close()
	g.Expect(fs.ReadFile(download, "sum/repro.c")).To(BeEquivalentTo("int main;"))
	g.Expect(read(t, dir, "grid", "quirk-pair.html")).To(ContainSubstring("it needs a callback"))
	g.Expect(read(t, dir, "grid", "quirk-code.html")).To(ContainSubstring("clconform repro code --driver zenith-1 --out repro"))
	g.Expect(read(t, dir, "grid", "driver-acme-2.0.cpu.html")).To(And(
		ContainSubstring("Since acme-1.0"), ContainSubstring("Regressions"), ContainSubstring("clconform run --driver acme-2.0 --seed 1")))
}

func TestQuirksJSONIsAsDocumented(t *testing.T) {
	g := NewWithT(t)
	text := read(t, written(t, sample(t)), "quirks.json")
	var all data
	g.Expect(json.Unmarshal([]byte(text), &all)).To(Succeed())
	sum := all.Quirks[slices.IndexFunc(all.Quirks, func(q dataQuirk) bool { return q.ID == "sum" })]
	g.Expect(sum.Presence).To(HaveKeyWithValue("acme-2.0/cpu", quirks.Present))
	g.Expect(sum.Versions).To(Equal([]quirks.History{{Family: "acme", Bad: []string{"2.0"}, LastGood: "1.0", FirstFixed: "10.0"}}))
	g.Expect(sum.Workaround.Relief).To(Equal(map[string]quirks.Relief{"acme-2.0/cpu": quirks.Held}))
	manual := read(t, "../../docs/grid.md")
	for _, key := range regexp.MustCompile(`"([a-z_]+)":`).FindAllStringSubmatch(text, -1) {
		g.Expect(strings.Contains(manual, key[1]+"`")).To(BeTrue(), "docs/grid.md does not describe %s", key[1])
	}
}

func TestHistoryShowsOnlyChanges(t *testing.T) {
	g := NewWithT(t)
	content := sample(t)
	night := func(day int, driver, sum string, focus ...string) {
		run := runOf("Acme", driver, fake.Spec("reduction/sum", sum))
		if run.Started, run.Scope.Focus = firstNight.AddDate(0, 0, day), focus; len(focus) == 0 {
			run.Specs = append(run.Specs, fake.Spec("reduction/tree", "k"))
		}
		content.Runs = append(content.Runs, run)
	}
	content.Runs = nil
	night(0, "acme-1", "k")
	night(1, "acme-1", "k")
	night(2, "acme-1", "k", "sum")
	night(3, "acme-1", "k:wrong-result")
	night(4, "acme-1", "k:wrong-result")
	night(4, "acme-2", "k")
	steps := newSite(content).historyView().Steps
	g.Expect(steps).To(HaveLen(2))
	g.Expect(steps[0]).To(And(HaveField("Build.Text", "acme-2"), HaveField("Changes", BeNil())))
	g.Expect(steps[1].When).To(Equal(firstNight.AddDate(0, 0, 3)))
	g.Expect(steps[1].Changes.Classes).To(ConsistOf(HaveField("Class", diff.Regression)))
}

var address = regexp.MustCompile(`<(?:a|link|script) [^>]*?(?:href|src)="([^"]*)"`)

func TestEveryLinkLeadsSomewhereAndNoTextBecomesMarkup(t *testing.T) {
	for name, content := range map[string]Content{"sample": sample(t), "hostile": hostile(t)} {
		g := NewWithT(t)
		content.Current = &Current{Runs: results.Latest(content.Runs)}
		content.Current.Findings = (&baseline.Baseline{Quirks: content.Quirks}).All(content.Current.Runs)
		dir := written(t, content)
		g.Expect(os.ReadDir(filepath.Dir(dir))).To(HaveLen(1))
		g.Expect(os.ReadDir(dir)).To(HaveLen(3))
		pages, _ := filepath.Glob(filepath.Join(dir, "grid", "*.html"))
		for _, page := range append(pages, filepath.Join(dir, "index.html")) {
			text := read(t, page)
			g.Expect(text).To(ContainSubstring("unofficial"))
			g.Expect(regexp.MustCompile(`(?i)<img|<script>|javascript:|ZgotmplZ|conformant`).FindString(text)).To(BeEmpty(), "%s: %s", name, page)
			for _, match := range address.FindAllStringSubmatch(text, -1) {
				target, err := url.Parse(stdhtml.UnescapeString(match[1]))
				if g.Expect(err).NotTo(HaveOccurred()); target.Scheme != "" {
					continue
				}
				linked := text
				if target.Path != "" {
					linked = read(t, filepath.Dir(page), target.Path)
				}
				g.Expect(target.Fragment == "" || strings.Contains(linked, `id="`+target.Fragment+`"`)).To(BeTrue(), "%s links to %s", page, target)
			}
		}
	}
}

func TestSimilarNamesGetPagesOfTheirOwn(t *testing.T) {
	content := sample(t)
	content.Runs = []*results.Run{runOf("A", "a/b"), runOf("A", "a_b"), runOf("A", "A_B")}
	NewWithT(t).Expect(filepath.Glob(filepath.Join(written(t, content), "grid", "driver-*"))).To(HaveLen(3))
}

func TestOnlyOurOwnFilesAreReplacedOrRemoved(t *testing.T) {
	g := NewWithT(t)
	content := sample(t)
	dir := written(t, content)
	g.Expect(os.WriteFile(filepath.Join(dir, "grid", "notes.html"), []byte("mine"), 0o644)).To(Succeed())
	content.Runs = content.Runs[:1]
	g.Expect(Write(t.Context(), dir, content)).Error().NotTo(HaveOccurred())
	g.Expect(filepath.Glob(filepath.Join(dir, "grid", "driver-*"))).To(HaveLen(1))
	g.Expect(read(t, dir, "grid", "notes.html")).To(Equal("mine"))

	for _, name := range []string{"index.html", "quirks.json", "grid"} {
		dir := t.TempDir()
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte("mine"), 0o644)).To(Succeed())
		g.Expect(Write(t.Context(), dir, content)).Error().To(MatchError(ContainSubstring(name)))
		g.Expect(read(t, dir, name)).To(Equal("mine"))
		g.Expect(os.ReadDir(dir)).To(HaveLen(1))
	}
}

func TestRunsThatShareAFolderAllEndUpInItsGrid(t *testing.T) {
	g := NewWithT(t)
	content, dir := sample(t), t.TempDir()
	g.Expect(os.WriteFile(filepath.Join(dir, "broken"+results.Suffix), []byte("{"), 0o644)).To(Succeed())
	var writers sync.WaitGroup
	skipped := make(chan error, len(content.Runs))
	for _, run := range content.Runs {
		own := content
		own.Current = &Current{Runs: []*results.Run{run}}
		writers.Go(func() {
			g.Expect(run.Save(dir)).To(BeARegularFile())
			g.Expect(Refresh(t.Context(), dir, own, func(err error) { skipped <- err })).To(BeARegularFile())
		})
	}
	writers.Wait()
	g.Expect(skipped).To(Receive(MatchError(ContainSubstring("broken"))))
	g.Expect(filepath.Glob(filepath.Join(dir, "grid", "driver-*"))).To(HaveLen(len(content.Runs)))
}

func TestARunLeadsWithItsNewsAndItsCases(t *testing.T) {
	g := NewWithT(t)
	content := sample(t)
	run := runOf("Acme", "acme-3", fake.Spec("case/halo", "k:wrong-result"), fake.Spec("case/fine", "k"))
	content.Runs = []*results.Run{run}
	content.Current = &Current{Runs: content.Runs, Findings: (&baseline.Baseline{}).All(content.Runs)}
	head, _, _ := strings.Cut(read(t, written(t, content), "index.html"), "</section>")
	for _, part := range []string{"This run: 1 new failure", "k: got 1, want 2", "--focus case/halo", "case/fine"} {
		g.Expect(head).To(ContainSubstring(part))
	}
}

func TestTheRecordedResultsMakeASite(t *testing.T) {
	content, err := Open()
	if len(content.Runs) == 0 && content.Quirks != nil {
		t.Skip(err)
	}
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	NewWithT(t).Expect(read(t, written(t, content), "index.html")).To(ContainSubstring(`<td class="present">`))
}

func BenchmarkTenTimesTheColumns(b *testing.B) {
	content := large(b, 280)
	for b.Loop() {
		written(b, content)
	}
}
