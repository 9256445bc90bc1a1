package reduction

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/scalar"
)

// pairBytes is the most that a value and a 32-bit number take in a struct.
const pairBytes = 16

var _ = Describe("arg-min", barriers, needs.C(1, 1), func() {
	extremeSpecs(0, tiered{
		quick: []build{{scalar.Float, scalar.Min, "int", declared}},
		more:  []build{{scalar.Uchar, scalar.Min, "uint", passed}},
	})
})

var _ = Describe("arg-max", barriers, needs.C(1, 1), func() {
	extremeSpecs(1, tiered{
		quick: []build{{scalar.Long, scalar.Max, "uint", passed}},
		more:  []build{{scalar.Short, scalar.Max, "size_t", declared}},
	})
})

func extremeSpecs(turn int, all tiered) {
	for i, s := range []struct{ id, does string }{
		{"struct-pairs", "finds the first extreme with structs of value and position"},
		{"parallel-arrays", "finds the first extreme with values and positions in two arrays"},
		{"positions-only", "finds the first extreme with a tree of positions"},
		{"value-then-position", "finds the extreme value, and then the first position that has it"},
	} {
		It(s.does, ID(s.id), func() {
			eachLaunch(all.builds(), powersOfTwo, turn+i, func(l launch) {
				values, where := l.inputs(), Out[uint32](1)
				extreme := l.op.Fold(l.Type, values)
				if l.n%3 != 0 {
					values[Rand().IntN(l.n)] = extreme // a tie
				}

				l.kernel("extreme.cl", kernelOf(s.id)).Run(Items(l.local, l.local), where, l.In(values), Value(uint32(l.n)), l.room(pairBytes))

				Expect(where).To(Hold([]uint32{uint32(slices.Index(values, extreme))}))
			})
		})
	}
}
