package join

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var _ = Describe("concat", rule.C("work-item-functions"), func() {
	for turn, f := range forms {
		It(f.does, ID(f.id), func() {
			for i := range ByTier(1, len(typings)) {
				eachJoin(f, typings[(turn+i)%len(typings)], "", turn+i, scalar.Alone(f.kernel()))
			}
		})
	}

	It("gives the same when all those kernels share a program", ID("shared-program"), func() {
		for turn, f := range forms {
			for _, types := range ByTier(typings[1:2], typings[:2]) {
				eachJoin(f, types, f.id+"/", turn+2)
			}
		}
	})
})

// expectJoin asserts that copying each part to its corner makes the joined array, and changes nothing around it.
func expectJoin(f form, types typing, local Dims, j joining, options []string) {
	kernel := types.program(options).Kernel(f.kernel())
	to := strided(j.extent(), j.gap)
	out, want := types.element.Out(to.room(local)), types.element.Poison(to.room(local))

	var corner point
	for _, extent := range j.parts() {
		from := strided(extent, 2*j.gap)
		in := types.element.Any(from.room(local))
		over, tiles := f.launch(from.extent, to.extent, local)
		kernel.Run(over, out, types.layout(to), types.element.In(in), types.layout(from), types.fields(corner[:]),
			Value(int32(tiles[0])), Value(int32(tiles[1])))
		place(want, to, in, from, corner)
		corner[j.axis] += extent[j.axis]
	}

	Expect(out).To(types.element.Hold(want))
}

// form is a kernel of concat.cl.
type form struct {
	id, does string
	launch   func(from, to point, local Dims) (over Range, tiles Dims)
}

var forms = []form{
	{"tile-loops", "copies each part with nested strided loops, its shape in a struct", tiled(4)},
	{"guarded-tile-loops", "does the same under a guard on the outer dimensions", tiled(2)},
	{"element-per-item", "copies one element an item, and items past an edge return", tiled(1)},
	{"shifted-window", "covers the output, and copies where the shifted position lies in the part", overOutput},
	{"flat-index", "takes one index apart in a helper that gets the shapes by value", tiled(4)},
	{"staged", "copies through a tile of local memory", tiled(1)},
}

func (f form) kernel() string { return strings.ReplaceAll(f.id, "-", "_") }

// tiled launches enough groups for each plane that an item has at most that many elements in each direction.
func tiled(perItem int) func(from, to point, local Dims) (Range, Dims) {
	return func(from, _ point, local Dims) (Range, Dims) {
		tiles := Dims{Tiles(from[0], perItem*local[0]), Tiles(from[1], perItem*local[1])}
		return Range{Local: local, Global: []int{tiles[0] * local[0] * from[2], tiles[1] * local[1] * from[3]}}, tiles
	}
}

func overOutput(_, to point, local Dims) (Range, Dims) {
	return Covering(Dims{local[0], local[1], 1}, to[:]...), Dims{1, 1}
}

// typing is the type of the elements, and that of the numbers in a shape.
type typing struct{ element, extent *scalar.Type }

var typings = []typing{{scalar.Double, scalar.Long}, {scalar.Float, scalar.Int}, {scalar.Uchar, scalar.Long}}

func (t typing) program(options []string) *Program {
	t.extent.Require()
	return t.element.Program("join/concat.cl", append(options, Define("EXTENT", t.extent))...)
}

func (t typing) layout(l layout) Arg {
	return t.fields(slices.Concat(l.extent[:], l.stride[:], []int{l.offset}))
}

func (t typing) fields(numbers []int) Arg {
	return t.extent.Struct(Generate(len(numbers), func(i int) scalar.Value { return t.extent.Of(int64(numbers[i])) }))
}

// joining is arrays that have the same extents but along one axis.
type joining struct {
	first     Dims
	axis, gap int
}

// parts returns the first array's extents, those of one that is one longer, and those of a single slice.
func (j joining) parts() []point {
	parts := slices.Repeat([]point{{1, 1, 1, 1}}, 3)
	for i := range parts {
		copy(parts[i][:], j.first)
	}
	parts[1][j.axis]++
	parts[2][j.axis] = 1
	return parts
}

func (j joining) extent() point {
	whole := j.parts()[0]
	whole[j.axis] = 2*whole[j.axis] + 2
	return whole
}

var (
	firstParts = []Dims{{1}, {2, 3}, {1, 17}, {31, 8}, {257}, {5, 3, 2}, {3, 2, 3, 2}, {64, 33}}
	groupSizes = []Dims{{32, 8}, {5, 3}, {16, 16}, {1, 7}}
)

// eachJoin runs each shape along two axes, or in the full tier all four, with and without gaps.
func eachJoin(f form, types typing, prefix string, turn int, options ...string) {
	for step := range ByTier(1, 2) {
		local := groupSizes[(turn+step)%len(groupSizes)].Fitted()
		for i, first := range firstParts {
			for axis := range maxRank {
				if !Full() && (i+turn+axis)%2 == 0 {
					continue
				}
				j := joining{first, axis, (i + step + axis/2) % 2}
				Subcase(Key("%s%v/%v/axis=%d/gap=%d/local=%v", prefix, types.element, first, axis, j.gap, local), func() {
					if first.Count() > 30 {
						SkipIfSlow()
					}
					expectJoin(f, types, local, j, options)
				})
			}
		}
	}
}
