package kernelcase

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/nearest"
)

// draftItems is the number of work-items, and of values in each buffer, that a draft starts with.
const draftItems = 64

// Draft is what a first case is written from.
type Draft struct {
	Source string
	// Kernel may be empty if the file has only one.
	Kernel  string
	Options string
}

// Save writes a case that fits the kernel's signature, with made-up data and comments on what to fill in.
// An empty path means beside the source. It returns the path, and overwrites nothing.
func (d Draft) Save(path string) (string, error) {
	if path == "" {
		path = strings.TrimSuffix(d.Source, filepath.Ext(d.Source)) + strings.TrimSuffix("-"+d.Kernel, "-") + ".yaml"
	}
	text, err := d.text(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	if _, err := os.Lstat(path); err == nil {
		return "", fmt.Errorf("%s exists; name another file with --out", path)
	}
	return path, atomicfile.Write(path, []byte(text))
}

func (d Draft) text(folder string) (string, error) {
	program, err := source.Load(d.Source, includeFolders(folder, d.Options))
	if err != nil {
		return "", err
	}
	outline := source.Scan(program.Text, d.Options)
	kernel, err := d.choose(outline)
	if err != nil {
		return "", fmt.Errorf("%s: %w", d.Source, err)
	}
	relative, err := filepath.Rel(absolute(folder), absolute(d.Source))
	if err != nil {
		relative = absolute(d.Source)
	}
	w := &writer{}
	w.line("# The sizes and data are made up. Put in those of the launch that goes wrong: a kernel that")
	w.line("# reads past these buffers is blamed for it.")
	w.header(&Case{Title: kernel.Name, Options: d.Options, Requires: Requirements{Names: draftRequires(kernel)}}, filepath.ToSlash(relative))
	launch := draftLaunch(kernel, outline.Traits)
	w.launch(launch, "", "")
	items := 1
	for _, size := range launch.Global {
		items *= size
	}
	for i, param := range kernel.Params {
		if i == 0 {
			w.line("args:")
		}
		if param.Passing == source.Handle {
			return "", fmt.Errorf("%s: `%s`: images, samplers, pipes and queues are %w", d.Source, param.Text, ErrUnsupported)
		}
		w.draftArg(param, i, items, launch.Global[0])
	}
	return w.String(), nil
}

func (d Draft) choose(outline *source.Outline) (*source.Kernel, error) {
	names := outline.KernelNames()
	switch {
	case len(names) == 0:
		return nil, fmt.Errorf("no kernel found; if a macro declares it, give the -D options with --options")
	case d.Kernel == "" && len(names) > 1:
		return nil, fmt.Errorf("choose a kernel with --kernel: %s", strings.Join(names, ", "))
	case d.Kernel != "" && !slices.Contains(names, d.Kernel):
		return nil, nearest.Unknown("kernel", d.Kernel, names)
	}
	kernel := outline.Kernel(cmp.Or(d.Kernel, names[0]))
	if !kernel.Readable {
		return nil, fmt.Errorf("macros or conditionals hide the parameters of %s; write its case by hand", kernel.Name)
	}
	return kernel, nil
}

func draftRequires(kernel *source.Kernel) []string {
	if slices.ContainsFunc(kernel.Params, func(p source.Param) bool { return p.Type != nil && p.Type.Holds(data.Double) }) {
		return []string{"cl_khr_fp64"}
	}
	return nil
}

func draftLaunch(kernel *source.Kernel, traits source.Traits) Launch {
	launch := Launch{Kernel: kernel.Name, Global: [][]int{{draftItems}, {8, 8}, {4, 4, 4}}[min(traits.LastDimension, 2)]}
	if len(traits.Grouped) > 0 {
		launch.Local = largestGroup(launch.Global, 16)
	}
	if kernel.GroupSize != nil {
		launch.Global, launch.Local = kernel.GroupSize, kernel.GroupSize
	}
	return launch
}

// draftArg sets integers to the width of the range, which suits the lengths and strides that most of them are.
func (w *writer) draftArg(param source.Param, index, items, width int) {
	t := param.Type
	if t == nil {
		w.line("  # %s (its type could not be read: these are raw bytes)", param.Text)
		t = data.UChar.Type()
	} else {
		w.line("  # %s", param.Text)
	}
	switch param.Passing {
	case source.LocalPointer:
		w.line("  - {local_bytes: %d}", items*t.Size)
	case source.GlobalPointer:
		w.line("  - type: %s", typeText(t))
		w.line("    buffer: {count: %d, random: {seed: %d, min: 0, max: %d}}", items, index+1, min(items-1, 127))
		if !param.ReadOnly {
			w.line("    # expect: [...] or {file: %s.npy}; without one, triage compares the drivers with each other", param.Name)
		}
	default:
		value := fmt.Sprint(min(width, 127))
		if t.HoldsFloats() {
			value = "1"
		}
		if !t.IsScalar() {
			value = "[" + strings.Repeat(value+", ", len(t.Slots)-1) + value + "]"
		}
		w.line("  - {type: %s, value: %s}", typeText(t), value)
	}
}
