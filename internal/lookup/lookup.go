// Package lookup answers questions about quirks and specs from the catalogue and the recorded results.
package lookup

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// Knowledge is what a release knows without running anything.
type Knowledge struct {
	Quirks quirks.Catalogue
	Runs   []*results.Run
}

// BuiltIn returns the knowledge that this binary carries.
func BuiltIn() (Knowledge, error) {
	catalogue, quirksErr := quirks.BuiltIn()
	runs, runsErr := recorded.Runs()
	return Knowledge{catalogue, runs}, cmp.Or(quirksErr, runsErr)
}

// Entry is a quirk as `list quirks` shows it.
type Entry struct {
	ID       string           `json:"id"`
	Title    string           `json:"title"`
	Impact   results.Impact   `json:"impact"`
	Versions []quirks.History `json:"versions"`
}

// List returns the quirks, or those that the named builds have.
func (k Knowledge) List(drivers []string) ([]Entry, error) {
	var names []string
	var runs []*results.Run
	for _, run := range k.Runs {
		names = append(names, run.Driver.Name)
		if slices.Contains(drivers, run.Driver.Name) || slices.Contains(drivers, run.Driver.Build()) {
			runs = append(runs, run)
		}
	}
	for _, driver := range drivers {
		if !slices.Contains(names, driver) {
			return nil, nearest.Unknown("recorded driver", driver, names)
		}
	}
	var entries []Entry
	for _, q := range k.Quirks {
		if len(drivers) == 0 || q.Across(runs) == quirks.Present {
			entries = append(entries, Entry{q.ID, q.Title, q.Impact, q.Histories(k.Runs)})
		}
	}
	return entries, nil
}

// WriteList writes entries as a table.
func WriteList(w io.Writer, entries []Entry) {
	t := report.NewTable(w, "Quirk", "Impact", "What", "Tested versions that have it")
	t.SetColumnConfigs([]table.ColumnConfig{report.Wrap(3, 56), report.Wrap(4, 44)})
	for _, entry := range entries {
		var versions []string
		for _, history := range entry.Versions {
			versions = append(versions, history.String())
		}
		t.AppendRow(table.Row{entry.ID, entry.Impact, entry.Title, strings.Join(versions, "; ")})
	}
	t.Render()
}

// Explain describes the quirk or the spec of that name.
func (k Knowledge) Explain(w io.Writer, name string, specs []results.About) error {
	if q, err := k.Quirks.Find(name); err == nil {
		k.explainQuirk(w, q)
		return nil
	}
	var names []string
	for _, spec := range specs {
		if spec.ID == name {
			k.explainSpec(w, spec)
			return nil
		}
		names = append(names, spec.ID)
	}
	for _, q := range k.Quirks {
		names = append(names, q.ID)
	}
	return nearest.Unknown("quirk or spec", name, names)
}

func field(w io.Writer, label string, paragraphs ...string) {
	const labelWidth, textWidth = 12, 100
	for _, paragraph := range paragraphs {
		if !strings.HasPrefix(paragraph, "https://") && !strings.HasPrefix(paragraph, "clconform ") {
			paragraph = text.WrapSoft(paragraph, textWidth)
		}
		for line := range strings.Lines(paragraph) {
			fmt.Fprintf(w, "%-*s%s\n", labelWidth, label, strings.TrimRight(line, " \n"))
			label = ""
		}
	}
}

func (k Knowledge) explainQuirk(w io.Writer, q *quirks.Quirk) {
	fmt.Fprintf(w, "%s: %s\n\n", q.ID, q.Title)
	field(w, "Impact", q.Impact.Words())
	field(w, "Symptom", q.Symptom)
	field(w, "Rule", q.Rule.Text, q.Rule.Link)
	field(w, "Versions", q.Versions(k.Runs))

	var example, command string
	relieved := map[quirks.Relief][]string{}
	for _, run := range k.Runs {
		evidence := q.Evidence(run)
		if len(evidence) == 0 {
			continue
		}
		if relief := q.Relief(run); !slices.Contains(relieved[relief], run.Driver.Build()) {
			relieved[relief] = append(relieved[relief], run.Driver.Build())
		}
		example = fmt.Sprintf("%s on %s, %s", evidence[0].Spec.ID, run.Driver.Name, report.OneLine(evidence[0].String(), 300))
		if len(evidence[0].Failures) > 0 {
			command = fmt.Sprintf("clconform repro %s --driver %s --out repro", evidence[0].Spec.ID, run.Driver.Name)
		}
	}
	field(w, "Example", example)
	if q.Workaround != nil {
		field(w, "Workaround", q.Workaround.Text)
		if held := relieved[quirks.Held]; len(held) > 0 {
			field(w, "", "It held on "+strings.Join(held, ", ")+".")
		}
		if failed := relieved[quirks.DidNot]; len(failed) > 0 {
			field(w, "", "It did not hold on "+strings.Join(failed, ", ")+".")
		}
		if len(relieved[quirks.Held])+len(relieved[quirks.DidNot]) == 0 {
			field(w, "", "It has not been tested.")
		}
	}
	field(w, "Reports", q.Reports...)
	field(w, "Try", "clconform check "+q.ID, command)
}

func (k Knowledge) explainSpec(w io.Writer, about results.About) {
	fmt.Fprintf(w, "%s: %s\n\n", about.ID, about.Title)
	field(w, "Rule", about.Rule)
	for _, q := range k.Quirks.About(about.ID) {
		field(w, "Quirk", fmt.Sprintf("%s: %s (%s)", q.ID, q.Title, q.Versions(k.Runs)))
	}
	field(w, "Try", "clconform run --focus "+about.ID)
	t := report.NewTable(w, "Recorded on", "Verdict", "Evidence")
	t.SetColumnConfigs([]table.ColumnConfig{report.Wrap(3, 90)})
	for _, run := range k.Runs {
		if spec := run.Spec(about.ID); spec != nil {
			t.AppendRow(table.Row{run.Column(), spec.Verdict, report.OneLine(spec.Message(), 180)})
		}
	}
	if t.Length() > 0 {
		fmt.Fprintln(w)
		t.Render()
	}
}
