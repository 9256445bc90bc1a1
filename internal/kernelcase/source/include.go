// Package source reads a user's OpenCL C without a compiler, so that a mistake in a case is found before any driver runs.
//
// Load pastes includes in, which makes the text self-contained. Scan then follows as much of the preprocessor as
// does not depend on the device, and reads types, kernel signatures and the traits that triage asks about.
// What it cannot be sure of, it leaves unknown: nothing is refused on a guess.
package source

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/textfile"
)

// Limits on one program, with its includes.
const (
	MaxBytes    = textfile.MaxBytes
	maxIncludes = 4096
)

// Program is the text that a driver compiles.
type Program struct {
	// Text has its includes pasted in, between #line directives.
	Text string
	// Files holds the main file, then those it includes.
	Files []File
}

// File is one file of a program.
type File struct {
	// Name is what #line directives call it. It has no folder of this machine in it.
	Name string
	Path string
	Text string
}

// Load reads a file and what it includes, from beside the including file or from the folders.
func Load(path string, folders []string) (Program, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return Program{}, err
	}
	return FromText(path, text, folders)
}

// FromText is Load for a main file whose text is at hand.
func FromText(path, text string, folders []string) (Program, error) {
	p := paster{folders: folders}
	main := File{Name: filepath.Base(path), Path: path, Text: text}
	p.files = []File{main}
	if err := p.paste(main, []string{filepath.Clean(path)}); err != nil {
		return Program{}, err
	}
	return Program{Text: p.out.String(), Files: p.files}, nil
}

// Locate turns a compiler's file name and line into the user's file and the text of that line.
// A name that no include has is the compiler's own for the main file.
func (p Program) Locate(name string, line int) (path, text string) {
	file := p.Files[max(0, slices.IndexFunc(p.Files, func(f File) bool { return f.Name == strings.TrimPrefix(name, "./") }))]
	if lines := strings.Split(file.Text, "\n"); line >= 1 && line <= len(lines) {
		text = strings.TrimSpace(lines[line-1])
	}
	return file.Path, text
}

type paster struct {
	folders []string
	files   []File
	out     strings.Builder
	pasted  int
}

var (
	includeLine = regexp.MustCompile(`^\s*#\s*include\s*["<]([^">]+)[">]`)
	onceLine    = regexp.MustCompile(`^\s*#\s*pragma\s+once\b`)
	oddInName   = regexp.MustCompile(`[^A-Za-z0-9._-]+`)
)

// paste leaves alone an include that it cannot find: it may be in a branch that is never taken.
func (p *paster) paste(file File, open []string) error {
	code := strings.Split(blankComments(file.Text), "\n")
	for i, line := range strings.SplitAfter(file.Text, "\n") {
		path := ""
		if match := includeLine.FindStringSubmatch(code[i]); match != nil {
			path = p.find(match[1], filepath.Dir(file.Path))
		}
		switch {
		case path == "" && (len(open) == 1 || !onceLine.MatchString(code[i])):
			p.out.WriteString(line)
			continue
		case path != "" && !slices.Contains(open, path):
			if err := p.include(path, open); err != nil {
				return fmt.Errorf("%s:%d: %w", file.Path, i+1, err)
			}
			fmt.Fprintf(&p.out, "#line %d %s\n", i+1, quoted(file.Name))
		}
		// A comment may start on the directive's line and go on.
		if at := strings.LastIndex(line, "/*"); at >= 0 && !strings.Contains(line[at:], "*/") && !strings.Contains(line[:at], "//") {
			p.out.WriteString("/*")
		}
		p.out.WriteString("\n")
	}
	return nil
}

func quoted(name string) string { return strconv.Quote(oddInName.ReplaceAllString(name, "_")) }

func (p *paster) find(name, beside string) string {
	candidates := []string{name}
	if !filepath.IsAbs(name) {
		candidates = nil
		for _, folder := range append([]string{beside}, p.folders...) {
			candidates = append(candidates, filepath.Join(folder, name))
		}
	}
	for _, path := range candidates {
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return ""
}

func (p *paster) include(path string, open []string) error {
	if p.pasted++; p.pasted > maxIncludes || p.out.Len() > MaxBytes {
		return fmt.Errorf("more than the limit of %d includes or %d MiB of source", maxIncludes, MaxBytes>>20)
	}
	at := slices.IndexFunc(p.files, func(f File) bool { return f.Path == path })
	if at < 0 {
		text, err := textfile.Read(path)
		if err != nil {
			return err
		}
		at = len(p.files)
		name := oddInName.ReplaceAllString(filepath.Base(path), "_")
		if slices.ContainsFunc(p.files, func(f File) bool { return f.Name == name }) {
			name = fmt.Sprintf("%d-%s", at, name)
		}
		p.files = append(p.files, File{Name: name, Path: path, Text: text})
	}
	file := p.files[at]
	once := slices.ContainsFunc(strings.Split(blankComments(file.Text), "\n"), onceLine.MatchString)
	if once {
		fmt.Fprintf(&p.out, "#ifndef CLCONFORM_ONCE_%d\n#define CLCONFORM_ONCE_%[1]d\n", at)
	}
	fmt.Fprintf(&p.out, "#line 1 %s\n", quoted(file.Name))
	err := p.paste(file, append(open, path))
	p.out.WriteString("\n")
	if once {
		p.out.WriteString("#endif\n")
	}
	return err
}
