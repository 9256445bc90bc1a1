package grid

import (
	"maps"
	"path"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/clconform/clconform/internal/zipfile"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results/recorded"
)

type quirkView struct {
	*quirks.Quirk
	Histories []quirks.History
	Families  []family
	Legend    []state
	Evidence  section
	// Held, DidNot and NotTried divide the columns that have the quirk by how the workaround did there.
	Held, DidNot, NotTried []link

	Reproducer *recorded.Reproducer
	// Download is the reproducer's archive, if it has files, and Command writes one afresh.
	Download, Command string
	Kernels           []source
}

// family is the versions of one driver, oldest first.
type family struct {
	Name     string
	Versions []versionChip
}

type versionChip struct {
	link
	State state
}

type source struct{ Name, Text string }

const (
	// A quirk's page shows this many specs of each column. The column's own page has them all.
	specsShown = 3
	// A longer kernel is only in the download.
	kernelBytesShown = 48 << 10
)

func quirkPage(q *quirks.Quirk) string { return "quirk-" + q.ID + ".html" }

func (s *site) quirkFiles(q *quirks.Quirk) []file {
	stored, err := s.Reproducer(q.ID)
	var files []file
	var download string
	if err == nil && stored != nil && len(stored.Files) > 0 {
		download = "repro-" + q.ID + ".zip"
		files = append(files, file{path.Join(pagesDir, download), func() ([]byte, error) { return archive(q.ID, stored.Files) }})
	}
	return append(files, html(quirkPage(q), "quirk.html", func() (page[quirkView], error) {
		view := s.quirkView(q)
		view.Reproducer, view.Download, view.Kernels = stored, download, kernelsOf(stored)
		return page[quirkView]{q.Title, frontPage, view}, err
	}))
}

func (s *site) quirkView(q *quirks.Quirk) quirkView {
	view := quirkView{Quirk: q, Histories: q.Histories(s.latest)}
	for i, c := range s.builds {
		if i == 0 || s.builds[i-1].Driver.Family() != c.Driver.Family() {
			view.Families = append(view.Families, family{Name: c.Driver.Family()})
		}
		last, chip := &view.Families[len(view.Families)-1], versionChip{link{c.versionLabel(), c.Page}, c.stateOf(q)}
		if last.Versions = append(last.Versions, chip); !slices.Contains(view.Legend, chip.State) {
			view.Legend = append(view.Legend, chip.State)
		}
	}
	for _, c := range slices.Backward(s.builds) { // newest first
		if c.presence[q] == quirks.Present {
			view.addEvidence(c.showing(q))
		}
	}
	for _, links := range [][]link{view.Held, view.DidNot, view.NotTried} {
		slices.Reverse(links)
	}
	return view
}

func (c *column) versionLabel() string {
	label := strings.Trim(strings.TrimPrefix(c.Name(), c.Driver.Family()), "- ·")
	if !strings.Contains(label, c.Driver.Version) {
		label = strings.TrimSpace(c.Driver.Version + " " + label)
	}
	if label == "" {
		return c.Name()
	}
	return label
}

// showing returns the column itself if it shows the quirk, and otherwise the first variant that does.
func (c *column) showing(q *quirks.Quirk) *column {
	all := c.folded()
	return all[slices.IndexFunc(all, func(each *column) bool { return q.On(each.Run) == quirks.Present })]
}

func (v *quirkView) addEvidence(c *column) {
	evidence := v.Quirk.Evidence(c.Run)
	for _, found := range evidence[:min(len(evidence), specsShown)] {
		it := c.item(found)
		same := func(other item) bool {
			return other.ID == it.ID && slices.Equal(other.Lines, it.Lines) && slices.Equal(other.Notes, it.Notes)
		}
		if at := slices.IndexFunc(v.Evidence.Items, same); at >= 0 {
			v.Evidence.Items[at].On = append(it.On, v.Evidence.Items[at].On...)
		} else {
			v.Evidence.Items = append(v.Evidence.Items, it)
		}
	}
	if v.Command == "" && len(evidence[0].Failures) > 0 {
		v.Command = shellescape.QuoteCommand(slices.Concat([]string{"clconform", "repro", v.ID}, driverFlags(c.Run), []string{"--out", "repro"}))
	}
	list := map[quirks.Relief]*[]link{quirks.Held: &v.Held, quirks.DidNot: &v.DidNot, quirks.NotTried: &v.NotTried}[v.Relief(c.Run)]
	*list = append(*list, c.link())
}

func kernelsOf(stored *recorded.Reproducer) []source {
	if stored == nil {
		return nil
	}
	var kernels []source
	for _, name := range slices.Sorted(maps.Keys(stored.Files)) {
		if text := stored.Files[name]; path.Ext(name) == ".cl" && len(text) <= kernelBytesShown {
			kernels = append(kernels, source{name, string(text)})
		}
	}
	return kernels
}

func archive(folder string, files map[string][]byte) ([]byte, error) {
	inFolder := map[string][]byte{}
	for name, content := range files {
		inFolder[path.Join(folder, name)] = content
	}
	return zipfile.Pack(inFolder, signature)
}
