// Package data holds the values of kernel arguments as a device sees them: OpenCL C's types and their layout,
// arrays of them in little-endian bytes, generators, data files, and comparison within a tolerance.
//
// Whatever its type, an array is also a flat sequence of scalars with the padding left out. Lists, generators and
// comparisons all work on that sequence.
package data

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/x448/float16"
)

// Class says how a scalar's bits are read.
type Class byte

// The classes, by NumPy's letters.
const (
	Signed   Class = 'i'
	Unsigned Class = 'u'
	Floating Class = 'f'
)

// Scalar is one of OpenCL C's number types. A value of it travels as its bits in a uint64.
type Scalar struct {
	Name  string
	Class Class
	Size  int
}

// The scalar types.
var (
	Char   = Scalar{"char", Signed, 1}
	UChar  = Scalar{"uchar", Unsigned, 1}
	Short  = Scalar{"short", Signed, 2}
	UShort = Scalar{"ushort", Unsigned, 2}
	Int    = Scalar{"int", Signed, 4}
	UInt   = Scalar{"uint", Unsigned, 4}
	Long   = Scalar{"long", Signed, 8}
	ULong  = Scalar{"ulong", Unsigned, 8}
	Half   = Scalar{"half", Floating, 2}
	Float  = Scalar{"float", Floating, 4}
	Double = Scalar{"double", Floating, 8}

	Scalars = []Scalar{Char, UChar, Short, UShort, Int, UInt, Long, ULong, Half, Float, Double}
)

// Resembles reports whether the two differ at most in sign.
func (s Scalar) Resembles(other Scalar) bool {
	return s.Size == other.Size && (s.Class == Floating) == (other.Class == Floating)
}

func (s Scalar) mask() uint64 { return math.MaxUint64 >> (64 - 8*s.Size) }

func (s Scalar) signBit() uint64 { return 1 << (8*s.Size - 1) }

func (s Scalar) load(from []byte) uint64 {
	var wide [8]byte
	copy(wide[:], from[:s.Size])
	return binary.LittleEndian.Uint64(wide[:])
}

func (s Scalar) store(to []byte, bits uint64) {
	var wide [8]byte
	binary.LittleEndian.PutUint64(wide[:], bits)
	copy(to[:s.Size], wide[:])
}

func (s Scalar) signed(bits uint64) int64 {
	return int64(bits<<(64-8*s.Size)) >> (64 - 8*s.Size)
}

// rank orders values, so that neighbours differ by one and both zeros of a floating type are equal.
func (s Scalar) rank(bits uint64) uint64 {
	switch {
	case s.Class == Unsigned:
		return bits
	case s.Class == Floating && bits&s.signBit() != 0:
		return s.signBit() - bits&^s.signBit()
	}
	return bits ^ s.signBit()
}

// Distance counts the steps from one value to the other: ULPs for a floating type.
func (s Scalar) Distance(a, b uint64) uint64 {
	a, b = s.rank(a), s.rank(b)
	return max(a, b) - min(a, b)
}

// Float returns the value, rounded if it is a very large integer.
func (s Scalar) Float(bits uint64) float64 {
	switch {
	case s.Class == Signed:
		return float64(s.signed(bits))
	case s.Class == Unsigned:
		return float64(bits)
	case s.Size == 2:
		return float64(float16.Frombits(uint16(bits)).Float32())
	case s.Size == 4:
		return float64(math.Float32frombits(uint32(bits)))
	}
	return math.Float64frombits(bits)
}

// Round returns the nearest value of a floating type.
func (s Scalar) Round(x float64) uint64 {
	switch s.Size {
	case 2:
		return uint64(float16.Fromfloat32(roundToOdd(x)).Bits())
	case 4:
		return uint64(math.Float32bits(float32(x)))
	}
	return math.Float64bits(x)
}

// roundToOdd narrows x so that rounding the result again, to a half, is the same as rounding x once.
func roundToOdd(x float64) float32 {
	near := float32(x)
	if float64(near) == x || math.IsNaN(x) || math.Float32bits(near)&1 == 1 {
		return near
	}
	return math.Nextafter32(near, float32(math.Copysign(math.Inf(1), x-float64(near))))
}

// ErrRange marks a number that its type cannot hold.
var ErrRange = errors.New("does not fit")

// Parse reads a number as C, YAML or JSON writes it. With ErrRange it still returns what C would have stored.
func (s Scalar) Parse(text string) (uint64, error) {
	parse := s.parseInteger
	if s.Class == Floating {
		parse = s.parseFloat
	}
	bits, err := parse(strings.ToLower(text))
	switch {
	case errors.Is(err, strconv.ErrRange):
		return bits, fmt.Errorf("%.40s %w in %s", text, ErrRange, s.Name)
	case err != nil && s.Class == Floating:
		return 0, fmt.Errorf("%.40q is not a number", text)
	case err != nil:
		return 0, fmt.Errorf("%.40q is not a whole number, as %s needs", text, s.Name)
	}
	return bits, nil
}

func cutSign(text string) (digits string, negative bool) {
	if digits, negative = strings.CutPrefix(text, "-"); negative {
		return digits, true
	}
	return strings.TrimPrefix(text, "+"), false
}

// parseInteger takes hexadecimal digits as a bit pattern, so that 0xFFFFFFFF is an int.
func (s Scalar) parseInteger(text string) (uint64, error) {
	digits, negative := cutSign(text)
	base, limit := 10, s.mask()
	if rest, hex := strings.CutPrefix(digits, "0x"); hex {
		digits, base = rest, 16
	} else if whole, fraction, _ := strings.Cut(digits, "."); strings.Trim(fraction, "0") == "" {
		digits = whole
	}
	switch {
	case negative && s.Class == Signed:
		limit = s.signBit()
	case negative:
		limit = 0
	case s.Class == Signed && base == 10:
		limit = s.signBit() - 1
	}
	bits, err := strconv.ParseUint(digits, base, 64)
	if err == nil && bits > limit {
		err = strconv.ErrRange
	}
	if negative {
		bits = -bits
	}
	return bits & s.mask(), err
}

func (s Scalar) parseFloat(text string) (uint64, error) {
	digits, negative := cutSign(text)
	hex := strings.HasPrefix(digits, "0x")
	switch {
	case digits == ".inf" || digits == ".nan":
		digits = digits[1:]
	case strings.HasPrefix(digits, "-") || strings.HasPrefix(digits, "+"):
		return 0, strconv.ErrSyntax
	case hex && !strings.Contains(digits, "p"):
		digits += "p0"
	case !strings.HasSuffix(digits, "inf"):
		digits = strings.TrimSuffix(digits, "f")
	}
	width := 64
	if s == Float {
		width = 32
	}
	x, err := strconv.ParseFloat(digits, width)
	bits := s.Round(x)
	if err == nil && !math.IsInf(x, 0) && math.IsInf(s.Float(bits), 0) {
		err = strconv.ErrRange
	}
	if negative {
		bits ^= s.signBit()
	}
	return bits, err
}

// Format writes a value so that Parse reads it back.
func (s Scalar) Format(bits uint64) string {
	switch x := s.Float(bits); {
	case s.Class == Signed:
		return strconv.FormatInt(s.signed(bits), 10)
	case s.Class == Unsigned:
		return strconv.FormatUint(bits, 10)
	case math.IsNaN(x) || math.IsInf(x, 0):
		return strings.ToLower(strings.TrimPrefix(fmt.Sprint(x), "+"))
	default:
		return strconv.FormatFloat(x, 'g', -1, max(32, 8*s.Size))
	}
}
