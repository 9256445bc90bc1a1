package types

import (
	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("async-copy", rule.C("async-copies"), needs.C(1, 1), func() {
	It("has copied every element, and no more, once its event is waited for", ID("both-ways"), func() {
		const groups, size = 2, 6
		for _, c := range family.Load("types/async.cl").Cross("copy", "element").Every(3).Shared() {
			scalar, _, room := vectorType(c.Value("element"))
			stride := 1
			if c.Value("copy") == "strided" {
				stride = 3
			}
			for _, count := range []int{2, size, 23} {
				Subcase(Key("%s/count=%d", c.Key, count), func() {
					n := groups * count
					in, gathered, scattered := lanes(scalar, n*stride*room), make(family.Data, n*room), family.Unwritten(n*stride*room)
					for i := range n {
						copy(gathered[i*room:], in[i*stride*room:][:room])
						copy(scattered[i*stride*room:], in[i*room:][:room])
					}

					runFilling(c.Kernel(), Items(groups*size, size), []Arg{In(scalar.Encode(in))}, scalar,
						[]output{{"to local", gathered}, {"to global", scattered}}, Value(int32(count)), Value(int32(stride)))
				})
			}
		}
	})
})
