package scalar

import (
	"github.com/x448/float16"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/rig"
)

// arrays is the part of a Type that needs the matching Go type.
type arrays interface {
	// In makes an array of those values.
	In(values []Value) rig.Arg
	// Struct passes the values by value, as a struct whose fields all have this type.
	Struct(fields []Value) rig.Arg
	// Out makes an array of n poisoned values.
	Out(n int) rig.Arg
	// Poison returns what Out holds.
	Poison(n int) []Value
	// Read reads back an array that In or Out made.
	Read(array rig.Arg) []Value
	// Hold matches an array of exactly those values.
	Hold(want []Value) *rig.Matcher[any]
	// HoldBetween matches values that each lie from low[i] to high[i]. Halves must be positive.
	HoldBetween(low, high []Value) *rig.Matcher[any]
}

type codec[T rig.Number] struct {
	encode func(Value) T
	decode func(T) Value
}

// halves are compared as their bits, which are in the order of their values while those are positive.
var halves = codec[uint16]{
	encode: func(v Value) uint16 { return float16.Fromfloat32(float32(v.Real())).Bits() },
	decode: func(bits uint16) Value { return OfReal(float64(float16.Frombits(bits).Float32())) },
}

func native[T float32 | float64]() codec[T] {
	return codec[T]{func(v Value) T { return T(v.Real()) }, func(x T) Value { return OfReal(float64(x)) }}
}

func floating[T rig.Number](name string, precision int, c codec[T]) *Type {
	return &Type{Name: name, Bytes: cl.SizeOf[T](), Precision: precision, lowest: "-INFINITY", highest: "INFINITY", arrays: c}
}

func integer[T rig.Number](name, lowest, highest string) *Type {
	c := codec[T]{func(v Value) T { return T(v) }, func(x T) Value { return Value(x) }}
	return &Type{Name: name, Bytes: cl.SizeOf[T](), Unsigned: lowest == "0", lowest: lowest, highest: highest, arrays: c}
}

func convert[From, To any](values []From, one func(From) To) []To {
	return rig.Generate(len(values), func(i int) To { return one(values[i]) })
}

func (c codec[T]) In(values []Value) rig.Arg { return rig.In(convert(values, c.encode)) }
func (c codec[T]) Out(n int) rig.Arg         { return rig.Out[T](n) }
func (c codec[T]) Poison(n int) []Value      { return convert(rig.Poison[T](n), c.decode) }

func (c codec[T]) Struct(fields []Value) rig.Arg { return rig.Raw(cl.Bytes(convert(fields, c.encode))) }

func (c codec[T]) Read(array rig.Arg) []Value {
	return convert(array.(*rig.Array[T]).Values(), c.decode)
}

func (c codec[T]) Hold(want []Value) *rig.Matcher[any] { return rig.Hold(convert(want, c.encode)) }

func (c codec[T]) HoldBetween(low, high []Value) *rig.Matcher[any] {
	return rig.HoldBetween(convert(low, c.encode), convert(high, c.encode))
}
