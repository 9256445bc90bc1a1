package kernel

import (
	"sync/atomic"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func claimsNative(d *Device) bool {
	return Claimed[uint64](d, cl.DEVICE_EXECUTION_CAPABILITIES)&cl.EXEC_NATIVE_KERNEL != 0
}

// nativeArgs is the block of a native kernel. The driver turns its handles into addresses.
type nativeArgs struct {
	add      int
	from, to cl.Pointer
}

// A nativeCall is the arguments of clEnqueueNativeKernel.
type nativeCall struct {
	function    cl.NativeFunc
	block       []byte
	size, count int
	buffers     []cl.Mem
	places      []cl.Pointer
}

// addingCall adds 5 to n ints on their way from one buffer to another.
func addingCall(from, to cl.Mem, n int) nativeCall {
	block := cl.Bytes(Host([]nativeArgs{{5, cl.Pointer(from), cl.Pointer(to)}}))
	function := cl.Native(func(at cl.Pointer) {
		if at == 0 {
			return
		}
		args := cl.View[nativeArgs](at.Bytes(len(block)))[0]
		// An offset from NULL, or a handle that was left in place, is no memory to use.
		if min(args.from, args.to) < 1<<16 || args.from == cl.Pointer(from) || args.to == cl.Pointer(to) {
			return
		}
		for i, value := range cl.View[int32](args.from.Bytes(4 * n)) {
			cl.View[int32](args.to.Bytes(4 * n))[i] = value + int32(args.add)
		}
	})
	return nativeCall{function, block, len(block), 2, []cl.Mem{from, to}, []cl.Pointer{cl.AddressOf(block[8:]), cl.AddressOf(block[16:])}}
}

func (c nativeCall) enqueue(queue cl.Queue, after ...cl.Event) cl.Result {
	return CL.EnqueueNativeKernel(queue, c.function, c.block, c.size, c.count, c.buffers, c.places, len(after), after, nil)
}

var _ = Describe("native", rule.API("clEnqueueNativeKernel"), needs.OpenCL(1, 1), func() {
	claimed := Requirement("native kernels", claimsNative)

	It("runs a host function on a copy of its block, with addresses for handles", ID("run"), claimed, func() {
		adds := func(from, to *Buffer) {
			queue, gate, call := Dev.NewQueue(Dev.ID, 0), Dev.Gate(), addingCall(from.Mem, to.Mem, 3)
			OK(call.enqueue(queue, gate))

			clear(call.block)
			OpenGate(gate)
			OK(CL.Finish(queue))
		}
		data, want := []int32{10, 20, 30}, []int32{15, 25, 35}
		Subcase("buffers", func() {
			out := Out[int32](3)
			adds(In(data).Buffer, out.Buffer)
			Expect(out).To(Hold(want))
		})
		Subcase("sub-buffer", func() {
			parent := Dev.Buffer(Noise(3 * max(Dev.Align, 12)))
			adds(In(data).Buffer, parent.Sub(Dev.Align, 12))
			Expect(parent).To(BeUnchangedExcept(Dev.Align, cl.Bytes(want)))
		})
		Subcase("no-block", func() {
			var runs atomic.Int32
			OK(nativeCall{function: cl.Native(func(cl.Pointer) { runs.Add(1) })}.enqueue(Dev.Queue()))
			Dev.Finish()
			Expect(runs.Load()).To(BeEquivalentTo(1), "runs of the function")
		})
	})

	It("refuses bad arguments", ID("errors"), claimed, func() {
		spoiling := func(spoil func(*nativeCall)) func() cl.Result {
			return func() cl.Result {
				call := addingCall(Out[int32](1).Mem, Out[int32](1).Mem, 1)
				call.function = cl.Native(func(cl.Pointer) {})
				spoil(&call)
				return call.enqueue(Dev.Queue())
			}
		}
		Refuses("null-function", spoiling(func(c *nativeCall) { c.function = 0 }), cl.INVALID_VALUE)
		Refuses("size-without-block", spoiling(func(c *nativeCall) { *c = nativeCall{function: c.function, size: 8} }), cl.INVALID_VALUE)
		Refuses("block-without-size", spoiling(func(c *nativeCall) { *c = nativeCall{function: c.function, block: c.block} }), cl.INVALID_VALUE)
		Refuses("buffers-without-block", spoiling(func(c *nativeCall) { c.block, c.size = nil, 0 }), cl.INVALID_VALUE)
		Refuses("count-without-buffers", spoiling(func(c *nativeCall) { c.buffers = nil }), cl.INVALID_VALUE)
		Refuses("count-without-places", spoiling(func(c *nativeCall) { c.places = nil }), cl.INVALID_VALUE)
		Refuses("buffers-without-count", spoiling(func(c *nativeCall) { c.count = 0 }), cl.INVALID_VALUE)
	})

	It("is refused where the device does not claim it", ID("unclaimed"), func() {
		Require(!claimsNative(Dev), "to lack native kernels")
		Expect(nativeCall{function: cl.Native(func(cl.Pointer) {})}.enqueue(Dev.Queue())).To(BeRefusedWith(cl.INVALID_OPERATION))
	})
})
