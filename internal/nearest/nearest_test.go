package nearest

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestName(t *testing.T) {
	known := []string{"pocl-7.1", "pocl-6.0", "intel-2026.2.0", "clover", "rusticl"}
	for typed, want := range map[string]string{
		"pocl7.1": "pocl-7.1", "POCL-6": "pocl-6.0", "intel": "intel-2026.2.0", "rustcl": "rusticl",
	} {
		NewWithT(t).Expect(Name(typed, known)).To(Equal(want), typed)
	}
}

func TestUnknown(t *testing.T) {
	g := NewWithT(t)
	g.Expect(Unknown("suite", "bufer", []string{"join", "buffer"})).To(MatchError(`unknown suite "bufer"; did you mean "buffer"?`))
	g.Expect(Unknown("suite", "a\x1b", nil)).To(MatchError(`unknown suite "a\x1b"`))
}
