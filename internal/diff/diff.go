// Package diff says what changed between two sets of runs. It compares only subcases that both sides ran,
// so a spec that vanished or became a skip is never a fix.
package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Class is a sort of change.
type Class string

// The classes.
const (
	Regression Class = "regression"
	// OtherCPU would be a regression, but the two runs were made on different CPU models.
	OtherCPU     Class = "other-cpu"
	Fix          Class = "fix"
	Symptom      Class = "symptom"
	Capability   Class = "capability"
	NotTested    Class = "not-tested"
	NewlySkipped Class = "newly-skipped"
	NewlyTested  Class = "newly-tested"
	Added        Class = "added"
	Gone         Class = "gone"
)

// Classes lists them in the order of a report.
var Classes = []Class{Regression, OtherCPU, Fix, Symptom, Capability, NotTested, NewlySkipped, NewlyTested, Added, Gone}

var headings = map[Class]string{
	Regression: "Regressions", OtherCPU: "New failures on another CPU model", Fix: "Fixes", Symptom: "Changed symptoms",
	Capability: "Changed capabilities", NotTested: "Not tested", NewlySkipped: "Newly skipped", NewlyTested: "Newly tested",
	Added: "Added", Gone: "Gone",
}

// Heading names the class for people.
func (c Class) Heading() string { return headings[c] }

// Change is one difference in one column.
type Change struct {
	Class Class `json:"class"`
	// Column is the new side's, unless only the old side has it.
	results.Column
	// Spec is empty for a change of the column itself.
	Spec     string         `json:"spec,omitempty"`
	Subcases []string       `json:"subcases,omitempty"`
	Impact   results.Impact `json:"impact,omitempty"`
	Quirk    string         `json:"quirk,omitempty"`
	Detail   string         `json:"detail"`
}

// Report is all that changed.
type Report struct {
	Old string `json:"old"`
	New string `json:"new"`
	// Notes say how the sides were chosen, and what makes them less comparable.
	Notes []string `json:"notes"`
	// Compared counts the specs that both sides tested.
	Compared int      `json:"compared"`
	Changes  []Change `json:"changes"`
}

// Has reports whether there is a change of any of those classes.
func (r *Report) Has(classes ...Class) bool {
	return slices.ContainsFunc(r.Changes, func(c Change) bool { return slices.Contains(classes, c.Class) })
}

// Side is one side of a comparison, with one run a column.
type Side struct {
	Name  string
	Runs  []*results.Run
	Notes []string
}

// Compare pairs columns by driver and device. Where each side holds one build, its name does not matter.
func Compare(before, after Side, catalogue quirks.Catalogue) *Report {
	report := &Report{Old: before.Name, New: after.Name, Notes: append([]string{}, slices.Concat(before.Notes, after.Notes)...), Changes: []Change{}}
	oneBuild := len(results.GroupBy(before.Runs, results.Driver.Build)) == 1 && len(results.GroupBy(after.Runs, results.Driver.Build)) == 1
	key := func(run *results.Run) results.Column {
		column := run.Column()
		if oneBuild {
			column.Driver = strings.TrimPrefix(column.Driver, run.Driver.Build())
		}
		return column
	}
	unpaired := map[results.Column]*results.Run{}
	for _, run := range before.Runs {
		unpaired[key(run)] = run
	}
	for _, run := range after.Runs {
		if old := unpaired[key(run)]; old != nil {
			delete(unpaired, key(run))
			(&pair{report, catalogue, old, run}).compare()
		} else if run.Error != "" {
			report.add(Change{Class: NotTested, Column: run.Column(), Detail: run.Error})
		} else if !oneBuild || run.Driver.VariantOf == "" {
			report.add(Change{Class: Added, Column: run.Column(), Detail: "a new column"})
		}
	}
	for _, run := range before.Runs {
		if unpaired[key(run)] != nil && run.Device != nil && run.Error == "" && (!oneBuild || run.Driver.VariantOf == "") {
			report.add(Change{Class: Regression, Column: run.Column(), Detail: fmt.Sprintf("the device is lost: %s has no run of it", after.Name)})
		}
	}
	report.dropEchoes(after.Runs)
	slices.SortStableFunc(report.Changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(slices.Index(Classes, a.Class), slices.Index(Classes, b.Class)), a.Impact.Compare(b.Impact), strings.Compare(a.Quirk, b.Quirk))
	})
	return report
}

func (r *Report) add(change Change) { r.Changes = append(r.Changes, change) }

// dropEchoes removes what a variant only repeats of its plain build.
func (r *Report) dropEchoes(runs []*results.Run) {
	buildOf := map[string]string{}
	for _, run := range runs {
		buildOf[run.Driver.Name] = run.Driver.VariantOf
	}
	identity := func(driver string, c Change) string {
		return fmt.Sprint(driver, c.Class, c.Spec, c.Subcases, cmp.Or(c.Spec, c.Detail))
	}
	seen := map[string]bool{}
	for _, change := range r.Changes {
		seen[identity(change.Driver, change)] = true
	}
	r.Changes = slices.DeleteFunc(r.Changes, func(c Change) bool { return buildOf[c.Driver] != "" && seen[identity(buildOf[c.Driver], c)] })
}
