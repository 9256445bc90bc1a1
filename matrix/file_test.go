package matrix

import (
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
)

// A driver's name becomes part of file names and of a package manager's command line.
func FuzzReadMatrix(f *testing.F) {
	f.Add(string(builtinText))
	f.Add("drivers: [{name: pocl-7.1, env: {A: b}}, {name: mine, library: ./a.so, variants: [{name: v}]}]")
	path := filepath.Join(f.TempDir(), "matrix.yaml")
	f.Fuzz(func(t *testing.T, text string) {
		g := NewWithT(t)
		entries, err := readMatrix(write(t, path, text), nil)
		if err != nil {
			g.Expect(err.Error()).To(HavePrefix(path))
		}
		for _, e := range entries {
			g.Expect(checkName("name", e.Plain.Name)).To(Succeed())
		}
	})
}
