package image

import (
	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// probes returns coordinates that walk along each axis in turn, from two periods before the image to two after it,
// with the other axes at seeded places. They lie that far into their pixels, and in the middle of their layers.
func probes(s shape, sampler pixel.Sampler, fractions ...float64) (places [][3]float64) {
	random := Rand()
	span := func(axis int) (first, count int) {
		switch size := s.extent[axis]; {
		case sampler.Addressing != cl.ADDRESS_NONE:
			return -size - 2, 3*size + 4
		case sampler.Filter == cl.FILTER_LINEAR:
			return 1, size - 2
		default:
			return 0, size
		}
	}
	for walked := range s.dims {
		first, count := span(walked)
		for step := range count * len(fractions) {
			var place [3]float64
			for axis := range s.dims {
				// One in four of the other coordinates may be outside too, for the corners.
				start, choices := span(axis)
				if random.IntN(4) > 0 && start < 0 {
					start, choices = 0, s.extent[axis]
				}
				place[axis] = float64(start+random.IntN(choices)) + fractions[random.IntN(len(fractions))]
				if axis == walked {
					place[axis] = float64(first+step/len(fractions)) + fractions[step%len(fractions)]
				}
				if sampler.Normalized {
					place[axis] /= float64(s.extent[axis])
				}
			}
			if s.layered() {
				place[s.dims] = float64(random.IntN(s.extent[s.dims]))
			}
			places = append(places, place)
		}
	}
	return places
}

// clearOfEdges are fractions of a pixel at which no rounding changes the pixels that a filter touches.
var clearOfEdges = []float64{0.25, 0.75}

var _ = Describe("sampling", rule.C("addressing-and-filter-modes"), needs.Images, needs.OpenCL(1, 1), func() {
	It("addresses and filters each type as the sampler says", ID("modes"), func() {
		eachTypeAndClass(ownMemory, func(s shape, f pixel.Format) {
			if !Full() && !s.is(flat) && f.Class() != pixel.Float {
				return
			}
			for _, sampler := range samplers() {
				if f.Class() == pixel.Float || sampler.Filter == cl.FILTER_NEAREST {
					Subcase(Key("%s/%s/%s", s.name, f.Class(), spell(sampler)), func() {
						readOnly.make(s, f).expectReads("sample", &sampler, probes(s, sampler, clearOfEdges...), stored)
					})
				}
			}
		})
	})

	It("addresses each type at whole coordinates", ID("whole-coordinates"), func() {
		eachTypeAndClass(ownMemory, func(s shape, f pixel.Format) {
			if !Full() && !s.is(flat) && f.Class() == pixel.Float {
				return
			}
			for _, addressing := range addressings[:3] {
				sampler := pixel.Sampler{Addressing: addressing, Filter: cl.FILTER_NEAREST}
				Subcase(Key("%s/%s/%s", s.name, f.Class(), spell(sampler)), func() {
					readOnly.make(s, f).expectReads("fetch", &sampler, probes(s, sampler, 0), stored)
				})
			}
		})
	})

	It("loses no precision in finding the nearest pixel to an unnormalised coordinate", ID("pixel-edges"), func() {
		for _, s := range ownMemory {
			sampler := pixel.Sampler{Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_NEAREST}
			Subcase(s.name, func() {
				readOnly.make(s, rgba8).expectReads("sample", &sampler, probes(s, sampler, 0, 0.5, 1-0x1p-12), stored)
			})
		}
	})

	It("filters each claimed format of four channels, and its border", ID("linear-formats"), func() {
		sampler := pixel.Sampler{Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_LINEAR}
		filtered := func(s shape, f pixel.Format) bool {
			floating := f.Type == cl.FLOAT || f.Type == cl.HALF_FLOAT
			return sampled(s, f) && f.Class() == pixel.Float && f.Stores(3) && f.Stores(1) && (!Dev.Embedded || !floating)
		}
		eachFormat(cl.MEM_READ_ONLY, filtered, func(s shape, f pixel.Format) {
			readOnly.make(s, f).expectReads("sample", &sampler, probes(s, sampler, clearOfEdges...), stored)
		})
	})

	It("rounds and clamps the layer, whatever the sampler", ID("layers"), rule.C("selecting-an-image-from-an-image-array"), func() {
		selects := func(key string, s shape, verb string, f pixel.Format, sampler pixel.Sampler, layers ...float64) {
			Subcase(Key("%s/%s/%s", s.name, key, spell(sampler)), func() {
				places := probes(s, pixel.Sampler{Normalized: sampler.Normalized, Addressing: cl.ADDRESS_NONE}, 0.25)[:len(layers)]
				for i, layer := range layers {
					places[i][s.dims] = layer
				}
				readOnly.make(s, f).expectReads(verb, &sampler, places, stored)
			})
		}
		bordered := pixel.Sampler{Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_NEAREST}
		for _, s := range []shape{lines, flats} {
			for _, sampler := range []pixel.Sampler{bordered, {Normalized: true, Addressing: cl.ADDRESS_REPEAT, Filter: cl.FILTER_LINEAR}} {
				selects("between", s, "sample", rgba8, sampler, 0.25, 0.75, 1.25, 2.75)
				selects("outside", s, "sample", rgba8, sampler, -1, -3, 4, 9)
			}
			// Version 1.2 rounded ties up.
			if Dev.Version.AtLeast(2, 0) {
				selects("ties", s, "sample", rgba8, bordered, 0.5, 1.5, 2.5)
			}
			selects("whole-outside", s, "fetch", byClass[1+s.dims%2], bordered, -1, -3, 4, 9)
		}
	})

	It("follows samplers that the program declares", ID("declared"), rule.C("samplers"), func() {
		declared := []pixel.Sampler{
			{Normalized: true, Addressing: cl.ADDRESS_REPEAT, Filter: cl.FILTER_NEAREST},
			{Normalized: true, Addressing: cl.ADDRESS_MIRRORED_REPEAT, Filter: cl.FILTER_LINEAR},
			{Normalized: true, Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_LINEAR},
			// The kernel scales the coordinates for its unnormalised sampler.
			{Normalized: true, Addressing: cl.ADDRESS_CLAMP_TO_EDGE, Filter: cl.FILTER_NEAREST},
		}
		for i, key := range []string{"program-scope", "through-helper", "kernel-scope", "unnormalised"} {
			Subcase(key, func() {
				p, places := readOnly.make(flat, rgba8), probes(flat, declared[i], clearOfEdges...)
				run := func(colours Arg) {
					args := Generate(4, func(int) Arg { return Out[float32](4 * len(places)) })
					args[i] = colours
					Dev.Program(kernels.Source("image/declared.cl")).Kernel("declared").Run(Items(len(places), 1),
						append(args, Value(p.mem), Value(readOnly.holding(flat, rgba8, p.model).mem), vectors[float32](places))...)
				}
				expectReadings[float32](run, rgba8, p.readings(declared[i], places), stored, 0, 1)
			})
		}
	})
})
