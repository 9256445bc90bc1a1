package recorded

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"sync"
)

// Archive, in this folder, holds a folder for each quirk: its Reproducer as AboutFile, beside its files.
const (
	Archive   = "reproducers.zip"
	AboutFile = "about.json"
)

// Reproducer is the stored C reproducer of a quirk.
type Reproducer struct {
	// Driver, Spec and Subcase say where it was traced.
	Driver  string `json:"driver,omitempty"`
	Spec    string `json:"spec,omitempty"`
	Subcase string `json:"subcase,omitempty"`
	// PassesOn is a driver without the quirk on which it was seen to pass, if there is one.
	PassesOn string `json:"passes_on,omitempty"`
	// Refusal says why there are no Files.
	Refusal string `json:"refusal,omitempty"`
	// Files are repro.c, report.md, and any kernel*.cl and data*.bin.
	Files map[string][]byte `json:"-"`
}

var archive = sync.OnceValues(func() (*zip.Reader, error) {
	data, err := files.ReadFile(Archive)
	if err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(data), int64(len(data)))
})

// ReproducerOf returns a quirk's reproducer, or nil if none is stored.
func ReproducerOf(quirk string) (*Reproducer, error) {
	tree, err := archive()
	var entries []fs.DirEntry
	if err == nil {
		entries, err = fs.ReadDir(tree, quirk)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	stored := &Reproducer{Files: map[string][]byte{}}
	for _, entry := range entries {
		if stored.Files[entry.Name()], err = fs.ReadFile(tree, path.Join(quirk, entry.Name())); err != nil {
			return nil, err
		}
	}
	err = json.Unmarshal(stored.Files[AboutFile], stored)
	delete(stored.Files, AboutFile)
	return stored, err
}
