package join

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("relational", rule.C("synchronization-functions"), needs.C(1, 1), func() {
	It("compares every row with every other", ID("nested-loop"), func() {
		eachPairOfTables(64, func(t tables) { t.expectPartners("nested_loop") })
	})

	It("does the same a tile of local memory at a time", ID("block-nested-loop"), func() {
		eachPairOfTables(7, func(t tables) { t.expectPartners("block_nested_loop") })
	})

	It("sorts both sides with a bitonic network, and merges them", ID("sort-merge"), func() {
		eachPairOfTables(64, func(t tables) { t.expectPartners("merge", t.sorted(t.left), t.sorted(t.right)) })
	})

	It("claims slots of a hash table with atomic_cmpxchg, and probes it", ID("hash-open-addressing"), rule.C("atomic-legacy"), func() {
		eachPairOfTables(7, func(t tables) {
			rows := len(t.right)
			table := In(slices.Repeat([]uint32{math.MaxUint32}, rows+rows/2+1))
			slots := Value(uint32(table.Len))

			joinKernel("build_open").Run(Covering(Dims{t.local}, rows), table, slots, In(t.right), Value(uint32(rows)))

			t.expectPartners("probe_open", table, slots)
		})
	})

	It("chains a hash table in local memory with atomic_xchg, and probes it", ID("hash-local-chains"), rule.C("atomic-legacy"), func() {
		eachPairOfTables(64, func(t tables) { t.expectPartners("local_chains", Local(4*len(t.right))) })
	})
})

// tables are two columns of keys, and the size of the groups that join them.
type tables struct {
	left, right []int32
	local       int
}

// keyings draw the key of a row on one side, 0 or 1, where the right side has that many rows.
var keyings = []struct {
	name string
	key  func(side, row, rows int) int
}{
	{"unique", func(side, row, rows int) int { return (row*(1-2*side) + side*rows/2) * 7919 }},
	{"duplicate", func(_, _, rows int) int { return Rand().IntN(rows/3+1) - rows/6 }},
	{"skewed", func(_, _, rows int) int { return Rand().IntN(rows) >> Rand().IntN(bits.Len(uint(rows))) }},
	{"absent", func(side, _, rows int) int { return 2*Rand().IntN(rows) + side }},
	{"extreme", func(_, _, _ int) int { return math.MaxInt32*(Rand().IntN(3)-1) - Rand().IntN(2) }},
}

// eachPairOfTables uses groups of that size, and in the full tier others too.
func eachPairOfTables(usual int, body func(tables)) {
	sizes, locals := []Dims{{1, 1}, {13, 2}, {3, 31}, {64, 65}, {257, 128}, {127, 251}}, FittedSizes(ByTier([]int{usual}, []int{1, 7, 64, 128})...)
	for _, pick := range Combinations(len(sizes), len(keyings), len(locals)) {
		rows, keying, local := sizes[pick[0]], keyings[pick[1]], locals[pick[2]]
		Subcase(Key("rows=%v/%s/local=%d", rows, keying.name, local), func() {
			if rows[1] > 65 {
				SkipIfSlow()
			}
			column := func(side int) []int32 {
				return Generate(rows[side], func(row int) int32 { return int32(keying.key(side, row, rows[1])) })
			}
			body(tables{column(0), column(1), local})
		})
	}
}

func joinKernel(name string) *Kernel {
	var options []string
	if slices.Contains([]string{"build_open", "probe_open", "local_chains"}, name) {
		options = []string{"-DHASH"}
	}
	return Dev.Program(kernels.Source("join/relational.cl"), options...).Kernel(name)
}

// sorted sorts the rows on the device, and asserts their order before another kernel uses them as indices.
func (t tables) sorted(keys []int32) Arg {
	order, padded := Out[uint32](len(keys)), 1<<bits.Len(uint(len(keys)-1))
	want := Generate(len(keys), func(row int) uint32 { return uint32(row) })
	slices.SortStableFunc(want, func(a, b uint32) int { return cmp.Compare(keys[a], keys[b]) })

	joinKernel("sort_rows").Run(Items(t.local, t.local), order, In(keys), Value(uint32(len(keys))), Value(uint32(padded)), Local(8*padded))

	Expect(order).To(Hold(want), "the sorted rows")
	return order
}

// expectPartners asserts that the kernel finds, for each row on the left, exactly the rows on the right with its key.
func (t tables) expectPartners(kernel string, more ...Arg) {
	var want []uint32
	wantCounts, starts := make([]uint32, len(t.left)), make([]uint32, len(t.left)+1)
	for l, key := range t.left {
		for r, other := range t.right {
			if other == key {
				want = append(want, uint32(r))
			}
		}
		starts[l+1] = uint32(len(want))
		wantCounts[l] = starts[l+1] - starts[l]
	}
	counts, partners := Out[uint32](len(t.left)), Out[uint32](len(want))

	joinKernel(kernel).Run(Covering(Dims{t.local}, len(t.left)), append([]Arg{
		counts, partners, In(starts), In(t.left), Value(uint32(len(t.left))), In(t.right), Value(uint32(len(t.right))),
	}, more...)...)

	Expect(counts).To(Hold(wantCounts), "the number of partners")
	Expect(partners).To(Hold(want), "the partners")
}
