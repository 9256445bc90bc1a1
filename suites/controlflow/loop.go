package controlflow

import (
	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("loop", rule.C("the-opencl-c-programming-language"), func() {
	It("runs each work-item's own rounds, whatever the loop's form and counter", ID("forms"), Heavy, func() {
		loops := family.Load("controlflow/loop.cl").Sample("form", "count=uniform,data", "exit=none,break", "type=int,uchar", "body=recurrence,closed-form")
		family.Each(checkLoop, loops.Shared(), family.Unoptimised(loops.Every(7).Shared()))
	})

	It("has each work-item's own values after it leaves a loop early", ID("exits"), func() {
		loops := family.Load("controlflow/loop.cl").Sample("exit=break,continue,return,goto", "body=swap,last-value,switch", "form=down,do-while,triangle", "count=uniform,id", "type=uint,long,short")
		family.Each(checkLoop, loops.Shared())
	})

	It("leaves idle lanes alone in groups that do not fill a SIMD register", ID("partial-widths"), func() {
		loops := family.Load("controlflow/loop.cl").Cross("local=1,3,7,9,17,33", "count=some", "exit=return", "body=store")
		family.Each(checkLoop, loops.Shared())
	})

	It("runs a guarded loop whose ends depend on the id", ID("spans"), func() {
		family.Each(func(span family.Member) {
			over := span.Groups(2)
			span.Check(over, family.Unwritten(3*over.Count()), family.Data{int64(over.Local[0] + 1)})
		}, family.Load("controlflow/span.cl").Sample("ends", "last", "local").Shared())
	})

	It("keeps the last counter of an inner loop that only some work-items enter", ID("inner-counter"), func() {
		family.Each(func(loop family.Member) {
			loop.Check(Items(32, 16), family.Unwritten(32), family.Data{2})
		}, family.Load("controlflow/counter.cl").Sample("inner", "outer", "kept", "size").SharedBy("inner"))
	})

	It("runs every round of a very long loop", ID("long"), func() {
		for _, loop := range family.Load("controlflow/long.cl").Cross("form").Shared() {
			for _, rounds := range ByTier([]int64{300, 70_000}, []int64{300, 33_000, 65_535, 65_536, 70_000, 1_100_000}) {
				Subcase(Key("%s/rounds=%d", loop.Key, rounds), func() {
					if rounds > 300 {
						SkipIfSlow()
					}
					loop.Check(loop.Groups(1), family.Unwritten(2), family.Data{rounds})
				})
			}
		}
	})
})

func checkLoop(loop family.Member) {
	over := loop.Groups(2)
	n := over.Count()
	for _, rounds := range []int64{0, 1, 2, 9} {
		for _, limit := range []int64{15, 11} { // with 15 no exit is taken
			loop.Check(over, family.Unwritten(n), fixedData(n), family.Data{rounds}, family.Data{limit})
		}
	}
}

// fixedData is for kernels that branch on their data: with seeded data, which paths run would depend on the seed.
func fixedData(n int) family.Data {
	return Generate(n, func(i int) int64 { return int64(i*37%251 + 1) })
}
