package diff

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/results"
)

// rowsShown bounds the tables of lesser changes, such as the specs that a --focus left out. JSON has them all.
const rowsShown = 20

// WriteTables writes the report for a terminal.
func (r *Report) WriteTables(w io.Writer) {
	r.writeText(w, "", results.Printable, func(t table.Writer) {
		t.SetColumnConfigs([]table.ColumnConfig{{Name: "Change", WidthMax: 64, WidthMaxEnforcer: text.WrapSoft}})
		t.Render()
	})
}

// WriteMarkdown writes the report for a job summary or a pull request.
func (r *Report) WriteMarkdown(w io.Writer) {
	r.writeText(w, "### ", escapeMarkdown, func(t table.Writer) { t.RenderMarkdown() })
}

// markup is what could start emphasis, a link, a mention or HTML. The table library escapes the pipe.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>&~#!@$:.]")

func escapeMarkdown(text string) string {
	return markup.ReplaceAllStringFunc(text, func(mark string) string {
		if mark == `\` { // a doubled backslash could cancel the library's escape of a following pipe
			return "&#92;"
		}
		return `\` + mark
	})
}

func (r *Report) writeText(w io.Writer, heading string, escape func(string) string, render func(table.Writer)) {
	line := func(s string) string { return escape(report.OneLine(s, 240)) }
	fmt.Fprintf(w, "%s → %s: %d specs compared, %d changes.\n\n", line(r.Old), line(r.New), r.Compared, len(r.Changes))
	for _, note := range r.Notes {
		fmt.Fprintf(w, "%s\n\n", line(note))
	}
	for _, class := range Classes {
		rows := r.Groups(class)
		if len(rows) == 0 {
			continue
		}
		fmt.Fprintf(w, "%s%s (%d)\n\n", heading, class.Heading(), len(rows))
		shown := rows
		if slices.Index(Classes, class) > slices.Index(Classes, Capability) {
			shown = rows[:min(len(rows), rowsShown)]
		}
		t := report.NewTable(w, "Column", "Impact", "Quirk or spec", "Change")
		for _, group := range shown {
			first := group[0]
			detail := first.Detail
			if first.Quirk != "" {
				detail = fmt.Sprintf("%s%s, %s", first.Spec, andMore(len(group)-1), detail)
			}
			t.AppendRow(table.Row{line(first.String()), first.Impact, line(cmp.Or(first.Quirk, first.Spec)), line(detail)})
		}
		t.SuppressEmptyColumns()
		render(t)
		if len(shown) < len(rows) {
			fmt.Fprintf(w, "\n… and %d more, which --json lists.\n", len(rows)-len(shown))
		}
		fmt.Fprintln(w)
	}
}

func andMore(specs int) string {
	if specs == 0 {
		return ""
	}
	return fmt.Sprintf(" (and %d more)", specs)
}

// Groups returns the changes of one class, with those together that one quirk explains in one column.
func (r *Report) Groups(class Class) [][]Change {
	var groups [][]Change
	index := map[string]int{}
	for _, change := range r.Changes {
		if change.Class != class {
			continue
		}
		key := change.String() + " " + change.Quirk
		if at, known := index[key]; known && change.Quirk != "" {
			groups[at] = append(groups[at], change)
			continue
		}
		index[key] = len(groups)
		groups = append(groups, []Change{change})
	}
	return groups
}
