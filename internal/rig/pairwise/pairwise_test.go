package pairwise_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/rig/pairwise"
)

func TestCoverMeetsEveryPairInFewCombinations(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	for range 100 {
		sizes := make([]int, 2+random.IntN(5))
		for i := range sizes {
			sizes[i] = 1 + random.IntN(7)
		}

		chosen := pairwise.Cover(sizes...)

		for a := range sizes {
			for b := range a {
				met := map[[2]int]bool{}
				for _, combination := range chosen {
					met[[2]int{combination[a], combination[b]}] = true
				}
				g.Expect(met).To(HaveLen(sizes[a]*sizes[b]), "%v", sizes)
			}
		}
		g.Expect(len(chosen)).To(BeNumerically("<=", 3*slices.Max(sizes)*slices.Max(sizes)), "%v", sizes)
		g.Expect(pairwise.Cover(sizes...)).To(Equal(chosen))
	}
}
