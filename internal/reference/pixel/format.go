// Package pixel models images: how pixels are stored, converted and sampled.
//
// A Format splits bytes into the levels of their channels. Read and Write give, for each component, the Range of
// values that the specification's conversion rules allow. A Texture puts pixels in a grid, and Sample applies a
// sampler's addressing and filter to it. Every value is a float64, which holds floats and 32-bit integers exactly.
package pixel

import (
	"encoding/binary"
	"math"
	"strings"

	"github.com/x448/float16"

	"github.com/clconform/clconform/internal/cl"
)

// Class is the type of the colours that kernels read and write, spelled as in OpenCL C.
type Class string

// The classes.
const (
	Float Class = "float"
	Int   Class = "int"
	Uint  Class = "uint"
)

type coding int

const (
	unorm coding = iota
	snorm
	signed
	unsigned
	half
	single
)

// orders spells what each stored channel is: a component, or Intensity, Luminance or Depth.
var orders = map[cl.Enum]string{
	cl.R: "r", cl.A: "a", cl.RG: "rg", cl.RA: "ra", cl.INTENSITY: "I", cl.LUMINANCE: "L", cl.DEPTH: "D",
	cl.RGB: "rgb", cl.RGBx: "rgb", cl.RGBA: "rgba", cl.BGRA: "bgra", cl.ARGB: "argb", cl.ABGR: "abgr", cl.SRGBA: "rgba", cl.SBGRA: "bgra",
}

// field is where a channel lies in a little-endian pixel, in bits.
type field struct{ shift, bits int }

type storage struct {
	coding coding
	// bytes is the size of a channel, or of the whole pixel if it is packed.
	bytes  int
	packed []field
}

var storages = map[cl.Enum]storage{
	cl.UNORM_INT8: {unorm, 1, nil}, cl.UNORM_INT16: {unorm, 2, nil}, cl.SNORM_INT8: {snorm, 1, nil}, cl.SNORM_INT16: {snorm, 2, nil},
	cl.SIGNED_INT8: {signed, 1, nil}, cl.SIGNED_INT16: {signed, 2, nil}, cl.SIGNED_INT32: {signed, 4, nil},
	cl.UNSIGNED_INT8: {unsigned, 1, nil}, cl.UNSIGNED_INT16: {unsigned, 2, nil}, cl.UNSIGNED_INT32: {unsigned, 4, nil},
	cl.HALF_FLOAT: {half, 2, nil}, cl.FLOAT: {single, 4, nil},
	cl.UNORM_SHORT_565:    {unorm, 2, []field{{11, 5}, {5, 6}, {0, 5}}},
	cl.UNORM_SHORT_555:    {unorm, 2, []field{{10, 5}, {5, 5}, {0, 5}}},
	cl.UNORM_INT_101010:   {unorm, 4, []field{{20, 10}, {10, 10}, {0, 10}}},
	cl.UNORM_INT_101010_2: {unorm, 4, []field{{22, 10}, {12, 10}, {2, 10}, {0, 2}}},
}

// Format is an image format whose layout the specification settles.
type Format struct {
	cl.ImageFormat
	// Size is that of a pixel, in bytes.
	Size int

	channels string
	coding   coding
	fields   []field
}

// Describe returns the model of a format. It has none for those of extensions, nor for CL_Rx, CL_RGx and unpacked
// three-channel orders, whose size versions of the specification disagree on.
func Describe(format cl.ImageFormat) (Format, bool) {
	channels, stored := orders[format.Order], storages[format.Type]
	f := Format{ImageFormat: format, Size: stored.bytes, channels: channels, coding: stored.coding, fields: stored.packed}
	if stored.packed != nil {
		return f, len(channels) == len(stored.packed) && (len(channels) == 3 || format.Order == cl.RGBA)
	}
	f.Size *= len(channels)
	for i := range len(channels) {
		f.fields = append(f.fields, field{8 * stored.bytes * i, 8 * stored.bytes})
	}
	return f, f.Size > 0 && len(channels) != 3 && (!f.IsSRGB() || format.Type == cl.UNORM_INT8)
}

// Of is Describe for a format that is known to have a model.
func Of(order, channelType cl.Enum) Format {
	f, _ := Describe(cl.ImageFormat{Order: order, Type: channelType})
	return f
}

func (f Format) String() string {
	return strings.TrimPrefix(f.Order.String(), "CL_") + ":" + strings.TrimPrefix(f.Type.String(), "CL_")
}

// Class returns the type of the format's colours.
func (f Format) Class() Class {
	switch f.coding {
	case signed:
		return Int
	case unsigned:
		return Uint
	}
	return Float
}

// IsSRGB reports whether red, green and blue are stored on the sRGB curve.
func (f Format) IsSRGB() bool { return f.Order == cl.SRGBA || f.Order == cl.SBGRA }

// Stores reports whether a component of a colour comes from the pixel, rather than being a constant.
func (f Format) Stores(component int) bool { return f.channelOf(component) >= 0 }

// IsGrey reports whether one channel stands for several components.
func (f Format) IsGrey() bool { return f.channels == "I" || f.channels == "L" }

const alpha = 3

func (f Format) channelOf(component int) int {
	if f.channels == "I" || f.channels == "L" && component != alpha || f.channels == "D" && component == 0 {
		return 0
	}
	return strings.IndexByte(f.channels, "rgba"[component])
}

func (f Format) componentOf(channel int) int {
	return max(0, strings.IndexByte("rgba", f.channels[channel]))
}

// Levels returns what each channel of each pixel stores: its integer, or its floating-point value.
func (f Format) Levels(pixels []byte) []float64 {
	levels := make([]float64, 0, len(pixels)/f.Size*len(f.fields))
	for ; len(pixels) > 0; pixels = pixels[f.Size:] {
		for _, at := range f.fields {
			var word [8]byte
			copy(word[:], pixels[at.shift/8:f.Size])
			levels = append(levels, f.level(binary.LittleEndian.Uint64(word[:])>>(at.shift%8)&(1<<at.bits-1), at.bits))
		}
	}
	return levels
}

func (f Format) level(raw uint64, bits int) float64 {
	switch f.coding {
	case snorm, signed:
		return float64(int64(raw) << (64 - bits) >> (64 - bits))
	case half:
		return float64(float16.Frombits(uint16(raw)).Float32())
	case single:
		return float64(math.Float32frombits(uint32(raw)))
	}
	return float64(raw)
}

// Pack is the inverse of Levels. Bits that belong to no channel are zero.
func (f Format) Pack(levels []float64) []byte {
	pixels := make([]byte, len(levels)/len(f.fields)*f.Size)
	for i, level := range levels {
		at, pixel := f.fields[i%len(f.fields)], pixels[i/len(f.fields)*f.Size:]
		word := (f.raw(level) & (1<<at.bits - 1)) << (at.shift % 8)
		for b := at.shift / 8; word != 0; b, word = b+1, word>>8 {
			pixel[b] |= byte(word)
		}
	}
	return pixels
}

func (f Format) raw(level float64) uint64 {
	switch f.coding {
	case half:
		return uint64(float16.Fromfloat32(float32(level)).Bits())
	case single:
		return uint64(math.Float32bits(float32(level)))
	}
	return uint64(int64(level))
}

// limits returns the least and the greatest level of an integer channel.
func (f Format) limits(channel int) (low, high float64) {
	count := math.Ldexp(1, f.fields[channel].bits)
	if f.coding == snorm || f.coding == signed {
		return -count / 2, count/2 - 1
	}
	return 0, count - 1
}
