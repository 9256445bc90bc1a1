package buffer

import (
	"bytes"
	"math/rand/v2"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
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

var _ = Describe("threads", rule.API("clEnqueueWriteBuffer"), needs.OpenCL(1, 1), func() {
	const threads, rounds, size = 4, 40, 64
	// roundTrip sends bytes that are particular to the thread and the round through two buffers.
	roundTrip := func(queue cl.Queue, first, second cl.Mem, data []byte, round int) {
		sent, got, with := data[round:][:size], make([]byte, size), command.With{Queue: queue, Blocking: true}
		OK(write(first, 0, sent)(with))
		OK(copyBytes(first, second, 0, 0, size)(with))
		OK(read(second, 0, got)(with))
		Expect(got).To(Hold(sent))
	}
	inputs := func() [][]byte { return Generate(threads, func(int) []byte { return Noise(size + rounds) }) }

	It("lets threads make, use and release buffers at once", ID("own-buffers"), func() {
		on := func(key string, queue func() cl.Queue) {
			Subcase(key, func() {
				data, queues := inputs(), Generate(threads, func(int) cl.Queue { return queue() })
				Parallel(threads, func(thread int) {
					for round := range rounds {
						first, second := unowned(data[thread]), unowned(data[thread])
						roundTrip(queues[thread], first, second, data[thread], round)
						OK(CL.ReleaseMemObject(first))
						OK(CL.ReleaseMemObject(second))
					}
				})
			})
		}
		on("own-queues", func() cl.Queue { return Dev.NewQueue(Dev.ID, 0) })
		on("one-queue", Dev.Queue)
	})

	It("lets threads make and use sub-buffers of one parent at once", ID("one-parent"), func() {
		data, unit := inputs(), max(Dev.Align, size)
		parent, queue := copied.whole(threads*unit), Dev.Queue()

		Parallel(threads, func(thread int) {
			other := Dev.Buffer(data[thread]).Mem
			for round := range rounds {
				sub := Must(subBuffer(parent.mem, 0, thread*unit, size))
				roundTrip(queue, sub, other, data[thread], round)
				OK(CL.ReleaseMemObject(sub))
			}
			copy(parent.model[thread*unit:], data[thread][rounds-1:][:size])
		})

		parent.expectModel()
	})

	It("loses no reference that threads take at once", ID("references"), rule.API("clRetainMemObject"), func() {
		const each = 2000
		mem := unowned(Noise(small))
		together := func(call func(cl.Mem) cl.Result) {
			Parallel(threads, func(int) {
				for range each {
					OK(call(mem))
				}
			})
		}

		together(CL.RetainMemObject)
		Expect(references(mem) == 1+threads*each).To(BeTrue(), "every retain is counted")
		together(CL.ReleaseMemObject)
		Expect(references(mem) == 1).To(BeTrue(), "every release is counted")

		Adopt(mem)
	})
})
