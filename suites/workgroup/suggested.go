package workgroup

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

const suggestFunction = "clGetKernelSuggestedLocalWorkSize"

// eachSuggester declares the same subcases for the function of OpenCL 3.1 and for that of the extension.
func eachSuggester(key string, check func(api *cl.API)) {
	Subcase("core/"+key, func() {
		RequireOpenCL(V31)
		check(CL)
	})
	Subcase("khr/"+key, func() { check(ViaKHR("cl_khr_suggested_local_work_size", suggestFunction)) })
}

func suggestion(api *cl.API, kernel *Kernel, over Range) []int {
	dimensions := len(over.Global)
	local := Poison[int](dimensions + 4)
	OK(api.GetKernelSuggestedLocalWorkSize(Dev.Queue(), kernel.Handle, dimensions, over.Offset, over.Global, local))
	if !slices.Equal(local[dimensions:], Poison[int](len(local))[dimensions:]) {
		Failf(results.Overrun, "more sizes were written than the %d dimensions asked about", dimensions)
	}
	return local[:dimensions]
}

var _ = Describe("suggested-size", rule.API(suggestFunction), needs.C(1, 1), needs.Long, func() {
	It("suggests the size that a launch without one gets", ID("matches-launch"), func() {
		for _, over := range []Range{
			shape(dims(1), nil), shape(dims(97), nil), shape(dims(1024), nil), shifted(shape(dims(6, 35), nil), 11, 13), shape(dims(5, 1, 12), nil),
		} {
			eachSuggester(rangeKey(over), func(api *cl.API) {
				recorded := classic.prepare(over)

				suggested := suggestion(api, recorded.kernel, over)

				Expect(suggested).To(Equal(recorded.run().over.Local), "the suggestion, against the size that the launch got")
			})
		}
	})

	It("suggests the size in the source, where there is one", ID("required-size"), func() {
		for _, size := range requiredSizes {
			eachSuggester("required="+sizesKey(size[:]), func(api *cl.API) {
				Expect(suggestion(api, newRequiring(size).Kernel, shape(dims(24, 6, 8), nil))).To(Equal(size[:]))
			})
		}
	})

	It("refuses what a launch would refuse, and an empty range", ID("bad-arguments"), func() {
		type call struct {
			queue                  cl.Queue
			kernel                 cl.Kernel
			dimensions             int
			offset, global, answer []int
		}
		for _, mistake := range []struct {
			name string
			make func(*call)
			code cl.Status
		}{
			{"queue=null", func(c *call) { LoaderChecksThis(); c.queue = 0 }, cl.INVALID_COMMAND_QUEUE},
			{"kernel=null", func(c *call) { c.kernel = 0 }, cl.INVALID_KERNEL},
			{"arguments-unset", func(c *call) { c.kernel = groupKernel("count").Handle }, cl.INVALID_KERNEL_ARGS},
			{"dimensions=0", func(c *call) { c.dimensions = 0 }, cl.INVALID_WORK_DIMENSION},
			{"dimensions=max+1", func(c *call) { c.dimensions = int(Info[uint32](Dev.Query(cl.DEVICE_MAX_WORK_ITEM_DIMENSIONS))) + 1 }, cl.INVALID_WORK_DIMENSION},
			{"global=null", func(c *call) { c.global = nil }, cl.INVALID_GLOBAL_WORK_SIZE},
			{"global=0", func(c *call) { c.global[0] = 0 }, cl.INVALID_GLOBAL_WORK_SIZE},
			{"offset-overflow", func(c *call) { c.offset = dims(1<<addressBits() - 2) }, cl.INVALID_GLOBAL_OFFSET},
			{"answer=null", func(c *call) { c.answer = nil }, cl.INVALID_VALUE},
		} {
			eachSuggester(mistake.name, func(api *cl.API) {
				// The extension's first text had no error for a NULL answer.
				Require(mistake.code != cl.INVALID_VALUE || Dev.Version.AtLeast(3, 1), "OpenCL 3.1")
				kernel, _ := counter()
				c := call{Dev.Queue(), kernel.Handle, 1, nil, slices.Repeat([]int{4}, 64), make([]int, 64)}
				mistake.make(&c)

				Expect(api.GetKernelSuggestedLocalWorkSize(c.queue, c.kernel, c.dimensions, c.offset, c.global, c.answer)).To(BeRefusedWith(mistake.code))
			})
		}
	})
})
