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

var _ = Describe("object", needs.C(2, 0), func() {
	object := func(kernel string) *Kernel {
		return Dev.Program(kernels.Source("atomic/objects.cl"), Dev.Std()).Kernel(kernel)
	}

	It("lets one item find a cleared flag clear", ID("flag"), rule.C("atomic_flag_test_and_set"), func() {
		for _, in := range []space{global, local} {
			Subcase(string(in), func() {
				const groups, rounds = items / groupSize, 20
				winners := In(make([]uint32, groups))

				object("elect_"+string(in)).RunBriefly(Items(items, groupSize), winners, In(make([]uint32, groups)), Value(uint32(rounds)))

				Expect(winners).To(Hold(slices.Repeat([]uint32{rounds}, groups)))
			})
		}
	})

	It("loads what another item stored before a barrier", ID("load-and-store"), rule.C("atomic_load"), func() {
		values, out := Ints[float32](items, 1, 1<<24), Out[float32](items)

		object("pass_round").RunBriefly(Items(items, groupSize), out, In(values), Local(4*groupSize))

		Expect(out).To(Hold(Generate(items, func(item int) float32 { return values[item-item%groupSize+(item+2)%groupSize] })))
	})
})
