package svm

import (
	"cmp"
	"slices"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

// largestType is the size of long16, or of int16 on a device without it.
func largestType() int {
	if Dev.HasLong() {
		return 128
	}
	return 64
}

var _ = Describe("alloc", rule.API("clSVMAlloc"), shares, func() {
	It("gives usable memory of each claimed grain, access and size", ID("flags"), func() {
		sizes := []int{1, 97, 4097, 1<<20 + 1}
		for _, c := range Combinations(len(allocated), len(command.KernelAccess[1:]), len(sizes)) {
			g, access, size := allocated[c[0]], command.KernelAccess[1:][c[1]], sizes[c[2]]
			Subcase(Key("%s/%s/size=%d", g.name, command.Spell(access), size), func() {
				first, second := g.adopt(freeLater(g.alloc(access, size, 0))), g.adopt(freeLater(g.alloc(access, size, 0)))

				first.expectModel()
				second.expectModel()
			})
		}
	})

	It("aligns memory as asked, and to the largest type by default", ID("alignment"), func() {
		for _, g := range allocated[:2] {
			for _, alignment := range append([]int{0}, command.PatternSizes...) {
				Subcase(Key("%s/alignment=%d", g.name, alignment), func() {
					Require(alignment <= largestType(), "a type of 128 bytes")
					for size := 1; size < 200; size += 23 {
						address := int(cl.AddressOf(freeLater(g.alloc(0, size, alignment))))
						Expect(address%cmp.Or(alignment, largestType()) == 0).To(BeTrue(), "the address is aligned")
					}
				})
			}
		}
	})

	It("returns NULL for bad flags, sizes and alignments", ID("errors"), func() {
		fails := func(key string, context cl.Context, flags cl.MemFlags, size, alignment int) {
			Subcase(key, func() {
				if context == 0 {
					LoaderChecksThis()
				}
				if pointer := CL.SVMAlloc(context, flags, size, alignment); pointer != 0 {
					freeLater(pointer.Bytes(1))
					Failf(results.Accepted, "clSVMAlloc succeeded, want NULL")
				}
			})
		}
		fails("null-context", 0, cl.MEM_READ_WRITE, 64, 0)
		fails("size=0", Dev.Context(), cl.MEM_READ_WRITE, 0, 0)
		fails("size=max+1", Dev.Context(), cl.MEM_READ_WRITE, Dev.MaxAlloc+1, 0)
		fails("alignment=3", Dev.Context(), cl.MEM_READ_WRITE, 64, 3)
		fails("alignment=48", Dev.Context(), cl.MEM_READ_WRITE, 96, 48)
		others := []cl.MemFlags{cl.MEM_SVM_ATOMICS, cl.MEM_USE_HOST_PTR, cl.MEM_HOST_NO_ACCESS, command.NoSuchFlag}
		for _, flags := range slices.Concat(command.ConflictingFlags[:3], others) {
			fails("flags="+command.Spell(flags), Dev.Context(), flags, 64, 0)
		}
		for _, g := range allocated {
			if !g.claimed() {
				fails("unclaimed/"+g.name, Dev.Context(), cl.MEM_READ_WRITE|g.flags, 64, 0)
			}
		}
	})
})

var _ = Describe("free", rule.API("clEnqueueSVMFree"), shares, func() {
	It("does nothing with NULL", ID("null"), rule.API("clSVMFree"), func() {
		b := coarse.make(64)

		CL.SVMFree(Dev.Context(), nil)

		b.expectModel()
	})

	It("frees memory only after the commands before it", ID("in-order"), func() {
		for _, g := range allocated[:2] {
			Subcase(g.name, func() {
				src, dst, gate := g.adopt(g.alloc(0, 4096, 0)), g.make(4096), Dev.Gate()
				dst.model = src.model

				memcpy(dst.memory, src.memory).Start(Dev.Queue(), gate)
				freed := free(addresses(src.memory, g.alloc(0, 64, 0)), cl.Notify{}).Start(Dev.Queue())
				OK(CL.SetUserEventStatus(gate, cl.COMPLETE))
				Await(freed)

				dst.expectModel()
			})
		}
	})

	It("leaves the freeing to a callback, which gets the queue and a copy of the list", ID("callback"), func() {
		first, second, gate, queue := coarse.make(64), coarse.make(64), Dev.Gate(), Dev.Queue()
		want := addresses(first.memory, second.memory)
		list := Host(want)
		var calls Inbox[bool]
		notify := cl.OnSVMFree(func(got cl.Queue, pointers []cl.Pointer) { calls.Add(got == queue && slices.Equal(pointers, want)) })

		freed := free(list, notify).Start(queue, gate)
		clear(list)
		time.Sleep(command.Pause)
		Expect(calls.Now()).To(BeEmpty(), "callbacks before the wait list is complete")
		OK(CL.SetUserEventStatus(gate, cl.COMPLETE))
		Await(freed)

		Expect(calls.Wait(1)).To(Equal([]bool{true}), "for each callback, whether its queue and pointers were right")
		first.expectModel()
	})

	It("refuses a count without a list, and a list without a count", ID("errors"), func() {
		command.Refused("count-without-list", func() Outcome { return CL.EnqueueSVMFree(Dev.Queue(), 1, nil, cl.Notify{}, 0, nil, nil) }, cl.INVALID_VALUE)
		command.Refused("list-without-count", func() Outcome { return free(addresses(coarse.make(64).memory)[:0], cl.Notify{}).Try() }, cl.INVALID_VALUE)
	})

	// Before 3.0 an empty list was an error.
	It("takes an empty list", ID("nothing"), needs.OpenCL(3, 0), func() {
		Await(free(nil, cl.Notify{}).Start(Dev.Queue()))
	})
})

var _ = Describe("unsupported", rule.API("CL_DEVICE_SVM_CAPABILITIES"), sharesNo, func() {
	It("refuses each call on a device that claims no SVM", ID("calls"), func() {
		Subcase("alloc", func() {
			if CL.SVMAlloc(Dev.Context(), cl.MEM_READ_WRITE, 64, 0) != 0 {
				Failf(results.Accepted, "clSVMAlloc succeeded, want NULL")
			}
			CL.SVMFree(Dev.Context(), nil)
		})
		refused := func(key string, over func(memory []byte) command.Command) {
			command.Refused(key, func() Outcome { return over(Host(Noise(64))).Try() }, cl.INVALID_OPERATION)
		}
		refused("free", func([]byte) command.Command { return free(nil, cl.Notify{}) })
		refused("memcpy", func(m []byte) command.Command { return memcpy(m[:32], m[32:]) })
		refused("fill", func(m []byte) command.Command { return fill(m, Noise(4)) })
		refused("map", func(m []byte) command.Command { return mapRange(cl.MAP_READ, m) })
		refused("unmap", unmap)
		refused("migrate", func(m []byte) command.Command { return migrate(0, addresses(m), nil) })
		command.Refused("argument", func() Outcome { return pointer(nil).Set(kernel("add").Handle, 0) }, cl.INVALID_OPERATION)
	})
})
