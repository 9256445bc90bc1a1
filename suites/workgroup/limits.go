package workgroup

import (
	"math"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// opposite returns the place of the work-item that mirrors one within its group.
func opposite(over Range, place int) int {
	it := itemAt(over, place)
	var at triple
	for d := range at {
		at[d] = it.globalID[d] - it.localID[d] + it.localSize[d] - 1 - it.localID[d]
	}
	return it.globalSize.place(at)
}

func expectMirrored(kernel *Kernel, over Range) {
	in, out := Ints[uint32](over.Count(), 1, math.MaxUint32), Out[uint32](over.Count())

	kernel.Run(over, out, In(in), Local(4*padded(over.Local, 1).product()))

	Expect(out).To(Hold(Generate(len(in), func(place int) uint32 { return in[opposite(over, place)] })))
}

// twoGroups returns a range of two groups of that size.
func twoGroups(local []int) Range {
	global := slices.Clone(local)
	global[len(global)-1] *= 2
	return shape(global, local)
}

// largestBox returns a group of up to that many work-items that uses all three dimensions.
func largestBox(items int) []int {
	z := min(2, items, Dev.MaxItems[2])
	y := min(8, items/z, Dev.MaxItems[1])
	return dims(min(items/(y*z), Dev.MaxItems[0]), y, z)
}

// Beyond these a spec would be slow, whatever the device allows.
const (
	maxTestedBytes     = 1 << 20
	maxTestedArguments = 128
)

var _ = Describe("limit", rule.API("CL_KERNEL_WORK_GROUP_SIZE"), needs.C(1, 1), func() {
	It("launches the largest group that it reports, in every shape", ID("largest-group"), func() {
		for dimension := range 3 {
			Subcase(Key("local=max/dimension=%d", dimension), func() {
				kernel := groupKernel("mirror")

				expectMirrored(kernel, twoGroups(along(dimension, min(kernel.MaxGroup(), Dev.MaxItems[dimension]))))
			})
		}
		Subcase("local=max-1", func() {
			kernel := groupKernel("mirror")

			expectMirrored(kernel, twoGroups(dims(max(1, min(kernel.MaxGroup(), Dev.MaxItems[0])-1))))
		})
		Subcase("local=max/box", func() {
			kernel := groupKernel("mirror")

			expectMirrored(kernel, twoGroups(largestBox(kernel.MaxGroup())))
		})
	})

	It("launches the largest group that it reports for a kernel of many registers", ID("heavy-kernel"), func() {
		kernel := groupKernel("heavy_mirror")
		local := min(kernel.MaxGroup(), Dev.MaxItems[0])
		over, ballast := twoGroups(dims(local)), Ints[uint32](64, 1, math.MaxUint32)
		in, out := Ints[uint32](2*local, 1, math.MaxUint32), Out[uint32](2*local)

		kernel.Run(over, out, In(in), Local(4*local), In(ballast))

		Expect(out).To(Hold(Generate(len(in), func(place int) (sum uint32) {
			for _, weight := range ballast {
				sum += weight*in[place] ^ in[opposite(over, place)]
			}
			return sum
		})))
	})

	It("refuses a group beyond the device's limits", ID("beyond-device"), rule.API("clEnqueueNDRangeKernel"), func() {
		// A group that is too large may also be said to need too many resources.
		for dimension := range 3 {
			Subcase(Key("items=max+1/dimension=%d", dimension), func() {
				size, codes := Dev.MaxItems[dimension]+1, []cl.Status{cl.INVALID_WORK_ITEM_SIZE}
				if size > groupKernel("count").MaxGroup() {
					codes = append(codes, cl.INVALID_WORK_GROUP_SIZE, cl.OUT_OF_RESOURCES)
				}
				expectGroupRefused(along(dimension, size), codes...)
			})
		}
		for dimension := 1; dimension < 3; dimension++ {
			Subcase(Key("product=twice-max/dimension=%d", dimension), func() {
				Require(Dev.MaxItems[0] >= Dev.MaxGroup && Dev.MaxItems[dimension] >= 2, "sizes whose product alone is too large")
				local := along(dimension, 2)
				local[0] = Dev.MaxGroup

				expectGroupRefused(local, cl.INVALID_WORK_GROUP_SIZE, cl.OUT_OF_RESOURCES)
			})
		}
	})

	// Older versions name only the device's limit in this error.
	It("refuses a group beyond the kernel's own limit", ID("beyond-kernel"), rule.API("clEnqueueNDRangeKernel"), needs.OpenCL(3, 0), func() {
		limit := groupKernel("count").MaxGroup()
		Require(limit < min(Dev.MaxGroup, Dev.MaxItems[0]), "a lower limit for this kernel than for the device")

		expectGroupRefused(dims(limit+1), cl.INVALID_WORK_GROUP_SIZE, cl.OUT_OF_RESOURCES)
	})

	It("runs each of very many groups once", ID("many-groups"), rule.API("clEnqueueNDRangeKernel"), func() {
		ranges := []Range{shape(dims(257, 259), dims(1, 1)), shape(dims(1<<20+3), dims(1)), shape(dims(7*65537), dims(7))}
		for dimension := range 3 {
			ranges = append(ranges, shape(along(dimension, 65537), along(dimension, 1)))
		}
		if Full() {
			ranges = append(ranges, shape(dims(3, 65537, 5), dims(1, 1, 1)), shape(dims(2, 3, 5*65537), dims(2, 3, 5)))
		}
		eachRange(ranges, func(over Range) {
			SkipIfSlow()
			want, local, size := Poison[uint32](over.Count()), padded(over.Local, 1), padded(over.Global, 1)
			out, groups := In(want), itemAt(over, 0).numGroups

			groupKernel("number_groups").Run(over, out, Value(uint32(len(want))))

			for place := range want {
				at := size.position(place)
				want[place] += uint32(groups.place(triple{at[0] / local[0], at[1] / local[1], at[2] / local[2]}))
			}
			Expect(out).To(Hold(want))
		})
	})

	It("gives each group all the local memory that it reports", ID("local-memory"), rule.API("CL_DEVICE_LOCAL_MEM_SIZE"), func() {
		Subcase("bytes=max-1024", func() { expectLocalMemory(Dev.LocalMem - 1024) })
		Subcase("bytes=max", func() {
			Large() // the driver may need a little for itself
			expectLocalMemory(Dev.LocalMem)
		})
	})

	It("survives a launch that wants more local memory than it reports", ID("beyond-local-memory"), rule.API("clEnqueueNDRangeKernel"), func() {
		session := NewSession()
		kernel, out := session.Program(kernels.Source("workgroup/touch_local.cl")).Kernel("touch_local"), ArrayOn(session, Poison[uint32](1))
		OK(out.Set(kernel.Handle, 0))
		OK(Value(uint32(77)).Set(kernel.Handle, 2))
		var event cl.Event

		// Any of these steps may be the one that says no.
		if Local(2*Dev.LocalMem).Set(kernel.Handle, 1).Status != cl.SUCCESS ||
			CL.EnqueueNDRangeKernel(session.Queue(), kernel.Handle, 1, nil, dims(1), dims(1), 0, nil, &event).Status != cl.SUCCESS {
			return
		}
		if CL.WaitForEvents(1, []cl.Event{event}).Status != cl.SUCCESS || StatusOf(event) != cl.COMPLETE {
			Abandon()
			return
		}

		Adopt(event)
		Expect(out).To(Hold([]uint32{77}))
		Varies("runs a kernel with twice CL_DEVICE_LOCAL_MEM_SIZE")
	})

	It("reads a constant buffer as large as it reports", ID("constant-memory"), rule.API("CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE"), func() {
		limit := int(min(Info[uint64](Dev.Query(cl.DEVICE_MAX_CONSTANT_BUFFER_SIZE)), maxTestedBytes))
		Subcase("bytes=half", func() { expectConstantMemory(limit / 2) })
		Subcase("bytes=max", func() {
			Large()
			expectConstantMemory(limit)
		})
	})

	It("passes as many constant arguments as it reports", ID("constant-arguments"), rule.API("CL_DEVICE_MAX_CONSTANT_ARGS"), needs.Long, func() {
		room := int(min(Info[uint64](Dev.Query(cl.DEVICE_MAX_PARAMETER_SIZE))/8, maxTestedArguments)) - 1
		count := min(room, int(Info[uint32](Dev.Query(cl.DEVICE_MAX_CONSTANT_ARGS))))

		want, out := cl.View[uint64](Noise(8*count)), Out[uint64](count)
		constants := Generate(count, func(i int) Arg { return Dev.Buffer(cl.BytesOf(want[i])) })

		Dev.Program(kernels.Render("workgroup/constants.cl", count)).Kernel("constants").Run(Items(1, 1), append([]Arg{out}, constants...)...)

		Expect(out).To(Hold(want))
	})
})

func expectGroupRefused(local []int, codes ...cl.Status) {
	kernel, runs := counter()

	Expect(launch(kernel, shape(local, local))).To(BeRefusedWith(codes...))
	runs.expect(0)
}

func reversed(values []uint32) []uint32 {
	return Generate(len(values), func(i int) uint32 { return values[len(values)-1-i] })
}

func expectLocalMemory(bytes int) {
	Require(bytes >= 4 && bytes <= 16*maxTestedBytes, "local memory of a size that can be tested")
	kernel := groupKernel("through_local")
	OK(Local(bytes).Set(kernel.Handle, 2))
	overhead := max(0, int(Info[uint64](kernel.Query(cl.KERNEL_LOCAL_MEM_SIZE)))-Dev.LocalMem)
	words, local := max(1, (bytes-overhead)/4), min(64, kernel.MaxGroup())
	in, out := Ints[uint32](2*words, 1, math.MaxUint32), Out[uint32](2*words)

	kernel.Run(Items(2*local, local), out, In(in), Local(4*words), Value(uint32(words)))

	Expect(out).To(Hold(append(reversed(in[:words]), reversed(in[words:])...)))
}

func expectConstantMemory(bytes int) {
	in, out := Ints[uint32](bytes/4, 1, math.MaxUint32), Out[uint32](bytes/4)

	groupKernel("through_constant").Run(Items(64, 1), out, Dev.Buffer(cl.Bytes(in)), Value(uint32(len(in))))

	Expect(out).To(Hold(reversed(in)))
}
