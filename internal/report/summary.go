package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/results"
)

const (
	// A terminal shows this many new findings, and this many errors; files and --json have them all.
	findingsShown = 20
	errorsShown   = 5
	lineWidth     = 300
)

// Summary is what a run has to tell a person.
type Summary struct {
	Runs     []*results.Run
	Findings []baseline.Finding
	Baseline *baseline.Baseline
	// Recorded gives the versions of a quirk.
	Recorded []*results.Run
	// Again returns the command that repeats one spec.
	Again func(run *results.Run, spec string) string
}

// Write prints the known quirks, then the news, then what was not tested, then a table of verdicts.
func (s Summary) Write(w io.Writer) {
	news := slices.DeleteFunc(slices.Clone(s.Findings), func(f baseline.Finding) bool { return !f.Standing.IsNews() })
	s.writeKnown(w, s.Findings[len(news):])
	shown := firstOfEachCause(news)
	for _, finding := range shown {
		s.writeFinding(w, finding)
	}
	if len(news) > len(shown) {
		fmt.Fprintf(w, "… and %d more new failures, of the same causes or of less impact. The grid and --json have them all.\n\n", len(news)-len(shown))
	}
	for _, run := range s.Runs {
		writeErrors(w, run)
	}
	s.writeTally(w, news)
}

// firstOfEachCause keeps one quirk's many specs from crowding out the rest.
func firstOfEachCause(news []baseline.Finding) []baseline.Finding {
	if len(news) <= findingsShown {
		return news
	}
	var shown []baseline.Finding
	for _, finding := range news {
		repeats := func(f baseline.Finding) bool {
			return f.Quirk != nil && f.Quirk == finding.Quirk && f.Run == finding.Run
		}
		if len(shown) < findingsShown && !slices.ContainsFunc(shown, repeats) {
			shown = append(shown, finding)
		}
	}
	return shown
}

func (s Summary) writeFinding(w io.Writer, f baseline.Finding) {
	part := results.Spec{Failures: f.Failures}
	part.Judge()
	label := Paint(w, text.FgRed, fmt.Sprintf("%-5s", strings.ToUpper(string(part.Verdict))))
	fmt.Fprintf(w, "%s %s   %s   %s\n", label, f.Spec.ID, f.Run.Column(), f.Impact().Words())
	detail := func(format string, args ...any) { fmt.Fprintf(w, "      "+format+"\n", args...) }
	detail("%s", OneLine(part.Message(), lineWidth))
	if len(f.Failures) > 1 {
		detail("and %d more subcases", len(f.Failures)-1)
	}
	if len(f.Spec.After) > 0 {
		detail("only after: %s", OneLine(strings.Join(f.Spec.After, ", "), lineWidth))
	}
	if f.Standing == baseline.OtherCPU {
		detail("differs from a baseline of another CPU (%s), so the driver may not have changed", s.Baseline.Of(f.Run).Host.CPU)
	}
	if f.Quirk != nil {
		detail("resembles: %s (%s)", f.Quirk.ID, f.Quirk.Versions(s.Recorded))
	}
	detail("again: %s\n", s.Again(f.Run, f.Spec.ID))
}

func (s Summary) writeKnown(w io.Writer, known []baseline.Finding) {
	type row struct {
		impact     results.Impact
		name, what string
	}
	var rows []row
	columns := map[row][]string{}
	for _, f := range known {
		r := row{f.Impact(), f.Spec.ID, "untriaged"}
		if f.Waiver != nil {
			r.what = "waived: " + results.Printable(f.Waiver.Reason)
		} else if f.Quirk != nil {
			r = row{f.Quirk.Impact, f.Quirk.ID, f.Quirk.Title}
		}
		if columns[r] == nil {
			rows = append(rows, r)
		}
		if name := f.Run.Driver.Build(); !slices.Contains(columns[r], name) {
			columns[r] = append(columns[r], name)
		}
	}
	if len(rows) == 0 {
		return
	}
	slices.SortStableFunc(rows, func(a, b row) int { return a.impact.Compare(b.impact) })
	t := NewTable(w, "Known", "Impact", "What", "On")
	t.SetColumnConfigs([]table.ColumnConfig{Wrap(3, 60), Wrap(4, 30)})
	for _, r := range rows {
		t.AppendRow(table.Row{r.name, r.impact, r.what, strings.Join(columns[r], " ")})
	}
	t.Render()
	fmt.Fprint(w, "`clconform explain NAME` gives the rule, the versions and any workaround.\n\n")
}

func writeErrors(w io.Writer, run *results.Run) {
	label := Paint(w, text.FgYellow, "ERROR")
	if run.Error != "" {
		fmt.Fprintf(w, "%s %s was not tested: %s\n      `clconform doctor` looks for the cause.\n\n", label, run.Column(), OneLine(run.Error, 2*lineWidth))
	}
	count := 0
	for _, spec := range run.Specs {
		if spec.Verdict != results.Error {
			continue
		}
		if count++; count <= errorsShown {
			fmt.Fprintf(w, "%s %s   %s   not tested\n      %s\n\n", label, spec.ID, run.Column(), OneLine(spec.Reason, lineWidth))
		}
	}
}

func (s Summary) writeTally(w io.Writer, news []baseline.Finding) {
	if len(s.Runs) == 0 {
		return
	}
	header := []string{"Driver", "Device"}
	for _, verdict := range results.Verdicts {
		header = append(header, string(verdict))
	}
	t := NewTable(w, append(header, "new")...)
	for _, run := range s.Runs {
		row := table.Row{run.Driver.Name, "none"}
		if run.Device != nil {
			row[1] = OneLine(run.Device.Key+": "+run.Device.Name, 36)
		}
		tally := run.Tally()
		if run.Error != "" {
			tally[results.Error]++
		}
		for _, verdict := range results.Verdicts {
			row = append(row, tally[verdict])
		}
		fresh := map[*results.Spec]bool{}
		for _, finding := range news {
			if finding.Run == run {
				fresh[finding.Spec] = true
			}
		}
		t.AppendRow(append(row, len(fresh)))
	}
	t.Render()
}
