package lookup

import (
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
)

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
