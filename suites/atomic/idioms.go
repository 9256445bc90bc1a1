package atomic

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("idiom", rule.C("atomic-legacy"), needs.C(1, 1), func() {
	for _, s := range []struct {
		id, does string
		// groups is enough to keep several compute units busy at once.
		groups int
	}{
		{"tickets", "hands out each ticket of a counter once", 8192},
		{"reserve", "reserves places in the group first, and then the group's in the whole", 8192},
		{"retry", "draws each ticket once with a loop of atomic_cmpxchg", 32},
	} {
		It(s.does, ID(s.id), func() {
			for _, launch := range []struct{ groups, local, rounds int }{{1, 20, 1}, {2, 20, 3}, {s.groups, 20, 3}} {
				Subcase(Key("groups=%d/local=%d/rounds=%d", launch.groups, launch.local, launch.rounds), func() {
					if launch.groups > 2 {
						SkipIfSlow()
					}
					total := launch.groups * launch.local * launch.rounds
					next, drawn := In([]uint32{0}), In(slices.Repeat([]uint32{7}, total))

					idiom(s.id).RunBriefly(Items(launch.groups*launch.local, launch.local), next, drawn, Value(uint32(total)), Value(uint32(launch.rounds)))

					Expect(next).To(Hold([]uint32{uint32(total)}), "the counter")
					Expect(drawn).To(Hold(Generate(total, func(ticket int) uint32 { return 7 + uint32(ticket) })), "the tickets")
				})
			}
		})
	}

	It("relaxes a graph with atomic_min until a round changes nothing", ID("until-stable"), func() {
		for _, nodes := range ByTier([]int{61}, []int{13, 61, 256}) {
			Subcase(Key("nodes=%d", nodes), func() {
				edges, distances := Ints[uint32](2*nodes, 0, int64(nodes-1)), Out[uint32](nodes)

				idiom("relax").RunBriefly(Items(nodes, nodes), distances, In(edges), Local(4*nodes))

				Expect(distances).To(Hold(distancesFromFirst(edges)))
			})
		}
	})
})

func idiom(kernel string) *Kernel {
	return Dev.Program(kernels.Source("atomic/idioms.cl")).Kernel(kernel)
}

// distancesFromFirst searches a graph with two edges a node. One that cannot be reached gets the number of nodes.
func distancesFromFirst(edges []uint32) []uint32 {
	nodes := len(edges) / 2
	distances := slices.Repeat([]uint32{uint32(nodes)}, nodes)
	distances[0] = 0
	for queue := []uint32{0}; len(queue) > 0; queue = queue[1:] {
		for _, next := range edges[2*queue[0]:][:2] {
			if distances[next] == uint32(nodes) {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}
