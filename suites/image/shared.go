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

// over makes an image that shares the memory of a buffer or another image.
func over(mem cl.Mem, flags cl.MemFlags, s shape, f pixel.Format, rowPitch int) cl.Made[cl.Mem] {
	desc := s.desc()
	desc.Mem, desc.RowPitch = mem, rowPitch
	return CL.CreateImage(Dev.Context(), flags, &f.ImageFormat, desc, nil)
}

// requireShared2D also goes for an image made of another: a device without the feature may refuse any memory object.
func requireShared2D() {
	Require(Dev.Has("cl_khr_image2d_from_buffer") || Dev.Version.Major == 2, "2D images in buffers")
}

// alignedRow returns the least row pitch of a 2D image in a buffer. It skips the subcase if there are none.
func alignedRow(s shape, f pixel.Format) int {
	requireShared2D()
	step := max(1, int(Info[uint32](Dev.Query(cl.DEVICE_IMAGE_PITCH_ALIGNMENT))))
	return (s.extent[0]/step + 1) * step * f.Size
}

var _ = Describe("shared", rule.API("image-descriptor"), needs.Images, needs.OpenCL(1, 2), func() {
	// seesBothWays changes the buffer and reads the image, and then the other way round.
	seesBothWays := func(s shape, rowPitch, origin int) {
		p, place := &picture{shape: s, format: rgbaBytes}, layout.Place{RowPitch: rowPitch}
		all := p.bytes(s.whole())
		_, size := place.Pitches(all)
		root := Dev.Buffer(Noise(2*origin + size))
		buffer := root
		if origin > 0 {
			buffer = root.Sub(origin, size)
		}
		p.mem = Own(over(buffer.Mem, 0, s, rgbaBytes, rowPitch))
		want := Noise(len(root.Initial))

		OK(CL.EnqueueWriteBuffer(Dev.Queue(), root.Mem, true, 0, len(want), want, 0, nil, nil))
		p.model = layout.Gather(want[origin:], place, all)
		p.expectModel()
		p.expectLoads()

		p.expectStores(s.inner(), rgbaBytes.Colours(Rand(), s.pixels()))
		layout.Copy(want[origin:], place, p.model, layout.Place{}, all)
		Expect(root).To(Hold(want))
	}
	It("shares its pixels with the buffer that it was made from", ID("buffer"), func() {
		Subcase(bufferLine.name, func() { seesBothWays(bufferLine, 0, 0) })
		Subcase(flat.name, func() { seesBothWays(flat, alignedRow(flat, rgbaBytes), 0) })
	})
	It("starts at the origin of the sub-buffer that it was made from", ID("sub-buffer"), func() {
		seesBothWays(bufferLine, 0, Dev.Align)
	})

	It("names its buffer, inherits its flags and keeps it alive", ID("buffer-object"), func() {
		const flags = cl.MEM_READ_ONLY | cl.MEM_HOST_READ_ONLY
		made := func(key string, check func(image *picture, buffer cl.Mem)) {
			Subcase(key, func() {
				p := &picture{shape: bufferLine, format: rgbaBytes, model: Noise(4 * bufferLine.pixels())}
				buffer := Must(CL.CreateBuffer(Dev.Context(), flags|cl.MEM_COPY_HOST_PTR, len(p.model), p.model))
				p.mem = Own(over(buffer, 0, bufferLine, rgbaBytes, 0))
				if key == "buffer-released-first" {
					OK(CL.ReleaseMemObject(buffer))
					Dev.Buffer(Noise(len(p.model))) // takes the memory, if it was freed
				} else {
					Adopt(buffer)
				}
				check(p, buffer)
			})
		}
		made("CL_IMAGE_BUFFER", func(p *picture, buffer cl.Mem) {
			ExpectHandle(CL.ImageInfo(p.mem, cl.IMAGE_BUFFER), buffer, "its buffer")
		})
		made("CL_MEM_ASSOCIATED_MEMOBJECT", func(p *picture, buffer cl.Mem) {
			RequireOpenCL(V20)
			ExpectHandle(CL.MemObjectInfo(p.mem, cl.MEM_ASSOCIATED_MEMOBJECT), buffer, "its buffer")
		})
		made("host-access", func(p *picture, _ cl.Mem) {
			Expect(write(p.mem, bufferLine.whole(), pitches{}, scratch()).Try()).To(BeRefusedWith(cl.INVALID_OPERATION))
		})
		made("buffer-released-first", func(p *picture, _ cl.Mem) { p.expectModel() })
	})

	It("takes a buffer of the least width that every device must", ID("buffer-limit"), rule.API("CL_DEVICE_IMAGE_MAX_BUFFER_SIZE"), func() {
		wide := bufferLine.sized([3]int{min(limit(cl.DEVICE_IMAGE_MAX_BUFFER_SIZE), 1<<16+1), 1, 1})
		p := copied.make(wide, rgbaBytes)

		p.expectReads("load", nil, [][3]float64{{0}, {float64(wide.extent[0] - 1)}}, stored)
	})

	It("shows an image's pixels in another channel order", ID("other-order"), needs.OpenCL(2, 0), func() {
		requireShared2D()
		linear, curved := rgba8, pixel.Of(cl.SRGBA, cl.UNORM_INT8)
		Require(slices.Contains(listed(flat, cl.MEM_READ_ONLY), curved.ImageFormat), curved.String())
		first := copied.make(flat, linear)
		second := &picture{shape: flat, format: curved, model: first.model, mem: Own(over(first.mem, cl.MEM_READ_ONLY, flat, curved, 0))}

		first.expectWrite(flat.inner(), pitches{}, command.Styles[0])

		second.expectLoads()
	})

	It("refuses flags wider than the buffer's, a buffer too small, and a copy onto itself", ID("errors"), func() {
		buffer := func(flags cl.MemFlags, size int) cl.Mem { return Own(CL.CreateBuffer(Dev.Context(), flags, size, nil)) }
		size := 4 * bufferLine.pixels()
		for _, w := range command.Widenings {
			codes := []cl.Status{cl.INVALID_VALUE}
			if w.Child&command.NeedsPointer != 0 {
				codes = append(codes, cl.INVALID_HOST_PTR)
			}
			Refuses(Key("buffer=%s/image=%s", command.Spell(w.Parent), command.Spell(w.Child)), func() Outcome {
				return over(buffer(w.Parent, size), w.Child, bufferLine, rgbaBytes, 0)
			}, codes...)
		}
		Refuses("buffer-too-small", func() Outcome { return over(buffer(0, size-1), 0, bufferLine, rgbaBytes, 0) }, badDescriptor...)
		Refuses("buffer-for-1d", func() Outcome {
			Require(!Dev.Has("cl_ext_image_from_buffer"), "the absence of cl_ext_image_from_buffer")
			return over(buffer(0, 4096), 0, line, rgbaBytes, 0)
		}, badDescriptor...)
		onto := func(key string, copies func(image, own cl.Mem) command.Command) {
			Refuses(key, func() Outcome {
				own := buffer(0, size)
				return copies(Own(over(own, 0, bufferLine, rgbaBytes, 0)), own).Try()
			}, cl.INVALID_MEM_OBJECT)
		}
		onto("to-own-buffer", func(image, own cl.Mem) command.Command { return toBuffer(image, own, bufferLine.corner(), 0) })
		onto("from-own-buffer", func(image, own cl.Mem) command.Command { return fromBuffer(own, image, 0, bufferLine.corner()) })
	})
})
