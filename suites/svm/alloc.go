package svm

import (
	"cmp"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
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

var _ = Describe("unsupported", rule.API("CL_DEVICE_SVM_CAPABILITIES"), sharesNo, func() {
	It("refuses each call on a device that claims no SVM", ID("calls"), func() {
		Subcase("alloc", func() {
			if CL.SVMAlloc(Dev.Context(), cl.MEM_READ_WRITE, 64, 0) != 0 {
				Failf(results.Accepted, "clSVMAlloc succeeded, want NULL")
			}
			CL.SVMFree(Dev.Context(), nil)
		})
		refused := func(key string, over func(memory []byte) command.Command) {
			Refuses(key, func() Outcome { return over(Host(Noise(64))).Try() }, cl.INVALID_OPERATION)
		}
		refused("free", func([]byte) command.Command { return free(nil, cl.Notify{}) })
		refused("memcpy", func(m []byte) command.Command { return memcpy(m[:32], m[32:]) })
		refused("fill", func(m []byte) command.Command { return fill(m, Noise(4)) })
		refused("map", func(m []byte) command.Command { return mapRange(cl.MAP_READ, m) })
		refused("unmap", unmap)
		refused("migrate", func(m []byte) command.Command { return migrate(0, addresses(m), nil) })
		Refuses("argument", func() Outcome { return pointer(nil).Set(kernel("add").Handle, 0) }, cl.INVALID_OPERATION)
	})
})
