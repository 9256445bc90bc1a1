package buffer

import (
	"bytes"
	"math/rand/v2"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("in-kernels", rule.API("clCreateSubBuffer"), needs.OpenCL(1, 1), func() {
	It("gives a kernel the bytes of each kind of buffer, and keeps its results", ID("global"), func() {
		for _, c := range Combinations(len(levels), len(homes), len(levels), len(homes)) {
			Subcase(Key("out=%s:%s/in=%s:%s", levels[c[0]].name, homes[c[1]].name, levels[c[2]].name, homes[c[3]].name), func() {
				out, in := levels[c[0]].make(homes[c[1]], 61), levels[c[2]].make(homes[c[3]], 61)

				blend(out, in)

				out.expectModel()
			})
		}
	})

	It("reads a read-only buffer as constant memory, and fills a write-only one", ID("restricted"), rule.API("memory-flags-table"), func() {
		for _, level := range levels {
			for _, h := range homes {
				Subcase(Key("%s/%s", level.name, h.name), func() {
					in := level.make(home{flags: h.flags | cl.MEM_READ_ONLY, skew: h.skew}, 61)
					out := level.make(home{flags: h.flags | cl.MEM_WRITE_ONLY, skew: h.skew}, 61)
					for i, value := range in.model {
						out.model[i] = ^value
					}

					Dev.Program(kernels.Source("buffer/bytes.cl")).Kernel("invert").Run(Items(61, 1), Value(out.mem), Value(in.mem))

					out.expectModel()
				})
			}
		}
	})

	It("takes two sub-buffers of one parent in one launch", ID("siblings"), func() {
		for _, h := range homes {
			Subcase(h.name, func() {
				parent := h.whole(4 * Dev.Align)
				low, high := parent.sub(Dev.Align, 61), parent.sub(2*Dev.Align, 61)

				blend(low, high)
				blend(high, low)

				low.expectModel()
			})
		}
	})
})

// steps each change a range of a target in one way, and do the same to its model.
var steps = []func(t *target, s span){
	func(t *target, s span) {
		copy(s.of(t.model), Noise(s.size))
		write(t.mem, s.offset, Host(s.of(t.model))).Start(Dev.Queue())
	},
	func(t *target, s span) {
		copy(s.of(t.model), Noise(s.size))
		copyBytes(Dev.Buffer(s.of(t.model)).Mem, t.mem, 0, s.offset, s.size).Do()
	},
	func(t *target, s span) {
		m := mapped(t.mem, cl.MAP_READ|cl.MAP_WRITE, s.offset, s.size)
		Expect(m.Pointer.Bytes(s.size)).To(Hold(s.of(t.model)), "the mapped bytes")
		copy(s.of(t.model), Noise(s.size))
		copy(m.Pointer.Bytes(s.size), s.of(t.model))
		m.Unmap().Do()
	},
	func(t *target, s span) {
		host := scratch(s.size)
		b := row(s.size)
		b.to.Origin[0] = s.offset
		b.apply(host, t.model)
		writeRect(host, t.mem, b).Start(Dev.Queue())
	},
	func(t *target, s span) {
		head := *t
		head.model = t.model[:min(s.size, 64)]
		blend(&head, copied.whole(64))
	},
	func(t *target, s span) {
		if Dev.Version.AtLeast(1, 2) {
			copy(s.of(t.model), bytes.Repeat(Noise(1), s.size))
			fill(t.mem, t.model[s.offset:][:1], s.offset, s.size).Do()
		}
	},
}

var _ = Describe("sequence", rule.API("clCreateSubBuffer"), needs.OpenCL(1, 1), func() {
	It("keeps a buffer and its overlapping sub-buffers the same through a run of commands", ID("aliases"), func() {
		for _, h := range homes {
			for script := range ByTier(2, 10) {
				Subcase(Key("%s/script=%d", h.name, script), func() {
					// The script does not follow the run's seed, so that a key always means the same commands.
					choose, unit := rand.New(rand.NewPCG(uint64(script), 0)).IntN, Dev.Align
					parent := h.whole(4 * unit)
					views := []*target{parent, parent.sub(0, 2*unit), parent.sub(unit, 2*unit), parent.sub(3*unit, unit)}
					for range 24 {
						t := views[choose(len(views))]
						offset := len(t.model) * choose(100) / 100
						steps[choose(len(steps))](t, span{offset: offset, size: 1 + (len(t.model)-offset)*choose(100)/100})
					}
					for _, t := range views {
						t.expectModel()
					}
				})
			}
		}
	})
})
