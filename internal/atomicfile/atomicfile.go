// Package atomicfile writes files that are never seen half-written.
package atomicfile

import (
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"
)

// Write replaces the file with data, and makes its folder if need be.
func Write(name string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return maybe.WriteFile(name, data, 0o644)
}
