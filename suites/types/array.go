package types

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("array", rule.C("private-or-private"), func() {
	It("gives each work-item its own array, indexed at run time", ID("private"), func() {
		arrays := family.Load("types/array.cl")
		const uses = "use=scattered,shifted,matrix,through-helper,over-barrier"
		family.Each(checkArray, arrays.Sample(uses, "length=5,70", "type=uchar,float").AndInFull(arrays.Sample(uses, "length=5,1024", "type=int,long")).Shared())
	})

	It("applies two updates in a row, whether or not their indices meet", ID("updated"), func() {
		family.Each(func(array family.Member) {
			array.Check(Items(16, 8), family.Unwritten(16), Generate(16, func(i int) int64 { return int64(3*i + i/4) }))
		}, family.Load("types/updated.cl").Cross("first", "update").Shared())
	})

	It("sets what an initialiser leaves out to zero, each time that it is reached", ID("initialised"), func() {
		family.Each(checkArray, family.Load("types/array.cl").Sample("use=initialised,cleared-each-round", "length=5,70", "type=uchar,float").Shared())
	})

	It("holds kilobytes for each work-item of a small group", ID("large"), func() {
		family.Each(func(a family.Member) { checkLarge(a, Items(32, 16)) }, family.Load("types/large.cl").Cross("kib").Shared())
	})

	It("holds kilobytes, or says that it cannot, in groups of a size that it chooses", ID("large-in-any-group"), func() {
		SkipIfSlow()
		family.Each(func(a family.Member) { checkLarge(a, Items(16384, 0)) }, family.Load("types/large.cl").Cross("kib=4").Alone())
	})

	It("reads tables of constants, declared or passed", ID("constant"), rule.C("constant-or-constant"), func() {
		tables := family.Load("types/constant.cl")
		chosen := tables.Cross("scope=program", "table")

		family.Each(func(t family.Member) {
			over := t.Groups(2)
			args := []family.Data{family.Unwritten(2 * over.Count()), {4}}
			if t.Value("scope") == "argument" {
				args = append(args, small(7*t.Scalars(2)))
			}
			t.Check(over, args...)
		}, chosen.Shared(), tables.Cross("scope=kernel,argument", "table=chars,structs").AndInFull(tables.Cross("scope=kernel,argument", "table")).Shared())
	})
})

func checkArray(array family.Member) {
	over := array.Groups(2)
	n := over.Count()
	array.Check(over, family.Unwritten(n), small(n), family.Data{int64(n)})
}

func checkLarge(array family.Member, over Range) {
	const used = 8
	Large()
	n := over.Count()
	out := Out[int32](n)

	array.Kernel().Run(over, out, Value(int32(used)))

	Expect(out).To(Hold(Generate(n, func(item int) int32 { return int32(3*item + item%used) })))
}
