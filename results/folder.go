package results

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/clconform/clconform/internal/atomicfile"
)

// Suffix ends the name of every result file, which sets them apart from other JSON in a folder.
const Suffix = ".result.json"

var unsafeInName = regexp.MustCompile(`^\.|[^A-Za-z0-9._-]+`)

// FileStem returns a name for the column's files. A driver's name never chooses a folder.
func (c Column) FileStem() string {
	stem := c.Driver
	if c.Device != "" {
		stem += "." + c.Device
	}
	return fmt.Sprintf("%.120s", unsafeInName.ReplaceAllString(stem, "_"))
}

// Save writes the run into dir, whole or not at all, under a name that no other run has.
func (r *Run) Save(dir string) (string, error) {
	name := fmt.Sprintf("%s.%s-%.6s", r.Column().FileStem(), r.Started.UTC().Format("20060102T150405Z"), strings.ToLower(rand.Text()))
	file := filepath.Join(dir, name+Suffix)
	return file, r.WriteFile(file)
}

// WriteFile writes the run to that file, whole or not at all.
func (r *Run) WriteFile(file string) error {
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return atomicfile.Write(file, data)
}

// Load reads result files, and those anywhere below folders, in the order of SortRuns.
// A folder without any is an error.
func Load(paths ...string) ([]*Run, error) {
	var all []*Run
	for _, name := range paths {
		info, err := os.Stat(name)
		if err != nil {
			return nil, err
		}
		var runs []*Run
		if info.IsDir() {
			runs, err = LoadFS(os.DirFS(name), name)
		} else {
			runs, err = loadFiles(os.DirFS(filepath.Dir(name)), filepath.Dir(name), []string{filepath.Base(name)})
		}
		if err != nil {
			return nil, err
		}
		if len(runs) == 0 {
			return nil, fmt.Errorf("%s holds no result file (*%s)", name, Suffix)
		}
		all = append(all, runs...)
	}
	SortRuns(all)
	return all, nil
}

// LoadFS reads every result file in the tree. Errors call the tree by label.
func LoadFS(tree fs.FS, label string) ([]*Run, error) {
	var names []string
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.HasSuffix(name, Suffix) && !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", label, err)
	}
	return loadFiles(tree, label, names)
}

func loadFiles(tree fs.FS, label string, names []string) ([]*Run, error) {
	runs, errs := make([]*Run, len(names)), make([]error, len(names))
	var group errgroup.Group
	group.SetLimit(runtime.NumCPU())
	for i, name := range names {
		group.Go(func() (err error) {
			if runs[i], err = loadFile(tree, name); err != nil {
				errs[i] = fmt.Errorf("%s: %w", Printable(path.Join(label, name)), err)
			}
			return errs[i]
		})
	}
	if group.Wait() != nil {
		return nil, errors.Join(errs...)
	}
	SortRuns(runs)
	return runs, nil
}

func loadFile(tree fs.FS, name string) (*Run, error) {
	info, err := fs.Stat(tree, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not a plain file")
	case info.Size() > MaxFileBytes:
		return nil, errTooLarge
	}
	file, err := tree.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Decode(file)
}
