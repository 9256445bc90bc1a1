package workgroup

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("launch", rule.API("clEnqueueNDRangeKernel"), needs.C(1, 1), func() {
	It("refuses too few and too many dimensions", ID("dimensions"), func() {
		most := int(Info[uint32](Dev.Query(cl.DEVICE_MAX_WORK_ITEM_DIMENSIONS)))
		ones := slices.Repeat([]int{1}, min(most, 64)+1)
		for _, count := range []struct {
			name       string
			dimensions int
		}{{"0", 0}, {"max+1", len(ones)}} {
			Subcase("dimensions="+count.name, func() {
				kernel, runs := counter()

				result := CL.EnqueueNDRangeKernel(Dev.Queue(), kernel.Handle, count.dimensions, nil, ones, ones, 0, nil, nil)

				Expect(result).To(BeRefusedWith(cl.INVALID_WORK_DIMENSION))
				runs.expect(0)
			})
		}
	})

	It("reads no more sizes than there are dimensions", ID("unused-dimensions"), func() {
		for dimensions := 1; dimensions < 3; dimensions++ {
			Subcase(Key("dimensions=%d", dimensions), func() {
				kernel, runs := counter()
				global, local, offset := dims(3, 5, 7), dims(1, 1, 1), dims(0, 0, 0)
				local[dimensions], offset[dimensions] = 2*Dev.MaxGroup, -1

				OK(CL.EnqueueNDRangeKernel(Dev.Queue(), kernel.Handle, dimensions, offset, global, local, 0, nil, nil))

				runs.expect(padded(global[:dimensions], 1).product())
			})
		}
	})

	It("runs nothing for an empty range, and before 2.1 refuses it", ID("empty-range"), func() {
		for _, empty := range []struct {
			dimensions    int
			global, local []int
		}{{1, dims(0), nil}, {1, dims(0), dims(1)}, {2, dims(4, 0), nil}, {3, dims(4, 4, 0), dims(1, 1, 1)}, {1, nil, nil}} {
			Subcase(rangeKey(shape(empty.global, empty.local)), func() {
				kernel, runs := counter()
				enqueue := func(event *cl.Event) cl.Result {
					return CL.EnqueueNDRangeKernel(Dev.Queue(), kernel.Handle, empty.dimensions, nil, empty.global, empty.local, 0, nil, event)
				}

				if Dev.Version.AtLeast(2, 1) {
					Await(Enqueue(enqueue))
				} else {
					Expect(enqueue(nil)).To(BeRefusedWith(cl.INVALID_GLOBAL_WORK_SIZE))
				}

				runs.expect(0)
			})
		}
	})

	It("refuses a local size of zero", ID("zero-local"), needs.OpenCL(3, 1), func() {
		eachRange([]Range{shape(dims(4), dims(0)), shape(dims(4, 4, 4), dims(1, 1, 0))}, func(over Range) {
			kernel, _ := counter()

			Expect(launch(kernel, over)).To(BeRefusedWith(cl.INVALID_WORK_GROUP_SIZE))
		})
	})

	It("refuses an offset that takes an id past size_t", ID("offset-overflow"), needs.OpenCL(1, 1), func() {
		for dimension := range 3 {
			Subcase(Key("dimension=%d", dimension), func() {
				kernel, runs := counter()
				over := shifted(shape(along(dimension, 4), along(dimension, 1)), make([]int, dimension+1)...)
				over.Offset[dimension] = 1<<addressBits() - 2

				Expect(launch(kernel, over)).To(BeRefusedWith(cl.INVALID_GLOBAL_OFFSET))
				runs.expect(0)
			})
		}
	})

	It("refuses a NULL queue or kernel, and a queue of another context", ID("bad-objects"), func() {
		enqueue := func(queue cl.Queue, kernel cl.Kernel) cl.Result {
			return CL.EnqueueNDRangeKernel(queue, kernel, 1, nil, dims(1), dims(1), 0, nil, nil)
		}
		Subcase("queue=null", func() {
			LoaderChecksThis()
			kernel, _ := counter()
			Expect(enqueue(0, kernel.Handle)).To(BeRefusedWith(cl.INVALID_COMMAND_QUEUE))
		})
		Subcase("kernel=null", func() { Expect(enqueue(Dev.Queue(), 0)).To(BeRefusedWith(cl.INVALID_KERNEL)) })
		Subcase("queue=foreign", func() {
			kernel, _ := counter()
			Expect(enqueue(Foreign().Queue(), kernel.Handle)).To(BeRefusedWith(cl.INVALID_CONTEXT))
		})
	})

	It("copies the sizes during the call", ID("sizes-copied"), needs.OpenCL(1, 1), func() {
		kernel, runs := counter()
		queue, gate, global := Dev.NewQueue(Dev.ID, 0), Dev.Gate(), Host(dims(3, 5))
		event := Enqueue(func(event *cl.Event) cl.Result {
			return CL.EnqueueNDRangeKernel(queue, kernel.Handle, 2, nil, global, dims(1, 1), 1, []cl.Event{gate}, event)
		})

		copy(global, dims(2, 2))
		OpenGate(gate)

		Await(event)
		runs.expect(15)
	})

	It("runs a task as one work-item", ID("task"), rule.API("clEnqueueTask"), func() {
		kernel, runs := counter()

		Await(Enqueue(func(event *cl.Event) cl.Result { return CL.EnqueueTask(Dev.Queue(), kernel.Handle, 0, nil, event) }))

		runs.expect(1)
	})
})
