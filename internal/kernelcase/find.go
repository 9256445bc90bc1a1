package kernelcase

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/textfile"
	"github.com/clconform/clconform/results"
)

// ErrUnsupported marks a well-formed file that uses something cases do not have. The error names it.
var ErrUnsupported = errors.New("not supported")

// Load reads a case file, and checks it against the kernels that it launches.
func Load(path string) (*Case, error) {
	read := readYAML
	if isPiglit(path) {
		read = readPiglit
	}
	c, err := read(path)
	if err != nil {
		return nil, err
	}
	if err := c.check(!isPiglit(path)); err != nil {
		return nil, err
	}
	return c, nil
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isPiglit(path string) bool {
	return extension(path) == ".cl" || extension(path) == ".program_test"
}

// Find returns the files named, and the case files anywhere below the folders named, each once.
func Find(paths ...string) (files []string, err error) {
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := findBelow(path)
		if err != nil {
			return nil, err
		}
		for _, file := range found {
			if key := absolute(file); !seen[key] {
				seen[key], files = true, append(files, file)
			}
		}
	}
	return files, nil
}

func absolute(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

func findBelow(root string) (files []string, err error) {
	info, err := os.Stat(root)
	switch {
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return []string{root}, nil
	case !info.IsDir():
		return nil, fmt.Errorf("%s is neither a plain file nor a folder", root)
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(root, name); {
		case err != nil:
			return fmt.Errorf("%s: %w", root, err)
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && looksLikeCase(path):
			files = append(files, path)
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no case file (.yaml, .yml, .json, or piglit's .cl and .program_test)", root)
	}
	return files, err
}

// looksLikeCase passes over the .cl files that are only kernels.
func looksLikeCase(path string) bool {
	if extension(path) == ".cl" {
		text, err := textfile.Read(path)
		return err == nil && piglitComment.MatchString(text)
	}
	return slices.Contains([]string{".yaml", ".yml", ".json", ".program_test"}, extension(path)) && !strings.HasSuffix(path, results.Suffix)
}
