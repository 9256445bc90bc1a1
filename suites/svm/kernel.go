package svm

import (
	"slices"
	"sync/atomic"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// node is that of shared.cl.
type node struct {
	next  cl.Pointer
	value uint64
}

var _ = Describe("in-kernels", rule.API("clSetKernelArgSVMPointer"), shares, func() {
	It("takes a pointer to any word of an allocation", ID("offsets"), func() {
		offsets, names := []int{0, 4, 4100}, []string{"add", "add_constant"}
		for _, c := range Combinations(len(inKernels), len(inKernels), len(offsets), len(names)) {
			Subcase(Key("%s/out=%s/in=%s/offset=%d", names[c[3]], inKernels[c[0]].name, inKernels[c[1]].name, offsets[c[2]]), func() {
				out, in := inKernels[c[0]].make(blockSize), inKernels[c[1]].make(blockSize)
				to, from := span{offsets[c[2]], 244}, span{2 * offsets[c[2]], 244}
				addModel(to.of(out.model), from.of(in.model))

				kernel(names[c[3]]).Run(Items(61, 1), pointer(to.of(out.memory)), pointer(from.of(in.memory)))

				out.expectModel()
			})
		}
	})

	It("lets an argument change between a pointer and a buffer from one launch to the next", ID("replaced"), func() {
		out, first, second, buffer := coarse.make(64), coarse.make(64), coarse.make(64), Dev.Buffer(Noise(64))
		add, gate := kernel("add"), Dev.Gate()
		OK(CL.EnqueueMarkerWithWaitList(Dev.Queue(), 1, []cl.Event{gate}, nil))

		add.Start(Items(16, 1), pointer(out.memory), pointer(first.memory))
		add.Start(Items(16, 1), pointer(out.memory), buffer)
		add.Start(Items(16, 1), pointer(out.memory), pointer(second.memory))
		OpenGate(gate)

		for _, in := range [][]byte{first.model, buffer.Initial, second.model} {
			addModel(out.model, in)
		}
		out.expectModel()
	})

	It("follows and rewrites the host's pointers, across allocations", ID("linked-list"), rule.API("CL_KERNEL_EXEC_INFO_SVM_PTRS"), needs.Long, func() {
		const length = 21
		for _, g := range inKernels {
			Subcase(g.name, func() {
				// The nodes take turns among three allocations, of which only the first is an argument.
				blocks := Generate(3, func(int) *block { return g.make(length / 3 * cl.SizeOf[node]()) })
				model := func(i int) *node { return &cl.View[node](blocks[i%3].model)[i/3] }
				address := func(i int) cl.Pointer {
					if i < 0 || i == length {
						return 0
					}
					return cl.AddressOf(blocks[i%3].memory[i/3*cl.SizeOf[node]():])
				}
				for i := range length {
					model(i).next = address(i + 1)
				}
				for _, b := range blocks {
					b.store()
				}
				reverse, last := kernel("reverse"), Out[cl.Pointer](1)
				if !g.hosted {
					others := cl.Bytes(addresses(blocks[1].memory, blocks[2].memory))
					OK(CL.SetKernelExecInfo(reverse.Handle, cl.KERNEL_EXEC_INFO_SVM_PTRS, len(others), others))
				}

				reverse.Run(Items(1, 1), pointer(blocks[0].memory), last)

				// Addresses change from run to run, so the message says only which nodes are right.
				right, sum := make([]bool, length), uint64(0)
				for i := range length {
					sum += model(i).value
					blocks[i%3].touch(cl.MAP_READ, func() { right[i] = cl.View[node](blocks[i%3].memory)[i/3] == node{address(i - 1), sum} })
				}
				Expect(append(right, last.Values()[0] == address(length-1))).To(Hold(slices.Repeat([]bool{true}, length+1)), "which nodes are right")
			})
		}
	})

	It("loses no count that the host and a kernel add at once", ID("atomics"), rule.API("CL_MEM_SVM_ATOMICS"), func() {
		const items, rounds, hostRounds = 64, 500, 200_000
		Require(Dev.CVersion.Major == 2 || Dev.Has("__opencl_c_atomic_scope_all_devices"), "atomics across devices")
		counter := atomics.make(4)
		word, start := &cl.View[uint32](counter.memory)[0], cl.View[uint32](counter.model)[0]

		running := Dev.Program(kernels.Source("svm/count.cl"), Dev.Std()).Kernel("count").Start(Items(items, 1), pointer(counter.memory), Value(int32(rounds)))
		OK(CL.Flush(Dev.Queue()))
		for range hostRounds {
			atomic.AddUint32(word, 1)
		}
		Await(running)

		Expect([]uint32{*word - start}).To(Hold([]uint32{items*rounds + hostRounds}))
	})

	It("refuses a NULL kernel or an index past the last argument", ID("errors"), func() {
		LoaderRefuses("null-kernel", func() Outcome { return pointer(coarse.make(64).memory).Set(0, 0) }, cl.INVALID_KERNEL)
		Refuses("index", func() Outcome { return pointer(coarse.make(64).memory).Set(kernel("add").Handle, 2) }, cl.INVALID_ARG_INDEX)
	})
})

var _ = Describe("as-buffer", rule.API("clCreateBuffer"), shares, func() {
	over := func(memory []byte, size int) cl.Made[cl.Mem] {
		return CL.CreateBuffer(Dev.Context(), cl.MEM_USE_HOST_PTR, size, memory)
	}

	It("makes the allocation the storage of a buffer", ID("storage"), func() {
		for _, g := range allocated[:2] {
			Subcase(g.name, func() {
				out, in := g.make(256), g.make(256)
				buffer := Dev.Wrap(Own(over(out.memory, 256)), out.model)

				kernel("add").Run(Items(64, 1), buffer, pointer(in.memory))
				kernel("add").Run(Items(64, 1), pointer(out.memory), pointer(in.memory))

				addModel(out.model, in.model)
				addModel(out.model, in.model)
				Expect(buffer).To(Hold(out.model))
				out.expectModel()
			})
		}
	})

	It("says that the buffer and its sub-buffers use an SVM pointer", ID("query"), rule.API("CL_MEM_USES_SVM_POINTER"), func() {
		buffer := func() *Buffer {
			b := coarse.make(2 * Dev.Align)
			return Dev.Wrap(Own(over(b.memory, len(b.memory))), b.model)
		}
		Subcase("buffer", func() { ExpectAnswer(CL.MemObjectInfo(buffer().Mem, cl.MEM_USES_SVM_POINTER), uint32(cl.TRUE)) })
		Subcase("sub-buffer", func() {
			ExpectAnswer(CL.MemObjectInfo(buffer().Sub(Dev.Align, 16).Mem, cl.MEM_USES_SVM_POINTER), uint32(cl.TRUE))
		})
	})

	It("takes a buffer smaller than the allocation, and refuses a larger one", ID("size"), func() {
		Subcase("smaller", func() {
			b := coarse.make(200)
			Expect(Dev.Wrap(Own(over(b.memory, 199)), b.model[:199])).To(BeUnchanged())
		})
		RefusesSince(V31, "larger", func() Outcome { return over(coarse.make(200).memory, 201) }, cl.INVALID_BUFFER_SIZE)
	})
})
