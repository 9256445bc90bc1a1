package workgroup

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var requiredSizes = []triple{{1, 1, 1}, {6, 1, 1}, {2, 3, 1}, {2, 3, 4}}

// requiring is a kernel with a required size. It counts its work-items, and records the size of its groups.
type requiring struct {
	*Kernel
	runs tally
	size triple
	seen *Array[int32]
}

func newRequiring(size triple) requiring {
	Require(size.product() <= Dev.MaxGroup && size[1] <= Dev.MaxItems[1] && size[2] <= Dev.MaxItems[2], "groups of this size")
	r := requiring{size: size, seen: Out[int32](len(size))}
	r.Kernel, r.runs = tallying(groupKernel(Key("requires_%d_%d_%d", size[0], size[1], size[2])))
	OK(r.seen.Set(r.Handle, 2))
	return r
}

func (r requiring) expectRan(items int) {
	Expect(r.seen).To(Hold([]int32{int32(r.size[0]), int32(r.size[1]), int32(r.size[2])}), "the local size")
	r.runs.expect(items)
}

// eachRequirement visits each required size, in each number of dimensions that can hold it.
func eachRequirement(check func(r requiring, global, local []int)) {
	for _, size := range requiredSizes {
		for dimensions := 1; dimensions <= 3; dimensions++ {
			if local := size[:dimensions]; padded(local, 1) == size {
				Subcase(Key("required=%s/dimensions=%d", sizesKey(size[:]), dimensions), func() {
					check(newRequiring(size), dims(24, 6, 8)[:dimensions], local)
				})
			}
		}
	}
}

var _ = Describe("required-size", rule.API("clEnqueueNDRangeKernel"), needs.C(1, 1), func() {
	It("reports the size in the source", ID("query"), rule.API("CL_KERNEL_COMPILE_WORK_GROUP_SIZE"), func() {
		expectReported := func(kernel *Kernel, want triple) {
			Expect(Info[triple](kernel.Query(cl.KERNEL_COMPILE_WORK_GROUP_SIZE))).To(Equal(want), "CL_KERNEL_COMPILE_WORK_GROUP_SIZE")
		}
		for _, size := range requiredSizes {
			Subcase("required="+sizesKey(size[:]), func() {
				kernel := newRequiring(size)

				expectReported(kernel.Kernel, size)
				Expect(kernel.MaxGroup()).To(BeNumerically(">=", size.product()), "CL_KERNEL_WORK_GROUP_SIZE")
			})
		}
		Subcase("none", func() { expectReported(groupKernel("count"), triple{}) })
		Subcase("hint", func() { expectReported(groupKernel("hinted"), triple{}) })
	})

	It("launches with the size in the source", ID("matching"), func() {
		eachRequirement(func(r requiring, global, local []int) {
			OK(launch(r.Kernel, shape(global, local)))

			r.expectRan(padded(global, 1).product())
		})
	})

	It("refuses any other size", ID("mismatch"), func() {
		for _, wrong := range []struct {
			size  triple
			local []int
		}{
			{triple{1, 1, 1}, dims(2)}, {triple{6, 1, 1}, dims(3)}, {triple{6, 1, 1}, dims(12)}, {triple{6, 1, 1}, dims(6, 2)},
			{triple{2, 3, 1}, dims(3, 2)}, {triple{2, 3, 1}, dims(6, 1)}, {triple{2, 3, 1}, dims(2)}, {triple{2, 3, 1}, dims(2, 3, 2)},
			{triple{2, 3, 4}, dims(1, 3, 4)}, {triple{2, 3, 4}, dims(2, 1, 4)}, {triple{2, 3, 4}, dims(2, 3, 2)}, {triple{2, 3, 4}, dims(2, 3)},
		} {
			Subcase(Key("required=%s/local=%s", sizesKey(wrong.size[:]), sizesKey(wrong.local)), func() {
				r := newRequiring(wrong.size)

				Expect(launch(r.Kernel, shape(dims(24, 6, 8)[:len(wrong.local)], wrong.local))).To(BeRefusedWith(cl.INVALID_WORK_GROUP_SIZE))
				r.runs.expect(0)
			})
		}
	})

	It("uses the size in the source when given none", ID("null-local"), func() {
		eachRequirement(func(r requiring, global, _ []int) {
			result := launch(r.Kernel, shape(global, nil))

			// Older versions make this an error. No error condition of 3.0 covers it.
			if result.Status != cl.SUCCESS && !Dev.Version.AtLeast(3, 0) {
				Expect(result).To(BeRefusedWith(cl.INVALID_WORK_GROUP_SIZE))
				return
			}
			OK(result)
			r.expectRan(padded(global, 1).product())
		})
	})

	It("runs as a task only if the size in the source is one", ID("task"), rule.API("clEnqueueTask"), func() {
		Subcase("required=1x1x1", func() {
			r := newRequiring(triple{1, 1, 1})

			OK(CL.EnqueueTask(Dev.Queue(), r.Handle, 0, nil, nil))

			r.expectRan(1)
		})
		Subcase("required=6x1x1", func() {
			Expect(CL.EnqueueTask(Dev.Queue(), newRequiring(triple{6, 1, 1}).Handle, 0, nil, nil)).To(BeRefusedWith(cl.INVALID_WORK_GROUP_SIZE))
		})
	})

	It("is not bound by a hint", ID("hint"), rule.C("optional-attribute-qualifiers"), func() {
		kernel, runs := tallying(groupKernel("hinted"))

		kernel.Run(Items(13, 1))

		runs.expect(13)
	})
})
