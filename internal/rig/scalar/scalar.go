// Package scalar lets one spec run an algorithm on several of OpenCL C's scalar types.
//
// A Type does its arithmetic on the host in Values, builds a kernel with T defined as itself, and makes arrays and
// matchers of the matching Go type. An Op is an operator that reductions use, with inputs on which every order of
// evaluation gives the same exact answer. Where rounding is the point, Enclose gives the bounds.
package scalar

import (
	"math"

	"github.com/clconform/clconform/internal/rig"
)

// Value is a number of some Type: an integer extended to 64 bits, or the bits of a float64.
type Value uint64

// Type is a scalar type of OpenCL C.
type Type struct {
	Name  string
	Bytes int
	// Precision is the number of bits in the significand, and 0 for an integer.
	Precision int
	Unsigned  bool

	// lowest and highest are the ends of the range, in OpenCL C.
	lowest, highest string
	arrays
}

// The scalar types.
var (
	Char   = integer[int8]("char", "CHAR_MIN", "CHAR_MAX")
	Uchar  = integer[uint8]("uchar", "0", "UCHAR_MAX")
	Short  = integer[int16]("short", "SHRT_MIN", "SHRT_MAX")
	Ushort = integer[uint16]("ushort", "0", "USHRT_MAX")
	Int    = integer[int32]("int", "INT_MIN", "INT_MAX")
	Uint   = integer[uint32]("uint", "0", "UINT_MAX")
	Long   = integer[int64]("long", "LONG_MIN", "LONG_MAX")
	Ulong  = integer[uint64]("ulong", "0", "ULONG_MAX")
	Half   = floating("half", 11, halves)
	Float  = floating("float", 24, native[float32]())
	Double = floating("double", 53, native[float64]())
)

func (t *Type) String() string { return t.Name }

// Floating reports whether the type is half, float or double.
func (t *Type) Floating() bool { return t.Precision > 0 }

// Of converts a whole number. An integer type wraps it.
func (t *Type) Of(whole int64) Value {
	spare := 64 - 8*t.Bytes
	switch {
	case t.Floating():
		return OfReal(float64(whole))
	case t.Unsigned:
		return Value(whole) << spare >> spare
	}
	return Value(whole << spare >> spare)
}

// OfAll converts whole numbers.
func (t *Type) OfAll(wholes ...int64) []Value {
	return rig.Generate(len(wholes), func(i int) Value { return t.Of(wholes[i]) })
}

// OfReal makes a value of a floating-point type.
func OfReal(x float64) Value { return Value(math.Float64bits(x)) }

// Real reads a value of a floating-point type.
func (v Value) Real() float64 { return math.Float64frombits(uint64(v)) }

// Less reports whether a is less than b.
func (t *Type) Less(a, b Value) bool {
	switch {
	case t.Floating():
		return a.Real() < b.Real()
	case t.Unsigned:
		return a < b
	}
	return int64(a) < int64(b)
}

// Highest returns the top of the type's range, which is infinity for floating point.
func (t *Type) Highest() Value {
	switch {
	case t.Floating():
		return OfReal(math.Inf(1))
	case t.Unsigned:
		return t.Of(-1)
	}
	return Value(t.Exact())
}

// Lowest returns the bottom of the type's range.
func (t *Type) Lowest() Value {
	if t.Floating() {
		return OfReal(math.Inf(-1))
	}
	return t.Of(int64(^t.Highest()))
}

// Exact returns a magnitude up to which the type holds every whole number.
func (t *Type) Exact() int64 {
	if t.Floating() {
		return 1 << t.Precision
	}
	return math.MaxInt64 >> (64 - 8*t.Bytes)
}

// Wholes returns n seeded whole numbers from -limit to limit. None is zero.
func (t *Type) Wholes(n int, limit int64) []Value {
	random := rig.Rand()
	return rig.Generate(n, func(int) Value { return t.Of(nonZero(random, limit)) })
}

// Any returns n seeded values: any bits for an integer, and any whole number that floating point holds exactly.
func (t *Type) Any(n int) []Value { return t.anyValues(rig.Rand(), n) }
