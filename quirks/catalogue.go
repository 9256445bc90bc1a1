package quirks

import (
	"cmp"
	"embed"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/results"
)

// Catalogue is a list of quirks, worst impact first.
type Catalogue []*Quirk

//go:embed *.yaml
var files embed.FS

// BuiltIn returns the catalogue that this release carries.
var BuiltIn = sync.OnceValues(func() (Catalogue, error) { return Load(files) })

// Load reads every YAML file at the top of the tree.
func Load(tree fs.FS) (Catalogue, error) {
	names, err := fs.Glob(tree, "*.yaml")
	if err != nil {
		return nil, err
	}
	catalogue := make(Catalogue, len(names))
	for i, name := range names {
		data, err := fs.ReadFile(tree, name)
		if err != nil {
			return nil, err
		}
		if catalogue[i], err = Parse(name, data); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(catalogue, func(a, b *Quirk) int { return cmp.Or(a.Impact.Compare(b.Impact), strings.Compare(a.ID, b.ID)) })
	return catalogue, nil
}

// Parse reads one quirk file.
func Parse(name string, data []byte) (*Quirk, error) {
	q := &Quirk{ID: strings.TrimSuffix(name, ".yaml")}
	doc, err := yamlfile.Parse(name, data, q)
	if err != nil {
		return nil, err
	}
	q.Symptom, q.Rule.Text = strings.TrimSpace(q.Symptom), strings.TrimSpace(q.Rule.Text)
	if !slices.Contains(results.Impacts, q.Impact) {
		return nil, doc.Key("impact").Errorf("%v", nearest.Unknown("impact", string(q.Impact), words(results.Impacts)))
	}
	if q.platforms, err = pattern.Compile(q.Platforms...); err != nil {
		return nil, doc.Key("platforms").Errorf("%v", err)
	}
	if len(q.Claims) == 0 {
		return nil, doc.Key("claims").Errorf("a quirk must claim something")
	}
	for i := range q.Claims {
		if err := q.Claims[i].Compile(doc.Key("claims").Index(i)); err != nil {
			return nil, err
		}
	}
	for _, link := range append([]yamlfile.Node{doc.Key("rule").Key("link")}, doc.Key("reports").Items...) {
		if address, err := url.Parse(link.Text); err != nil || address.Scheme != "https" {
			return nil, link.Errorf("%q is not an https link", link.Text)
		}
	}
	if w := q.Workaround; w != nil {
		w.Text = strings.TrimSpace(w.Text)
		if w.Spec != "" && w.rerun() {
			return nil, doc.Key("workaround").Errorf(`give either "spec", or "env" and "options"`)
		}
	}
	return q, nil
}

// Find returns the quirk with that ID.
func (c Catalogue) Find(id string) (*Quirk, error) {
	ids := make([]string, len(c))
	for i, q := range c {
		if ids[i] = q.ID; q.ID == id {
			return q, nil
		}
	}
	return nil, nearest.Unknown("quirk", id, ids)
}

// Explain returns the first quirk that claims a failure, or nil if it is untriaged.
func (c Catalogue) Explain(run *results.Run, spec string, failure results.Failure) *Quirk {
	at := slices.IndexFunc(c, func(q *Quirk) bool { return q.Explains(run, spec, failure) })
	if at < 0 {
		return nil
	}
	return c[at]
}

// Untriaged returns the failures of a run that no quirk claims.
func (c Catalogue) Untriaged(run *results.Run) []Evidence {
	var all []Evidence
	for i := range run.Specs {
		spec := &run.Specs[i]
		if !spec.Verdict.Accuses() {
			continue
		}
		about := c.About(spec.ID)
		unclaimed := slices.DeleteFunc(slices.Clone(spec.Failures), func(f results.Failure) bool { return about.Explain(run, spec.ID, f) != nil })
		if len(unclaimed) > 0 {
			all = append(all, Evidence{Spec: spec, Failures: unclaimed})
		}
	}
	return all
}

// About returns the quirks that claim anything of that spec.
func (c Catalogue) About(spec string) Catalogue {
	return slices.DeleteFunc(slices.Clone(c), func(q *Quirk) bool { return !q.Concerns(spec) })
}
