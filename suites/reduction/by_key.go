package reduction

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var byKeyBuilds = tiered{
	quick: []build{intSum, {scalar.Double, scalar.Max, "int", passed}},
	more:  []build{{scalar.Ulong, scalar.Mul, "size_t", declared}},
}

var _ = Describe("by-key", barriers, func() {
	for turn, s := range []struct{ id, does string }{
		{"walk-from-heads", "folds each run of equal keys from its first element"},
		{"segmented-scan", "folds runs of equal keys with a scan of structs"},
		{"flags-and-values", "folds runs of equal keys with a scan of two arrays and a carry in local memory"},
	} {
		It(s.does, ID(s.id), func() {
			Subcase("returning-key", func() {
				l := launch{intSum, 9, anySizes[turn]}
				expectRuns(l, kernelOf(s.id),
					keyed{[]int32{0, 0, 1, 1, 1, 0, 0, 2, 2}, l.OfAll(1, 2, 3, 4, 5, 6, 7, 8, 9)},
					keyed{[]int32{0, 1, 0, 2}, l.OfAll(3, 12, 13, 17)})
			})
			eachLaunch(byKeyBuilds.builds(), anySizes, turn, func(l launch) {
				input := keyed{runsOfKeys(l.n, 2*l.local), l.op.Inputs(l.Type, l.n)}
				expectRuns(l, kernelOf(s.id), input, input.folded(l.build))
			})
		})
	}
})

type keyed struct {
	keys   []int32
	values []scalar.Value
}

// runsOfKeys draws runs, most of them short and some up to longest, of few keys that keep coming back.
func runsOfKeys(n, longest int) []int32 {
	key, left := int32(0), 0
	return Generate(n, func(int) int32 {
		if left--; left < 0 {
			key, left = (key+1+Rand().Int32N(4))%5, Rand().IntN(longest+1)>>Rand().IntN(6)
		}
		return key - 2
	})
}

func (k keyed) folded(b build) (runs keyed) {
	for i, key := range k.keys {
		if i == 0 || key != k.keys[i-1] {
			runs.keys, runs.values = append(runs.keys, key), append(runs.values, b.op.Identity(b.Type))
		}
		last := &runs.values[len(runs.values)-1]
		*last = b.op.Apply(b.Type, *last, k.values[i])
	}
	return runs
}

// expectRuns gives the kernel room for a run of every element, so that a wrong count does no damage.
func expectRuns(l launch, kernel string, input, want keyed) {
	count, keys, folds, runs := Out[uint32](1), Out[int32](l.n), l.Out(l.n), len(want.keys)

	l.kernel("by_key.cl", kernel).
		Run(Items(l.local, l.local), count, keys, folds, In(input.keys), l.In(input.values), Value(uint32(l.n)), l.room(pairBytes))

	Expect(count).To(Hold([]uint32{uint32(runs)}), "the number of runs")
	Expect(keys).To(Hold(append(want.keys, Poison[int32](l.n)[runs:]...)), "the keys")
	Expect(folds).To(l.Hold(append(want.values, l.Poison(l.n)[runs:]...)), "the folds")
}
