package grid

import (
	"cmp"
	"fmt"
	"hash/crc32"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/results"
)

// compareView holds every cell of the site, from which assets/compare.js sets two columns side by side.
type compareView struct {
	Columns []*column
	Data    comparison
}

type comparison struct {
	Sections []compareSection `json:"sections"`
	// Values holds each distinct cell once.
	Values []compareValue `json:"values"`

	index map[compareValue]int
}

type compareSection struct {
	Title string       `json:"title"`
	Rows  []compareRow `json:"rows"`
}

type compareRow struct {
	Name string `json:"name"`
	Page string `json:"page,omitempty"`
	Note string `json:"note,omitempty"`
	// Cells are indexes of Values, one a column.
	Cells []int `json:"cells"`
}

type compareValue struct {
	State state  `json:"state"`
	Text  string `json:"text"`
	// Key tells apart two failures of different subcases. Note is evidence, and no difference in itself.
	Key  uint32 `json:"key,omitempty"`
	Note string `json:"note,omitempty"`
}

func (s *site) compareView() compareView {
	data := comparison{index: map[compareValue]int{}}
	found, specs, claims := compareSection{Title: "Quirks"}, compareSection{Title: "Specs"}, compareSection{Title: "Capabilities"}
	for _, q := range s.tested {
		data.add(&found, compareRow{Name: q.Title, Page: quirkPage(q), Note: q.Impact.Words()}, s.devices, func(_ int, c *column) compareValue {
			shown := state(c.presence[q])
			if q.Impact == results.Divergence {
				shown = c.stateOf(q)
			}
			return compareValue{State: shown, Text: shown.Words()}
		})
	}
	for _, about := range s.specs {
		data.add(&specs, compareRow{Name: about.ID, Note: about.Title}, s.devices, func(_ int, c *column) compareValue {
			return specValue(c.Spec(about.ID))
		})
	}
	for _, group := range capabilities(s.devices).Groups {
		for _, r := range group.Rows {
			data.add(&claims, compareRow{Name: r.Text}, s.devices, func(i int, _ *column) compareValue {
				shown := r.Cells[i]
				return compareValue{State: shown.State, Text: cmp.Or(shown.Exact, shown.Text, shown.State.Words())}
			})
		}
	}
	data.Sections = []compareSection{found, specs, claims}
	return compareView{s.devices, data}
}

// add appends a row to a section, unless all columns agree on it.
func (d *comparison) add(section *compareSection, r compareRow, columns []*column, of func(int, *column) compareValue) {
	differs := false
	for i, c := range columns {
		shown := of(i, c)
		at, known := d.index[shown]
		if !known {
			at, d.Values = len(d.Values), append(d.Values, shown)
			d.index[shown] = at
		}
		r.Cells = append(r.Cells, at)
		differs = differs || at != r.Cells[0]
	}
	if differs {
		section.Rows = append(section.Rows, r)
	}
}

func specValue(spec *results.Spec) compareValue {
	if spec == nil {
		return compareValue{State: notTested, Text: notTested.Words()}
	}
	shown := compareValue{State: state(spec.Verdict), Text: string(spec.Verdict)}
	if hasEvidence(spec) {
		shown.Note = report.OneLine(excerpt(spec.Message()), 160)
	}
	if len(spec.Failures) > 1 {
		shown.Text += fmt.Sprintf(", %d subcases", len(spec.Failures))
	}
	for _, failure := range spec.Failures {
		shown.Key += crc32.ChecksumIEEE([]byte(failure.Subcase + " " + string(failure.Kind)))
	}
	for _, outcome := range spec.Outcomes {
		shown.Key += crc32.ChecksumIEEE([]byte(outcome.String()))
	}
	return shown
}
