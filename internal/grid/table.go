package grid

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// state is what a cell shows, and its class in the style sheet: a Presence, a Verdict, or one of those below.
type state string

const (
	present       = state(quirks.Present)
	absent        = state(quirks.Absent)
	notApplicable = state(quirks.NotApplicable)
	notTested     = state(quirks.NotTested)

	// regressed and fixed are present and absent where the version before was the other.
	regressed state = "regressed"
	fixed     state = "fixed"
	// diverges is present, for a quirk that no rule forbids.
	diverges state = "diverges"

	claimed    state = "claimed"
	notClaimed state = "not-claimed"
	value      state = "value"
)

var stateWords = map[state]string{
	regressed: "present, new in this version", fixed: "absent, fixed in this version", diverges: "present, and allowed",
}

// Words spells the state out.
func (s state) Words() string { return cmp.Or(stateWords[s], strings.ReplaceAll(string(s), "-", " ")) }

type cell struct {
	State state
	// Text stands in place of the state's mark, and Exact is what it abbreviates.
	Text, Exact string
	Page        string
}

type row struct {
	link
	Note, Tag string
	Rule      string
	// Suites, Impacts and Search are for the filters, with spaces between their words.
	Suites, Impacts, Search string
	Cells                   []cell
}

type group struct {
	Title string
	Rows  []row
}

// table is rows by columns, with what its filters offer.
type table struct {
	// Noun names the rows, and Hint gives examples of a search.
	Noun, Hint string
	Columns    []*column
	Groups     []group
	Legend     []state
	Impacts    []results.Impact
	// Totals count the states in each column.
	Totals group
}

// add appends a group, unless it is empty.
func (t *table) add(title string, rows []row) {
	if len(rows) > 0 {
		t.Groups = append(t.Groups, group{title, rows})
	}
}

type vendorSpan struct {
	Name    string
	Columns int
}

// Vendors returns the headings over runs of columns.
func (t table) Vendors() []vendorSpan {
	var spans []vendorSpan
	for _, c := range t.Columns {
		if len(spans) == 0 || spans[len(spans)-1].Name != c.Vendor() {
			spans = append(spans, vendorSpan{Name: c.Vendor()})
		}
		spans[len(spans)-1].Columns++
	}
	return spans
}

// Suites returns those that any row is in.
func (t table) Suites() []string {
	suites := words{}
	for _, group := range t.Groups {
		for _, row := range group.Rows {
			suites.add(strings.Fields(row.Suites)...)
		}
	}
	return suites.sorted()
}

// words is a set.
type words map[string]bool

func (w words) add(more ...string) {
	for _, word := range more {
		w[word] = true
	}
}

func (w words) sorted() []string { return slices.Sorted(maps.Keys(w)) }

func (w words) String() string { return strings.Join(w.sorted(), " ") }

// stateOf marks a presence that differs from that in the nearest earlier version that could have shown the quirk.
func (c *column) stateOf(q *quirks.Quirk) state {
	now := state(c.presence[q])
	if q.Impact == results.Divergence {
		if now == present {
			return diverges
		}
		return now
	}
	for earlier := c.Previous; earlier != nil; earlier = earlier.Previous {
		switch before := state(earlier.presence[q]); {
		case before == absent && now == present:
			return regressed
		case before == present && now == absent:
			return fixed
		case before == now:
			return now
		}
	}
	return now
}

// verdictCell shows a spec's verdict, and leads to the evidence if there is any.
func (c *column) verdictCell(id string) cell {
	spec := c.Spec(id)
	switch {
	case spec == nil:
		return cell{State: notTested}
	case hasEvidence(spec):
		return cell{State: state(spec.Verdict), Page: c.evidenceOf(id)}
	}
	return cell{State: state(spec.Verdict)}
}

func hasEvidence(spec *results.Spec) bool {
	return spec.Verdict != results.Pass && spec.Verdict != results.Skip
}

func verdictStates() []state {
	var states []state
	for _, verdict := range results.Verdicts {
		states = append(states, state(verdict))
	}
	return append(states, notTested)
}

func cells(columns []*column, of func(*column) cell) []cell {
	all := make([]cell, len(columns))
	for i, c := range columns {
		all[i] = of(c)
	}
	return all
}
