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

// creator is one of the calls that make an image.
type creator struct {
	name   string
	since  cl.Version
	shapes []shape
	create func(cl.Context, cl.MemFlags, *cl.ImageFormat, *cl.ImageDesc, []byte) cl.Made[cl.Mem]
}

var (
	ownMemory = []shape{flat, solid, line, lines, flats}
	current   = creator{"plain", V12, ownMemory,
		func(context cl.Context, flags cl.MemFlags, format *cl.ImageFormat, desc *cl.ImageDesc, host []byte) cl.Made[cl.Mem] {
			return CL.CreateImage(context, flags, format, desc, host)
		}}
	withProperties = creator{"with-properties", V30, ownMemory,
		func(context cl.Context, flags cl.MemFlags, format *cl.ImageFormat, desc *cl.ImageDesc, host []byte) cl.Made[cl.Mem] {
			return CL.CreateImageWithProperties(context, nil, flags, format, desc, host)
		}}
	deprecated = creator{"deprecated", V10, ownMemory[:2], createOld}
	creators   = []creator{current, withProperties, deprecated}
)

// call makes an image of four-byte pixels.
func (c creator) call(flags cl.MemFlags, desc *cl.ImageDesc, host []byte) cl.Made[cl.Mem] {
	RequireOpenCL(c.since)
	command.RequireFlags(flags)
	return c.create(Dev.Context(), flags, &rgbaBytes.ImageFormat, desc, host)
}

// badDescriptor holds the codes for a size or a pitch that is not valid: versions differ on which applies.
var badDescriptor = []cl.Status{cl.INVALID_IMAGE_SIZE, cl.INVALID_IMAGE_DESCRIPTOR}

var _ = Describe("create", rule.API("clCreateImage"), needs.Images, func() {
	It("takes its first pixels from host memory at the pitches given", ID("from-host"), func() {
		for _, c := range creators {
			for _, s := range c.shapes {
				for _, h := range homes {
					Subcase(Key("%s/%s/%s", c.name, s.name, h.name), func() {
						s.require()
						p, desc := h.prepare(s, rgbaBytes, rgbaBytes.Noise(Rand(), s.pixels()))

						p.mem = Own(c.call(h.flags, desc, p.host))

						if h.flags == cl.MEM_COPY_HOST_PTR {
							clear(p.host)
						}
						p.expectModel()
					})
				}
			}
		}
	})

	It("takes the layers of a 1D array a slice pitch apart", ID("layer-pitch"), rule.API("image-descriptor"), func() {
		for _, flags := range command.HostPointer[1:3] {
			Subcase(command.Spell(flags), func() {
				p, desc := copied.prepare(lines, rgbaBytes, rgbaBytes.Noise(Rand(), lines.pixels()))
				spaced, host := spacedLayers(p, lines.whole()), scratch()
				desc.RowPitch, desc.SlicePitch = spaced.row, spaced.slice
				layout.Copy(host, lines.place(spaced), p.model, layout.Place{}, p.bytes(lines.whole()))

				p.mem = Own(current.call(flags, desc, host))

				p.expectModel()
			})
		}
	})

	It("takes each valid set of flags, and reports it", ID("flags"), func() {
		for _, c := range Combinations(len(command.KernelAccess), len(command.HostPointer), len(command.HostAccess)) {
			flags := command.KernelAccess[c[0]] | command.HostPointer[c[1]] | command.HostAccess[c[2]]
			Subcase(command.Spell(flags), func() {
				pixels, out := rgbaBytes.Noise(Rand(), flat.pixels()), Dev.Buffer(Noise(4*flat.pixels()))
				host := command.PointerFor(flags, pixels)

				mem := Own(create(&Dev.Session, flags, rgbaBytes, flat.desc(), host))

				// Copies are allowed whatever the flags.
				if host == nil {
					fromBuffer(Dev.Buffer(pixels).Mem, mem, 0, flat.whole()).Do()
				}
				toBuffer(mem, out.Mem, flat.whole(), 0).Do()
				Expect(out).To(Hold(pixels))
				command.ExpectFlags(mem, flags)
			})
		}
	})

	It("makes images of one pixel, and as long on each axis as the device reports, but no longer", ID("limits"), func() {
		for _, s := range shapes {
			thin := [3]int{1, 1, 1}
			if s.is(solid) && !Dev.Version.AtLeast(1, 2) {
				thin[2] = 2
			}
			Subcase(s.name+"/least", func() { copied.make(s.sized(thin), rgbaBytes).expectModel() })
			if s.is(bufferLine) {
				continue // its limit may be gigabytes: image/shared/buffer-limit
			}
			for axis, param := range s.limits() {
				longest := func(beyond int) shape {
					s.require()
					extent := thin
					extent[axis] = limit(param) + beyond
					return s.sized(extent)
				}
				Subcase(Key("%s/axis=%d/max", s.name, axis), func() {
					Large()
					long := longest(0)
					Require(long.pixels() <= 1<<20, "a limit small enough to try")
					copied.make(long, rgbaBytes).expectWrite(long.corner(), pitches{}, command.Styles[0])
				})
				Refuses(Key("%s/axis=%d/max+1", s.name, axis), func() Outcome {
					return create(&Dev.Session, 0, rgbaBytes, longest(1).desc(), nil)
				}, badDescriptor...)
			}
		}
	})

	It("reports the properties that it was given", ID("properties"), rule.API("clCreateImageWithProperties"), needs.OpenCL(3, 0), func() {
		with := func(list []cl.Property) cl.Made[cl.Mem] {
			return CL.CreateImageWithProperties(Dev.Context(), list, 0, &rgbaBytes.ImageFormat, flat.desc(), nil)
		}
		command.ExpectCreationProperties(with)
	})

	It("refuses bad flags and host pointers", ID("bad-flags"), func() {
		for _, c := range []creator{current, deprecated} {
			for _, flags := range command.ConflictingFlags {
				Refuses(Key("%s/flags=%s", c.name, command.Spell(flags)), func() Outcome {
					return c.call(flags, flat.desc(), command.PointerFor(flags, scratch()))
				}, cl.INVALID_VALUE)
			}
			for _, flags := range command.HostPointer[:3] {
				Refuses(Key("%s/wrong-pointer/%s", c.name, command.Spell(flags)), func() Outcome {
					if flags == 0 {
						return c.call(flags, flat.desc(), scratch())
					}
					return c.call(flags, flat.desc(), nil)
				}, cl.INVALID_HOST_PTR)
			}
		}
	})

	It("refuses no context, and a format that is not valid or not claimed", ID("bad-format"), rule.API("image-format-descriptor"), func() {
		for _, c := range creators {
			refused := func(key string, context func() cl.Context, format *cl.ImageFormat, codes ...cl.Status) {
				Refuses(c.name+"/"+key, func() Outcome {
					RequireOpenCL(c.since)
					return c.create(context(), 0, format, flat.desc(), nil)
				}, codes...)
			}
			refused("null-context", func() cl.Context { LoaderChecksThis(); return 0 }, &rgbaBytes.ImageFormat, cl.INVALID_CONTEXT)
			refused("null", Dev.Context, nil, cl.INVALID_IMAGE_FORMAT_DESCRIPTOR)
			if c.name == withProperties.name {
				continue
			}
			// A format that is not valid is not supported either.
			for _, bad := range []struct {
				name   string
				format cl.ImageFormat
			}{
				{"unknown-order", cl.ImageFormat{Order: cl.Enum(NoSuchParam), Type: cl.FLOAT}},
				{"unknown-type", cl.ImageFormat{Order: cl.RGBA, Type: cl.Enum(NoSuchParam)}},
				{"packed-rgba", cl.ImageFormat{Order: cl.RGBA, Type: cl.UNORM_SHORT_565}},
			} {
				refused(bad.name, Dev.Context, &bad.format, cl.INVALID_IMAGE_FORMAT_DESCRIPTOR, cl.IMAGE_FORMAT_NOT_SUPPORTED)
			}
		}
		Refuses("not-claimed", func() Outcome {
			claimed := slices.Concat(listed(flat, cl.MEM_READ_WRITE), listed(flat, cl.MEM_READ_ONLY), listed(flat, cl.MEM_WRITE_ONLY))
			rare := []pixel.Format{pixel.Of(cl.RGB, cl.UNORM_SHORT_555), pixel.Of(cl.RA, cl.SNORM_INT16), pixel.Of(cl.INTENSITY, cl.SNORM_INT8)}
			at := slices.IndexFunc(rare, func(f pixel.Format) bool { return !slices.Contains(claimed, f.ImageFormat) })
			Require(at >= 0, "fewer than all formats")
			return create(&Dev.Session, 0, rare[at], flat.desc(), nil)
		}, cl.IMAGE_FORMAT_NOT_SUPPORTED)
	})

	It("refuses a descriptor that is not valid", ID("bad-descriptor"), rule.API("image-descriptor"), func() {
		refused := func(c creator, key string, s shape, flags cl.MemFlags, spoil func(*cl.ImageDesc), codes ...cl.Status) {
			Refuses(Key("%s/%s/%s", c.name, s.name, key), func() Outcome {
				s.require()
				desc := s.desc()
				spoil(desc)
				return c.call(flags, desc, command.PointerFor(flags, scratch()))
			}, append(codes, badDescriptor...)...)
		}
		for _, c := range []creator{current, deprecated} {
			for _, s := range c.shapes {
				for axis := range s.axes() {
					empty := s
					empty.extent[axis] = 0
					refused(c, Key("axis=%d/size=0", axis), empty, 0, func(*cl.ImageDesc) {})
				}
			}
			const copies = cl.MEM_COPY_HOST_PTR
			refused(c, "row-pitch-without-pointer", flat, 0, func(d *cl.ImageDesc) { d.RowPitch = 4 * d.Width })
			refused(c, "row-pitch-short", flat, copies, func(d *cl.ImageDesc) { d.RowPitch = 4*d.Width - 4 })
			refused(c, "row-pitch-odd", flat, copies, func(d *cl.ImageDesc) { d.RowPitch = 4*d.Width + 2 })
			refused(c, "slice-pitch-without-pointer", solid, 0, func(d *cl.ImageDesc) { d.SlicePitch = 4 * d.Width * d.Height })
			refused(c, "slice-pitch-short", solid, copies, func(d *cl.ImageDesc) { d.SlicePitch = 4 * d.Width * (d.Height - 1) })
			refused(c, "slice-pitch-odd", solid, copies, func(d *cl.ImageDesc) { d.SlicePitch = 4*d.Width*d.Height + 4 })
		}
		refused(deprecated, "depth=1", solid, 0, func(d *cl.ImageDesc) { d.Depth = 1 })
		refused(current, "unknown-type", flat, 0, func(d *cl.ImageDesc) { d.Type = cl.Enum(NoSuchParam) }, cl.IMAGE_FORMAT_NOT_SUPPORTED)
		if !Dev.Has("cl_khr_mipmap_image") {
			refused(current, "mip-levels", flat, 0, func(d *cl.ImageDesc) { d.MipLevels = 2 })
		}
		refused(current, "samples", flat, 0, func(d *cl.ImageDesc) { d.Samples = 4 })
		Refuses("plain/null", func() Outcome { return current.call(0, nil, nil) }, cl.INVALID_IMAGE_DESCRIPTOR)
	})
})

var noImages = Requirement("the absence of images", func(d *Device) bool { return !d.Images })

var _ = Describe("unsupported", rule.API("CL_DEVICE_IMAGE_SUPPORT"), noImages, func() {
	It("refuses images and samplers on a device that does not claim them", ID("creation"), func() {
		Refuses("image", func() Outcome { return create(&Dev.Session, 0, rgba8, flat.desc(), nil) },
			cl.INVALID_OPERATION, cl.IMAGE_FORMAT_NOT_SUPPORTED, cl.INVALID_IMAGE_SIZE)
		Refuses("sampler", func() Outcome { return CL.CreateSampler(Dev.Context(), false, cl.ADDRESS_NONE, cl.FILTER_NEAREST) }, cl.INVALID_OPERATION)
	})
})
