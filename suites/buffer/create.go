package buffer

import (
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
		RequireOpenCL(V30)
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
				Refuses(creator.name+"/"+key, func() Outcome {
					command.RequireFlags(flags)
					var host []byte
					if pointer {
						host = scratch(small)
					}
					return creator.create(Dev.Context(), flags, size, host)
				}, code)
			}
			LoaderRefuses(creator.name+"/null-context", func() Outcome { return creator.create(0, 0, small, nil) }, cl.INVALID_CONTEXT)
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
