package kernel

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("launch", rule.API("clEnqueueNDRangeKernel"), needs.OpenCL(1, 1), func() {
	It("runs a kernel that has no arguments", ID("no-arguments"), func() { named("nothing").Run(oneItem) })

	// Where a driver takes the launch after all, the kernel stays within its memory: it has no round to do,
	// or no pointer to miss.
	It("refuses a kernel until its last argument is set", ID("unset-argument"), func() {
		lacking := func(key, name string, unset int, args func() []Arg) {
			Subcase(key, func() {
				k, all := named(name), args()
				for index, arg := range all {
					if index != unset {
						OK(arg.Set(k.Handle, index))
					}
				}
				Expect(launch(Dev.Queue(), k.Handle)).To(BeRefusedWith(cl.INVALID_KERNEL_ARGS))
				k.Run(oneItem, all...)
			})
		}
		pointers := func() []Arg { return []Arg{Out[int32](2), In([]int32{1, 2, 3}), In([]int32{1, 2, 3})} }
		lacking("value", "put", valueArg, func() []Arg { return []Arg{Out[int32](1), Value[int32](0), Value[int32](7)} })
		lacking("global", "pointers", 1, pointers)
		lacking("constant", "pointers", 2, pointers)
		lacking("local", "locals", 2, func() []Arg { return []Arg{Out[int32](1), Local(1), Local(16), Local(4), Value[int32](0)} })
	})

	It("refuses a NULL kernel, and a queue of another context", ID("errors"), func() {
		Refuses("null-kernel", func() cl.Result { return launch(Dev.Queue(), 0) }, cl.INVALID_KERNEL)
		Refuses("foreign-queue", func() cl.Result {
			return launch(Foreign().NewQueue(Dev.ID, 0), named("nothing").Handle)
		}, cl.INVALID_CONTEXT)
	})
})

var _ = Describe("task", rule.API("clEnqueueTask"), func() {
	task := func(kernel cl.Kernel) cl.Result { return CL.EnqueueTask(Dev.Queue(), kernel, 0, nil, nil) }

	It("runs one work-item in one dimension", ID("shape"), func() {
		k, out := named("shape"), Out[int32](4)
		k.SetArgs(out)

		OK(task(k.Handle))

		Expect(out).To(Hold([]int32{1, 1, 1, 0}))
	})

	It("refuses what cannot run as a task", ID("errors"), func() {
		RefusesInFullTier("null-kernel", func() cl.Result { return task(0) }, cl.INVALID_KERNEL)
		Refuses("unset-argument", func() cl.Result {
			k := named("put")
			k.SetArgs(Out[int32](1), Value[int32](0))
			return task(k.Handle)
		}, cl.INVALID_KERNEL_ARGS)
		Refuses("required-group-of-two", func() cl.Result {
			k := named("in_pairs")
			k.SetArgs(Out[int32](2))
			return task(k.Handle)
		}, cl.INVALID_WORK_GROUP_SIZE)
		Refuses("foreign-queue", func() cl.Result {
			return CL.EnqueueTask(Foreign().NewQueue(Dev.ID, 0), named("nothing").Handle, 0, nil, nil)
		}, cl.INVALID_CONTEXT)
	})
})
