package baseline

import (
	"fmt"
	"slices"

	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Waiver accepts failures that somebody has reviewed.
type Waiver struct {
	quirks.Claim `yaml:",inline"`
	// Drivers are globs over driver names. Empty means any.
	Drivers []string `yaml:"drivers"`
	Reason  string   `yaml:"reason,required"`
	// Source is its file and line.
	Source string

	drivers pattern.Set
}

// ReadWaivers reads a waiver file.
func ReadWaivers(path string) ([]*Waiver, error) {
	var file struct {
		Waivers []*Waiver `yaml:"waivers"`
	}
	doc, err := yamlfile.Read(path, &file)
	if err != nil {
		return nil, err
	}
	for i, waiver := range file.Waivers {
		at := doc.Key("waivers").Index(i)
		if waiver == nil || len(waiver.Kinds) == 0 {
			return nil, at.Errorf(`a waiver needs "kinds", such as [wrong-code], so that it does not hide a worse failure`)
		}
		if err := waiver.Compile(at); err != nil {
			return nil, err
		}
		if waiver.drivers, err = pattern.Compile(waiver.Drivers...); err != nil {
			return nil, at.Key("drivers").Errorf("%v", err)
		}
		waiver.Source = fmt.Sprintf("%s:%d", path, at.Line)
	}
	return file.Waivers, nil
}

func (w *Waiver) covers(run *results.Run) bool { return w.drivers.Allows(run.Driver.Name) }

// Stale returns the waivers that accepted nothing, although their spec was tested or no longer exists.
func (b *Baseline) Stale(runs []*results.Run, findings []Finding) []*Waiver {
	return slices.DeleteFunc(slices.Clone(b.Waivers), func(w *Waiver) bool {
		used := slices.ContainsFunc(findings, func(f Finding) bool { return f.Waiver == w })
		return used || !slices.ContainsFunc(runs, w.couldApply)
	})
}

func (w *Waiver) couldApply(run *results.Run) bool {
	if !w.covers(run) {
		return false
	}
	exists := false
	for _, spec := range run.Specs {
		if w.Concerns(spec.ID) {
			if exists = true; spec.Verdict.Tested() {
				return true
			}
		}
	}
	return !exists && run.Whole() && run.Device != nil && run.Driver.VariantOf == ""
}
