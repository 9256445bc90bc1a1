package controlflow

import (
	"math"
	"slices"

	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

const (
	affineShapes   = "shape=plain,plus,minus,from-bound,from-literal,negated,range"
	compoundShapes = "shape=swapped,scaled,halo,window,outside,two-uppers,with-uniform,with-literal,shifted,halved,clamped,unsigned"
)

var _ = Describe("guard", rule.C("operators-relational"), func() {
	It("runs a statement for just the work-items whose id meets an inequality", ID("inequalities"), Heavy, func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(guards.Cross(affineShapes, "id=global,tile,local", "compare=lt,le,gt,ge").SharedBy("shape"))
	})

	It("does so whatever the id's type and dimension, and whatever the guarded statement", ID("forms"), Heavy, func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(guards.Sample("use", "along=x-offset,x-of-2,y,z", "compare=lt,ge,eq,ne", "id=global,tile,sized,group", "type=int,long,short", "bounds=scalars,buffer", "size", "shape=plain,plus,range").Shared())
	})

	It("does so where the bounds are in a struct that is passed by value", ID("struct-bounds"), func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(guards.Sample("bounds=struct", "shape=plain,halo", "compare=lt,ge", "type=int,long", "id=global,sized", "along=x,y", "use=if,loop").Shared())
	})

	It("does so where the id is scaled, or the guard has several parts", ID("compound"), Heavy, func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(guards.Sample(compoundShapes, "compare=lt,ge", "id=global,tile", "use=if,return").
			AndInFull(guards.Sample(compoundShapes, "compare=le,gt,eq,ne", "id", "type=int,long")).Shared())
	})

	It("does so where the id is unsigned, and may wrap", ID("unsigned"), func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(guards.Sample("shape=plain,plus,minus,from-bound", "type=uint,ulong", "compare=lt,ge", "id=global,local", "use=if,return").Shared())
	})

	It("lets the work-items that a guard singles out use their id", ID("single-item"), func() {
		family.Each(checkChosen, family.Load("controlflow/chosen.cl").Sample("use=built-in,break", "id", "guard").SharedBy("use"))
	})

	// Apart from single-item, whose crashes would use up the budget before these ran.
	It("counts every atomic call of the work-items that a guard singles out", ID("single-item-atomic"), func() {
		family.Each(checkChosen, family.Load("controlflow/chosen.cl").Cross("use=atomic", "id=local,row", "guard=if").Alone())
	})

	It("does so in a program of its own", ID("alone"), func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(guards.Sample("shape=plus,from-literal,negated", "compare=lt,ge", "id=tile,local", "size").Alone())
	})

	It("does so without optimisation", ID("unoptimised"), func() {
		guards := family.Load("controlflow/guard.cl")
		checkGuards(family.Unoptimised(guards.Sample("compare", "id", "shape=plus,range", "use", "along").Every(6).Shared()))
	})

	It("does so whichever kernel comes before it in the program", ID("after-another-kernel"), func() {
		guards := family.Load("controlflow/guard.cl")
		bystanders := guards.Cross("shape=plus,from-bound,from-literal,range", "compare=gt", "id=tile").
			AndInFull(guards.Cross(affineShapes, "compare=lt,ge", "id=tile"))
		checkGuards(guards.Cross("shape=plain,range", "compare=lt", "id=global").After(bystanders))
	})

	It("builds a guard on a long id after a kernel that guards on an equality", ID("after-an-equality"), func() {
		guards := family.Load("controlflow/guard.cl")
		family.Each(func(guard family.Member) {
			guard.Check(guardRanges["x"], family.Unwritten(32), family.Data{3}, family.Data{20})
		}, guards.Cross("shape=window", "compare=ne", "type=long").After(guards.Cross("shape=halo", "compare=eq", "id=local")))
	})
})

// bounds holds pairs of a and b. The ids run from 0 to 31.
var bounds = []struct {
	class string
	pairs [][2]int64
}{
	{"negative", [][2]int64{{-1, 20}, {-5, 7}, {-16, -3}, {-21, 5}, {-40, 50}}},
	{"inside", [][2]int64{{0, 0}, {1, 18}, {3, 9}, {15, 16}, {16, -2}, {21, 30}, {31, 4}}},
	{"past", [][2]int64{{32, 40}, {70, 3}, {1<<32 + 5, 1<<32 + 20}}},
	{"extreme", [][2]int64{{math.MaxInt32, 5}, {math.MinInt32, 5}, {2, math.MaxInt32}}},
}

var guardRanges = map[string]Range{
	"x":        Items(32, 16),
	"x-offset": {Global: []int{32}, Local: []int{16}, Offset: []int{3}},
	"x-of-2":   {Global: []int{32, 2}, Local: []int{16, 2}},
	"y":        {Global: []int{2, 32}, Local: []int{2, 16}},
	"z":        {Global: []int{1, 2, 32}, Local: []int{1, 2, 16}},
}

func checkGuards(guards []family.Member) {
	for _, guard := range guards {
		over := guardRanges[guard.Value("along")]
		for _, b := range bounds {
			Subcase(guard.Key+"/"+b.class, func() {
				for _, pair := range b.pairs {
					args := []family.Data{family.Unwritten(over.Count()), pair[:]}
					if guard.Value("bounds") == "scalars" {
						args = slices.Replace(args, 1, 2, pair[:1], pair[1:])
					}
					// An extreme bound overflows in some guards, which is undefined.
					if b.class != "extreme" || guard.Defined(over, args...) {
						guard.Check(over, args...)
					}
				}
			})
		}
	}
}

func checkChosen(chosen family.Member) {
	over := Range{Global: []int{32, 4}, Local: []int{16, 4}}
	allBits := Generate(over.Count(), func(i int) int64 { return int64(i+1) * 2654435761 })
	chosen.Check(over, family.Unwritten(len(allBits)), allBits)
}
