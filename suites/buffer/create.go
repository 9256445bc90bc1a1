package buffer

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// creators are the two calls that make a buffer.
var creators = []struct {
	name   string
	create func(context cl.Context, flags cl.MemFlags, size int, host []byte) cl.Made[cl.Mem]
}{
	{"plain", func(context cl.Context, flags cl.MemFlags, size int, host []byte) cl.Made[cl.Mem] {
		return CL.CreateBuffer(context, flags, size, host)
	}},
	{"with-properties", func(context cl.Context, flags cl.MemFlags, size int, host []byte) cl.Made[cl.Mem] {
		command.RequireVersion(command.V30)
		return CL.CreateBufferWithProperties(context, nil, flags, size, host)
	}},
}

var _ = Describe("create", rule.API("clCreateBuffer"), func() {
	It("takes each valid set of flags, and reports it", ID("flags"), func() {
		for _, c := range Combinations(len(creators), len(command.KernelAccess), len(command.HostPointer), len(command.HostAccess)) {
			creator, flags := creators[c[0]], command.KernelAccess[c[1]]|command.HostPointer[c[2]]|command.HostAccess[c[3]]
			Subcase(Key("%s/%s", creator.name, command.Spell(flags)), func() {
				out := copied.whole(97)
				copy(out.model, Noise(97))
				host := command.PointerFor(flags, out.model)

				mem := Own(creator.create(Dev.Context(), flags, 97, host))

				// Copies are allowed whatever the flags.
				if host == nil {
					copyBytes(Dev.Buffer(out.model).Mem, mem, 0, 0, 97).Do()
				}
				copyBytes(mem, out.mem, 0, 0, 97).Do()
				out.expectModel()
				command.ExpectFlags(mem, flags)
			})
		}
	})

	It("holds every byte of a buffer of any size", ID("sizes"), func() {
		for i, size := range Sizes(ByTier(1<<13, 1<<20)) {
			Subcase(Key("size=%d", size), func() {
				t := homes[i%len(homes)].whole(size)

				t.expectModel()
				Expect(Info[int](CL.MemObjectInfo(t.mem, cl.MEM_SIZE))).To(Equal(size), "CL_MEM_SIZE")
			})
		}
	})

	It("is done with copied host memory when it returns", ID("copies-at-once"), rule.API("CL_MEM_COPY_HOST_PTR"), func() {
		for _, flags := range []cl.MemFlags{cl.MEM_COPY_HOST_PTR, cl.MEM_COPY_HOST_PTR | cl.MEM_ALLOC_HOST_PTR} {
			Subcase(command.Spell(flags), func() {
				host := scratch(4096)
				buffer := Dev.Wrap(Own(CL.CreateBuffer(Dev.Context(), flags, len(host), host)), host)

				clear(host)
				write(buffer.Mem, 8, []byte{7, 7}).Do()

				Expect(buffer).To(BeUnchangedExcept(8, []byte{7, 7}))
				Expect(host).To(Hold(make([]byte, len(host))), "the host's memory")
			})
		}
	})

	It("needs no errcode_ret", ID("null-errcode"), func() {
		quiet := CL.WithNullErrcode()
		Subcase("valid", func() { Own(quiet.CreateBuffer(Dev.Context(), 0, small, nil)) })
		Subcase("not-valid", func() {
			Expect(quiet.CreateBuffer(Dev.Context(), 0, 0, nil).Handle == 0).To(BeTrue(), "a buffer of no bytes is NULL")
		})
	})

	It("reports the properties that it was given", ID("properties"), rule.API("clCreateBufferWithProperties"), needs.OpenCL(3, 0), func() {
		command.ExpectCreationProperties(func(list []cl.Property) cl.Made[cl.Mem] {
			return CL.CreateBufferWithProperties(Dev.Context(), list, 0, small, nil)
		})
	})

	It("refuses bad flags, sizes and host pointers", ID("errors"), func() {
		for _, creator := range creators {
			refused := func(key string, flags cl.MemFlags, size int, pointer bool, code cl.Status) {
				command.Refused(creator.name+"/"+key, func() Outcome {
					command.RequireFlags(flags)
					var host []byte
					if pointer {
						host = scratch(small)
					}
					return creator.create(Dev.Context(), flags, size, host)
				}, code)
			}
			command.RefusedByLoader(creator.name+"/null-context", func() Outcome { return creator.create(0, 0, small, nil) }, cl.INVALID_CONTEXT)
			for _, flags := range command.ConflictingFlags {
				refused("flags="+command.Spell(flags), flags, small, flags&command.NeedsPointer != 0, cl.INVALID_VALUE)
			}
			refused("size=0", 0, 0, false, cl.INVALID_BUFFER_SIZE)
			for _, flags := range command.HostPointer {
				refused("wrong-pointer/"+command.Spell(flags), flags, small, flags&command.NeedsPointer == 0, cl.INVALID_HOST_PTR)
			}
		}
	})
})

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
			command.Refused(key, func() Outcome { return subBuffer(parent(0), 0, origin, size) }, codes...)
		}
		command.RefusedByLoader("null-parent", func() Outcome { return subBuffer(0, 0, 0, small) }, cl.INVALID_MEM_OBJECT)
		command.Refused("nested", func() Outcome { return subBuffer(copied.part(small).mem, 0, 0, small) }, cl.INVALID_MEM_OBJECT)
		command.Refused("null-region", func() Outcome { return CL.CreateSubBuffer(parent(0), 0, cl.BUFFER_CREATE_TYPE_REGION, nil) }, cl.INVALID_VALUE)
		command.Refused("unknown-type", func() Outcome {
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
			command.Refused(Key("parent=%s/child=%s", command.Spell(w.Parent), command.Spell(w.Child)), func() Outcome {
				return subBuffer(parent(w.Parent), w.Child, 0, small)
			}, cl.INVALID_VALUE)
		}
	})
})

var _ = Describe("info", rule.API("clGetMemObjectInfo"), needs.OpenCL(1, 1), func() {
	describes := func(newTarget maker, parentOf func(*target) (cl.Mem, int)) {
		for _, h := range homes[:2] {
			ask := func(param cl.Param, since cl.Version, check func(t *target, query cl.Query)) {
				Subcase(Key("%v/%s", param, h.name), func() {
					command.RequireVersion(since)
					t := newTarget(h, 97)
					check(t, CL.MemObjectInfo(t.mem, param))
				})
			}
			ask(cl.MEM_TYPE, command.V11, func(_ *target, q cl.Query) { command.ExpectAnswer(q, cl.MEM_OBJECT_BUFFER) })
			ask(cl.MEM_FLAGS, command.V11, func(_ *target, q cl.Query) { Expect(q).To(AnswerWith[cl.MemFlags]()) })
			ask(cl.MEM_SIZE, command.V11, func(_ *target, q cl.Query) { command.ExpectAnswer(q, 97) })
			ask(cl.MEM_HOST_PTR, command.V11, func(t *target, q cl.Query) { command.ExpectHandle(q, cl.AddressOf(t.host), "host_ptr + origin") })
			ask(cl.MEM_MAP_COUNT, command.V11, func(_ *target, q cl.Query) { command.ExpectAnswer(q, uint32(0)) })
			ask(cl.MEM_REFERENCE_COUNT, command.V11, func(_ *target, q cl.Query) { command.ExpectAnswer(q, uint32(1)) })
			ask(cl.MEM_CONTEXT, command.V11, func(_ *target, q cl.Query) { command.ExpectHandle(q, Dev.Context(), "its context") })
			ask(cl.MEM_ASSOCIATED_MEMOBJECT, command.V11, func(t *target, q cl.Query) {
				parent, _ := parentOf(t)
				command.ExpectHandle(q, parent, "its parent")
			})
			ask(cl.MEM_OFFSET, command.V11, func(t *target, q cl.Query) {
				_, origin := parentOf(t)
				command.ExpectAnswer(q, origin)
			})
			ask(cl.MEM_USES_SVM_POINTER, command.V20, func(t *target, q cl.Query) {
				// Where all of the host's memory is shared, any host pointer may count.
				if t.host != nil && Info[uint64](Dev.Query(cl.DEVICE_SVM_CAPABILITIES))&cl.DEVICE_SVM_FINE_GRAIN_SYSTEM != 0 {
					Expect(q).To(AnswerWith[uint32]())
					return
				}
				command.ExpectAnswer(q, uint32(cl.FALSE))
			})
			ask(cl.MEM_PROPERTIES, command.V30, func(_ *target, q cl.Query) { command.ExpectProperties(q, nil) })
		}
	}
	It("describes a buffer", ID("buffer"), func() {
		describes(home.whole, func(*target) (cl.Mem, int) { return 0, 0 })
	})
	It("describes a sub-buffer", ID("sub-buffer"), func() {
		describes(home.part, func(t *target) (cl.Mem, int) { return t.root.Mem, Dev.Align })
	})

	It("follows the protocol of sizes for handles and addresses", ID("sizes"), func() {
		for _, param := range []cl.Param{cl.MEM_HOST_PTR, cl.MEM_CONTEXT, cl.MEM_ASSOCIATED_MEMOBJECT} {
			Subcase(param.String(), func() { Expect(CL.MemObjectInfo(used.part(small).mem, param)).To(AnswerWith[uintptr]()) })
		}
	})

	It("gives no host pointer for memory that the driver allocated", ID("allocated-host-pointer"), rule.API("CL_MEM_HOST_PTR"), func() {
		command.ExpectHandle(CL.MemObjectInfo(home{flags: cl.MEM_ALLOC_HOST_PTR}.whole(small).mem, cl.MEM_HOST_PTR), cl.Pointer(0), "")
	})

	It("refuses a NULL object or an unknown name", ID("errors"), func() {
		command.RefusedByLoader("null-object", func() Outcome { return Ask(CL.MemObjectInfo(0, cl.MEM_SIZE)) }, cl.INVALID_MEM_OBJECT)
		command.Refused("unknown-name", func() Outcome { return Ask(CL.MemObjectInfo(smallBuffer(&Dev.Session), NoSuchParam)) }, cl.INVALID_VALUE)
	})
})
