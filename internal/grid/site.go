package grid

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// site holds what several pages need to know.
type site struct {
	Content
	// devices has a column for each device and variant. builds leaves out the variants that are folded in.
	devices, builds []*column
	byColumn        map[results.Column]*column
	latest          []*results.Run
	specs           []results.About
	// tested are the quirks that get a page.
	tested quirks.Catalogue
}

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

func newSite(content Content) *site {
	s := &site{Content: content, latest: results.Latest(content.Runs), byColumn: map[results.Column]*column{}}
	for _, build := range results.GroupBy(s.latest, results.Driver.Build) {
		s.addBuild(build)
	}
	s.namePages()
	s.linkVersions()
	var judges sync.WaitGroup
	for _, c := range s.devices {
		judges.Go(func() { c.judge(s.Quirks) })
	}
	judges.Wait()

	specs := map[string]results.About{}
	for _, run := range s.latest {
		for _, spec := range run.Specs {
			specs[spec.ID] = spec.About
		}
	}
	s.specs = slices.SortedFunc(maps.Values(specs), func(a, b results.About) int {
		return cmp.Or(strings.Compare(a.Suite(), b.Suite()), strings.Compare(a.ID, b.ID))
	})
	s.tested = slices.DeleteFunc(slices.Clone(s.Quirks), func(q *quirks.Quirk) bool {
		return !slices.ContainsFunc(s.devices, func(c *column) bool { return c.presence[q] != quirks.NotTested })
	})
	return s
}

// addBuild gives each plain device a column, and folds the variants into the first.
func (s *site) addBuild(runs []*results.Run) {
	var plain, variants []*column
	for _, run := range runs {
		c := &column{Run: run}
		if s.byColumn[run.Column()] = c; run.Driver.VariantOf == "" {
			plain = append(plain, c)
		} else {
			variants = append(variants, c)
		}
	}
	s.devices = slices.Concat(s.devices, plain, variants)
	if len(plain) == 0 {
		s.builds = append(s.builds, variants...)
		return
	}
	s.builds, plain[0].Variants = append(s.builds, plain...), variants
	for _, variant := range variants {
		variant.Plain = plain[0]
	}
}

// namePages keeps names apart that differ only in case, or in characters that a file name cannot hold.
func (s *site) namePages() {
	taken := map[string]bool{}
	for _, c := range s.devices {
		stem := "driver-" + strings.ToLower(c.Column().FileStem())
		c.Page = stem + ".html"
		for n := 2; taken[c.Page]; n++ {
			c.Page = fmt.Sprintf("%s~%d.html", stem, n)
		}
		taken[c.Page] = true
	}
}

func (s *site) linkVersions() {
	last := map[[3]string]*column{}
	for _, c := range s.devices {
		series := [3]string{c.Driver.Family(), c.Variant(), c.Column().Device}
		c.Previous, last[series] = last[series], c
		c.changes = sync.OnceValue(func() *diff.Report { return diff.Compare(c.Previous.side(), c.side(), s.Quirks) })
	}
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

// quirkLink returns a link to the quirk's page, or only its name if it has none.
func (s *site) quirkLink(id string) link {
	at := slices.IndexFunc(s.tested, func(q *quirks.Quirk) bool { return q.ID == id })
	if at < 0 {
		return link{Text: id}
	}
	return link{s.tested[at].Title, quirkPage(s.tested[at])}
}

// link leads to a page in pagesDir. Without one it is plain text.
type link struct {
	Text, Page string
}

func (c *column) link() link { return link{c.Name(), c.Page} }

// evidenceOf returns the address of what the column's page says about a spec.
func (c *column) evidenceOf(spec string) string { return c.Page + "#" + anchor(spec) }
