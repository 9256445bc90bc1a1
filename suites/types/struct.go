package types

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

const madeInKernel = "origin=literal,global,constant"

var _ = Describe("struct", rule.C("private-or-private"), func() {
	structs := func(axes ...string) family.Set { return family.Load("types/struct.cl").Sample(axes...) }

	It("reads and copies a struct that is a kernel's argument", ID("argument-read"), func() {
		family.Each(checkStruct, structs("origin=argument", "layout=ints,padded,nested,large", "route=read,assigned", "index=item,uniform").SharedBy("route"))
	})

	It("gives each work-item its own copy of a kernel's argument", ID("argument-changed"), func() {
		changed := structs("origin=argument", "layout=ints,padded,large", "route=changed,over-barrier", "index=item,literal")
		family.Each(checkStruct, changed.Shared(), family.Unoptimised(changed.Every(7).Alone()))
	})

	It("gives a helper its own copy of a struct, and takes one back", ID("to-helper"), func() {
		passed := structs("route=by-value,returned,by-pointer", "layout=ints,padded,nested,pair", madeInKernel, "index=uniform,item")
		family.Each(checkStruct, passed.Shared(), family.Unoptimised(passed.Every(7).Shared()))
	})

	It("keeps copies apart, in private, local and global memory", ID("copies"), func() {
		family.Each(checkStruct, structs("route=assigned,selected,swapped,through-local,through-global,over-barrier", "layout=padded,large", "origin=literal,global").Shared())
	})

	It("copies a struct whose size is no multiple of a word", ID("odd-size"), func() {
		family.Each(checkStruct, family.Load("types/struct.cl").Cross("layout=bytes", "route=assigned", madeInKernel).Shared())
	})

	It("finds each member where its alignment puts it", ID("vector-members"), rule.C("alignment-of-types"), func() {
		members := family.Load("types/members.cl")
		family.Each(checkMembers, members.Cross("passed=value", "vector").AndInFull(members.Cross("passed=global,constant", "vector")).Shared(),
			members.Cross("packing=packed,aligned", "passed=global,constant", "vector=int3").Shared())
	})
})

func checkStruct(s family.Member) {
	over, box := s.Groups(2), s.Scalars(1)
	n := over.Count()
	for _, at := range []int64{0, 3} {
		args := []family.Data{family.Unwritten(2 * n), small(2 * n * box), {at}}
		if s.Value("origin") == "argument" {
			args = append(args, small(box + 5)[5:])
		}
		s.Check(over, args...)
	}
}

func checkMembers(m family.Member) {
	const before, first, last, after = -3, 17, -2000, 3000
	scalar, width, room := vectorType(m.Value("vector"))
	vector := small(room)

	vectorAlign, shortAlign, boxAlign := room*scalar.Size, 2, room*scalar.Size
	switch m.Value("packing") {
	case "packed":
		vectorAlign, shortAlign, boxAlign = 1, 1, 1
	case "aligned":
		boxAlign = 128
	}
	box := append(padded([]byte{first}, vectorAlign), scalar.Encode(vector)...)
	box = padded(append(padded(box, shortAlign), cl.BytesOf(int16(last))...), boxAlign)

	passed, out := Arg(Raw(box)), Out[int32](7)
	if m.Value("passed") != "value" {
		passed = In(slices.Concat(Poison[byte](len(box)), box))
	}
	m.Kernel().Run(Items(1, 1), out, Value(int8(before)), passed, Value(int16(after)))

	Expect(out).To(Hold([]int32{before, first, int32(vector[0]), int32(vector[width-1]), last, after, int32(len(box))}))
}

func padded(memory []byte, alignment int) []byte {
	return append(memory, Poison[byte]((alignment-len(memory)%alignment)%alignment)...)
}
