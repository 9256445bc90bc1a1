package buffer

import (
	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("migrate", rule.API("clEnqueueMigrateMemObjects"), needs.OpenCL(1, 2), func() {
	It("keeps the content, unless told that it may be lost", ID("one-device"), func() {
		for _, level := range levels {
			for _, to := range command.Migrations {
				for _, h := range homes[:2] {
					Subcase(Key("%s/%s/%s", level.name, to.Name, h.name), func() {
						first, second := level.make(h, 200), h.whole(200)
						blend(first, second)

						Await(migrate(to.Flags, first.mem, second.mem).Start(Dev.Queue()))

						if !to.Keeps() {
							write(first.mem, 0, first.model).Do()
							write(second.mem, 0, second.model).Do()
						}
						blend(second, first)
						first.expectModel()
						second.expectModel()
					})
				}
			}
		}
	})

	It("carries each device's changes to the other", ID("two-devices"), needs.TwoDevices, func() {
		here := NewSession(Dev.ID, Dev.Others[0])
		sessions := []*Session{here, here.On(Dev.Others[0], 0)}
		program := here.Program(kernels.Source("buffer/bytes.cl"))
		start := func(on *Session, dst, src *target) cl.Event {
			blendModel(dst, src)
			return on.WrapKernel(program.Kernel("blend").Handle).Start(Items(len(dst.model), 1), Value(dst.mem), Value(src.mem))
		}
		for _, h := range homes {
			for _, route := range []string{"implicit", "explicit", "via-host"} {
				Subcase(Key("%s/%s", route, h.name), func() {
					t, in := h.wholeOn(here, 200), copied.wholeOn(here, 200)
					for turn := range 4 {
						on := sessions[turn%2]
						if route == "via-host" {
							Await(migrate(cl.MIGRATE_MEM_OBJECT_HOST, t.mem).Start(on.Queue()))
						}
						if route != "implicit" {
							migrate(0, in.mem, t.mem).Start(on.Queue())
						}
						Await(start(on, t, in))
					}
					t.expectModel()
				})
			}
			Subcase("a-sub-buffer-each/"+h.name, func() {
				half := max(Dev.Align, int(Info[uint32](sessions[1].Query(cl.DEVICE_MEM_BASE_ADDR_ALIGN))/8))
				parent, in := h.wholeOn(here, 3*half), copied.wholeOn(here, half)

				Await(start(sessions[0], parent.sub(0, half), in), start(sessions[1], parent.sub(half, half), in))

				parent.expectModel()
			})
		}
	})

	It("refuses an empty list or bad flags", ID("errors"), func() {
		refused := func(key string, count int, listed bool, flags cl.MigrationFlags) {
			Refuses(key, func() Outcome {
				var list []cl.Mem
				if listed {
					list = []cl.Mem{smallBuffer(&Dev.Session)}
				}
				return CL.EnqueueMigrateMemObjects(Dev.Queue(), count, list, flags, 0, nil, nil)
			}, cl.INVALID_VALUE)
		}
		refused("count=0", 0, true, 0)
		refused("null-list", 1, false, 0)
		refused("flags=unknown", 1, true, command.NoSuchFlag)
	})
})
