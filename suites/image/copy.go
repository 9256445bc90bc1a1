package image

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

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
				Refuses(Key("%s/axis=%d/overlapping", s.name, axis), func() Outcome {
					p := copied.make(s, rgbaBytes)
					to[axis] = 1
					return copyPixels(p.mem, p.mem, from, to).Try()
				}, cl.MEM_COPY_OVERLAP)
			}
		}
	})

	It("refuses formats that differ, even at the same size", ID("format-mismatch"), func() {
		for _, other := range []pixel.Format{rgbaBytes, pixel.Of(cl.BGRA, cl.UNORM_INT8), rgbaFloat} {
			Refuses(other.String(), func() Outcome {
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
