package fuzz

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	pretty "github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/results"
)

const messageWidth = 70

// Finding is a confirmed failure, and the case file that shows it.
type Finding struct {
	Case    string       `json:"case"`
	Program uint64       `json:"program"`
	Kind    results.Kind `json:"kind"`
	// Group names the constructs that are left in it. Findings of one kind and group are likely to be duplicates.
	Group   string `json:"group"`
	Lines   int    `json:"lines"`
	Message string `json:"message"`
}

// unshrunk is the group of a finding that was interrupted, or that a fresh worker only showed as it was generated.
const unshrunk = "not shrunk"

func compareFindings(a, b Finding) int {
	return cmp.Or(
		a.Kind.Impact().Compare(b.Kind.Impact()), cmp.Compare(a.Kind, b.Kind),
		cmp.Compare(a.Group, b.Group), cmp.Compare(a.Lines, b.Lines), cmp.Compare(a.Program, b.Program))
}

// save writes a finding's case, in the place of an earlier form of it.
func (s *search) save(found suspect, shrunk bool) error {
	c, err := found.Case()
	if err != nil {
		return err
	}
	finding := Finding{
		Case:    filepath.Join(s.Out, s.post.Run.Column().FileStem(), fmt.Sprintf("seed-%d-program-%d.yaml", s.Seed, found.program)),
		Program: found.program, Kind: found.Kind, Group: unshrunk, Lines: strings.Count(c.Program.Text, "\n"), Message: found.Message,
	}
	if shrunk {
		finding.Group = cmp.Or(strings.Join(found.Traits(), ", "), "straight code")
	}
	c.Title = fmt.Sprintf("generated kernel: %s (%s)", finding.Kind, finding.Group)
	if err := kernelcase.Write(finding.Case, c); err != nil {
		return err
	}
	s.note(func(o *Outcome) {
		o.Findings = append(slices.DeleteFunc(o.Findings, func(f Finding) bool { return f.Case == finding.Case }), finding)
	})
	return nil
}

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
