package buffer

import (
	"bytes"

	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("fill", rule.API("clEnqueueFillBuffer"), needs.OpenCL(1, 2), func() {
	fills := func(newTarget maker) {
		// These spans count patterns.
		repeats := []span{{0, 1, 0}, {1, 1, 1}, {3, 7, 2}, {0, 64, 1}, {5, 257, 0}}
		for _, c := range Combinations(len(command.PatternSizes), len(repeats), len(homes)) {
			size, s, h := command.PatternSizes[c[0]], repeats[c[1]], homes[c[2]]
			Subcase(Key("pattern=%d/first=%d/repeats=%d/%s", size, s.offset, s.size, h.name), func() {
				t, pattern := newTarget(h, s.total()*size+s.after), command.Pattern(size)
				copy(t.model[s.offset*size:], bytes.Repeat(pattern, s.size))

				Await(fill(t.mem, pattern, s.offset*size, s.size*size).Start(Dev.Queue()))

				t.expectModel()
			})
		}
	}
	It("repeats a pattern of each size over just the range given", ID("patterns"), func() { fills(home.whole) })
	It("counts offsets from a sub-buffer's own origin", ID("sub-buffer"), func() { fills(home.part) })

	It("keeps every bit of a pattern that is almost uniform, or no number", ID("special-patterns"), func() {
		for _, pattern := range [][]byte{
			{0}, {0, 0, 0, 0x80}, {1, 0, 0, 0}, {1, 0, 0x80, 0x7F}, {9, 9, 9, 9, 9, 9, 9, 8}, append(make([]byte, 15), 1),
		} {
			Subcase(Key("%x", pattern), func() {
				t := copied.whole(4096)
				copy(t.model[64:], bytes.Repeat(pattern, 2048/len(pattern)))

				fill(t.mem, pattern, 64, 2048).Do()

				t.expectModel()
			})
		}
	})

	It("copies the pattern before it returns", ID("pattern-reused"), func() {
		for _, size := range []int{1, 8, 64} {
			Subcase(Key("pattern=%d", size), func() {
				t, pattern, gate := copied.whole(4*size), scratch(size), Dev.Gate()
				copy(t.model, bytes.Repeat(pattern, 4))

				fill(t.mem, pattern, 0, 4*size).Start(Dev.Queue(), gate)
				clear(pattern)
				OpenGate(gate)

				t.expectModel()
			})
		}
	})

	It("refuses a bad pattern, and a range that does not suit it or the buffer", ID("errors"), func() {
		refuseBadRanges("", func(mem cl.Mem, offset, size int) command.Command { return fill(mem, Noise(1), offset, size) })
		for _, bad := range command.BadFills {
			Refuses(bad.Name, func() Outcome {
				return CL.EnqueueFillBuffer(Dev.Queue(), padded(1024).mem, bad.Pattern(), bad.PatternSize, bad.Offset, bad.Size, 0, nil, nil)
			}, cl.INVALID_VALUE)
		}
	})
})
