package atomic

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var _ = Describe("legacy", rule.C("atomic-legacy"), needs.C(1, 1), func() {
	modifySpecs(
		[]dialect{legacy(scalar.Int, global), legacy(scalar.Uint, local), legacy(scalar.Float, local)},
		[]dialect{legacy(scalar.Uint, global), legacy(scalar.Int, local), extension(scalar.Uint, global), extension(scalar.Int, local), legacy(scalar.Float, global)})
})

var _ = Describe("legacy-64", rule.C("atomic-legacy-int64"), func() {
	modifySpecs(
		[]dialect{extension(scalar.Ulong, global), extension(scalar.Long, local)},
		[]dialect{extension(scalar.Long, global), extension(scalar.Ulong, local)})
})

var _ = Describe("c11", rule.C("operations-on-atomic-types"), needs.C(2, 0), func() {
	modifySpecs([]dialect{
		c11(scalar.Int, local, "relaxed", "work_group"),
		c11(scalar.Ulong, global, "", "", sequential, deviceScope),
	}, []dialect{
		c11(scalar.Uint, global, "acq_rel", "device", acquireRelease, deviceScope),
		c11(scalar.Float, global, "relaxed", "work_group"),
		c11(scalar.Int, global, "relaxed", "device", deviceScope),
		c11(scalar.Int, global, "seq_cst", "all_svm_devices", sequential, allDevices),
		c11(scalar.Uint, local, "", "", sequential, deviceScope),
		c11(scalar.Ulong, local, "acquire", "work_group", acquireRelease),
		c11(scalar.Long, global, "release", "device", acquireRelease, deviceScope),
		c11(scalar.Double, local, "seq_cst", "work_group", sequential),
	})
})

var _ = Describe("floating-point", rule.C("atomic_fetch_key"), needs.Any("cl_ext_float_atomics"), func() {
	modifySpecs(
		[]dialect{floating(scalar.Float, global)},
		[]dialect{floating(scalar.Float, local), floating(scalar.Double, local), floating(scalar.Double, global)})
})

// modifySpecs declares the specs of a family of functions, for the dialects of the quick tier and those that the full one adds.
func modifySpecs(quick, more []dialect) {
	eachFunction := func(body func(dialect, function)) {
		for _, d := range ByTier(quick, slices.Concat(quick, more)) {
			for _, f := range d.functions {
				Subcase(Key("%v/%s/%s/%s", d.Type, d.space, d.name, f.name), func() { body(d, f) })
			}
		}
	}
	once := func(int) int { return 1 }

	It("returns the old value and stores the new one", ID("own-cell"), func() {
		eachFunction(func(d dialect, f function) {
			c := d.drawApart(f)

			cells, olds := c.run("indexed")

			Expect(olds).To(d.Hold(c.cells), "what was returned")
			Expect(cells).To(d.Hold(c.inOrder(once)), "what was stored")
		})
	})

	It("takes calls on the same cells one at a time", ID("contended"), func() {
		eachFunction(func(d dialect, f function) { d.draw(f, 3).expectAtomic("indexed", once) })
	})

	It("does so when some items call, all with one address", ID("one-address"), func() {
		eachFunction(func(d dialect, f function) {
			c := d.draw(f, 2)
			c.expectAtomic("one_address", func(item int) int { return 1 - int(c.targets[item]) })
		})
	})

	It("takes effect in a loop that does not use the result", ID("result-unused"), func() {
		eachFunction(func(d dialect, f function) {
			c := d.draw(f, 3)
			if f.like == "" {
				c = d.drawApart(f)
			}

			cells, _ := c.run("discarded")

			Expect(cells).To(d.Hold(c.inOrder(func(item int) int { return item % 3 })))
		})
	})
}

func (c calls) expectAtomic(kernel string, times func(item int) int) {
	cells, olds := c.run(kernel)

	if c.function.like != "" {
		Expect(cells).To(c.Hold(c.inOrder(times)))
	}
	c.expectSomeOrder(cells, olds, times)
}
