package reduction

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// spreads draw one sample each.
var spreads = []struct {
	name string
	draw func(bins int) int
}{
	{"one-bin", func(bins int) int { return bins - 1 }},
	{"skewed", func(bins int) int { return Rand().IntN(bins) >> Rand().IntN(8) }},
	{"any-byte", func(int) int { return Rand().IntN(256) }},
}

var _ = Describe("histogram", rule.C("atomic-legacy"), needs.C(1, 1), func() {
	for turn, s := range []struct{ id, does string }{
		{"global-atomics", "counts straight into global memory"},
		{"local-atomics", "counts in local memory, and adds the groups' counts"},
		{"packed-copies", "counts in several local copies, two counters to a word"},
		{"private-counters", "counts in private arrays that stay live across barriers"},
	} {
		It(s.does, ID(s.id), func() {
			lengths, binCounts, locals := []int{1, 255, 1009, 10007}, []int{1, 17, 256}, sample([]int{100, 64, 256, 5}, turn, ByTier(1, 4))
			for _, pick := range Combinations(len(lengths), len(binCounts), len(spreads), len(locals)) {
				n, bins, spread, local := lengths[pick[0]], binCounts[pick[1]], spreads[pick[2]], locals[pick[3]]
				Subcase(Key("n=%d/bins=%d/%s/local=%d", n, bins, spread.name, local), func() {
					if n > 1009 || local > 5 && s.id == "private-counters" {
						SkipIfSlow()
					}
					samples, before := Generate(n, func(int) uint8 { return uint8(spread.draw(bins)) }), Ints[uint32](bins, 1, 1000)
					counts, want := In(before), slices.Clone(before)
					for _, sample := range samples {
						if int(sample) < bins {
							want[sample]++
						}
					}

					Dev.Program(kernels.Source("reduction/histogram.cl")).Kernel(kernelOf(s.id)).
						Run(Items(gridGroups*local, local), counts, In(samples), Value(int32(n)), Value(int32(bins)))

					Expect(counts).To(Hold(want))
				})
			}
		})
	}
})
