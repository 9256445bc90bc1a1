package lookup

import (
	"io"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Entry is a quirk as `list quirks` shows it.
type Entry struct {
	ID       string           `json:"id"`
	Title    string           `json:"title"`
	Impact   results.Impact   `json:"impact"`
	Versions []quirks.History `json:"versions"`
}

// List returns the quirks, or those that the named builds have.
func (k Knowledge) List(drivers []string) ([]Entry, error) {
	var names []string
	var runs []*results.Run
	for _, run := range k.Runs {
		names = append(names, run.Driver.Name)
		if slices.Contains(drivers, run.Driver.Name) || slices.Contains(drivers, run.Driver.Build()) {
			runs = append(runs, run)
		}
	}
	for _, driver := range drivers {
		if !slices.Contains(names, driver) {
			return nil, nearest.Unknown("recorded driver", driver, names)
		}
	}
	var entries []Entry
	for _, q := range k.Quirks {
		if len(drivers) == 0 || q.Across(runs) == quirks.Present {
			entries = append(entries, Entry{q.ID, q.Title, q.Impact, q.Histories(k.Runs)})
		}
	}
	return entries, nil
}

// WriteList writes entries as a table.
func WriteList(w io.Writer, entries []Entry) {
	t := report.NewTable(w, "Quirk", "Impact", "What", "Tested versions that have it")
	t.SetColumnConfigs([]table.ColumnConfig{report.Wrap(3, 56), report.Wrap(4, 44)})
	for _, entry := range entries {
		var versions []string
		for _, history := range entry.Versions {
			versions = append(versions, history.String())
		}
		t.AppendRow(table.Row{entry.ID, entry.Impact, entry.Title, strings.Join(versions, "; ")})
	}
	t.Render()
}
