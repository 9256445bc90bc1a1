package pixel

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
)

func allFormats() (formats []Format) {
	for _, order := range slices.Sorted(maps.Keys(orders)) {
		for _, channelType := range slices.Sorted(maps.Keys(storages)) {
			if f, ok := Describe(cl.ImageFormat{Order: order, Type: channelType}); ok {
				formats = append(formats, f)
			}
		}
	}
	return formats
}

func exactly(r, g, b, a float64) Reading {
	return Reading{Exactly(r), Exactly(g), Exactly(b), Exactly(a)}
}

func TestKnownPixels(t *testing.T) {
	g := NewWithT(t)
	read := func(order, channelType cl.Enum, pixel ...byte) Reading {
		return Of(order, channelType).Read(pixel, FullProfileULPs)
	}

	g.Expect(read(cl.BGRA, cl.SIGNED_INT8, 1, 2, 0xFD, 4)).To(Equal(exactly(-3, 2, 1, 4)))
	g.Expect(read(cl.ARGB, cl.UNSIGNED_INT8, 1, 2, 0xFD, 4)).To(Equal(exactly(2, 253, 4, 1)))
	g.Expect(read(cl.R, cl.UNSIGNED_INT16, 1, 2)).To(Equal(exactly(513, 0, 0, 1)))
	g.Expect(read(cl.RA, cl.SNORM_INT8, 0x80, 0x7F)).To(Equal(exactly(-1, 0, 0, 1)))
	g.Expect(read(cl.LUMINANCE, cl.HALF_FLOAT, 0, 0x40)).To(Equal(exactly(2, 2, 2, 1)))
	g.Expect(read(cl.INTENSITY, cl.HALF_FLOAT, 0, 0x40)).To(Equal(exactly(2, 2, 2, 2)))
	g.Expect(read(cl.RGB, cl.UNORM_SHORT_565, 0xE0, 0x07)).To(Equal(exactly(0, 1, 0, 1)))
	g.Expect(read(cl.RGBA, cl.UNORM_INT_101010_2, 3, 0, 0xC0, 0xFF)).To(Equal(exactly(1, 0, 0, 1)))
	g.Expect(read(cl.SRGBA, cl.UNORM_INT8, 188, 0, 0, 0)[0].Low).To(BeNumerically("~", 0.5, 0.001))
	g.Expect(Of(cl.RG, cl.FLOAT).Border()).To(Equal(exactly(0, 0, 0, 1)))
	g.Expect(Of(cl.INTENSITY, cl.FLOAT).Border()).To(Equal(exactly(0, 0, 0, 0)))
}

func TestKnownWrites(t *testing.T) {
	g := NewWithT(t)
	inf := math.Inf(1)

	g.Expect(Of(cl.BGRA, cl.UNORM_INT8).Write(Colour{0.5, 10.3 / 255, inf, math.NaN()})).
		To(Equal([]Range{{255, 255}, {10, 10}, {127, 128}, {0, 0}}))
	g.Expect(Of(cl.RG, cl.SIGNED_INT8).Write(Colour{-129, 128})).To(Equal([]Range{{-128, -128}, {127, 127}}))
	g.Expect(Of(cl.RGBA, cl.HALF_FLOAT).Write(Colour{2049.5, 70000, -0x1p-20, inf})).
		To(Equal([]Range{{2048, 2050}, {65504, inf}, {-0x1p-20, 0}, {inf, inf}}))
}

func TestWritingWhatWasReadGivesThePixelBack(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 1))
	for _, f := range allFormats() {
		for pixel := range slices.Chunk(f.Noise(random, 40), f.Size) {
			g.Expect(f.Pack(f.Levels(pixel))).To(Equal(pixel), "%v", f)
			var colour Colour
			for c, r := range f.Read(pixel, FullProfileULPs) {
				colour[c] = (r.Low + r.High) / 2
			}
			for channel, r := range f.Write(colour) {
				g.Expect(r).To(Equal(Exactly(f.Levels(pixel)[channel])), "%v, % x", f, pixel)
			}
		}
	}
}

func TestNormalisedReadsAllowAFloatDivisionAndLittleMore(t *testing.T) {
	f := Of(cl.R, cl.UNORM_INT16)
	for level := range 1 << 16 {
		r, quotient := f.Read(f.Pack([]float64{float64(level)}), FullProfileULPs)[0], float64(float32(level)/65535)
		if quotient < r.Low || quotient > r.High || r.High-r.Low > 3*0x1p-23*quotient {
			t.Fatalf("level %d: %v for a quotient of %v", level, r, quotient)
		}
	}
}

// folded follows the specification's own route for the repeating modes: fold the coordinate, then patch the indices.
func folded(values []float64, s float64, sampler Sampler) float64 {
	size, mirrored := len(values), sampler.Addressing == cl.ADDRESS_MIRRORED_REPEAT
	u := (s - math.Floor(s)) * float64(size)
	if mirrored {
		u = math.Abs(s-2*math.RoundToEven(s/2)) * float64(size)
	}
	if sampler.Filter == cl.FILTER_NEAREST {
		return values[int(u)]
	}
	first := int(math.Floor(u - 0.5))
	a, i0, i1 := u-0.5-float64(first), (first+size)%size, (first+1)%size
	if mirrored {
		i0, i1 = max(first, 0), min(first+1, size-1)
	}
	return (1-a)*values[i0] + a*values[i1]
}

func TestRepeatingModesAgreeWithFoldedCoordinates(t *testing.T) {
	g, random, f := NewWithT(t), rand.New(rand.NewPCG(2, 2)), Of(cl.R, cl.FLOAT)
	for range 2000 {
		size, axis := 1+random.IntN(6), random.IntN(3)
		texture := Texture{Format: f, Extent: [3]int{1, 1, 1}, Dims: 3, Pixels: f.Noise(random, size)}
		at := [3]float64{0.5, 0.5, 0.5}
		texture.Extent[axis], at[axis] = size, 8*random.Float64()-4
		sampler := Sampler{
			true, []cl.Enum{cl.ADDRESS_REPEAT, cl.ADDRESS_MIRRORED_REPEAT}[random.IntN(2)], []cl.Enum{cl.FILTER_NEAREST, cl.FILTER_LINEAR}[random.IntN(2)],
		}

		r := texture.Sample(sampler, at, FullProfileULPs)[0]

		g.Expect((r.Low + r.High) / 2).To(BeNumerically("~", folded(f.Levels(texture.Pixels), at[axis], sampler), 1e-9))
	}
}

func TestLayersAreRoundedAndClampedWhateverTheSampler(t *testing.T) {
	f := Of(cl.R, cl.UNSIGNED_INT8)
	texture := Texture{Format: f, Extent: [3]int{1, 3, 1}, Dims: 1, Pixels: []byte{10, 11, 12}}
	for layer, want := range map[float64]float64{-2: 10, 0.5: 10, 0.75: 11, 1.5: 12, 9: 12} {
		got := texture.Sample(Sampler{true, cl.ADDRESS_CLAMP, cl.FILTER_NEAREST}, [3]float64{0.5, layer}, FullProfileULPs)
		NewWithT(t).Expect(got[0]).To(Equal(Exactly(want)), "layer %v", layer)
	}
}

func TestSettledColoursHaveOneLevel(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(3, 3))
	for _, f := range allFormats() {
		for _, colour := range f.Colours(random, 40) {
			for _, r := range f.Write(f.Settle(colour)) {
				g.Expect(r.Low == r.High || f.Type == cl.HALF_FLOAT).To(BeTrue(), "%v, %v: %v", f, colour, r)
			}
		}
	}
}
