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

var _ = Describe("map", rule.API("clEnqueueMapBuffer"), func() {
	maps := func(newTarget maker) {
		for _, c := range Combinations(len(spans), len(command.MapModes), len(homes), len(command.Styles)) {
			s, mode, h, style := spans[c[0]], command.MapModes[c[1]], homes[c[2]], command.Styles[c[3]]
			Subcase(Key("%v/%s/%s/%s", s, mode.Name, h.name, style.Name), func() {
				RequireOpenCL(mode.Since)
				t := newTarget(h, s.total())
				m := &command.Mapping{Mem: t.mem}

				style.Run(mapInto(m, mode.Flags, s.offset, s.size))

				view, changed := m.Pointer.Bytes(s.size), s.size
				if mode.Shows() {
					Expect(view).To(Hold(s.of(t.model)), "the mapped bytes")
					changed = (s.size + 1) / 2 // the rest must survive
				}
				if mode.Writes() {
					copy(view, Noise(changed))
					copy(s.of(t.model), view)
				}
				m.Unmap().Do()
				t.expectModel()
			})
		}
	}
	It("shows a range, and takes back what the host wrote there", ID("ranges"), func() { maps(home.whole) })
	It("counts offsets from a sub-buffer's own origin", ID("sub-buffer"), needs.OpenCL(1, 1), func() { maps(home.part) })

	It("maps a host pointer's own memory, with a kernel's results in it", ID("host-pointer"), func() {
		for _, level := range levels {
			for _, h := range homes[1:3] {
				Subcase(Key("%s/%s", level.name, h.name), func() {
					t, s := level.make(h, 300), span{offset: 17, size: 200}
					blend(t, copied.whole(300))

					m := mapped(t.mem, cl.MAP_READ, s.offset, s.size)

					Expect(s.of(t.host)).To(Hold(s.of(t.model)))
					Expect(m.Pointer == cl.AddressOf(s.of(t.host))).To(BeTrue(), "the pointer is host_ptr + offset")
				})
			}
		}
	})

	It("keeps several mappings apart, whatever the order of unmapping", ID("several"), func() {
		several := func(key string, flags cl.MapFlags, ranges ...span) {
			for _, h := range homes {
				Subcase(Key("%s/%s", key, h.name), func() {
					t := h.whole(300)
					all := Generate(len(ranges), func(i int) *command.Mapping { return mapped(t.mem, flags, ranges[i].offset, ranges[i].size) })
					for _, i := range []int{1, 2, 0} {
						view := all[i].Pointer.Bytes(ranges[i].size)
						Expect(view).To(Hold(ranges[i].of(t.model)), "mapping %d", i)
						if flags == cl.MAP_WRITE {
							copy(view, Noise(len(view)))
							copy(ranges[i].of(t.model), view)
						}
						Await(all[i].Unmap().Start(Dev.Queue()))
					}
					t.expectModel()
				})
			}
		}
		several("adjacent-writes", cl.MAP_WRITE, span{0, 99, 0}, span{99, 2, 0}, span{101, 199, 0})
		several("overlapping-reads", cl.MAP_READ, span{0, 200, 0}, span{50, 20, 0}, span{60, 240, 0})
		several("identical-reads", cl.MAP_READ, span{8, 100, 0}, span{8, 100, 0}, span{8, 100, 0})
	})

	It("counts the mappings", ID("count"), rule.API("clEnqueueUnmapMemObject"), func() {
		t := copied.whole(100)
		expectCount := func(want uint32) {
			Dev.Finish()
			ExpectValue(CL.MemObjectInfo(t.mem, cl.MEM_MAP_COUNT), want)
		}

		first, second := mapped(t.mem, cl.MAP_READ, 0, 10), mapped(t.mem, cl.MAP_READ, 50, 10)
		expectCount(2)

		first.Unmap().Do()
		expectCount(1)

		second.Unmap().Do()
		expectCount(0)
	})

	It("lets commands read a buffer that is mapped for reading", ID("read-while-mapped"), rule.API("accessing-mapped-regions"), func() {
		src, dst := copied.whole(100), copied.whole(100)
		mapped(src.mem, cl.MAP_READ, 0, 100)

		blend(dst, src)

		dst.expectModel()
	})

	It("lets mapped memory stage another buffer's transfers", ID("as-staging"), rule.API("accessing-mapped-regions"), func() {
		src, dst, staging := copied.whole(100), copied.whole(100), home{flags: cl.MEM_ALLOC_HOST_PTR}.whole(100)
		view := mapped(staging.mem, cl.MAP_READ|cl.MAP_WRITE, 0, 100).Pointer.Bytes(100)
		copy(dst.model, src.model)

		read(src.mem, 0, view).Start(Dev.Queue())
		write(dst.mem, 0, view).Start(Dev.Queue())

		dst.expectModel()
	})

	It("refuses a bad range or bad flags", ID("errors"), func() {
		refuseBadRanges("", func(mem cl.Mem, offset, size int) command.Command { return mapRange(mem, cl.MAP_READ, offset, size) })
		RefusesSince(V12, "size=0", func() Outcome { return mapRange(padded(small).mem, cl.MAP_READ, 0, 0).Try() }, cl.INVALID_VALUE)
		for _, mode := range command.BadMapModes {
			Refuses("flags="+mode.Name, func() Outcome {
				RequireOpenCL(mode.Since)
				return mapRange(padded(small).mem, mode.Flags, 0, small).Try()
			}, cl.INVALID_VALUE)
		}
	})

	It("refuses to map a byte for writing twice", ID("overlapping-writes"), rule.API("accessing-mapped-regions"), needs.OpenCL(1, 2), func() {
		t := copied.whole(100)
		mapped(t.mem, cl.MAP_WRITE, 0, 50)

		Expect(mapRange(t.mem, cl.MAP_WRITE, 49, 10).Try()).To(BeRefusedWith(cl.INVALID_OPERATION))
	})

	It("refuses to unmap what is not a mapping of that buffer", ID("unmap-errors"), rule.API("clEnqueueUnmapMemObject"), func() {
		refused := func(key string, spoil func(m *command.Mapping) command.Mapping, codes ...cl.Status) {
			Refuses(key, func() Outcome {
				wrong := spoil(mapped(copied.whole(100).mem, cl.MAP_READ, 0, 50))
				return wrong.Unmap().Try()
			}, codes...)
		}
		refused("null-buffer", func(m *command.Mapping) command.Mapping { return command.Mapping{Pointer: m.Pointer} }, cl.INVALID_MEM_OBJECT)
		refused("inside-the-mapping", func(m *command.Mapping) command.Mapping {
			return command.Mapping{Mem: m.Mem, Pointer: m.Pointer + 8}
		}, cl.INVALID_VALUE)
		refused("another-buffer", func(m *command.Mapping) command.Mapping {
			return command.Mapping{Mem: copied.whole(100).mem, Pointer: m.Pointer}
		}, cl.INVALID_VALUE)
		refused("already-unmapped", func(m *command.Mapping) command.Mapping {
			stale := *m
			Await(m.Unmap().Start(Dev.Queue()))
			return stale
		}, cl.INVALID_VALUE)
		Refuses("other-context", func() Outcome {
			// A copy, so that the mapping is still undone in its own context.
			m := *mapped(copied.whole(100).mem, cl.MAP_READ, 0, 50)
			defer Foreign().Finish()
			return m.Unmap()(command.With{Queue: Foreign().Queue()})
		}, cl.INVALID_CONTEXT)
	})
})
