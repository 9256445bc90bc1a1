package rig

import (
	"os"
	"path/filepath"
)

// Folder is a temporary folder, for a compiler to search for headers.
type Folder string

// NewFolder makes an empty folder that lasts until the subcase or spec ends.
func NewFolder() Folder {
	path, err := os.MkdirTemp("", "include")
	Abort(err)
	Cleanup(func() { os.RemoveAll(path) })
	return Folder(path)
}

// Write makes or replaces a file, and the folders in its name.
func (f Folder) Write(name, text string) {
	path := filepath.Join(string(f), name)
	Abort(os.MkdirAll(filepath.Dir(path), 0o700))
	Abort(os.WriteFile(path, []byte(text), 0o600))
}
