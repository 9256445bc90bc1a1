package kernelcase

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/kernelcase/data"
)

// maxListed is the most scalars that are written out as a list. More go to a raw file.
const maxListed = 4096

// Write saves a case of one test as path, a .yaml file, with its source and its large arrays in files of the same
// name beside it. Only Program.Text is needed of the program. Load reads back a case with the same Fingerprint.
func Write(path string, c *Case) error {
	if len(c.Tests) != 1 || c.MustNotBuild || c.Tests[0].MustDiffer {
		return errors.New("only a case of one ordinary test can be written")
	}
	w := &writer{stem: strings.TrimSuffix(path, filepath.Ext(path)), files: map[string][]byte{}}
	w.write(c, w.attach(".cl", []byte(c.Program.Text)))
	for name, content := range w.files {
		if err := atomicfile.Write(name, content); err != nil {
			return err
		}
	}
	return atomicfile.Write(path, w.Bytes())
}

type writer struct {
	bytes.Buffer
	stem  string
	files map[string][]byte
	// names holds the buffers that have been written, and shared those that several arguments use.
	names  map[*Buffer]string
	shared map[*Buffer]bool
}

func (w *writer) attach(suffix string, content []byte) string {
	w.files[w.stem+suffix] = content
	return filepath.Base(w.stem + suffix)
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

// quote writes a JSON string, which YAML reads as text whatever is in it.
func quote(text string) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSuffix(out.String(), "\n")
}

func sizes(values []int) string { return "[" + joinInts(values, ", ") + "]" }

func (w *writer) write(c *Case, sourceName string) {
	w.header(c, sourceName)
	test := c.Tests[0]
	w.names, w.shared = map[*Buffer]string{}, map[*Buffer]bool{}
	for _, arg := range test.Args() {
		_, seen := w.shared[arg.Buffer]
		w.shared[arg.Buffer] = seen
	}
	if len(test.Launches) == 1 {
		w.launch(test.Launches[0], "", "")
	} else {
		// A launch's own local is not swept, so that of the others goes to the top.
		free := slices.IndexFunc(test.Launches, func(l Launch) bool { return len(c.Sweep) > 0 && !l.Pinned && l.Local != nil })
		if free >= 0 {
			w.line("local: %s", sizes(test.Launches[free].Local))
		}
		w.line("launches:")
		for _, launch := range test.Launches {
			if free >= 0 && !launch.Pinned && slices.Equal(launch.Local, test.Launches[free].Local) {
				launch.Local = nil
			} else if free >= 0 {
				launch.Pinned = true
			}
			w.launch(launch, "  - ", "    ")
		}
	}
	if test.Stdout != nil {
		w.line("stdout: %s", quote(*test.Stdout))
	}
	w.sweep(c.Sweep)
}

func (w *writer) header(c *Case, sourceName string) {
	if c.Title != "" {
		w.line("title: %s", quote(c.Title))
	}
	w.line("source: %s", quote(sourceName))
	if c.Options != "" {
		w.line("options: %s", quote(c.Options))
	}
	if len(c.Requires.Names) > 0 {
		w.line("requires: [%s]", strings.Join(c.Requires.Names, ", "))
	}
}

func (w *writer) sweep(points []Point) {
	for i, point := range points {
		if i == 0 {
			w.line("sweep:")
		}
		defines := make([]string, len(point.Defines))
		for d, define := range point.Defines {
			name, value, _ := strings.Cut(define, "=")
			defines[d] = quote(name) + ": " + quote(value)
		}
		w.line("  - defines: {%s}", strings.Join(defines, ", "))
		if point.Group.Auto {
			w.line("    local: [auto]")
		} else if point.Group.Size != nil {
			w.line("    local: [%s]", sizes(point.Group.Size))
		}
	}
}

func (w *writer) launch(l Launch, first, indent string) {
	w.line("%skernel: %s", first, l.Kernel)
	w.line("%sglobal: %s", indent, sizes(l.Global))
	if l.Local != nil {
		w.line("%slocal: %s", indent, sizes(l.Local))
	} else if l.Pinned {
		w.line("%slocal: auto", indent)
	}
	if l.Offset != nil {
		w.line("%soffset: %s", indent, sizes(l.Offset))
	}
	for i, arg := range l.Args {
		if i == 0 {
			w.line("%sargs:", indent)
		}
		w.line("%s  - %s", indent, strings.Join(w.arg(arg), "\n    "+indent))
	}
}

func (w *writer) arg(arg Arg) (lines []string) {
	switch name, written := w.names[arg.Buffer]; {
	case arg.Value != nil:
		value := w.values(data.Expectation{Array: *arg.Value})
		if arg.Value.Scalars() == 1 {
			value = arg.Value.Text(0)
		}
		return []string{fmt.Sprintf("{type: %s, value: %s}", typeText(arg.Value.Type), value)}
	case arg.Buffer == nil:
		return []string{fmt.Sprintf("{local_bytes: %d}", arg.LocalBytes)}
	case written:
		lines = []string{"use: " + name}
	default:
		if w.shared[arg.Buffer] {
			w.names[arg.Buffer] = fmt.Sprintf("buffer%d", len(w.names)+1)
			lines = []string{"name: " + w.names[arg.Buffer]}
		}
		initial := arg.Buffer.Initial
		lines = append(lines, "type: "+typeText(initial.Type), "buffer: "+w.values(data.Expectation{Array: initial}))
	}
	if arg.Expect != nil {
		lines = append(lines, "expect: "+w.values(*arg.Expect))
		tolerance := arg.Expect.Tolerance
		bounds := []string{fmt.Sprint("ulp: ", tolerance.ULP), fmt.Sprint("abs: ", tolerance.Abs), fmt.Sprint("rel: ", tolerance.Rel)}
		lines = append(lines, slices.DeleteFunc(bounds, func(bound string) bool { return strings.HasSuffix(bound, ": 0") })...)
	}
	return lines
}

// typeText names a type as the source does, or else spells its fields out.
func typeText(t *data.Type) string {
	if t.Name != "" {
		if identifier.MatchString(t.Name) {
			return t.Name
		}
		return quote(t.Name)
	}
	fields := make([]string, len(t.Fields))
	for i, field := range t.Fields {
		fields[i] = quote(field.Name) + ": " + typeText(field.Type)
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

func (w *writer) values(e data.Expectation) string {
	if e.Scalars() > maxListed && e.Unchecked == nil {
		return fmt.Sprintf("{file: %s}", quote(w.attach(fmt.Sprintf(".%d.bin", len(w.files)), e.Bytes)))
	}
	texts := make([]string, e.Scalars())
	for i := range texts {
		if texts[i] = "null"; e.Checks(i) {
			texts[i] = e.Text(i)
		}
	}
	return "[" + strings.Join(texts, ", ") + "]"
}
