package faulty

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/clconform/clconform/matrix"
)

// Processes lists the live processes that have the driver loaded, on Linux.
func Processes(driver matrix.Driver) []string {
	var found []string
	all, _ := filepath.Glob("/proc/[0-9]*/maps") // the pattern is well-formed
	for _, path := range all {
		if maps, err := os.ReadFile(path); err == nil && bytes.Contains(maps, []byte(driver.Library)) {
			found = append(found, filepath.Dir(path))
		}
	}
	return found
}
