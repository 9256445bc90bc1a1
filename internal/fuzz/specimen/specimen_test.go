package specimen

import (
	"testing"

	. "github.com/onsi/gomega"
)

func TestEveryGeneratedKernelIsDefined(t *testing.T) {
	seen := map[string]bool{}
	for number := range uint64(60) {
		for _, s := range Program(1, number) {
			if _, err := s.Alone().Case(); err != nil {
				t.Fatalf("%s of program %d: %v\n%s", s.Kernel, number, err, s.Alone().Source())
			}
			for _, trait := range s.Traits() {
				seen[trait] = true
			}
		}
	}
	NewWithT(t).Expect(seen).To(HaveLen(len(traits)))
}

func TestASeedAndANumberFixTheProgram(t *testing.T) {
	g := NewWithT(t)
	fingerprint := func(seed, number uint64) string {
		c, err := Program(seed, number)[2].Case()
		g.Expect(err).NotTo(HaveOccurred())
		return c.Fingerprint()
	}
	g.Expect(fingerprint(7, 3)).To(Equal(fingerprint(7, 3)))
	g.Expect(fingerprint(7, 3)).NotTo(BeElementOf(fingerprint(7, 4), fingerprint(8, 3)))
}
