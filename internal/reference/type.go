// Package reference says what OpenCL C's operators and built-ins must return.
//
// A value of any scalar Type travels as its bits in a uint64. An Op holds one operation's OpenCL C, the inputs worth
// trying, and a judge of its results. The sub-packages integer, convert and float list the Ops, and dd gives float
// its precision. Nothing here knows of drivers or specs.
package reference

import (
	"fmt"
	"math"
	"strconv"

	"github.com/x448/float16"
)

// Type is a scalar type of OpenCL C.
type Type uint8

// Each signed integer type comes just before its unsigned twin.
const (
	Char Type = iota
	UChar
	Short
	UShort
	Int
	UInt
	Long
	ULong
	Half
	Float
	Double
)

// The types by kind.
var (
	Integers = []Type{Char, UChar, Short, UShort, Int, UInt, Long, ULong}
	Floats   = []Type{Half, Float, Double}
	Types    = []Type{Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double}
)

var layouts = [...]struct {
	name                    string
	bits, precision, maxExp int
	suffix                  string
}{
	{name: "char", bits: 8}, {name: "uchar", bits: 8}, {name: "short", bits: 16}, {name: "ushort", bits: 16},
	{name: "int", bits: 32}, {name: "uint", bits: 32, suffix: "U"},
	{name: "long", bits: 64, suffix: "L"}, {name: "ulong", bits: 64, suffix: "UL"},
	{"half", 16, 11, 15, "f"}, {"float", 32, 24, 127, "f"}, {"double", 64, 53, 1023, ""},
}

func (t Type) String() string { return layouts[t].name }

// Vector returns the name of the type with that many lanes; one lane is the scalar.
func (t Type) Vector(width int) string { return t.String() + Suffix(width) }

// Suffix returns what a width adds to the name of a type or function.
func Suffix(width int) string {
	if width == 1 {
		return ""
	}
	return strconv.Itoa(width)
}

// Bits returns the size in bits.
func (t Type) Bits() int { return layouts[t].bits }

// Size returns the size in bytes.
func (t Type) Size() int { return t.Bits() / 8 }

// IsFloat reports whether t is half, float or double.
func (t Type) IsFloat() bool { return t >= Half }

// IsSigned reports whether t is a signed integer type.
func (t Type) IsSigned() bool { return t < Half && t%2 == 0 }

// Signed returns the signed integer type of the same size.
func (t Type) Signed() Type {
	if t.IsFloat() {
		return Short + 2*(t-Half)
	}
	return t &^ 1
}

// Unsigned returns the unsigned integer type of the same size.
func (t Type) Unsigned() Type { return t.Signed() + 1 }

// Wrap drops the bits that do not fit.
func (t Type) Wrap(bits uint64) uint64 { return bits & (math.MaxUint64 >> (64 - t.Bits())) }

// TopBit returns the value with only the most significant bit set.
func (t Type) TopBit() uint64 { return 1 << (t.Bits() - 1) }

// Extend widens an integer to 64 bits, keeping its value.
func (t Type) Extend(bits uint64) uint64 {
	if t.IsSigned() && bits&t.TopBit() != 0 {
		return bits | ^t.Wrap(math.MaxUint64)
	}
	return bits
}

// Negative reports whether an integer is below zero.
func (t Type) Negative(bits uint64) bool { return t.IsSigned() && bits&t.TopBit() != 0 }

// Min returns the least integer of the type.
func (t Type) Min() uint64 {
	if t.IsSigned() {
		return t.TopBit()
	}
	return 0
}

// Max returns the greatest integer of the type.
func (t Type) Max() uint64 { return t.Wrap(^t.Min()) }

// Precision returns the bits of a floating-point significand, the hidden one included.
func (t Type) Precision() int { return layouts[t].precision }

// MaxExp returns the exponent of the largest finite number.
func (t Type) MaxExp() int { return layouts[t].maxExp }

// MinExp returns the exponent of the smallest normal number.
func (t Type) MinExp() int { return 1 - t.MaxExp() }

// Epsilon returns the gap between 1 and the next number.
func (t Type) Epsilon() float64 { return powerOfTwo(1 - t.Precision()) }

// MinNormal returns the smallest normal number.
func (t Type) MinNormal() float64 { return powerOfTwo(t.MinExp()) }

// Largest returns the largest finite number.
func (t Type) Largest() float64 { return (2 - t.Epsilon()) * powerOfTwo(t.MaxExp()) }

// Subnormal reports whether x lies strictly between zero and the smallest normal number.
func (t Type) Subnormal(x float64) bool { return x != 0 && math.Abs(x) < t.MinNormal() }

func powerOfTwo(n int) float64 { return math.Float64frombits(uint64(n+1023) << 52) }

// Value returns the number that the bits stand for. A 64-bit integer may be rounded.
func (t Type) Value(bits uint64) float64 {
	switch {
	case t == Double:
		return math.Float64frombits(bits)
	case t == Float:
		return float64(math.Float32frombits(uint32(bits)))
	case t == Half:
		return float64(float16.Frombits(uint16(bits)).Float32())
	case t.IsSigned():
		return float64(int64(t.Extend(bits)))
	}
	return float64(bits)
}

// Nearest returns the bits of the floating-point number nearest to x, or of the small integer x.
func (t Type) Nearest(x float64) uint64 {
	switch t {
	case Double:
		return math.Float64bits(x)
	case Float:
		return uint64(math.Float32bits(float32(x)))
	case Half:
		return uint64(float16.Fromfloat32(float32(t.roundNarrow(x, ToNearest))).Bits())
	}
	return t.Wrap(uint64(int64(x)))
}

// Show formats a value for people.
func (t Type) Show(bits uint64) string {
	switch {
	case t.Quiet(bits) != bits:
		return "signalling NaN"
	case t.IsFloat():
		return strconv.FormatFloat(t.Value(bits), 'g', -1, max(32, t.Bits()))
	case t.IsSigned():
		return strconv.FormatInt(int64(t.Extend(bits)), 10)
	}
	return strconv.FormatUint(bits, 10)
}

// Literal returns a constant expression of OpenCL C with that type and value.
func (t Type) Literal(bits uint64) string {
	suffix, value := layouts[t].suffix, t.Value(bits)
	text := t.Show(bits) + suffix
	switch {
	case math.IsNaN(value):
		text = "NAN"
	case math.IsInf(value, 1):
		text = "INFINITY"
	case math.IsInf(value, -1):
		text = "-INFINITY"
	case t.IsFloat():
		text = fmt.Sprintf("%x%s", value, suffix)
	case t.IsSigned() && bits == t.Min():
		text = t.Show(bits+1) + suffix + " - 1"
	}
	return fmt.Sprintf("((%v)(%s))", t, text)
}
