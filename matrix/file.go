package matrix

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/yamlfile"
)

// Source says where a declared driver comes from.
type Source string

// The sources. An entry that names none is Local if it names a library, and from CondaForge if not.
const (
	CondaForge Source = "conda-forge"
	Debian     Source = "debian"
	Local      Source = "local"
)

// UnmarshalText accepts the sources' names.
func (s *Source) UnmarshalText(text []byte) error {
	known := []string{string(CondaForge), string(Debian), string(Local)}
	if !slices.Contains(known, string(text)) {
		return nearest.Unknown("source", string(text), known)
	}
	*s = Source(text)
	return nil
}

// setup is one way to run a library. An entry has its plain one, and one more for each variant.
type setup struct {
	Name       string            `yaml:"name,required"`
	Env        map[string]string `yaml:"env"`
	Suites     []string          `yaml:"suites"`
	Device     string            `yaml:"device"`
	MayBeEmpty bool              `yaml:"may_be_empty"`
}

// entry is one build of a matrix file.
type entry struct {
	Plain         setup   `yaml:",inline"`
	Vendor        string  `yaml:"vendor"`
	Source        Source  `yaml:"source"`
	Package       string  `yaml:"package"`
	Version       string  `yaml:"version"`
	Library       string  `yaml:"library"`
	Megabytes     uint32  `yaml:"megabytes"`
	Licence       string  `yaml:"licence"`
	Simulator     bool    `yaml:"simulator"`
	NoSpaceInPath bool    `yaml:"no_space_in_path"`
	Variants      []setup `yaml:"variants"`

	variantsOnly bool // leaves out the plain driver
}

type matrixFile struct {
	Drivers []entry `yaml:"drivers,required"`
}

//go:embed matrix.yaml
var builtinText []byte

// builtin returns the entries of matrix.yaml, which callers must not change.
var builtin = sync.OnceValue(func() []entry {
	var file matrixFile
	if _, err := yamlfile.Parse("matrix.yaml", builtinText, &file); err != nil {
		panic(err)
	}
	for i := range file.Drivers {
		file.Drivers[i].defaultSource()
	}
	return file.Drivers
})

// safeName is what may become part of a file name or of a package manager's command line.
var safeName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._+-]{0,63}$`) })

func checkName(what, name string) error {
	if !safeName().MatchString(name) {
		return fmt.Errorf("the %s %.80q must start with a letter or digit and hold up to 64 letters, digits and . _ + -", what, name)
	}
	return nil
}

// readMatrix returns the entries of "all" or of a file. Suites are checked against knownSuites, if there are any.
func readMatrix(path string, knownSuites []string) ([]entry, error) {
	if path == "all" {
		return builtin(), nil
	}
	var file matrixFile
	doc, err := yamlfile.Read(path, &file)
	if err != nil {
		return nil, err
	}
	if len(file.Drivers) == 0 {
		return nil, doc.Key("drivers").Errorf("the matrix lists no driver")
	}
	lines := map[string]int{}
	for i := range file.Drivers {
		e, node := &file.Drivers[i], doc.Key("drivers").Index(i)
		if err := e.check(node, knownSuites); err != nil {
			return nil, err
		}
		if err := e.complete(node); err != nil {
			return nil, err
		}
		for _, d := range e.drivers() {
			if first, twice := lines[strings.ToLower(d.Name)]; twice {
				return nil, node.Key("name").Errorf("the name %q is already taken on line %d", d.Name, first)
			}
			lines[strings.ToLower(d.Name)] = node.Key("name").Line
		}
	}
	return file.Drivers, nil
}

func (e *entry) check(node yamlfile.Node, knownSuites []string) error {
	for i, variant := range e.Variants {
		if err := variant.check(node.Key("variants").Index(i), knownSuites); err != nil {
			return err
		}
	}
	for _, key := range []string{"package", "version"} {
		if value := node.Key(key); value.Kind == yamlfile.Scalar {
			if err := checkName(key, value.Text); err != nil {
				return value.Errorf("%w", err)
			}
		}
	}
	return e.Plain.check(node, knownSuites)
}

func (s setup) check(node yamlfile.Node, knownSuites []string) error {
	if err := checkName("name", s.Name); err != nil {
		return node.Key("name").Errorf("%w", err)
	}
	for _, key := range node.Key("env").Keys {
		if err := checkSetting(key.Text, s.Env[key.Text]); err != nil {
			return key.Errorf("%w", err)
		}
	}
	for i, suite := range s.Suites {
		if len(knownSuites) > 0 && !slices.Contains(knownSuites, suite) {
			return node.Key("suites").Index(i).Errorf("%w", nearest.Unknown("suite", suite, knownSuites))
		}
	}
	return nil
}

// complete fills in what a user's entry leaves unsaid, and refuses one that does not lead to a library.
func (e *entry) complete(node yamlfile.Node) error {
	if e.Source == "" && e.Package == "" && e.Version == "" && e.Library == "" {
		return e.becomeBuiltin(node)
	}
	e.defaultSource()
	e.Package = strings.ToLower(e.Package) // as both package managers read it
	required := map[Source][]string{CondaForge: {"package", "version"}, Debian: {"package", "library"}, Local: {"library"}}
	for _, key := range required[e.Source] {
		if node.Key(key).Text == "" {
			return node.Errorf("%q is missing: %s needs a library, or a package and version from conda-forge", key, e.Plain.Name)
		}
	}
	if e.Source == CondaForge && e.Library != "" {
		return node.Key("library").Errorf("a conda-forge package names its own library; remove this key")
	}
	if e.Library != "" {
		e.Library = relativeTo(filepath.Dir(node.File), e.Library)
	}
	if known, ok := newestOf(e.Package); ok && e.Source == CondaForge {
		e.inherit(known)
	}
	return nil
}

func (e *entry) defaultSource() {
	switch {
	case e.Source != "":
	case e.Library != "":
		e.Source = Local
	default:
		e.Source = CondaForge
	}
}

// becomeBuiltin lets an entry that leads to no library of its own stand for the built-in driver of that name.
// A name alone brings the built-in variants too.
func (e *entry) becomeBuiltin(node yamlfile.Node) error {
	known, err := lookUp(e.Plain.Name, builtin())
	if err != nil {
		return node.Key("name").Errorf("%w (a driver of your own needs a library, or a package and version)", err)
	}
	if len(node.Keys) > 1 {
		if known.variantsOnly {
			return node.Errorf("%s is a variant, which cannot be changed; give %s a variant of your own", e.Plain.Name, known.Plain.Name)
		}
		env := map[string]string{}
		maps.Copy(env, known.Plain.Env)
		maps.Copy(env, e.Plain.Env)
		known.Plain, known.Variants, known.Vendor = e.Plain, e.Variants, cmp.Or(e.Vendor, known.Vendor)
		known.Plain.Env = env
	}
	*e = known
	return nil
}
