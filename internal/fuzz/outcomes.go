package fuzz

import (
	"fmt"
	"io"
	"slices"

	pretty "github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/results"
)

const messageWidth = 70

// Outcomes are those of all devices.
type Outcomes []Outcome

// Status returns the exit status. Running no kernel is never Fine.
func (all Outcomes) Status() harness.Status {
	switch {
	case len(all) == 0 || slices.ContainsFunc(all, func(o Outcome) bool { return o.Error != "" || o.Kernels == 0 }):
		return harness.Untested
	case slices.ContainsFunc(all, func(o Outcome) bool { return len(o.Findings) > 0 }):
		return harness.News
	}
	return harness.Fine
}

// Write prints the smallest finding of each group.
func (all Outcomes) Write(w io.Writer) {
	if len(all) == 0 {
		fmt.Fprintln(w, "No device was searched; `clconform doctor` says what is installed.")
	}
	for _, o := range all {
		fmt.Fprintf(w, "%s: %d kernels, %d findings", results.Column{Driver: o.Driver, Device: o.Device}, o.Kernels, len(o.Findings))
		if o.Unconfirmed > 0 {
			fmt.Fprintf(w, ", and %d failures that a fresh worker did not repeat", o.Unconfirmed)
		}
		if fmt.Fprintln(w); o.Error != "" {
			fmt.Fprintf(w, "  error: %s\n", o.Error)
		}
		if len(o.Findings) > 0 {
			o.writeGroups(w)
		}
	}
}

func (o Outcome) writeGroups(w io.Writer) {
	table := report.NewTable(w, "Kind", "What is left in it", "Found", "Lines", "Smallest case")
	for rest := o.Findings; len(rest) > 0; {
		first, count := rest[0], 1
		for count < len(rest) && rest[count].Kind == first.Kind && rest[count].Group == first.Group {
			count++
		}
		table.AppendRow(pretty.Row{first.Kind, first.Group, count, first.Lines, first.Case + "\n" + report.OneLine(first.Message, messageWidth)})
		rest = rest[count:]
	}
	table.Render()
}
