package grid

import (
	"bytes"
	"embed"
	"html/template"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/clconform/clconform/results"
)

//go:embed templates assets
var embedded embed.FS

// page is what the layout needs, around a view.
type page[View any] struct {
	Title string
	// Tab is the page that the navigation marks.
	Tab  string
	View View
}

// tabs follow the front page in the navigation.
var tabs = []link{
	{"Drivers", "drivers.html"}, {"Specs", "specs.html"}, {"Capabilities", "capabilities.html"},
	{"Compare", "compare.html"}, {"History", "history.html"},
}

// The front page lies one folder above the others, so its links are written differently.
var (
	frontTemplates = sync.OnceValue(func() *template.Template { return parse("", pagesDir+"/") })
	innerTemplates = sync.OnceValue(func() *template.Template { return parse("../", "") })
)

func parse(toTop, toPages string) *template.Template {
	templates := template.New("")
	return template.Must(templates.Funcs(template.FuncMap{
		"cell":      cellRenderer(templates),
		"tabs":      func() []link { return tabs },
		"top":       func(name string) string { return toTop + name },
		"to":        func(name string) string { return toPages + name },
		"signature": func() string { return signature },
		"anchor":    anchor,
		"count":     count,
		"date":      date,
		"excerpt":   excerpt,
		"join":      strings.Join,
		"ruleLink":  ruleLink,
	}).ParseFS(embedded, "templates/*.html"))
}

// cellRenderer lays out the few plain cells only once, since a large table is little else.
func cellRenderer(templates *template.Template) func(cell) (template.HTML, error) {
	var plain sync.Map
	return func(c cell) (template.HTML, error) {
		if done, ok := plain.Load(c); ok {
			return done.(template.HTML), nil
		}
		var out strings.Builder
		if err := templates.ExecuteTemplate(&out, "cell", c); err != nil {
			return "", err
		}
		escaped := template.HTML(out.String())
		if c == (cell{State: c.State}) {
			plain.Store(c, escaped)
		}
		return escaped, nil
	}
}

// html returns the file of that name, which lays out a view with that template.
func html[View any](name, templateName string, view func() (page[View], error)) file {
	templates := frontTemplates
	if name != frontPage {
		name, templates = path.Join(pagesDir, name), innerTemplates
	}
	return file{name, func() ([]byte, error) {
		data, err := view()
		if err != nil {
			return nil, err
		}
		var out bytes.Buffer
		err = templates().ExecuteTemplate(&out, templateName, data)
		return out.Bytes(), err
	}}
}

// tab returns a page of the navigation, whose template has the same name.
func tab[View any](name, title string, view func() View) file {
	return html(name, name, func() (page[View], error) { return page[View]{title, name, view()}, nil })
}

func (s *site) files() []file {
	var files []file
	for _, name := range []string{"grid.css", "grid.js", "compare.js"} {
		files = append(files, file{path.Join(pagesDir, name), func() ([]byte, error) {
			data, err := embedded.ReadFile("assets/" + name)
			return append([]byte("/* "+signature+" */\n"), data...), err
		}})
	}
	for _, c := range s.devices {
		files = append(files, html(c.Page, "driver.html", func() (page[driverView], error) {
			return page[driverView]{c.Name(), "drivers.html", s.driverView(c)}, nil
		}))
	}
	for _, q := range s.tested {
		files = append(files, s.quirkFiles(q)...)
	}
	return append(files,
		tab("drivers.html", "Drivers", s.driversView),
		tab("specs.html", "Specs", s.specTable),
		tab("capabilities.html", "Capabilities", s.capabilityTable),
		tab("compare.html", "Compare", s.compareView),
		tab("history.html", "History", s.historyView),
		file{dataFile, s.quirksJSON},
		tab(frontPage, "OpenCL driver quirks", s.frontView),
	)
}

var notInAnchor = regexp.MustCompile(`[^A-Za-z0-9._/-]`)

func anchor(spec string) string { return "spec/" + notInAnchor.ReplaceAllString(spec, "_") }

func date(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.UTC().Format(time.DateOnly)
}

// excerpt bounds a message, which may be a whole build log.
func excerpt(message string) string {
	const length = 1200
	if len(message) <= length {
		return message
	}
	return text.Snip(message, length, "…")
}

// ruleLink passes only links to the specification, since a stranger's result file could name any address.
func ruleLink(about results.About) string {
	if strings.HasPrefix(about.Rule, "https://registry.khronos.org/") {
		return about.Rule
	}
	return ""
}
