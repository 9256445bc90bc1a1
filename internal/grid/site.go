package grid

import (
	"cmp"
	"fmt"
	"maps"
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
