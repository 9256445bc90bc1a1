package kernelcase

import (
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"

	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
)

func rewritten(t *testing.T, c *Case) *Case {
	path := filepath.Join(t.TempDir(), "copy.yaml")
	NewWithT(t).Expect(Write(path, c)).To(Succeed())
	back, err := Load(path)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return back
}

func TestWriteKeepsEverything(t *testing.T) {
	c := mustLoad(t, rich)
	NewWithT(t).Expect(rewritten(t, c).Fingerprint()).To(Equal(c.Fingerprint()))
}

func TestWrittenDataAndTextComeBack(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		element := data.Builtin(rapid.SampledFrom(data.BuiltinNames()).Draw(r, "type"))
		array, _ := data.New(element, rapid.IntRange(1, 3).Draw(r, "count"))
		_ = array.Randomize(rapid.Uint64().Draw(r, "seed"), "", "")
		c := &Case{
			Program: source.Program{Text: "kernel void k(global " + element.Name + " *p) {}"},
			Tests: []Test{{
				Stdout:   new(rapid.String().Draw(r, "stdout")),
				Launches: []Launch{{Kernel: "k", Global: []int{1}, Args: []Arg{{Buffer: &Buffer{Initial: array}, Expect: &data.Expectation{Array: array}}}}},
			}},
		}
		NewWithT(r).Expect(rewritten(t, c).Fingerprint()).To(Equal(c.Fingerprint()))
	})
}
