package buffer

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("sub-buffer", rule.API("clCreateSubBuffer"), needs.OpenCL(1, 1), func() {
	It("is a view of any aligned region of its parent", ID("regions"), func() {
		// Origins and sizes are in units of the device's alignment, plus bytes.
		for _, region := range []struct {
			name                string
			origin, size, bytes int
		}{{"first-byte", 0, 0, 1}, {"all", 0, 3, 1}, {"middle", 1, 1, 0}, {"to-the-end", 2, 1, 1}, {"last-byte", 3, 0, 1}} {
			for _, h := range homes {
				Subcase(Key("%s/%s", region.name, h.name), func() {
					parent := h.whole(3*Dev.Align + 1)
					sub := parent.sub(region.origin*Dev.Align, region.size*Dev.Align+region.bytes)
					sub.expectModel()

					copy(parent.model, Noise(len(parent.model)))
					write(parent.mem, 0, parent.model).Do()

					sub.expectModel()
				})
			}
		}
	})

	It("inherits each group of flags that it does not narrow", ID("flags"), func() {
		inherits := func(parent, child, want cl.MemFlags) {
			Subcase(Key("parent=%s/child=%s", command.Spell(parent), command.Spell(child)), func() {
				command.RequireFlags(child)
				mem := Own(CL.CreateBuffer(Dev.Context(), parent, 2*Dev.Align, command.PointerFor(parent, Noise(2*Dev.Align))))

				command.ExpectFlags(Own(subBuffer(mem, child, Dev.Align, small)), want)
			})
		}
		const rw = cl.MEM_READ_WRITE
		for _, flag := range command.KernelAccess[2:] {
			inherits(flag, 0, flag)
			inherits(flag, flag, flag)
			inherits(rw, flag, flag)
		}
		for _, flag := range command.HostAccess[1:] {
			inherits(rw|flag, 0, rw|flag)
			inherits(rw|flag, cl.MEM_READ_ONLY, cl.MEM_READ_ONLY|flag)
			inherits(rw|flag, cl.MEM_HOST_NO_ACCESS, rw|cl.MEM_HOST_NO_ACCESS)
			inherits(cl.MEM_READ_ONLY, flag, cl.MEM_READ_ONLY|flag)
		}
		for _, flag := range command.HostPointer {
			inherits(rw|flag, rw, rw|flag)
		}
	})

	It("refuses a bad parent, region or flags", ID("errors"), func() {
		parent := func(flags cl.MemFlags) cl.Mem {
			command.RequireFlags(flags)
			return Own(CL.CreateBuffer(Dev.Context(), flags, 2*Dev.Align, nil))
		}
		region := func(key string, origin, size int, codes ...cl.Status) {
			Refuses(key, func() Outcome { return subBuffer(parent(0), 0, origin, size) }, codes...)
		}
		LoaderRefuses("null-parent", func() Outcome { return subBuffer(0, 0, 0, small) }, cl.INVALID_MEM_OBJECT)
		Refuses("nested", func() Outcome { return subBuffer(copied.part(small).mem, 0, 0, small) }, cl.INVALID_MEM_OBJECT)
		Refuses("null-region", func() Outcome { return CL.CreateSubBuffer(parent(0), 0, cl.BUFFER_CREATE_TYPE_REGION, nil) }, cl.INVALID_VALUE)
		Refuses("unknown-type", func() Outcome {
			return CL.CreateSubBuffer(parent(0), 0, cl.Enum(NoSuchParam), cl.BytesOf(cl.Region{Size: small}))
		}, cl.INVALID_VALUE)
		region("size=0", 0, 0, cl.INVALID_BUFFER_SIZE, cl.INVALID_VALUE)
		region("one-too-many", Dev.Align, Dev.Align+1, cl.INVALID_VALUE)
		region("at-the-end", 2*Dev.Align, 1, cl.INVALID_VALUE)
		region("size-wraps", Dev.Align, 1-Dev.Align, cl.INVALID_VALUE)
		if Dev.Align > 2 {
			region("origin=1", 1, 1, cl.MISALIGNED_SUB_BUFFER_OFFSET)
			region("half-aligned", Dev.Align/2, 1, cl.MISALIGNED_SUB_BUFFER_OFFSET)
		}
		for _, w := range append(slices.Clone(command.Widenings), command.Widening{Child: command.NoSuchFlag}) {
			Refuses(Key("parent=%s/child=%s", command.Spell(w.Parent), command.Spell(w.Child)), func() Outcome {
				return subBuffer(parent(w.Parent), w.Child, 0, small)
			}, cl.INVALID_VALUE)
		}
	})
})
