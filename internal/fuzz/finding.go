package fuzz

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/results"
)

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
