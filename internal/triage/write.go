package triage

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/clconform/clconform/internal/report"
)

const (
	lineWidth     = 200
	detailWidth   = 90
	findingsShown = 8
)

// Write prints the evidence, and the verdict last, where a terminal leaves it in view.
func (r *Report) Write(w io.Writer) {
	r.writeTable(w)
	colour := map[Blame]text.Color{Kernel: text.FgRed, Driver: text.FgRed, None: text.FgGreen, Unclear: text.FgYellow}[r.Blame]
	fmt.Fprintf(w, "\n%s\n%s\n", report.Paint(w, colour, "Blame: "+string(r.Blame)), wrap(r.Summary))
	writeFindings(w, "", r.Findings)
	writeFindings(w, "warning: ", r.Warnings)
	for _, family := range r.Families {
		fmt.Fprintf(w, "\n  %s\n", family.History)
		if like := family.Resembles; like != nil {
			fmt.Fprintf(w, "    resembles %s: %s\n", like.Quirk, like.Title)
			if like.Workaround != "" {
				fmt.Fprintf(w, "    its workaround: %s\n", report.OneLine(like.Workaround, lineWidth))
			}
		}
	}
	r.writeCures(w)
	for _, note := range r.Notes {
		fmt.Fprintf(w, "\n%s\n", wrap("Note: "+note))
	}
	if len(r.WouldHelp) > 0 {
		fmt.Fprintf(w, "\nThese would add to the evidence:\n  %s\n", strings.Join(r.WouldHelp, "\n  "))
	}
	if r.Repro != "" {
		fmt.Fprintf(w, "\nFor a bug report: %s\n", r.Repro)
	}
}

func wrap(sentences string) string {
	return regexp.MustCompile(` +\n`).ReplaceAllString(text.WrapSoft(sentences, 100), "\n")
}

func (r *Report) writeTable(w io.Writer) {
	if len(r.Columns) == 0 {
		return
	}
	var variations []string
	for _, column := range r.Columns {
		for _, attempt := range column.Variations {
			if !slices.Contains(variations, attempt.Name) {
				variations = append(variations, attempt.Name)
			}
		}
	}
	t := report.NewTable(w, slices.Concat([]string{"Driver", "as given"}, variations, []string{"Detail"})...)
	t.SetColumnConfigs([]table.ColumnConfig{report.Wrap(len(variations)+3, 50)})
	for i, column := range r.Columns {
		if i > 0 && column.Detail != "" && column.Detail == r.Columns[i-1].Detail {
			column.Detail = "the same"
		}
		row := table.Row{column.name(), column.Standing}
		for _, name := range variations {
			standing := Standing("")
			if at := slices.IndexFunc(column.Variations, func(a Attempt) bool { return a.Name == name }); at >= 0 {
				standing = column.Variations[at].Standing
			}
			row = append(row, cmp.Or(standing, "-"))
		}
		t.AppendRow(append(row, report.OneLine(column.Detail, detailWidth)))
	}
	t.Render()
}

func writeFindings(w io.Writer, prefix string, findings []Finding) {
	for _, finding := range findings[:min(len(findings), findingsShown)] {
		fmt.Fprintf(w, "\n  %s%s\n", prefix, report.OneLine(finding.Message, lineWidth))
		for _, place := range finding.Places {
			fmt.Fprintf(w, "    %s: %s\n", place, report.OneLine(place.Text, lineWidth))
		}
	}
	if len(findings) > findingsShown {
		fmt.Fprintf(w, "\n  … and %d more, which --json has\n", len(findings)-findingsShown)
	}
}

func (r *Report) writeCures(w io.Writer) {
	cured := map[string][]Column{}
	for _, column := range r.Columns {
		for _, cure := range column.Cures {
			cured[cure] = append(cured[cure], column)
		}
	}
	for _, cure := range slices.Sorted(maps.Keys(cured)) {
		fmt.Fprintf(w, "\n  %s cures it on %s\n", cure, names(cured[cure]))
	}
}
