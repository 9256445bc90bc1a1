package pixel

import (
	"math"
	"math/rand/v2"
)

// Noise returns n seeded pixels that every device stores and copies bit for bit: there is no subnormal, infinity
// or NaN, and not the second level for -1.
func (f Format) Noise(random *rand.Rand, n int) []byte {
	levels := make([]float64, n*len(f.fields))
	for i := range levels {
		if f.coding == half || f.coding == single {
			levels[i] = math.Copysign(0.125+4*random.Float64(), random.NormFloat64())
			continue
		}
		low, high := f.limits(i % len(f.fields))
		levels[i] = low + 1 + float64(random.Int64N(int64(high-low)))
	}
	return f.Pack(levels)
}

// Extremes returns pixels in which each channel takes each level at the ends of its range and around zero.
func (f Format) Extremes() []byte {
	const count = 7
	var levels []float64
	for i := range count * len(f.fields) {
		channel := i % len(f.fields)
		low, high := f.limits(channel)
		choices := [count]float64{low, low + 1, max(low, -1), 0, 1, high - 1, high}
		switch f.coding {
		case half:
			choices = [count]float64{-65504, -0x1p-14, 0, 1, 65504, math.Inf(-1), math.NaN()}
		case single:
			choices = [count]float64{-math.MaxFloat32, -0x1p-126, 0, 1, math.MaxFloat32, math.Inf(1), math.NaN()}
		}
		levels = append(levels, choices[(i/len(f.fields)+channel)%count])
	}
	return f.Pack(levels)
}

// Colours returns n seeded colours within the format's range. Most fall between two levels.
func (f Format) Colours(random *rand.Rand, n int) []Colour {
	return f.colours(n, func(_, _ int) float64 {
		low, high := f.limits(0)
		switch f.coding {
		case signed, unsigned:
			return low + float64(random.Int64N(int64(high-low)+1))
		case unorm:
			return float64(random.Float32())
		}
		return float64(2*random.Float32() - 1)
	})
}

// WildColours returns colours at and beyond the ends of the format's range.
func (f Format) WildColours() []Colour {
	values := []float64{0, 1, -1, 1.5, -1.5, 0x1p-20, 65519, 70000, -0x1p40, math.Inf(1), math.Inf(-1)}
	switch low, high := f.limits(0); f.Class() {
	case Int:
		values = []float64{low, high, max(low-1, math.MinInt32), min(high+1, math.MaxInt32), math.MinInt32, math.MaxInt32, 0x10005, -1}
	case Uint:
		values = []float64{0, high, min(high+1, math.MaxUint32), math.MaxUint32, 1 << 31, 0x10005, 1}
	}
	return f.colours(len(values), func(i, component int) float64 { return values[(i+component)%len(values)] })
}

// colours makes all components alike for a grey format, because no rule says which of them it stores.
func (f Format) colours(n int, value func(i, component int) float64) []Colour {
	colours := make([]Colour, n)
	for i := range colours {
		for component := range colours[i] {
			colours[i][component] = value(i, component)
			if f.IsGrey() {
				colours[i][component] = colours[i][0]
			}
		}
	}
	return colours
}

// Settle moves a colour that is in range to where rounding it and truncating it give the same levels.
func (f Format) Settle(colour Colour) Colour {
	if f.coding != unorm && f.coding != snorm {
		return colour
	}
	for component, value := range colour {
		channel := max(0, f.channelOf(component))
		_, top := f.limits(channel)
		colour[component] = (math.Trunc(value*top) + math.Copysign(0.25, value)) / top
		if f.onCurve(channel) {
			colour[component] = toLinear(colour[component])
		}
		colour[component] = float64(float32(colour[component]))
	}
	return colour
}
