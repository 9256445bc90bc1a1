package types

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/emulator"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("union", rule.C("reinterpreting-types-using-unions"), func() {
	It("shows through one member the bytes written through another", ID("reinterpreted"), func() {
		const items, cell = 8, 16
		unions := family.Load("types/union.cl")

		family.Each(func(u family.Member) {
			written := emulator.Scalar(u.Value("written")).Size
			words, patches, out := Noise(items*cell), Noise(items*written), Out[byte](items*cell)
			want := slices.Clone(words)
			for item := range items {
				copy(want[item*cell+item*written%cell:], patches[item*written:][:written])
			}

			u.Kernel().Run(Items(items, items), out, In(words), In(patches), Out[byte](items*cell))

			Expect(out).To(Hold(want))
		}, unions.Sample("space", "written=uchar,ulong", "read=uchar,uint").AndInFull(unions.Cross("space", "written", "read=ulong")).Shared())
	})
})
