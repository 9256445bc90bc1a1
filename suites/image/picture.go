package image

import (
	"cmp"
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
)

// picture is an image with a model of its pixels, tightly packed.
type picture struct {
	mem    cl.Mem
	shape  shape
	format pixel.Format
	model  []byte
	// host and pitches are the memory behind a picture that was made from a host pointer.
	host    []byte
	pitches pitches
}

// home is one way to give an image its memory and its first pixels.
type home struct {
	name   string
	flags  cl.MemFlags
	padded bool
}

var (
	copied     = home{name: "copy", flags: cl.MEM_COPY_HOST_PTR}
	usedPadded = home{"use-padded", cl.MEM_USE_HOST_PTR, true}
	homes      = []home{copied, usedPadded, {name: "use", flags: cl.MEM_USE_HOST_PTR}, {"copy-padded", cl.MEM_COPY_HOST_PTR, true}}
)

func (h home) with(flags cl.MemFlags) home {
	h.flags |= flags
	return h
}

// Formats that every full-profile device has.
var (
	rgba8     = pixel.Of(cl.RGBA, cl.UNORM_INT8)
	rgbaBytes = pixel.Of(cl.RGBA, cl.UNSIGNED_INT8)
	rgbaFloat = pixel.Of(cl.RGBA, cl.FLOAT)
)

// bySize has a format for each size of pixel.
var bySize = []pixel.Format{pixel.Of(cl.R, cl.UNORM_INT8), pixel.Of(cl.R, cl.SIGNED_INT16), rgbaBytes, pixel.Of(cl.RGBA, cl.UNORM_INT16), rgbaFloat}

// listed returns the formats that the device claims for a shape and a kernel's access.
func listed(s shape, access cl.MemFlags) []cl.ImageFormat {
	if !s.claimed() {
		return nil
	}
	var count uint32
	OK(CL.GetSupportedImageFormats(Dev.Context(), access, s.kind, 0, nil, &count))
	if count == 0 {
		return nil
	}
	formats := make([]cl.ImageFormat, min(count, 4096))
	OK(CL.GetSupportedImageFormats(Dev.Context(), access, s.kind, len(formats), formats, nil))
	return formats
}

// modelled returns the listed formats that package pixel knows, in a fixed order.
func modelled(s shape, access cl.MemFlags) []pixel.Format {
	var formats []pixel.Format
	for _, format := range listed(s, access) {
		if f, ok := pixel.Describe(format); ok {
			formats = append(formats, f)
		}
	}
	byName := func(a, b pixel.Format) int { return cmp.Compare(a.String(), b.String()) }
	slices.SortFunc(formats, byName)
	return slices.CompactFunc(formats, func(a, b pixel.Format) bool { return byName(a, b) == 0 })
}

// eachFormat runs a subcase for each format claimed with that access: of 2D images, or in the full tier of all.
func eachFormat(access cl.MemFlags, wanted func(shape, pixel.Format) bool, body func(shape, pixel.Format)) {
	for _, s := range ByTier(shapes[:1], shapes) {
		for _, f := range modelled(s, access) {
			if wanted == nil || wanted(s, f) {
				Subcase(Key("%s/%v", s.name, f), func() { body(s, f) })
			}
		}
	}
}

// make makes a picture of seeded pixels.
func (h home) make(s shape, f pixel.Format) *picture {
	return h.holding(s, f, f.Noise(Rand(), s.pixels()))
}

// holding makes a picture of those pixels. It skips the subcase if the device does not claim such an image.
func (h home) holding(s shape, f pixel.Format, pixels []byte) *picture {
	s.require()
	Require(slices.Contains(listed(s, cmp.Or(h.flags&command.AnyKernelAccess, cl.MEM_READ_WRITE)), f.ImageFormat), f.String())
	p, desc := h.prepare(s, f, pixels)
	if s.is(bufferLine) {
		desc.RowPitch, desc.Mem = 0, Own(CL.CreateBuffer(Dev.Context(), h.flags, len(pixels), p.host))
		p.pitches, p.mem = pitches{}, Own(create(&Dev.Session, 0, f, desc, nil))
	} else {
		p.mem = Own(create(&Dev.Session, h.flags, f, desc, p.host))
	}
	return p
}

// prepare lays the pixels out in host memory, for a call that makes the image.
func (h home) prepare(s shape, f pixel.Format, pixels []byte) (*picture, *cl.ImageDesc) {
	p, desc := &picture{shape: s, format: f, model: pixels}, s.desc()
	all := p.bytes(s.whole())
	if h.padded {
		p.pitches = s.padded(all, f.Size)
	}
	desc.RowPitch, desc.SlicePitch = p.pitches.row, p.pitches.slice
	p.host = hostFor(s.place(p.pitches), all)
	layout.Copy(p.host, s.place(p.pitches), pixels, layout.Place{}, all)
	return p, desc
}

// create uses the call that the device's version has.
func create(s *Session, flags cl.MemFlags, f pixel.Format, desc *cl.ImageDesc, host []byte) cl.Made[cl.Mem] {
	if Dev.Version.AtLeast(1, 2) {
		return CL.CreateImage(s.Context(), flags, &f.ImageFormat, desc, host)
	}
	return createOld(s.Context(), flags, &f.ImageFormat, desc, host)
}

func createOld(context cl.Context, flags cl.MemFlags, format *cl.ImageFormat, desc *cl.ImageDesc, host []byte) cl.Made[cl.Mem] {
	if desc.Type == cl.MEM_OBJECT_IMAGE2D {
		return CL.CreateImage2D(context, flags, format, desc.Width, desc.Height, desc.RowPitch, host)
	}
	return CL.CreateImage3D(context, flags, format, desc.Width, desc.Height, desc.Depth, desc.RowPitch, desc.SlicePitch, host)
}

// hostFor returns poisoned host memory for a region, with the padding of its last slice and some to spare.
func hostFor(place layout.Place, r layout.Region) []byte {
	_, slice := place.Pitches(r)
	return Host(Poison[byte](slice*r[2] + 256))
}

// bytes returns the size of a window as a region of the model.
func (p *picture) bytes(w window) layout.Region {
	return layout.Region{w.region[0] * p.format.Size, w.region[1], w.region[2]}
}

// at returns where a window lies in the model.
func (p *picture) at(w window) layout.Place {
	row := p.shape.extent[0] * p.format.Size
	return layout.Place{Origin: [3]int{w.origin[0] * p.format.Size, w.origin[1], w.origin[2]}, RowPitch: row, SlicePitch: row * p.shape.extent[1]}
}

// get returns the model's pixels in a window, and set changes them.
func (p *picture) get(w window) []byte { return layout.Gather(p.model, p.at(w), p.bytes(w)) }

func (p *picture) set(w window, pixels []byte) {
	layout.Copy(p.model, p.at(w), pixels, layout.Place{}, p.bytes(w))
}

// noise returns seeded pixels for a window.
func (p *picture) noise(w window) []byte {
	return p.format.Noise(Rand(), layout.Region(w.region).Bytes())
}

// content reads the whole image.
func (p *picture) content() []byte {
	host := hostFor(layout.Place{}, p.bytes(p.shape.whole()))
	read(p.mem, p.shape.whole(), pitches{}, host).Do()
	return host[:len(p.model)]
}

func (p *picture) expectModel() { Expect(p.content()).To(Hold(p.model), "the image's bytes") }

// expectColours asserts that a window holds those colours, converted, and that the rest is as the model has it.
func (p *picture) expectColours(w window, colour func(i int) pixel.Colour) {
	content := p.content()
	written := layout.Gather(content, p.at(w), p.bytes(w))
	Expect(p.format.Levels(written)).To(beConverted(p.format, Generate(len(written)/p.format.Size, colour)...), "the channels written")
	p.set(w, written)
	Expect(content).To(Hold(p.model), "the bytes around them")
}

// beConverted matches the levels of pixels that hold those colours.
func beConverted(f pixel.Format, colours ...pixel.Colour) *Matcher[any] {
	var low, high []float64
	for _, colour := range colours {
		for _, r := range f.Write(colour) {
			low, high = append(low, r.Low), append(high, r.High)
		}
	}
	return HoldBetween(low, high)
}

// colourBytes returns colours as a kernel or a fill takes them for a format.
func colourBytes(f pixel.Format, colours ...pixel.Colour) []byte {
	order := map[pixel.Class]cl.Enum{pixel.Float: cl.FLOAT, pixel.Int: cl.SIGNED_INT32, pixel.Uint: cl.UNSIGNED_INT32}
	return pixel.Of(cl.RGBA, order[f.Class()]).Pack(cl.View[float64](cl.Bytes(colours)))
}
