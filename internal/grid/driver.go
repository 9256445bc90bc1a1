package grid

import (
	"maps"
	"slices"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// standing is a column's counts. Their totals are the same in every column.
type standing struct {
	Column                  *column
	QuirkShares, SpecShares []share
}

type driversView struct {
	Quirks, Specs int
	Standings     []standing
}

type driverView struct {
	standing
	Quirks, Specs int
	Repeat        string
	Changes       *changeList
	// Found holds the column's quirks, by impact.
	Found    []group
	Sections []section
	Skips    []skipped
}

// skipped is the specs that did not run, or not wholly, for one reason.
type skipped struct {
	Reason string
	Specs  []string
}

func (s *site) standing(c *column) standing {
	return standing{c, c.quirkShares(), specShares(c.Run, len(s.specs))}
}

func (s *site) driversView() driversView {
	view := driversView{Quirks: len(s.Quirks), Specs: len(s.specs)}
	for _, c := range s.builds {
		view.Standings = append(view.Standings, s.standing(c))
	}
	return view
}

func (s *site) driverView(c *column) driverView {
	view := driverView{
		standing: s.standing(c), Quirks: len(s.Quirks), Specs: len(s.specs), Repeat: repeat(c.Run, nil),
		Found: s.quirksOf(c), Sections: s.evidenceOf(c), Skips: skipsOf(c.Run),
	}
	if c.Previous != nil {
		view.Changes = s.changeList(c.changes())
	}
	return view
}

func (s *site) quirksOf(c *column) []group {
	var found table
	for _, impact := range results.Impacts {
		var rows []row
		for _, q := range s.tested {
			if q.Impact != impact || c.presence[q] != quirks.Present {
				continue
			}
			r := row{link: link{q.Title, quirkPage(q)}, Cells: []cell{{State: c.stateOf(q)}}}
			if shown := c.showing(q); shown != c {
				r.Tag = "in " + shown.Variant()
			}
			rows = append(rows, r)
		}
		found.add(impact.Words(), rows)
	}
	return found.Groups
}

func (s *site) evidenceOf(c *column) []section {
	untriaged, explained := section{Title: "Failures that no quirk explains"}, section{Title: "Failures of known quirks"}
	varying, untested := section{Title: "Allowed to vary"}, section{Title: "Not tested, through no fault of the driver's"}
	explaining := map[string][]link{}
	for _, q := range s.tested {
		if c.presence[q] == quirks.Present {
			for _, found := range q.Evidence(c.Run) {
				explaining[found.Spec.ID] = append(explaining[found.Spec.ID], link{q.Title, quirkPage(q)})
			}
		}
	}
	for i := range c.Specs {
		spec := &c.Specs[i]
		if !hasEvidence(spec) {
			continue
		}
		evidence, into := whole(spec), &explained
		switch unexplained := c.unexplained(spec.ID); {
		case unexplained != nil:
			evidence, into = *unexplained, &untriaged
		case spec.Verdict == results.Varies:
			into = &varying
		case spec.Verdict == results.Error:
			into = &untested
		}
		it := c.item(evidence)
		if it.On, it.Anchored, it.Quirks = nil, true, explaining[spec.ID]; into == &untriaged {
			it.Again = repeat(c.Run, spec)
		}
		into.Items = append(into.Items, it)
	}
	sections := []section{untriaged, explained, untested, varying}
	for _, section := range sections {
		slices.SortStableFunc(section.Items, func(a, b item) int { return a.Impact.Compare(b.Impact) })
	}
	return sections
}

func skipsOf(run *results.Run) []skipped {
	byReason := map[string][]string{}
	for _, spec := range run.Specs {
		if spec.Verdict == results.Skip {
			byReason[spec.Reason] = append(byReason[spec.Reason], spec.ID)
		} else if spec.Skipped != "" && spec.Verdict != results.Error {
			byReason[spec.Reason] = append(byReason[spec.Reason], spec.ID+" (in part)")
		}
	}
	var all []skipped
	for _, reason := range slices.Sorted(maps.Keys(byReason)) {
		all = append(all, skipped{excerpt(reason), byReason[reason]})
	}
	return all
}
