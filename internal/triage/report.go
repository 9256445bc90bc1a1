package triage

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Report is the verdict with its evidence. It is what `triage --json` prints.
type Report struct {
	Case    string `json:"case"`
	Blame   Blame  `json:"blame"`
	Summary string `json:"summary"`
	// Findings say where the kernel is wrong, and Warnings where it may be.
	Findings []Finding `json:"findings,omitempty"`
	Warnings []Finding `json:"warnings,omitempty"`
	// Drivers names the builds that are blamed, and Families tells of them by product.
	Drivers  []string `json:"drivers,omitempty"`
	Families []Family `json:"families,omitempty"`
	// Columns holds every result, Oclgrind's first.
	Columns []Column `json:"columns"`
	Notes   []string `json:"notes,omitempty"`
	// WouldHelp lists the drivers that would add to the evidence, and Repro is the command for a bug report.
	WouldHelp []string `json:"would_help,omitempty"`
	Repro     string   `json:"repro,omitempty"`

	incomplete bool
}

// Column is what one device made of the case.
type Column struct {
	results.Column
	DriverVersion string `json:"driver_version,omitempty"`
	Assessment
	Variations []Attempt `json:"variations,omitempty"`
	// Cures are the catalogued workarounds under which the case came out right.
	Cures []string `json:"cures,omitempty"`

	run  *results.Run
	spec *results.Spec
}

// Attempt is the standing of one variation.
type Attempt struct {
	Name     string   `json:"name"`
	Standing Standing `json:"standing"`
}

// Family is where the defect stands in the tested versions of one product.
type Family struct {
	quirks.History
	FirstBad  string    `json:"first_bad,omitempty"`
	Resembles *Likeness `json:"resembles,omitempty"`
}

// Status is 1 where anything went wrong, and 3 where the question could not be put.
func (r *Report) Status() harness.Status {
	wrong := slices.ContainsFunc(r.Columns, func(c Column) bool { return c.Standing.gravity() > Agrees.gravity() })
	switch {
	case r.incomplete:
		return harness.Untested
	case r.Blame == None:
		return harness.Fine
	case r.Blame == Unclear && !wrong:
		return harness.Untested
	}
	return harness.News
}

// name tells the devices of one driver apart only where it has several of a type, or one that is not a CPU.
func (c Column) name() string {
	if c.Device == "cpu" || c.Device == "" {
		return c.Driver
	}
	return c.String()
}

// contradictsItself reports whether some variation gave the right answer.
func (c Column) contradictsItself() bool {
	return slices.ContainsFunc(c.Variations, func(a Attempt) bool { return is(Agrees, Rounding)(a.Standing) })
}

func (q *inquiry) column(run *results.Run) Column {
	c := Column{Column: run.Column(), run: run, spec: run.Spec(q.about.ID)}
	if run.Device != nil {
		c.DriverVersion = run.Device.DriverVersion
	}
	if c.Assessment = q.assess(c.spec); c.spec == nil {
		c.Detail = run.Error
	}
	for _, variation := range q.variations() {
		if spec := run.Spec(variation.ID(q.about.ID)); spec != nil && c.Standing.tested() {
			c.Variations = append(c.Variations, Attempt{variation.Name, q.assess(spec).Standing})
		}
	}
	for _, trial := range run.Trials {
		setting, right := strings.TrimSpace(strings.Join(trial.Env, " ")+" "+trial.Options), is(Agrees, Rounding)(q.assess(&trial.Spec).Standing)
		if right && setting == "" {
			c.Standing = Flaky
		} else if right {
			c.Cures = append(c.Cures, setting)
		}
	}
	return c
}

func (q *inquiry) witnessColumn() Column {
	w := q.witness
	c := Column{Column: w.run.Column(), DriverVersion: w.run.Device.DriverVersion, Assessment: q.assess(w.given)}
	if c.Standing == Agrees && !q.expects() {
		c.Standing = Ran
	}
	if w.trouble != "" && !unbuilt(w.given) {
		c.Assessment = Assessment{Untested, stopped(w.given)}
	} else {
		c.Variations = []Attempt{{"unoptimised", q.assess(w.unoptimised).Standing}}
	}
	return c
}

func (q *inquiry) report() (*Report, error) {
	var columns []Column
	for _, run := range q.runs {
		columns = append(columns, q.column(run))
	}
	v := q.judge(columns)
	r := &Report{Case: q.about.ID, Blame: v.blame, Summary: v.summary, Findings: v.findings, Columns: []Column{}}
	if v.blame != Kernel {
		r.Warnings = slices.Concat(q.witness.hazards, q.witness.suspicions)
		r.WouldHelp = q.lineup.helpful(v.blamed)
	}
	if q.witness.run != nil {
		r.Columns = append(r.Columns, q.witnessColumn())
	}
	r.Columns = append(r.Columns, columns...)
	if v.blame == None && q.witness.gap != "" {
		r.Notes = append(r.Notes, q.witness.gap)
	}
	for _, missing := range q.lineup.unavailable {
		r.Notes, r.incomplete = append(r.Notes, missing.Name+" could not be had: "+missing.Err.Error()), true
	}
	for _, column := range v.blamed {
		r.Drivers = append(r.Drivers, column.Driver)
	}
	err := q.suggestRepro(r, v.blamed)
	r.Drivers, r.Families = slices.Compact(r.Drivers), q.families(columns, v.blamed)
	results.Rewrite(r, results.Printable)
	return r, err
}

func (q *inquiry) families(columns, blamed []Column) (families []Family) {
	presence := func(build []*results.Run) quirks.Presence {
		within := func(c Column) bool { return slices.Contains(build, c.run) }
		switch {
		case slices.ContainsFunc(blamed, within):
			return quirks.Present
		case slices.ContainsFunc(those(columns, is(Agrees, Rounding)), within):
			return quirks.Absent
		}
		return quirks.NotTested
	}
	for _, history := range quirks.Histories(q.runs, presence) {
		members := slices.DeleteFunc(slices.Clone(columns), func(c Column) bool { return c.run.Driver.Family() != history.Family })
		families = append(families, Family{History: history, FirstBad: history.Bad[0], Resembles: q.resembles(members)})
	}
	return families
}
