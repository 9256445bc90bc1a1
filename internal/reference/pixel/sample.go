package pixel

import (
	"math"

	"github.com/clconform/clconform/internal/cl"
)

// Texture is an image's pixels, tightly packed.
type Texture struct {
	Format Format
	// Extent is in pixels, and 1 where unused. The layers of an array follow the last of its Dims.
	Extent [3]int
	Dims   int
	Pixels []byte
}

// Sampler is the state of a sampler.
type Sampler struct {
	Normalized         bool
	Addressing, Filter cl.Enum
}

// weightError is how far a linear filter's weight may be off. The specification sets no precision, so this only
// tells a filter from a wrong one: hardware has eight bits.
const weightError = 1.0 / 32

// tap is a pixel index along one axis, and its weight.
type tap struct {
	index  int
	weight float64
}

// Sample returns what a kernel may read at a coordinate. With CL_ADDRESS_NONE it must touch no pixel outside the image.
// Unless it is unnormalised and the filter is nearest, it must keep clear of the points where the pixels touched change.
func (t Texture) Sample(s Sampler, at [3]float64, ulps float64) Reading {
	var taps [3][]tap
	for axis, size := range t.Extent {
		if axis < t.Dims {
			taps[axis] = s.taps(at[axis], size)
		} else {
			taps[axis] = []tap{{clamp(int(math.RoundToEven(at[axis])), size), 1}}
		}
	}
	if s.Filter == cl.FILTER_NEAREST {
		return t.at([3]int{taps[0][0].index, taps[1][0].index, taps[2][0].index}, ulps)
	}
	var sum Reading
	var largest Colour
	for _, x := range taps[0] {
		for _, y := range taps[1] {
			for _, z := range taps[2] {
				weight := x.weight * y.weight * z.weight
				for c, r := range t.at([3]int{x.index, y.index, z.index}, ulps) {
					sum[c] = Range{sum[c].Low + weight*r.Low, sum[c].High + weight*r.High}
					largest[c] = max(largest[c], -r.Low, r.High)
				}
			}
		}
	}
	for c, r := range sum {
		// The second term is for a filter that computes in the image's own eight bits.
		slack := weightError*float64(t.Dims)*largest[c] + 1.0/127
		sum[c] = Range{r.Low - slack, r.High + slack}
	}
	return sum
}

func (t Texture) at(position [3]int, ulps float64) Reading {
	offset := 0
	for axis := 2; axis >= 0; axis-- {
		if position[axis] < 0 || position[axis] >= t.Extent[axis] {
			return t.Format.Border()
		}
		offset = offset*t.Extent[axis] + position[axis]
	}
	return t.Format.Read(t.Pixels[offset*t.Format.Size:][:t.Format.Size], ulps)
}

func (s Sampler) taps(u float64, size int) []tap {
	if s.Normalized {
		u *= float64(size)
	}
	if s.Filter == cl.FILTER_NEAREST {
		return []tap{{s.address(int(math.Floor(u)), size), 1}}
	}
	first := math.Floor(u - 0.5)
	fraction := u - 0.5 - first
	return []tap{{s.address(int(first), size), 1 - fraction}, {s.address(int(first)+1, size), fraction}}
}

// address maps an index on the endless plane to one in the image, or leaves it outside for the border.
func (s Sampler) address(index, size int) int {
	wrap := func(period int) int { return (index%period + period) % period }
	switch s.Addressing {
	case cl.ADDRESS_CLAMP_TO_EDGE:
		return clamp(index, size)
	case cl.ADDRESS_REPEAT:
		return wrap(size)
	case cl.ADDRESS_MIRRORED_REPEAT:
		return min(wrap(2*size), 2*size-1-wrap(2*size))
	}
	return index
}

func clamp(index, size int) int { return min(max(index, 0), size-1) }
