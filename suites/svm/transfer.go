package svm

import (
	"bytes"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// span is a range of a block of blockSize bytes.
type span struct{ offset, size int }

const blockSize = 9000

var spans = []span{{0, 1}, {3, 13}, {128, 256}, {4095, 4097}, {0, blockSize}}

func (s span) String() string          { return Key("offset=%d/size=%d", s.offset, s.size) }
func (s span) of(memory []byte) []byte { return memory[s.offset:][:s.size] }

var _ = Describe("memcpy", rule.API("clEnqueueSVMMemcpy"), shares, func() {
	It("moves just the range given, between any two kinds of memory", ID("ranges"), func() {
		grains := []grain{coarse, fine, host}
		for _, c := range Combinations(len(spans), len(grains), len(grains), len(command.Styles)) {
			to, style := spans[c[0]], command.Styles[c[3]]
			Subcase(Key("%v/from=%s/to=%s/%s", to, grains[c[1]].name, grains[c[2]].name, style.Name), func() {
				src, dst, from := grains[c[1]].make(blockSize), grains[c[2]].make(blockSize), span{blockSize - to.size, to.size}
				copy(to.of(dst.model), from.of(src.model))

				style.Run(memcpy(to.of(dst.memory), from.of(src.memory)))

				dst.expectModel()
				src.expectModel()
			})
		}
	})

	It("copies within one allocation unless the ranges share a byte", ID("overlap"), func() {
		from := span{40, 20}
		for _, shift := range []int{0, 19, -19, 20, -20} {
			Subcase(Key("shift=%d", shift), func() {
				b, to := coarse.make(100), span{from.offset + shift, from.size}

				result := memcpy(to.of(b.memory), from.of(b.memory)).Try()

				if -from.size < shift && shift < from.size {
					Expect(result).To(BeRefusedWith(cl.MEM_COPY_OVERLAP))
				} else {
					OK(result)
					copy(to.of(b.model), from.of(b.model))
				}
				b.expectModel()
			})
		}
	})

	It("refuses a NULL pointer", ID("errors"), func() {
		Refuses("destination", func() Outcome { return memcpy(nil, coarse.make(64).memory).Try() }, cl.INVALID_VALUE)
		Refuses("source", func() Outcome { return memcpy(coarse.make(64).memory, nil).Try() }, cl.INVALID_VALUE)
	})
})

var _ = Describe("fill", rule.API("clEnqueueSVMMemFill"), shares, func() {
	It("repeats a pattern of each size over just the range given", ID("patterns"), func() {
		// These spans count patterns.
		repeats := []span{{0, 1}, {3, 7}, {1, 65}}
		for _, c := range Combinations(len(command.PatternSizes), len(repeats), len(allocated[:2])) {
			size, r, g := command.PatternSizes[c[0]], repeats[c[1]], allocated[c[2]]
			Subcase(Key("pattern=%d/first=%d/repeats=%d/%s", size, r.offset, r.size, g.name), func() {
				b, pattern, s := g.make(blockSize), command.Pattern(size), span{r.offset * size, r.size * size}
				copy(s.of(b.model), bytes.Repeat(pattern, r.size))

				Await(fill(s.of(b.memory), pattern).Start(Dev.Queue()))

				b.expectModel()
			})
		}
	})

	It("fills the host's own memory where all of it is shared", ID("system-memory"), func() {
		b, pattern, s := system.make(256), Noise(4), span{12, 200}
		copy(s.of(b.model), bytes.Repeat(pattern, s.size/4))

		Await(fill(s.of(b.memory), pattern).Start(Dev.Queue()))

		b.expectModel()
	})

	It("copies the pattern before it returns", ID("pattern-reused"), func() {
		b, pattern, gate := coarse.make(64), Host(Noise(16)), Dev.Gate()
		b.model = bytes.Repeat(pattern, 4)

		fill(b.memory, pattern).Start(Dev.Queue(), gate)
		clear(pattern)
		OpenGate(gate)

		b.expectModel()
	})

	It("refuses a bad pattern, and memory that does not suit it", ID("errors"), func() {
		Refuses("null-pointer", func() Outcome { return CL.EnqueueSVMMemFill(Dev.Queue(), nil, Noise(4), 4, 16, 0, nil, nil) }, cl.INVALID_VALUE)
		for _, bad := range command.BadFills {
			Refuses(bad.Name, func() Outcome {
				return CL.EnqueueSVMMemFill(Dev.Queue(), coarse.make(1024).memory[bad.Offset:], bad.Pattern(), bad.PatternSize, bad.Size, 0, nil, nil)
			}, cl.INVALID_VALUE)
		}
	})
})

var _ = Describe("map", rule.API("clEnqueueSVMMap"), shares, func() {
	It("shows what a command left in a range, and hands on what the host wrote there", ID("ranges"), func() {
		for _, c := range Combinations(len(spans), len(command.MapModes), len(allocated[:2]), len(command.Styles)) {
			s, mode, g, style := spans[c[0]], command.MapModes[c[1]], allocated[c[2]], command.Styles[c[3]]
			Subcase(Key("%v/%s/%s/%s", s, mode.Name, g.name, style.Name), func() {
				b, outside := g.make(blockSize), host.make(blockSize)
				copy(b.model, outside.model)
				memcpy(b.memory, outside.memory).Do()

				style.Run(mapRange(mode.Flags, s.of(b.memory)))

				seen, changed := slices.Clone(s.of(b.memory)), s.size
				if mode.Shows() {
					changed = (s.size + 1) / 2 // the rest must survive
				}
				if mode.Writes() {
					copy(s.of(b.memory), Noise(changed))
				}
				copy(s.of(outside.model), s.of(b.memory))
				unmap(s.of(b.memory)).Do()
				if mode.Shows() {
					Expect(seen).To(Hold(s.of(b.model)), "the mapped bytes")
				}
				memcpy(outside.memory, b.memory).Do()
				outside.expectModel()
			})
		}
	})

	It("returns from a blocking copy or map only when it is done", ID("blocking"), func() {
		command.Samples{
			{Name: "memcpy", Delivers: true, Make: func([]cl.Mem) command.Command { return memcpy(host.make(64).memory, coarse.make(64).memory) }},
			{Name: "map", Delivers: true, Make: func([]cl.Mem) command.Command {
				b := coarse.make(64)
				Cleanup(func() { unmap(b.memory).Try(); CL.Finish(Dev.Queue()) })
				return mapRange(cl.MAP_READ, b.memory)
			}},
		}.BlockUntilDone()
	})

	It("refuses a NULL pointer, no bytes, or bad flags", ID("errors"), func() {
		Refuses("null-pointer", func() Outcome { return CL.EnqueueSVMMap(Dev.Queue(), true, cl.MAP_READ, nil, 64, 0, nil, nil) }, cl.INVALID_VALUE)
		Refuses("size=0", func() Outcome { return mapRange(cl.MAP_READ, coarse.make(64).memory[:0]).Try() }, cl.INVALID_VALUE)
		for _, mode := range command.BadMapModes {
			Refuses("flags="+mode.Name, func() Outcome { return mapRange(mode.Flags, coarse.make(64).memory).Try() }, cl.INVALID_VALUE)
		}
		Refuses("unmap/null-pointer", func() Outcome { return unmap(nil).Try() }, cl.INVALID_VALUE)
	})
})

var _ = Describe("migrate", rule.API("clEnqueueSVMMigrateMem"), shares, needs.OpenCL(2, 1), func() {
	It("keeps the content of whole allocations and of ranges, unless told that it may be lost", ID("ranges"), func() {
		for _, to := range command.Migrations {
			for _, extent := range []struct {
				name  string
				sizes []int
			}{{"null-sizes", nil}, {"zero-sizes", []int{0, 0}}, {"ranges", []int{256, 156}}} {
				Subcase(Key("%s/%s", to.Name, extent.name), func() {
					out, in := coarse.make(256), coarse.make(256)

					Await(migrate(to.Flags, addresses(out.memory, in.memory[100:]), extent.sizes).Start(Dev.Queue()))

					if !to.Keeps() {
						out.store()
						in.store()
					}
					kernel("add").Run(Items(64, 1), pointer(out.memory), pointer(in.memory))
					addModel(out.model, in.model)
					out.expectModel()
				})
			}
		}
	})

	It("refuses an empty list, bad flags, and a range that leaves its allocation", ID("errors"), func() {
		list := func() []cl.Pointer { return addresses(coarse.make(256).memory[100:]) }
		Refuses("count=0", func() Outcome { return migrate(0, list()[:0], nil).Try() }, cl.INVALID_VALUE)
		Refuses("null-list", func() Outcome { return CL.EnqueueSVMMigrateMem(Dev.Queue(), 1, nil, nil, 0, 0, nil, nil) }, cl.INVALID_VALUE)
		RefusesSince(V31, "flags=unknown", func() Outcome { return migrate(command.NoSuchFlag, list(), nil).Try() }, cl.INVALID_VALUE)
		Refuses("one-too-many", func() Outcome { return migrate(0, list(), []int{157}).Try() }, cl.INVALID_VALUE)
	})
})
