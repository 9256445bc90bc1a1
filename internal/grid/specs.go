package grid

import (
	"strings"

	"github.com/clconform/clconform/results"
)

func (s *site) specTable() table {
	t := table{
		Noun: "specs", Hint: "Spec, API name or error code", Columns: s.devices, Legend: verdictStates(),
		Impacts: results.Impacts[:len(results.Impacts)-1], // no failure is a mere divergence
	}
	var rows []row
	for i, about := range s.specs {
		rows = append(rows, s.specRow(about, s.devices))
		if i+1 == len(s.specs) || s.specs[i+1].Suite() != about.Suite() {
			t.add(about.Suite(), rows)
			rows = nil
		}
	}
	return t
}

func (s *site) specRow(about results.About, columns []*column) row {
	impacts, search := words{}, words{}
	_, section, _ := strings.Cut(about.Rule, "#")
	search.add(section)
	search.addTerms(about.Title)
	r := row{link: link{Text: about.ID}, Note: about.Title, Rule: ruleLink(about), Suites: about.Suite()}
	r.Cells = cells(columns, func(c *column) cell {
		if spec := c.Spec(about.ID); spec != nil && spec.Verdict.Accuses() {
			search.addEvidence(c, whole(spec))
			for _, failure := range spec.Failures {
				impacts.add(string(failure.Kind.Impact()))
			}
		}
		return c.verdictCell(about.ID)
	})
	r.Impacts, r.Search = impacts.String(), s.searchText(search)
	return r
}
