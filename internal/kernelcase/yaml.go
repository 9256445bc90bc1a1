package kernelcase

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/yamlfile"
)

type node = yamlfile.Node

type caseFile struct {
	Title    string     `yaml:"title"`
	Source   string     `yaml:"source,required"`
	Include  []string   `yaml:"include"`
	Options  string     `yaml:"options"`
	Requires []string   `yaml:"requires"`
	Launch   launchFile `yaml:",inline"`
	Launches []node     `yaml:"launches"`
	Sweep    node       `yaml:"sweep"`
	Stdout   *string    `yaml:"stdout"`
}

type launchFile struct {
	Kernel string `yaml:"kernel"`
	Global []int  `yaml:"global"`
	Local  Group  `yaml:"local"`
	Offset []int  `yaml:"offset"`
	Args   []node `yaml:"args"`
}

type argFile struct {
	Name       string   `yaml:"name"`
	Use        string   `yaml:"use"`
	Type       node     `yaml:"type"`
	Buffer     node     `yaml:"buffer"`
	Value      node     `yaml:"value"`
	LocalBytes *int     `yaml:"local_bytes"`
	Expect     node     `yaml:"expect"`
	ULP        *uint64  `yaml:"ulp"`
	Abs        *float64 `yaml:"abs"`
	Rel        *float64 `yaml:"rel"`
}

func given(n node) bool { return n.Kind != yamlfile.Absent && n.Kind != yamlfile.Null }

// UnmarshalNode reads a list of sizes, or "auto".
func (g *Group) UnmarshalNode(n node) error {
	if g.Auto = n.Text == "auto"; g.Auto {
		return nil
	}
	*g = Group{}
	return n.Decode(&g.Size)
}

// reader holds what the parts of one YAML file share.
type reader struct {
	budget
	folder  string
	outline *source.Outline
	buffers map[string]*Buffer
}

func readYAML(path string) (*Case, error) {
	var file caseFile
	doc, err := yamlfile.Read(path, &file)
	if err != nil {
		return nil, err
	}
	r := &reader{folder: filepath.Dir(path), buffers: map[string]*Buffer{}}
	c := &Case{
		Title: strings.Join(strings.Fields(file.Title), " "), Options: strings.TrimSpace(strings.ReplaceAll(file.Options, "\n", " ")),
		Requires: Requirements{Names: file.Requires},
	}
	for i, name := range file.Requires {
		if !identifier.MatchString(name) {
			return nil, doc.Key("requires").Index(i).Errorf("%.60q is not the name of one extension or feature", name)
		}
	}
	folders := includeFolders(r.folder, c.Options)
	for _, folder := range file.Include {
		folders = append(folders, beside(r.folder, folder))
	}
	if c.Program, err = loadProgram(beside(r.folder, file.Source), folders, doc.Key("source")); err != nil {
		return nil, err
	}
	if c.Sweep, err = readSweep(file.Sweep); err != nil {
		return nil, err
	}
	r.outline = c.Runs()[0].Outline
	test := Test{Stdout: file.Stdout}
	if test.Launches, err = r.launches(file, doc); err != nil {
		return nil, err
	}
	c.Tests = []Test{test}
	return c, nil
}

var (
	identifier    = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	includeOption = regexp.MustCompile(`(?:^|\s)-I\s*(?:"([^"]+)"|(\S+))`)
)

// beside reads a path from a case file, which may have been written on Windows.
func beside(folder, path string) string {
	if path = filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// includeFolders takes the -I options as relative to the case, wherever it is run from.
func includeFolders(folder, options string) (folders []string) {
	for _, match := range includeOption.FindAllStringSubmatch(options, -1) {
		folders = append(folders, beside(folder, match[1]+match[2]))
	}
	return folders
}

func loadProgram(path string, folders []string, at node) (source.Program, error) {
	program, err := source.Load(path, folders)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		err = located(at, err)
	}
	return program, err
}

// launches takes the file's own kernel and sizes as the defaults of those under "launches".
func (r *reader) launches(file caseFile, doc node) (launches []Launch, err error) {
	switch {
	case file.Launches == nil:
		launch, err := r.launch(file.Launch, doc)
		return []Launch{launch}, err
	case file.Launch.Args != nil:
		return nil, doc.Key("args").Errorf("with launches, args go inside each launch")
	case len(file.Launches) < 1 || len(file.Launches) > MaxLaunches:
		return nil, doc.Key("launches").Errorf("a case has from 1 to %d launches", MaxLaunches)
	}
	for _, at := range file.Launches {
		entry := file.Launch
		if err := at.Decode(&entry); err != nil {
			return nil, err
		}
		launch, err := r.launch(entry, at)
		if err != nil {
			return nil, err
		}
		launch.Pinned = given(at.Key("local"))
		launches = append(launches, launch)
	}
	return launches, nil
}

func (r *reader) launch(file launchFile, at node) (Launch, error) {
	launch := Launch{Kernel: file.Kernel, Global: file.Global, Local: file.Local.Size, Offset: file.Offset, At: at}
	if !identifier.MatchString(file.Kernel) {
		return launch, at.Key("kernel").Errorf("%q needs the name of a kernel, one of %v", "kernel", r.outline.KernelNames())
	}
	for _, at := range file.Args {
		arg, err := r.arg(at)
		if err != nil {
			return launch, err
		}
		launch.Args = append(launch.Args, arg)
	}
	return launch, nil
}

// argKeys lists the kinds of argument, each by its own key and then those that may go with it.
var argKeys = [][]string{
	{"buffer", "type", "name", "expect", "ulp", "abs", "rel"},
	{"value", "type", "name"},
	{"local_bytes", "name"},
	{"use", "expect", "ulp", "abs", "rel"},
}

func checkArgKeys(at node) error {
	kind := slices.IndexFunc(argKeys, func(keys []string) bool { return given(at.Key(keys[0])) })
	if kind < 0 {
		return at.Errorf("an argument needs one of buffer, value, local_bytes and use")
	}
	for _, key := range at.Keys {
		if !slices.Contains(argKeys[kind], key.Text) {
			return key.Errorf("%s does not go with %s", key.Text, argKeys[kind][0])
		}
	}
	if slices.Contains(argKeys[kind], "type") && !given(at.Key("type")) {
		return at.Errorf("%q is missing", "type")
	}
	return nil
}

func (r *reader) arg(at node) (Arg, error) {
	var file argFile
	arg := Arg{At: at}
	if err := at.Decode(&file); err != nil {
		return arg, err
	}
	if err := checkArgKeys(at); err != nil {
		return arg, err
	}
	switch {
	case file.LocalBytes != nil:
		if arg.LocalBytes = *file.LocalBytes; arg.LocalBytes < 1 || arg.LocalBytes > MaxDataBytes {
			return arg, at.Key("local_bytes").Errorf("local_bytes must be from 1 to %d", MaxDataBytes)
		}
		return arg, nil
	case given(file.Value):
		value, err := r.input(file.Type, file.Value, true)
		arg.Value = &value
		return arg, err
	}
	var err error
	if arg.Buffer, err = r.buffer(file, at); err == nil {
		arg.Expect, err = r.expectation(file, arg.Buffer.Initial, at)
	}
	return arg, err
}

func (r *reader) buffer(file argFile, at node) (*Buffer, error) {
	if !given(file.Buffer) {
		if buffer := r.buffers[file.Use]; buffer != nil {
			return buffer, nil
		}
		return nil, at.Key("use").Errorf("%w", nearest.Unknown("buffer", file.Use, slices.Sorted(maps.Keys(r.buffers))))
	}
	if r.buffers[file.Name] != nil {
		return nil, at.Key("name").Errorf("an earlier buffer is called %q; to pass that one, write {use: %[1]s}", file.Name)
	}
	initial, err := r.input(file.Type, file.Buffer, false)
	buffer := &Buffer{Name: file.Name, Initial: initial}
	if file.Name != "" {
		r.buffers[file.Name] = buffer
	}
	return buffer, err
}

func (r *reader) input(typeNode, values node, lone bool) (data.Array, error) {
	t, err := r.typeOf(typeNode)
	if err != nil {
		return data.Array{}, err
	}
	if lone && (values.Kind == yamlfile.Scalar || values.Kind == yamlfile.Mapping && t.Fields != nil) {
		values = node{Kind: yamlfile.List, File: values.File, Line: values.Line, Items: []node{values}}
	}
	read, err := r.values(t, values, 0)
	if err == nil && read.Unchecked != nil {
		err = values.Errorf("only expect may hold null, or leave a field out")
	}
	return read.Array, err
}

func (r *reader) expectation(file argFile, initial data.Array, at node) (*data.Expectation, error) {
	tolerant := cmp.Or(file.Abs, file.Rel) != nil || file.ULP != nil
	switch {
	case !given(file.Expect) && tolerant:
		return nil, at.Errorf("a tolerance needs an expect")
	case !given(file.Expect):
		return nil, nil
	}
	expect, err := r.values(initial.Type, file.Expect, initial.Len())
	if err != nil {
		return nil, err
	}
	expect.Tolerance = data.Tolerance{ULP: orZero(file.ULP), Abs: orZero(file.Abs), Rel: orZero(file.Rel)}
	switch {
	case expect.Len() != initial.Len():
		return nil, file.Expect.Errorf("expect has %d values, and the buffer has %d", expect.Len(), initial.Len())
	case expect.Unchecked != nil && !slices.Contains(expect.Unchecked, false):
		return nil, file.Expect.Errorf("expect checks nothing; leave it out")
	case !(expect.Tolerance.Abs >= 0 && expect.Tolerance.Rel >= 0):
		return nil, at.Errorf("abs and rel cannot be negative or nan")
	case (file.ULP != nil || file.Rel != nil) && !initial.Type.HoldsFloats():
		return nil, at.Errorf("ulp and rel are for floating-point types; %s takes abs", initial.Type)
	}
	return &expect, nil
}

func orZero[T any](value *T) (result T) {
	if value != nil {
		result = *value
	}
	return result
}
