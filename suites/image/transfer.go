package image

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// eachWindow runs a subcase for shapes, pixel sizes, windows and homes in combination, and for one more axis.
func eachWindow(variants []string, body func(p *picture, w window, variant int)) {
	for _, c := range Combinations(len(shapes), len(bySize), len(windows), len(homes), len(variants)) {
		s, f, w, h := shapes[c[0]], bySize[c[1]], windows[c[2]], homes[c[3]]
		Subcase(Key("%s/pixel=%d/%s/%s/%s", s.name, f.Size, w.name, h.name, variants[c[4]]), func() { body(h.make(s, f), w.of(s), c[4]) })
	}
}

// hostLayouts pair the pitches of a transfer with command.Styles.
var hostLayouts = []string{"zero-pitches", "padded", "padded-rows"}

func (p *picture) hostLayout(w window, variant int) pitches {
	padded := p.shape.padded(p.bytes(w), p.format.Size)
	if p.shape.is(lines) && variant == 2 {
		variant = 1 // versions disagree on the slice pitch that zero stands for here
	}
	return []pitches{{}, padded, {row: padded.row}}[variant]
}

// expectRead reads a window into poisoned memory, of which nothing else may change.
func (p *picture) expectRead(w window, with pitches, style command.Style) {
	host := hostFor(p.shape.place(with), p.bytes(w))
	want := slices.Clone(host)
	layout.Copy(want, p.shape.place(with), p.model, p.at(w), p.bytes(w))

	style.Run(read(p.mem, w, with, host))

	Expect(host).To(Hold(want), "the host's bytes")
}

// expectWrite writes new pixels to a window.
func (p *picture) expectWrite(w window, with pitches, style command.Style) {
	host := hostFor(p.shape.place(with), p.bytes(w))
	p.set(w, p.noise(w))
	layout.Copy(host, p.shape.place(with), p.model, p.at(w), p.bytes(w))

	style.Run(write(p.mem, w, with, host))

	p.expectModel()
}

// spacedLayers are pitches that put the layers of a 1D array further apart than its rows are long.
func spacedLayers(p *picture, w window) pitches { return pitches{p.bytes(w)[0], 5 * p.bytes(w)[0]} }

var _ = Describe("read", rule.API("clEnqueueReadImage"), needs.Images, func() {
	It("delivers just the window, at the host's pitches", ID("windows"), func() {
		eachWindow(hostLayouts, func(p *picture, w window, variant int) {
			p.expectRead(w, p.hostLayout(w, variant), command.Styles[variant])
		})
	})

	It("puts the layers of a 1D array a slice pitch apart", ID("layer-pitch"), func() {
		p := copied.make(lines, rgbaBytes)
		p.expectRead(lines.inner(), spacedLayers(p, lines.inner()), command.Styles[0])
	})
})

var _ = Describe("write", rule.API("clEnqueueWriteImage"), needs.Images, func() {
	It("changes just the window, from the host's pitches", ID("windows"), func() {
		eachWindow(hostLayouts, func(p *picture, w window, variant int) {
			p.expectWrite(w, p.hostLayout(w, variant), command.Styles[variant])
		})
	})

	It("takes the layers of a 1D array a slice pitch apart", ID("layer-pitch"), func() {
		p := copied.make(lines, rgbaBytes)
		p.expectWrite(lines.inner(), spacedLayers(p, lines.inner()), command.Styles[0])
	})

	It("lets the host reuse the source of a blocking write at once", ID("source-reused"), needs.OpenCL(1, 1), func() {
		p := copied.make(flat, rgbaBytes)
		p.model = p.noise(flat.whole())
		host := Host(p.model)

		write(p.mem, flat.whole(), pitches{}, host).DoHeldBack(func() { clear(host) })

		p.expectModel()
	})
})

// expectCopy copies a window of src to an origin in dst.
func expectCopy(src, dst *picture, from window, to [3]int) {
	dst.set(window{to, from.region}, src.get(from))

	Await(copyPixels(src.mem, dst.mem, from, to).Start(Dev.Queue()))

	dst.expectModel()
}

var _ = Describe("copy", rule.API("clEnqueueCopyImage"), needs.Images, func() {
	It("moves a window between images of any two types", ID("types"), func() {
		for _, c := range Combinations(len(shapes), len(shapes), len(bySize[2:]), len(homes[:2])) {
			a, b, f, h := shapes[c[0]], shapes[c[1]], bySize[2:][c[2]], homes[c[3]]
			Subcase(Key("from=%s/to=%s/pixel=%d/%s", a.name, b.name, f.Size, h.name), func() {
				from, to := a.inner(), b.corner().origin
				for axis := range from.region {
					from.region[axis] = min(from.region[axis], b.inner().region[axis])
					// Only like types copy several layers: no rule makes a layer of one a row or a slice of another.
					if !a.is(b) && axis >= min(a.dims, b.dims) {
						from.region[axis] = 1
					}
					to[axis] -= from.region[axis] - 1
				}
				expectCopy(h.make(a, f), h.make(b, f), from, to)
			})
		}
	})

	It("copies within one image unless the windows share a pixel", ID("same-image"), func() {
		for _, s := range shapes {
			for axis := range s.axes() {
				// The source starts at 1 on the other axes, so that its bytes interleave with the destination's.
				from := s.whole()
				for other := range s.axes() {
					from.origin[other], from.region[other] = 1, 2
				}
				from.origin[axis] = 0
				to := from.origin
				Subcase(Key("%s/axis=%d/adjacent", s.name, axis), func() {
					p := copied.make(s, rgbaBytes)
					to[axis] = 2
					expectCopy(p, p, from, to)
				})
				command.Refused(Key("%s/axis=%d/overlapping", s.name, axis), func() Outcome {
					p := copied.make(s, rgbaBytes)
					to[axis] = 1
					return copyPixels(p.mem, p.mem, from, to).Try()
				}, cl.MEM_COPY_OVERLAP)
			}
		}
	})

	It("refuses formats that differ, even at the same size", ID("format-mismatch"), func() {
		for _, other := range []pixel.Format{rgbaBytes, pixel.Of(cl.BGRA, cl.UNORM_INT8), rgbaFloat} {
			command.Refused(other.String(), func() Outcome {
				return copyPixels(copied.make(flat, rgba8).mem, copied.make(flat, other).mem, flat.inner(), [3]int{}).Try()
			}, cl.IMAGE_FORMAT_MISMATCH)
		}
	})
})

// expectToBuffer copies a window to an offset in a buffer, which lies at origin in root.
func (p *picture) expectToBuffer(w window, root, buffer *Buffer, origin, offset int) {
	Await(toBuffer(p.mem, buffer.Mem, w, offset).Start(Dev.Queue()))

	Expect(root).To(BeUnchangedExcept(origin+offset, p.get(w)))
}

// bufferFor returns a buffer that ends with new pixels for a window, after that many other bytes, and puts them in the model.
func (p *picture) bufferFor(w window, before int) *Buffer {
	p.set(w, p.noise(w))
	return Dev.Buffer(slices.Concat(Noise(before), p.get(w)))
}

// offsets are counted in pixels.
var offsets = []string{"offset=0", "offset=1", "offset=2"}

var _ = Describe("to-buffer", rule.API("clEnqueueCopyImageToBuffer"), needs.Images, func() {
	It("packs a window into a buffer at an offset", ID("windows"), func() {
		eachWindow(offsets, func(p *picture, w window, offset int) {
			buffer := Dev.Buffer(Noise(p.bytes(w).Bytes() + 2*p.format.Size))
			p.expectToBuffer(w, buffer, buffer, 0, offset*p.format.Size)
		})
	})

	It("counts the offset from a sub-buffer's own origin", ID("sub-buffer"), needs.OpenCL(1, 1), func() {
		for _, s := range shapes[:2] {
			Subcase(s.name, func() {
				root := Dev.Buffer(Noise(4*Dev.Align + 256))
				copied.make(s, rgbaBytes).expectToBuffer(s.inner(), root, root.Sub(Dev.Align, 256), Dev.Align, 12)
			})
		}
	})
})

var _ = Describe("from-buffer", rule.API("clEnqueueCopyBufferToImage"), needs.Images, func() {
	It("unpacks a window from a buffer at an offset", ID("windows"), func() {
		eachWindow(offsets, func(p *picture, w window, offset int) {
			offset *= p.format.Size

			Await(fromBuffer(p.bufferFor(w, offset).Mem, p.mem, offset, w).Start(Dev.Queue()))

			p.expectModel()
		})
	})

	It("counts the offset from a sub-buffer's own origin", ID("sub-buffer"), needs.OpenCL(1, 1), func() {
		for _, s := range shapes[:2] {
			Subcase(s.name, func() {
				p := copied.make(s, rgbaBytes)
				root := p.bufferFor(s.inner(), Dev.Align+12)

				fromBuffer(root.Sub(Dev.Align, len(root.Initial)-Dev.Align).Mem, p.mem, 12, s.inner()).Do()

				p.expectModel()
			})
		}
	})
})

var _ = Describe("formats", rule.API("clGetSupportedImageFormats"), needs.Images, func() {
	It("moves the pixels of each claimed format unchanged through every command", ID("transfers"), func() {
		eachFormat(cl.MEM_READ_WRITE, nil, func(s shape, f pixel.Format) {
			first, second, w := copied.make(s, f), copied.make(s, f), s.inner()
			first.expectWrite(w, pitches{}, command.Styles[0])
			expectCopy(first, second, w, [3]int{})
			buffer := Dev.Buffer(Noise(len(second.model)))
			second.expectToBuffer(w, buffer, buffer, 0, f.Size)
			fromBuffer(first.bufferFor(w, f.Size).Mem, first.mem, f.Size, w).Do()
			first.expectMap(w, command.MapModes[2], command.Styles[0])
		})
	})
})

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
		OK(CL.SetUserEventStatus(gate, cl.COMPLETE))

		p.expectColours(flat.inner(), func(int) pixel.Colour { return colour })
	})
})

func isRGBA(_ shape, f pixel.Format) bool { return f.Order == cl.RGBA }

// wildColours skips the subcase where infinities and NaNs are optional.
func wildColours(f pixel.Format) []pixel.Colour {
	Require(!Dev.Embedded || f.Class() != pixel.Float, "the full profile")
	return f.WildColours()
}
