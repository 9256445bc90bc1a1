package grid

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// column is the newest run of one device.
type column struct {
	*results.Run
	Page string
	// Variants are folded into this column, and Plain is the column that this one is folded into.
	Variants []*column
	Plain    *column
	// Previous is the same device on the version before.
	Previous *column

	presence  map[*quirks.Quirk]quirks.Presence
	untriaged []quirks.Evidence
	// changes is what changed since Previous.
	changes func() *diff.Report
}

func (c *column) judge(catalogue quirks.Catalogue) {
	c.presence, c.untriaged = map[*quirks.Quirk]quirks.Presence{}, catalogue.Untriaged(c.Run)
	runs := c.side().Runs
	for _, q := range catalogue {
		c.presence[q] = q.Across(runs)
	}
}

// folded returns the column and its variants.
func (c *column) folded() []*column { return append([]*column{c}, c.Variants...) }

func (c *column) side() diff.Side {
	side := diff.Side{Name: c.Driver.Name}
	for _, each := range c.folded() {
		side.Runs = append(side.Runs, each.Run)
	}
	return side
}

// Vendor names the group of columns that this one is in.
func (c *column) Vendor() string { return cmp.Or(c.Driver.Vendor, c.Platform.Vendor, "Unknown vendor") }

// Variant returns what a variant adds to its build's name.
func (c *column) Variant() string {
	return strings.TrimPrefix(strings.TrimPrefix(c.Driver.Name, c.Driver.Build()), "-")
}

// Name is the driver's name, with the device unless that is a plain CPU.
func (c *column) Name() string {
	if c.Device == nil || c.Device.Key == "cpu" {
		return c.Driver.Name
	}
	return c.Column().String()
}

// plainVersion is a driver's own version string that is short enough for a heading.
var plainVersion = regexp.MustCompile(`^[\d.]{1,12}$`)

// Label is what tells the column from the others of its vendor, in short lines.
func (c *column) Label() []string {
	var lines []string
	version := c.Driver.Version
	if version == "" && c.Device != nil && plainVersion.MatchString(c.Device.DriverVersion) {
		version = c.Device.DriverVersion
	}
	if family := c.Driver.Family(); !strings.EqualFold(family, c.Vendor()) || c.Driver.Version == "" {
		lines = append(lines, strings.TrimPrefix(family, strings.ToLower(c.Vendor())+"-"))
	}
	lines = append(lines, version, c.Variant())
	if c.Name() != c.Driver.Name {
		lines = append(lines, c.Device.Key)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

func (c *column) link() link { return link{c.Name(), c.Page} }

// evidenceOf returns the address of what the column's page says about a spec.
func (c *column) evidenceOf(spec string) string { return c.Page + "#" + anchor(spec) }
