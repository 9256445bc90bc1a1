package image

import (
	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// expectFill fills a window with a seeded colour that no way of rounding changes.
func (p *picture) expectFill(w window) {
	colour := p.format.Settle(p.format.Colours(Rand(), 1)[0])

	Await(fill(p.mem, colourBytes(p.format, colour), w).Start(Dev.Queue()))

	p.expectColours(w, func(int) pixel.Colour { return colour })
}

var _ = Describe("fill", rule.API("clEnqueueFillImage"), needs.Images, needs.OpenCL(1, 2), func() {
	It("paints just the window", ID("windows"), func() {
		eachWindow([]string{"seeded"}, func(p *picture, w window, _ int) { p.expectFill(w) })
	})

	It("converts the colour to each claimed format", ID("formats"), func() {
		eachFormat(cl.MEM_READ_WRITE, nil, func(s shape, f pixel.Format) {
			p := copied.make(s, f)
			for range 4 {
				p.expectFill(s.inner())
			}
		})
	})

	// The text says that the colour is converted, but gives the rules of rounding and saturation only for kernels.
	likeKernels := func(otherwise string, coloursOf func(pixel.Format) []pixel.Colour) {
		eachFormat(cl.MEM_READ_WRITE, isRGBA, func(s shape, f pixel.Format) {
			p, colours := copied.make(s, f), coloursOf(f)
			var levels []float64
			for _, colour := range colours {
				fill(p.mem, colourBytes(f, colour), s.whole()).Do()
				levels = append(levels, f.Levels(p.content()[:f.Size])...)
			}
			if same, _ := beConverted(f, colours...).Match(levels); !same {
				Varies("%s", otherwise)
			}
		})
	}
	It("may round a colour otherwise than a kernel does", ID("rounding"), func() {
		likeKernels("not rounded to nearest", func(f pixel.Format) []pixel.Colour { return f.Colours(Rand(), 16) })
	})
	It("may not saturate a colour that the format cannot hold", ID("saturation"), func() { likeKernels("not saturated", wildColours) })

	It("copies the colour before it returns", ID("colour-reused"), func() {
		p, colour, gate := copied.make(flat, rgbaBytes), pixel.Colour{1, 2, 3, 4}, Dev.Gate()
		host := Host(colourBytes(rgbaBytes, colour))

		fill(p.mem, host, flat.inner()).Start(Dev.Queue(), gate)
		clear(host)
		OpenGate(gate)

		p.expectColours(flat.inner(), func(int) pixel.Colour { return colour })
	})
})

func isRGBA(_ shape, f pixel.Format) bool { return f.Order == cl.RGBA }

// wildColours skips the subcase where infinities and NaNs are optional.
func wildColours(f pixel.Format) []pixel.Colour {
	Require(!Dev.Embedded || f.Class() != pixel.Float, "the full profile")
	return f.WildColours()
}
