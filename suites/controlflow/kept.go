package controlflow

import (
	. "github.com/onsi/ginkgo/v2"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("across-barrier", rule.C("synchronization-functions"), func() {
	It("keeps a value that was read before its source was overwritten", ID("loaded-value"), Heavy, func() {
		kept := family.Load("controlflow/kept.cl")
		plain := kept.Sample("span", "memory", "from=mirror,first")
		varied := kept.Sample("held", "span=write-back,overwrite,loop", "type=int,float,uchar", "from=next,own,uniform", "local=16,7", "memory=local,global").
			AndInFull(kept.Sample("held", "span", "type=long,double", "from"))

		family.Each(func(k family.Member) {
			over := k.Groups(2)
			n := over.Count()
			for _, rounds := range []int64{1, 3} {
				k.Check(over, fixedData(n), family.Unwritten(n), family.Unwritten(n/2), family.Data{rounds})
			}
		}, plain.Shared(), varied.Shared(), plain.Every(10).Alone(), family.Unoptimised(plain.Every(4).Shared()))
	})

	It("keeps each work-item's own factor for the next butterfly", ID("butterfly"), func() {
		butterflies := family.Load("controlflow/butterfly.cl")
		fused := butterflies.Cross("product=fma", "type=float,double", "twin=negated", "sync")
		others := butterflies.Sample("twin", "type", "product=operators", "sync", "layout", "local")

		family.Each(func(b family.Member) {
			over := b.Groups(2)
			n := over.Count()
			b.Check(over, family.Distinct(2*n), Generate(n, func(i int) int64 { return int64(i%11 + 2) }))
		}, fused.AndInFull(butterflies.Sample("twin", "type=float,double", "product=fma", "layout", "local")).Shared(), others.Shared())
	})
})

var _ = Describe("algorithm", rule.C("synchronization-functions"), func() {
	It("computes stencils, sorting networks, scans and transforms in local memory", ID("in-a-row"), Heavy, func() {
		algorithms := family.Load("controlflow/algorithm.cl").Sample("algorithm", "local=4,64", "type", "size")

		family.Each(func(a family.Member) {
			over := a.Groups(2)
			n := over.Count() - 1
			a.Check(over, family.Unwritten(n), fixedData(n), family.Data{int64(n)})
		}, algorithms.Shared(), family.Unoptimised(algorithms.Every(5).Shared()))
	})

	It("computes a stencil over a grid that does not fill its groups", ID("in-a-tile"), func() {
		family.Each(func(t family.Member) {
			over := t.Groups(2)
			for _, idle := range []int{0, 1} {
				width, height := over.Global[0]-idle, over.Global[1]-2*idle
				t.Check(over, family.Unwritten(width*height), family.Distinct(width*height), family.Data{int64(width)}, family.Data{int64(height)})
			}
		}, family.Load("controlflow/tile.cl").Sample("fetch", "inside", "local").Shared())
	})
})
