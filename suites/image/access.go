package image

import (
	"cmp"
	"math"
	"slices"
	"strings"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

// class is a type of colour, as access.cl names it.
type class struct{ Name, Suffix string }

var classes = []class{{string(pixel.Float), "f"}, {string(pixel.Int), "i"}, {string(pixel.Uint), "ui"}}

// kernel returns a kernel of access.cl for the picture's type and format: sample, fetch, load or store.
func (p *picture) kernel(verb string) *Kernel {
	s := p.shape
	options := []string{Define("PART", []string{"x", "xy", "xyzw"}[s.axes()-1])}
	define := func(name string, wanted bool) {
		if wanted {
			options = append(options, "-D"+name)
		}
	}
	if p.format.Order == cl.DEPTH {
		Require(s.dims == 2 && (Dev.Has("cl_khr_depth_images") || Dev.Version.Major == 2) && Dev.Std() != "", "depth images in kernels")
		s.cType = strings.TrimSuffix(s.cType, "t") + "depth_t"
		options = append(options, "-DDEPTH", Dev.Std())
	}
	define("IMAGE="+s.cType, true)
	define("SAMPLED", !s.is(bufferLine))
	define("SAMPLERLESS", Dev.CVersion.AtLeast(1, 2))
	define("WRITABLE", s.kernelsWrite())
	define("WRITES_3D", s.is(solid) && s.kernelsWrite())
	Require(verb != "load" || Dev.CVersion.AtLeast(1, 2), "OpenCL C 1.2")
	Require(verb != "store" || s.kernelsWrite(), "writes to "+s.name+" images")
	return Dev.Program(kernels.Render("image/access.cl", classes), options...).Kernel(verb + "_" + string(p.format.Class()))
}

// places lists the pixels of a window, in the order of its bytes.
func (w window) places() [][3]float64 {
	return Generate(layout.Region(w.region).Bytes(), func(i int) [3]float64 {
		x, y, z := i%w.region[0], i/w.region[0]%w.region[1], i/w.region[0]/w.region[1]
		return [3]float64{float64(w.origin[0] + x), float64(w.origin[1] + y), float64(w.origin[2] + z)}
	})
}

// vectors returns coordinates as the int4 or float4 values that kernels take.
func vectors[T int32 | float32](places [][3]float64) *Array[[4]T] {
	return In(Generate(len(places), func(i int) [4]T { return [4]T{T(places[i][0]), T(places[i][1]), T(places[i][2])} }))
}

// components picks those of a colour that a spec is about.
type components func(f pixel.Format, component int) bool

func stored(f pixel.Format, component int) bool { return f.Stores(component) }

// A depth image gives one value, so it has no others.
func missing(f pixel.Format, component int) bool { return !f.Stores(component) && f.Order != cl.DEPTH }

func every(f pixel.Format, component int) bool { return stored(f, component) || missing(f, component) }

var plain = pixel.Sampler{Addressing: cl.ADDRESS_NONE, Filter: cl.FILTER_NEAREST}

func newSampler(s pixel.Sampler) cl.Sampler {
	return Own(CL.CreateSampler(Dev.Context(), s.Normalized, s.Addressing, s.Filter))
}

// expectReads runs a kernel that reads at those places, through the sampler if there is one.
func (p *picture) expectReads(verb string, sampler *pixel.Sampler, places [][3]float64, picked components) {
	args := []Arg{Value(p.mem), vectors[int32](places)}
	if verb == "sample" {
		args[1] = vectors[float32](places)
	}
	if sampler != nil {
		args = append(args, Value(newSampler(*sampler)))
	}
	run := func(colours Arg) { p.kernel(verb).Run(Items(len(places), 1), append([]Arg{colours}, args...)...) }
	want := p.readings(*cmp.Or(sampler, &plain), places)
	switch p.format.Class() {
	case pixel.Float:
		expectReadings(run, p.format, want, picked, float32(math.Inf(-1)), float32(math.Inf(1)))
	case pixel.Int:
		expectReadings[int32](run, p.format, want, picked, math.MinInt32, math.MaxInt32)
	case pixel.Uint:
		expectReadings[uint32](run, p.format, want, picked, 0, math.MaxUint32)
	}
}

func (p *picture) readings(sampler pixel.Sampler, places [][3]float64) []pixel.Reading {
	texture, ulps := pixel.Texture{Format: p.format, Extent: p.shape.extent, Dims: p.shape.dims, Pixels: p.model}, pixel.FullProfileULPs
	if Dev.Embedded {
		ulps = pixel.EmbeddedProfileULPs
	}
	return Generate(len(places), func(i int) pixel.Reading { return texture.Sample(sampler, places[i], ulps) })
}

// expectReadings asserts the picked components of the colours that run puts out. The others may be anything.
func expectReadings[T float32 | int32 | uint32](run func(Arg), f pixel.Format, want []pixel.Reading, picked components, least, most T) {
	colours := Out[T](4 * len(want))
	run(colours)
	low, high := slices.Repeat([]T{least}, colours.Len), slices.Repeat([]T{most}, colours.Len)
	for i := range low {
		if r := want[i/4][i%4]; picked(f, i%4) {
			low[i], high[i] = T(r.Low), T(r.High)
		} else if f.Class() == pixel.Float {
			high[i] = T(math.NaN()) // not even a number is needed
		}
	}
	Expect(colours).To(HoldBetween(low, high), "four components a read")
}

// expectLoads reads every pixel, without a sampler where the type takes none.
func (p *picture) expectLoads() {
	if p.shape.is(bufferLine) {
		p.expectReads("load", nil, p.shape.whole().places(), stored)
	} else {
		p.expectReads("fetch", &plain, p.shape.whole().places(), stored)
	}
}

// expectStores has a kernel write the colours, over and over, to a window.
func (p *picture) expectStores(w window, colours []pixel.Colour) {
	places, colour := w.places(), func(i int) pixel.Colour { return colours[i%len(colours)] }

	p.kernel("store").Run(Items(len(places), 1), In(colourBytes(p.format, Generate(len(places), colour)...)), Value(p.mem), vectors[int32](places))

	p.expectColours(w, colour)
}
