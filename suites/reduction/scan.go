package reduction

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var scanBuilds = tiered{
	quick: []build{intSum, {scalar.Long, scalar.Max, "size_t", passed}},
	more:  []build{floatSum, {scalar.Ushort, scalar.Add, "int", declared}},
}

var _ = Describe("scan", barriers, func() {
	for turn, s := range []struct {
		id, does string
		locals   []int
		perItem  int
	}{
		{"in-place", "reads a neighbour, waits, and overwrites its own value", anySizes, 1},
		{"padded-unrolled", "does the same in steps that are written out, with padding in place of a guard", []int{16, 5, 8}, 1},
		{"double-buffered", "goes back and forth between two rows of local memory", anySizes, 1},
		{"up-and-down-sweep", "sweeps up a tree and down again", powersOfTwo, 2},
		{"raking", "keeps a private array while one item scans the totals", anySizes, 4},
	} {
		It(s.does, ID(s.id), func() {
			eachLaunch(scanBuilds.builds(), s.locals, turn, func(l launch) {
				expectScanOfBlocks(l, l.kernel("scan.cl", kernelOf(s.id)), s.perItem*l.local)
			})
		})
	}

	It("carries a total from tile to tile in one group", ID("running-carry"), func() {
		eachLaunch(scanBuilds.builds(), anySizes, 0, func(l launch) {
			expectScanOfBlocks(l, l.kernel("scan.cl", "running_carry"), l.n)
		})
	})

	It("carries a total between calls of work_group_scan", ID("collective"), rule.C("work-group-functions"), needs.WorkGroupFunctions, func() {
		eachLaunch(ByTier([]build{intSum}, scanBuilds.quick), anySizes, 2, func(l launch) {
			expectScanOfBlocks(l, l.program("collective.cl", Dev.Std()).Kernel("scan"), l.n)
		})
	})

	It("scans the blocks, scans their totals, and spreads those back", ID("multi-pass"), func() {
		eachLaunch(ByTier([]build{intSum}, scanBuilds.builds()), anySizes[:3], 0, func(l launch) {
			values := l.op.Inputs(l.Type, l.n)

			prefixes := scanInPasses(l, l.program("scan.cl"), l.In(values), l.n)

			Expect(prefixes).To(l.Hold(l.op.Scan(l.Type, values)[1:]))
		})
	})
})

// expectScanOfBlocks asserts that each group gives the inclusive scan of its block of the values.
func expectScanOfBlocks(l launch, kernel *Kernel, block int) {
	values := l.op.Inputs(l.Type, l.n)
	var want []scalar.Value
	for share := range slices.Chunk(values, block) {
		want = append(want, l.op.Scan(l.Type, share)[1:]...)
	}

	Expect(l.run(kernel, Tiles(l.n, block), values, l.n)).To(l.Hold(want))
}

func scanInPasses(l launch, program *Program, values Arg, n int) Arg {
	over, count, prefixes := Covering(Dims{l.local}, n), Value(uint32(n)), l.Out(n)
	program.Kernel("in_place").Run(over, prefixes, values, count, l.room(l.Bytes))
	if blocks := Tiles(n, l.local); blocks > 1 {
		totals := l.Out(blocks)
		program.Kernel("gather_totals").Run(over, totals, prefixes, count)
		program.Kernel("spread_totals").Run(over, prefixes, scanInPasses(l, program, totals, blocks), count)
	}
	return prefixes
}
