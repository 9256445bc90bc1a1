package grid

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

type frontView struct {
	Current *currentView
	Table   table
	// Found counts the quirks that some column has, and Untriaged the failing specs that none explains.
	Found, Untriaged, Specs int
	Newest                  time.Time
	// Unseen are the quirks that were looked for, and that no column has.
	Unseen []link
}

func (s *site) frontView() frontView {
	view := frontView{Current: s.currentView(), Specs: len(s.specs), Table: table{
		Noun: "rows", Hint: "Symptom, API name or error code", Columns: s.builds, Impacts: results.Impacts,
		Legend: []state{present, regressed, absent, fixed, diverges, notApplicable, notTested},
		Totals: s.totals(),
	}}
	for _, run := range s.latest {
		if run.Started.After(view.Newest) {
			view.Newest = run.Started
		}
	}
	byImpact := map[results.Impact][]row{}
	for _, q := range s.tested {
		if slices.ContainsFunc(s.builds, func(c *column) bool { return c.presence[q] == quirks.Present }) {
			byImpact[q.Impact] = append(byImpact[q.Impact], s.quirkRow(q))
			view.Found++
		} else {
			view.Unseen = append(view.Unseen, link{q.Title, quirkPage(q)})
		}
	}
	for _, rows := range byImpact {
		slices.SortStableFunc(rows, s.compareUrgency)
	}
	var cases []row
	for _, about := range s.specs {
		if about.Suite() == results.CaseSuite {
			cases = append(cases, s.specRow(about, s.builds))
		} else if row, impact := s.untriagedRow(about); impact != "" {
			byImpact[impact] = append(byImpact[impact], row)
			view.Untriaged++
		}
	}
	if view.Table.add("your cases", cases); len(cases) > 0 {
		view.Table.Legend = append(view.Table.Legend, verdictStates()[:len(results.Verdicts)]...)
	}
	for _, impact := range results.Impacts {
		view.Table.add(impact.Words(), byImpact[impact])
	}
	return view
}

// compareUrgency puts first what a family's newest version has broken, then what it still has. Among those, a fault
// of few drivers comes before a rule that all of them bend.
func (s *site) compareUrgency(a, b row) int {
	rank := func(r row) []int {
		regressions, current, families := 0, 0, words{}
		for i, c := range s.builds {
			if state := r.Cells[i].State; state == present || state == regressed {
				family := c.Driver.Family()
				families.add(family)
				if i > 0 && s.builds[i-1].Driver.Family() == family && (i+1 == len(s.builds) || s.builds[i+1].Driver.Family() != family) {
					current = -1
					if state == regressed {
						regressions = -1
					}
				}
			}
		}
		return []int{regressions, current, len(families)}
	}
	return slices.Compare(rank(a), rank(b))
}

func (s *site) quirkRow(q *quirks.Quirk) row {
	search, suites := words{}, words{}
	for _, c := range s.builds {
		if c.presence[q] != quirks.Present {
			continue
		}
		for _, each := range c.folded() {
			for _, found := range q.Evidence(each.Run) {
				suites.add(found.Spec.Suite())
				search.addEvidence(c, found)
			}
		}
	}
	_, section, _ := strings.Cut(q.Rule.Link, "#")
	search.add(q.ID, q.Rule.Text, section, q.Impact.Words())
	search.addTerms(q.Title + " " + q.Symptom + " " + q.Rule.Text)
	r := row{
		link: link{q.Title, quirkPage(q)}, Note: q.Symptom, Suites: suites.String(), Impacts: string(q.Impact),
		Search: s.searchText(search),
		Cells:  cells(s.builds, func(c *column) cell { return cell{State: c.stateOf(q)} }),
	}
	if q.Workaround != nil {
		r.Tag, r.Search = "workaround", r.Search+" "+q.Workaround.Text
	}
	return r
}

// untriagedRow shows where a spec fails in a way that no quirk explains. The impact is empty if it does nowhere.
func (s *site) untriagedRow(about results.About) (row, results.Impact) {
	var failures []results.Failure
	search := words{}
	r := row{Tag: "untriaged", Suites: about.Suite(), Cells: cells(s.builds, func(c *column) cell {
		for _, each := range c.folded() {
			if found := each.unexplained(about.ID); found != nil {
				failures = append(failures, found.Failures...)
				search.addEvidence(c, *found)
				return cell{State: present, Page: each.evidenceOf(about.ID)}
			}
		}
		switch spec := c.Spec(about.ID); {
		case spec != nil && spec.Skipped == results.NotClaimed && spec.Verdict == results.Skip:
			return cell{State: notApplicable}
		case spec == nil || !spec.Verdict.Tested():
			return cell{State: notTested}
		}
		return cell{State: absent}
	})}
	if len(failures) == 0 {
		return r, ""
	}
	worst := results.Worst(failures)
	r.link = link{about.ID, r.Cells[slices.IndexFunc(r.Cells, func(c cell) bool { return c.Page != "" })].Page}
	r.Note, r.Impacts = excerpt(worst.String()), string(worst.Kind.Impact())
	r.Search = about.Title + " " + s.searchText(search)
	return r, worst.Kind.Impact()
}

func (c *column) unexplained(spec string) *quirks.Evidence {
	at, found := slices.BinarySearchFunc(c.untriaged, spec, func(e quirks.Evidence, id string) int { return strings.Compare(e.Spec.ID, id) })
	if !found {
		return nil
	}
	return &c.untriaged[at]
}

func (s *site) totals() group {
	totals := group{Title: fmt.Sprintf("of the %d quirks in the catalogue", len(s.Quirks))}
	for _, state := range presences {
		totals.Rows = append(totals.Rows, row{link: link{Text: state.Words()}})
	}
	for _, c := range s.builds {
		for i, share := range c.quirkShares() {
			totals.Rows[i].Cells = append(totals.Rows[i].Cells, cell{State: value, Text: strconv.Itoa(share.Count)})
		}
	}
	return totals
}
