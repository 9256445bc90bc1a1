package harness

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// checkOutputs finds out now, not after the run, that a folder cannot be written.
func (r Request) checkOutputs() error {
	dirs := []string{r.Out}
	if r.JUnit != "" {
		if info, err := os.Stat(r.JUnit); err == nil && info.IsDir() {
			return fmt.Errorf("--junit %s is a folder; name a file", r.JUnit)
		}
		dirs = append(dirs, filepath.Dir(r.JUnit))
	}
	for _, dir := range slices.Compact(dirs) {
		if err := CheckWritable(dir); err != nil {
			return err
		}
	}
	return nil
}

// CheckWritable makes a folder, and tries a file in it.
func CheckWritable(dir string) error {
	if err := probe(dir); err != nil {
		return fmt.Errorf("cannot write to %s: %w", dir, err)
	}
	return nil
}

func probe(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, ".probe")
	if err != nil {
		return err
	}
	_, err = file.WriteString("probe")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
