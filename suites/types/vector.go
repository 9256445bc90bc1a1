package types

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/emulator"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// vectorItems is the size of the one group that the kernels for vectors run in.
const vectorItems = 4

// moves are the outputs of swizzle.cl. Each gives lane i of the result for a work-item's vectors a and b.
var moves = []struct {
	name string
	lane func(a, b family.Data, i, item int) int64
}{
	{"reversed", func(a, _ family.Data, i, _ int) int64 { return a[len(a)-1-i] }},
	{"repeated", func(_, b family.Data, i, _ int) int64 { return b[i/2] }},
	{"scattered", func(a, _ family.Data, i, _ int) int64 { return a[(i+len(a)-1)%len(a)] }},
	{"ends", func(a, b family.Data, i, _ int) int64 { return slices.Concat(b[1:2], a[1:len(a)-1], b[:1])[i] }},
	{"splat", func(_, b family.Data, _, _ int) int64 { return b[1] }},
	{"looped", func(a, _ family.Data, i, item int) int64 { return a[(i+item)%len(a)] }},
	{"in_local", func(a, b family.Data, i, _ int) int64 { return slices.Concat(a[:1], b[:1], a[2:])[i] }},
	{"halves", func(a, b family.Data, i, _ int) int64 {
		if i%2 == 1 {
			return a[i-1]
		}
		return slices.Concat(b[(len(b)+1)/2:], a)[i]
	}},
}

var _ = Describe("vector", needs.C(1, 1), func() {
	It("moves lanes as swizzles and literals say", ID("swizzles"), rule.C("vector-components"), func() {
		family.Each(func(s family.Member) {
			scalar, width, room := vectorType(s.Value("type") + s.Value("width"))
			in := lanes(scalar, 2*vectorItems*room)
			outputs := Generate(len(moves), func(m int) output {
				return output{moves[m].name, Generate(vectorItems*width, func(i int) int64 {
					item := i / width
					return moves[m].lane(in[2*item*room:][:width], in[(2*item+1)*room:][:width], i%width, item)
				})}
			})

			runFilling(s.Kernel(), Items(vectorItems, vectorItems), []Arg{In(scalar.Encode(in))}, scalar, outputs)
		}, family.Load("types/swizzle.cl").Cross("type", "width").Every(4).Shared())
	})

	It("shuffles lanes by the low bits of a mask", ID("shuffle"), rule.C("miscellaneous-vector-functions"), func() {
		family.Each(func(s family.Member) {
			scalar, from, to := emulator.Scalar(s.Value("type")), number(s.Value("from")), number(s.Value("to"))
			in, masks := lanes(scalar, 2*vectorItems*from), Noise(vectorItems*to*scalar.Size)
			picked := func(among int) family.Data {
				return Generate(vectorItems*to, func(i int) int64 { return in[i/to*2*from+int(masks[i*scalar.Size])%among] })
			}

			runFilling(s.Kernel(), Items(vectorItems, vectorItems), []Arg{In(scalar.Encode(in)), In(masks)}, scalar,
				[]output{{"shuffle", picked(from)}, {"shuffle2", picked(2 * from)}})
		}, family.Load("types/shuffle.cl").Sample("type", "from", "to").Every(3).Shared())
	})

	It("loads and stores at a scalar's alignment, in every address space", ID("vload-vstore"), rule.C("vector-data-load-and-store-functions"), func() {
		family.Each(func(v family.Member) {
			scalar, width, _ := vectorType(v.Value("type") + v.Value("width"))
			in, want := lanes(scalar, 1+vectorItems*width), family.Unwritten(2+vectorItems*width)
			for item := range vectorItems {
				copy(want[1+(vectorItems-1-item)*width:], in[1+item*width:][:width])
			}

			runFilling(v.Kernel(), Items(vectorItems, vectorItems), []Arg{In(scalar.Encode(in)), In(scalar.Encode(in))}, scalar,
				[]output{{"from global", want}, {"from constant", want}, {"from private to local", want}, {"from local to private", want}})
		}, family.Load("types/vload.cl").Cross("width", "type").Every(5).Shared())
	})
})
