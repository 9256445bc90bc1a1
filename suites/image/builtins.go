package image

import (
	"math"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var (
	readOnly  = copied.with(cl.MEM_READ_ONLY)
	writeOnly = copied.with(cl.MEM_WRITE_ONLY)
	// byClass has a format for each read and write function.
	byClass = []pixel.Format{rgba8, pixel.Of(cl.RGBA, cl.SIGNED_INT16), rgbaBytes}
)

// eachTypeAndClass crosses the types with the read and write functions. Each pair costs a compilation, so the quick
// tier gives a type other than 2D the float function and one of the integer ones.
func eachTypeAndClass(among []shape, body func(s shape, f pixel.Format)) {
	for _, s := range among {
		for i, f := range byClass {
			if Full() || s.is(flat) || i == 0 || i == 1+s.dims%2 {
				body(s, f)
			}
		}
	}
}

func sampled(s shape, _ pixel.Format) bool { return !s.is(bufferLine) }

var _ = Describe("kernel-read", rule.C("built-in-image-read-functions"), needs.Images, func() {
	It("converts the stored channels of each claimed format", ID("formats"), rule.C("conversion-rules"), func() {
		eachFormat(cl.MEM_READ_ONLY, nil, func(s shape, f pixel.Format) {
			pixels := f.Noise(Rand(), s.pixels())
			if !Dev.Embedded {
				copy(pixels, f.Extremes())
			}
			readOnly.holding(s, f, pixels).expectLoads()
		})
	})

	It("converts each level of an 8-bit channel", ID("every-level"), rule.C("conversion-rules"), func() {
		for _, f := range []pixel.Format{rgba8, pixel.Of(cl.RGBA, cl.SNORM_INT8), pixel.Of(cl.SRGBA, cl.UNORM_INT8)} {
			Subcase(f.String(), func() {
				// Each level is there twice, so that it is also in a channel other than alpha.
				levels := Generate(512, func(i int) byte { return byte(i + i/256) })
				readOnly.holding(flat.sized([3]int{16, 8, 1}), f, levels).expectLoads()
			})
		}
	})

	const mapping = "mapping-image-channels-to-color-values-returned-by-read_image-and-color-values-passed-to-write_image-to-image-channels"
	It("gives 0 for a missing colour and 1 for a missing alpha", ID("missing-channels"), rule.C(mapping), func() {
		lacking := func(s shape, f pixel.Format) bool { return sampled(s, f) && (missing(f, 1) || missing(f, 3)) }
		eachFormat(cl.MEM_READ_ONLY, lacking, func(s shape, f pixel.Format) {
			readOnly.make(s, f).expectReads("fetch", &plain, s.inner().places(), missing)
		})
	})

	It("gives the border colour of the channel order outside the image", ID("border"), rule.C("determining-the-border-color-or-value"), func() {
		eachFormat(cl.MEM_READ_ONLY, sampled, func(s shape, f pixel.Format) {
			var outside [][3]float64
			for axis := range s.dims {
				var before, after [3]float64
				before[axis], after[axis] = -1, float64(s.extent[axis])
				outside = append(outside, before, after)
			}
			readOnly.make(s, f).expectReads("fetch", &pixel.Sampler{Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_NEAREST}, outside, every)
		})
	})

	It("finds each pixel of each type without a sampler", ID("samplerless"), rule.C("built-in-image-sampler-less-read-functions"), func() {
		eachTypeAndClass(shapes, func(s shape, f pixel.Format) {
			if Full() || s.is(bufferLine) || (f.Class() == pixel.Float) == s.is(flat) {
				Subcase(Key("%s/%s", s.name, f.Class()), func() { copied.make(s, f).expectReads("load", nil, s.whole().places(), stored) })
			}
		})
	})

	It("reaches the last pixel of the longest axes", ID("far-pixels"), func() {
		for axis, param := range flat.limits() {
			Subcase(Key("axis=%d", axis), func() {
				Large()
				long := flat.sized([3]int{1, 1, 1})
				long.extent[axis] = min(limit(param), 1<<17)
				readOnly.make(long, rgba8).expectReads("fetch", &plain, long.corner().places(), stored)
			})
		}
	})
})

var _ = Describe("kernel-write", rule.C("built-in-image-write-functions"), needs.Images, func() {
	writable := func(_ shape, f pixel.Format) bool { return !f.IsSRGB() || Dev.Has("cl_khr_srgb_image_writes") }

	It("rounds a colour to each claimed format", ID("formats"), rule.C("conversion-rules"), func() {
		eachFormat(cl.MEM_WRITE_ONLY, writable, func(s shape, f pixel.Format) {
			writeOnly.make(s, f).expectStores(s.whole(), f.Colours(Rand(), s.pixels()))
		})
	})

	It("saturates a colour that the format cannot hold", ID("saturation"), rule.C("conversion-rules"), func() {
		eachFormat(cl.MEM_WRITE_ONLY, func(s shape, f pixel.Format) bool { return writable(s, f) && (Full() || f.Order != cl.RG) },
			func(s shape, f pixel.Format) { writeOnly.make(s, f).expectStores(s.whole(), wildColours(f)) })
	})

	It("stores a NaN as zero, or as a NaN where the format has one", ID("nan"), rule.C("conversion-rules"), func() {
		Require(!Dev.Embedded, "the full profile")
		eachFormat(cl.MEM_WRITE_ONLY, func(s shape, f pixel.Format) bool { return isRGBA(s, f) && f.Class() == pixel.Float },
			func(s shape, f pixel.Format) {
				writeOnly.make(s, f).expectStores(s.corner(), []pixel.Colour{{math.NaN(), 1, math.NaN(), 1}})
			})
	})

	It("changes just the pixels written, in each type", ID("types"), func() {
		eachTypeAndClass(shapes, func(s shape, f pixel.Format) {
			if Full() || s.is(flat) || f.Class() != pixel.Float {
				for _, h := range homes[:2] {
					Subcase(Key("%s/%s/%s", s.name, f.Class(), h.name), func() { h.make(s, f).expectStores(s.inner(), f.Colours(Rand(), s.pixels())) })
				}
			}
		})
	})

	It("lets the next kernel read what one has written", ID("then-read"), func() {
		p := copied.make(flat, rgbaFloat)
		p.expectLoads()

		p.expectStores(flat.inner(), rgbaFloat.Colours(Rand(), flat.pixels()))

		p.expectLoads()
	})

	It("lets a work-item read its own write after a fence", ID("read-write"), rule.C("reading-and-writing-to-the-same-image-in-a-kernel"), func() {
		Require(hasReadWriteImages() && Dev.Std() != "", "read-write images")
		p := copied.make(flat, rgbaBytes)
		for texel := range slices.Chunk(p.model, 4) {
			copy(texel, []byte{texel[1] ^ 1, texel[2] ^ 2, texel[3] ^ 3, texel[0] ^ 4})
		}

		Dev.Program(kernels.Source("image/update.cl"), Dev.Std()).Kernel("update").Run(Range{Global: flat.extent[:2], Local: []int{1, 1}}, Value(p.mem))

		p.expectModel()
	})
})

var _ = Describe("kernel-query", rule.C("built-in-image-query-functions"), needs.Images, func() {
	image := func(s shape, channelType cl.Enum) Arg {
		return Value(readOnly.make(s, pixel.Of(cl.RGBA, channelType)).mem)
	}
	describe := func(name string, args ...Arg) {
		Dev.Program(kernels.Source("image/describe.cl")).Kernel(name).Run(Items(1, 1), args...)
	}

	It("gives the size and format of a 2D and a 3D image", ID("2d-and-3d"), func() {
		ofFlat, ofSolid := Out[[4]int32](2), Out[[4]int32](3)

		describe("describe", ofFlat, ofSolid, image(flat, cl.UNORM_INT8), image(solid, cl.FLOAT))

		Expect(ofFlat).To(Hold([][4]int32{{7, 1, 1, 5}, {7, 5}}))
		Expect(ofSolid).To(Hold([][4]int32{{6, 1, 1, 5}, {6, 5, 4}, {4}}))
	})

	It("gives the size and format of 1D images and arrays", ID("1d-and-arrays"), needs.C(1, 2), func() {
		out := Out[[4]int32](5)

		describe("describe_newer", out, image(line, cl.SIGNED_INT16), image(bufferLine, cl.UNSIGNED_INT32), image(lines, cl.HALF_FLOAT), image(flats, cl.UNORM_INT16))

		Expect(out).To(Hold([][4]int32{{13, 1, 1}, {11, 1, 1}, {9, 1, 1, 4}, {5, 1, 1, 4}, {5, 6, 6}}))
	})
})
