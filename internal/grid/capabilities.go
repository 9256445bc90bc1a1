package grid

import (
	"maps"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/clconform/clconform/results"
)

func (s *site) capabilityTable() table {
	return capabilities(slices.DeleteFunc(slices.Clone(s.builds), func(c *column) bool { return c.Device == nil }))
}

func capabilities(columns []*column) table {
	t := table{Noun: "capabilities", Hint: "Extension, feature or limit", Columns: columns, Legend: []state{claimed, notClaimed, notTested}}
	rowOf := func(name string, of func(*results.Device) cell) row {
		return row{link: link{Text: name}, Cells: cells(columns, func(c *column) cell {
			if c.Device == nil {
				return cell{State: notTested}
			}
			return of(c.Device)
		})}
	}
	section := func(title string, names func(*results.Device) []string, of func(*results.Device, string) cell) {
		all := words{}
		for _, c := range columns {
			if c.Device != nil {
				all.add(names(c.Device)...)
			}
		}
		var rows []row
		for _, name := range all.sorted() {
			rows = append(rows, rowOf(name, func(d *results.Device) cell { return of(d, name) }))
		}
		t.add(title, rows)
	}
	t.add("versions", []row{
		rowOf("OpenCL", func(d *results.Device) cell { return versionCell(d.Version) }),
		rowOf("OpenCL C", func(d *results.Device) cell { return versionCell(d.CVersion) }),
	})
	section("extensions", func(d *results.Device) []string { return d.Extensions },
		func(d *results.Device, name string) cell { return claimCell(d.Extensions, name) })
	section("OpenCL C features", func(d *results.Device) []string { return d.Features },
		func(d *results.Device, name string) cell { return claimCell(d.Features, name) })
	section("limits", func(d *results.Device) []string { return slices.Collect(maps.Keys(d.Limits)) }, limitCell)
	return t
}

func versionCell(version string) cell {
	if number := results.VersionNumber(version); number != "" {
		return cell{State: value, Text: number}
	}
	return cell{State: notClaimed}
}

func claimCell(claims []string, name string) cell {
	if slices.Contains(claims, name) {
		return cell{State: claimed}
	}
	return cell{State: notClaimed}
}

func limitCell(d *results.Device, name string) cell {
	limit, known := d.Limits[name]
	exact := strconv.FormatUint(limit, 10)
	switch {
	case !known:
		return cell{State: notClaimed}
	case limit < 100_000:
		return cell{State: value, Text: exact}
	}
	short := humanize.IBytes(limit)
	return cell{State: value, Text: short[:len(short)-len("B")], Exact: exact} // not every limit counts bytes
}
