package pixel

import (
	"math"

	"github.com/x448/float16"

	"github.com/clconform/clconform/internal/cl"
)

// Range is the values allowed, both ends included. A NaN in Low asks for a NaN.
type Range struct{ Low, High float64 }

// Exactly allows one value.
func Exactly(value float64) Range { return Range{value, value} }

// Colour is red, green, blue and alpha.
type Colour [4]float64

// Reading is what a read may give for each component.
type Reading [4]Range

// The error allowed in reading a normalised integer, in ulps.
const (
	FullProfileULPs     = 1.5
	EmbeddedProfileULPs = 2
)

// writeError is how far a stored integer may lie from the scaled colour.
const writeError = 0.6

// Read returns what a kernel may get from one pixel.
func (f Format) Read(pixel []byte, ulps float64) Reading {
	reading, levels := Reading{alpha: Exactly(1)}, f.Levels(pixel)
	for component := range reading {
		if channel := f.channelOf(component); channel >= 0 {
			reading[component] = f.readChannel(channel, levels[channel], ulps)
		}
	}
	return reading
}

func (f Format) readChannel(channel int, level, ulps float64) Range {
	if f.coding != unorm && f.coding != snorm {
		return Exactly(level)
	}
	_, top := f.limits(channel)
	value := max(-1, level/top)
	switch {
	case value == math.Trunc(value):
		return Exactly(value)
	case f.onCurve(channel):
		return Range{toLinear((level - 0.5) / top), toLinear((level + 0.5) / top)}
	case f.Type == cl.UNORM_SHORT_565 || f.Type == cl.UNORM_SHORT_555:
		// No precision is given for these, so the value need only name its level.
		return Range{(level - 0.5) / top, (level + 0.5) / top}
	}
	_, exponent := math.Frexp(value)
	ulp := math.Ldexp(1, exponent-24)
	return Range{math.Ceil(value/ulp-ulps) * ulp, math.Floor(value/ulp+ulps) * ulp}
}

func (f Format) onCurve(channel int) bool { return f.IsSRGB() && f.componentOf(channel) != alpha }

func toLinear(c float64) float64 {
	if c <= 0.04045 {
		return c / 12.92
	}
	return math.Pow((c+0.055)/1.055, 2.4)
}

func toCurve(c float64) float64 {
	if c < 0.0031308 {
		return c * 12.92
	}
	return 1.055*math.Pow(c, 1/2.4) - 0.055
}

// Border returns the colour outside an image.
func (f Format) Border() Reading {
	if f.Stores(alpha) || f.Order == cl.RGBx {
		return Reading{}
	}
	return Reading{alpha: Exactly(1)}
}

// Write returns the levels that each channel may store for a colour.
func (f Format) Write(colour Colour) []Range {
	ranges := make([]Range, len(f.fields))
	for channel := range ranges {
		ranges[channel] = f.writeChannel(channel, colour[f.componentOf(channel)])
	}
	return ranges
}

func (f Format) writeChannel(channel int, value float64) Range {
	low, high := f.limits(channel)
	saturate := func(level float64) float64 { return min(max(level, low), high) }
	switch {
	case f.coding == single:
		return Exactly(value)
	case f.coding == half:
		return halves(value)
	case f.Class() != Float:
		return Exactly(saturate(value))
	case math.IsNaN(value):
		return Exactly(0)
	case f.coding == snorm && value < -1:
		// Both of the lowest levels mean -1.
		return Range{low, low + 1}
	case f.onCurve(channel):
		value = toCurve(value)
	}
	// The product may be rounded to a float first.
	exact, rounded := value*high, float64(float32(value*high))
	return Range{saturate(math.Ceil(min(exact, rounded) - writeError)), saturate(math.Floor(max(exact, rounded) + writeError))}
}

// halves allows rounding to nearest or toward zero, and a subnormal to be flushed.
func halves(value float64) Range {
	const leastNormal = 0x1p-14
	nearest := float16.Fromfloat32(float32(value))
	far := float64(nearest.Float32())
	near := far
	if math.Abs(far) > math.Abs(value) {
		near = float64(float16.Frombits(nearest.Bits() - 1).Float32())
	}
	if math.Abs(near) < leastNormal {
		near = 0
	}
	return Range{min(near, far), max(near, far)}
}
