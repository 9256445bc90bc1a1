package workgroup

import (
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/rig"
)

func randomRange(random *rand.Rand) rig.Range {
	dimensions := 1 + random.IntN(3)
	upTo := func(most int) []int { return rig.Generate(dimensions, func(int) int { return 1 + random.IntN(most) }) }
	return rig.Range{Global: upTo(9), Local: upTo(5), Offset: upTo(100)}
}

func TestModelOfAShortGroup(t *testing.T) {
	over := rig.Range{Global: dims(7, 4), Local: dims(3, 2), Offset: dims(10, 20)}

	NewWithT(t).Expect(itemAt(over, 3*7+6)).To(Equal(item{
		globalID: triple{16, 23, 0}, localID: triple{0, 1, 0}, groupID: triple{2, 1, 0},
		globalSize: triple{7, 4, 1}, localSize: triple{1, 2, 1}, enqueuedSize: triple{3, 2, 1},
		numGroups: triple{3, 2, 1}, offset: triple{10, 20, 0},
	}))
}

func TestModelFillsEachGroupExactly(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		over := randomRange(random)
		members, sizes := map[triple]map[triple]bool{}, map[triple]int{}
		for place := range over.Count() {
			it := itemAt(over, place)
			if members[it.groupID] == nil {
				members[it.groupID], sizes[it.groupID] = map[triple]bool{}, it.localSize.product()
			}
			members[it.groupID][it.localID] = true
		}
		g.Expect(members).To(HaveLen(itemAt(over, 0).numGroups.product()), rangeKey(over))
		for group, ids := range members {
			g.Expect(ids).To(HaveLen(sizes[group]), rangeKey(over))
		}
	}
}

func TestOppositeMirrorsWithinTheGroup(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(3, 4))
	for range 50 {
		over := randomRange(random)
		over.Offset = nil
		for place := range over.Count() {
			it, other := itemAt(over, place), itemAt(over, opposite(over, place))

			g.Expect(other.groupID).To(Equal(it.groupID), rangeKey(over))
			g.Expect(it.localSize.place(it.localID)+it.localSize.place(other.localID)).To(Equal(it.localSize.product()-1), rangeKey(over))
		}
	}
}
