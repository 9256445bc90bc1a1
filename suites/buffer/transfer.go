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

// hostSkew is where a transfer starts in the host's memory. The bytes around it must stay as they are.
const hostSkew = 5

var _ = Describe("read", rule.API("clEnqueueReadBuffer"), func() {
	reads := func(newTarget maker) {
		eachTransfer(command.Styles, func(h home, s span, style command.Style) {
			t, host := newTarget(h, s.total()), scratch(s.size+2*hostSkew)
			want := slices.Concat(host[:hostSkew], s.of(t.model), host[hostSkew+s.size:])

			style.Run(read(t.mem, s.offset, host[hostSkew:][:s.size]))

			Expect(host).To(Hold(want))
		})
	}
	It("delivers just the range asked for", ID("ranges"), func() { reads(home.whole) })
	It("counts offsets from a sub-buffer's own origin", ID("from-sub-buffer"), needs.OpenCL(1, 1), func() { reads(home.part) })

	It("brings a host pointer's own memory up to date", ID("into-host-pointer"), func() {
		t, s := used.whole(300), span{offset: 17, size: 200}
		blend(t, copied.whole(300))

		read(t.mem, s.offset, s.of(t.host)).Do()

		Expect(s.of(t.host)).To(Hold(s.of(t.model)))
	})

	It("refuses a range that leaves the buffer, or no pointer", ID("errors"), func() {
		refuseBadRanges("", func(mem cl.Mem, offset, size int) command.Command { return read(mem, offset, scratch(size)) })
		Refuses("null-pointer", func() Outcome {
			return CL.EnqueueReadBuffer(Dev.Queue(), padded(small).mem, true, 0, small, nil, 0, nil, nil)
		}, cl.INVALID_VALUE)
	})
})

var _ = Describe("write", rule.API("clEnqueueWriteBuffer"), func() {
	writes := func(newTarget maker) {
		eachTransfer(command.Styles, func(h home, s span, style command.Style) {
			t, host := newTarget(h, s.total()), scratch(s.size + 2*hostSkew)[hostSkew:][:s.size]
			copy(s.of(t.model), host)

			style.Run(write(t.mem, s.offset, host))

			t.expectModel()
		})
	}
	It("changes just the range given", ID("ranges"), func() { writes(home.whole) })
	It("counts offsets from a sub-buffer's own origin", ID("into-sub-buffer"), needs.OpenCL(1, 1), func() { writes(home.part) })

	It("takes new bytes from a host pointer's own memory", ID("from-host-pointer"), func() {
		t, s, out := used.whole(300), span{offset: 17, size: 200}, copied.whole(300)
		blend(out, t)
		copy(s.of(t.model), Noise(s.size))
		copy(s.of(t.host), s.of(t.model))

		write(t.mem, s.offset, s.of(t.host)).Do()
		blend(out, t)

		out.expectModel()
	})

	It("refuses a range that leaves the buffer, or no pointer", ID("errors"), func() {
		refuseBadRanges("", func(mem cl.Mem, offset, size int) command.Command { return write(mem, offset, scratch(size)) })
		Refuses("null-pointer", func() Outcome {
			return CL.EnqueueWriteBuffer(Dev.Queue(), padded(small).mem, true, 0, small, nil, 0, nil, nil)
		}, cl.INVALID_VALUE)
	})
})

var _ = Describe("copy", rule.API("clEnqueueCopyBuffer"), func() {
	copies := func(newSource, newDestination maker) {
		for _, c := range Combinations(len(spans), len(homes), len(homes)) {
			to, srcHome, dstHome := spans[c[0]], homes[c[1]], homes[c[2]]
			Subcase(Key("%v/from=%s/to=%s", to, srcHome.name, dstHome.name), func() {
				from := span{offset: to.after, size: to.size, after: to.offset}
				src, dst := newSource(srcHome, from.total()), newDestination(dstHome, to.total())
				copy(to.of(dst.model), from.of(src.model))

				Await(copyBytes(src.mem, dst.mem, from.offset, to.offset, to.size).Start(Dev.Queue()))

				dst.expectModel()
				src.expectModel()
			})
		}
	}
	It("moves just the range given", ID("ranges"), func() { copies(home.whole, home.whole) })
	It("counts offsets from the destination's own origin", ID("into-sub-buffer"), needs.OpenCL(1, 1), func() { copies(home.whole, home.part) })
	It("counts offsets from the source's own origin", ID("from-sub-buffer"), needs.OpenCL(1, 1), func() { copies(home.part, home.whole) })

	It("copies within one buffer unless the ranges share a byte", ID("same-buffer"), func() {
		const from, size = 40, 20
		for _, level := range levels {
			for _, shift := range []int{0, 1, -1, size - 1, 1 - size, size, -size, size + 7} {
				Subcase(Key("%s/shift=%d", level.name, shift), func() {
					t := level.make(copied, 100)

					result := copyBytes(t.mem, t.mem, from, from+shift, size).Try()

					if -size < shift && shift < size {
						Expect(result).To(BeRefusedWith(cl.MEM_COPY_OVERLAP))
					} else {
						OK(result)
						copy(t.model[from+shift:], t.model[from:][:size])
					}
					t.expectModel()
				})
			}
		}
	})

	It("copies between sub-buffers of one parent unless they overlap", ID("between-sub-buffers"), needs.OpenCL(1, 1), func() {
		betweenSiblings(copyBytes)
	})

	It("refuses a range that leaves either buffer", ID("errors"), func() {
		refuseBadRanges("source/", func(mem cl.Mem, offset, size int) command.Command {
			return copyBytes(mem, padded(size).mem, offset, 0, size)
		})
		refuseBadRanges("destination/", func(mem cl.Mem, offset, size int) command.Command {
			return copyBytes(padded(size).mem, mem, 0, offset, size)
		})
	})
})

// levels are the two kinds of target.
var levels = []struct {
	name string
	make maker
}{{"buffer", home.whole}, {"sub-buffer", home.part}}

// refuseBadRanges tries ranges just outside a buffer of 100 bytes, and outside a sub-buffer but inside its parent.
func refuseBadRanges(prefix string, over func(mem cl.Mem, offset, size int) command.Command) {
	refused := func(key string, newTarget func(size int) *target, offset, size int) {
		Refuses(prefix+key, func() Outcome { return over(newTarget(100).mem, offset, size).Try() }, cl.INVALID_VALUE)
	}
	refused("one-too-many", padded, 0, 101)
	refused("one-too-far", padded, 91, 10)
	refused("at-the-end", padded, 100, 1)
	refused("offset-wraps", padded, -4, 8)
	refused("past-sub-buffer", copied.part, 91, 10)
}

// betweenSiblings copies between two sub-buffers of one parent, in both directions.
func betweenSiblings(transfer func(src, dst cl.Mem, from, to, size int) command.Command) {
	for _, direction := range []struct {
		name     string
		src, dst int
	}{{"up", 1, 2}, {"down", 2, 1}} {
		siblings := func(size int) (src, dst *target) {
			parent := copied.whole(6 * Dev.Align)
			return parent.sub(direction.src*Dev.Align, size), parent.sub(direction.dst*Dev.Align, size)
		}
		Subcase("adjacent/"+direction.name, func() {
			src, dst := siblings(Dev.Align)
			copy(dst.model[2:], src.model[1:Dev.Align-1])

			transfer(src.mem, dst.mem, 1, 2, Dev.Align-2).Do()

			dst.expectModel()
		})
		Refuses("overlapping/"+direction.name, func() Outcome {
			src, dst := siblings(Dev.Align + 1)
			return transfer(src.mem, dst.mem, 0, 0, Dev.Align+1).Try()
		}, cl.MEM_COPY_OVERLAP)
	}
}
