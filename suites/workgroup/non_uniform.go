package workgroup

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("non-uniform", rule.API("clEnqueueNDRangeKernel"), needs.C(1, 1), needs.Long, func() {
	ragged := []Range{
		shape(dims(1), dims(7)), shape(dims(22), dims(7)), shape(dims(27), dims(7)), shape(dims(7, 20), dims(3, 5)), shape(dims(6, 23), dims(3, 5)),
		shape(dims(4, 6, 11), dims(2, 3, 5)), shape(dims(5, 8, 14), dims(2, 3, 5)), shape(dims(200), dims(64)),
	}
	expectRefused := func(options ...string) {
		eachRange(ragged, func(over Range) {
			kernel, runs := tallying(Dev.Program(groupSource(), options...).Kernel("count"))
			Require(padded(over.Local, 1).product() <= kernel.MaxGroup(), "groups of this size")

			Expect(launch(kernel, over)).To(BeRefusedWith(cl.INVALID_WORK_GROUP_SIZE))
			runs.expect(0)
		})
	}

	It("makes the last group of each dimension short", ID("items"), needs.C(2, 0), func() {
		Require(supportsNonUniform(), "non-uniform work-groups")
		eachRange(append(ragged, shifted(shape(dims(5, 8, 14), dims(2, 3, 5)), 11, 13, 17)), newest.expectItems)
	})

	It("holds a barrier in a short group", ID("barrier"), needs.C(2, 0), func() {
		Require(supportsNonUniform(), "non-uniform work-groups")
		eachRange(ragged, func(over Range) {
			expectMirrored(Dev.Program(groupSource(), Dev.Std()).Kernel("mirror"), over)
		})
	})

	It("refuses a range that groups do not divide, in OpenCL C 1.x", ID("refused-in-1x"), func() { expectRefused() })

	It("refuses it too where the device or the build rules it out", ID("refused-when-uniform"), needs.C(2, 0), func() {
		if supportsNonUniform() {
			expectRefused(Dev.Std(), "-cl-uniform-work-group-size")
		} else {
			expectRefused(Dev.Std())
		}
	})
})
