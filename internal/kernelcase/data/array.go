package data

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// MaxBytes bounds one array.
const MaxBytes = 256 << 20

// Array is a run of values of one type, as they lie in a device's memory.
type Array struct {
	Type  *Type
	Bytes []byte
}

// New returns count zeros.
func New(t *Type, count int) (Array, error) {
	switch {
	case count < 1:
		return Array{}, fmt.Errorf("needs at least one value, not %d", count)
	case count > MaxBytes/t.Size:
		return Array{}, fmt.Errorf("%d values of %s are more than the limit of %d MiB", count, t, MaxBytes>>20)
	}
	return Array{t, make([]byte, count*t.Size)}, nil
}

// Number is a Go type that has an OpenCL C twin.
type Number interface {
	int8 | uint8 | int16 | uint16 | int32 | uint32 | int64 | uint64 | float32 | float64
}

// Of returns the values as an array of their OpenCL C type.
func Of[T Number](values ...T) Array {
	var zero T
	class := Signed
	if T(1)/2 != 0 {
		class = Floating
	} else if zero-1 > 0 {
		class = Unsigned
	}
	scalar, _ := scalarOf(class, binary.Size(zero))
	bytes, _ := binary.Append(nil, binary.LittleEndian, values)
	return Array{scalar.Type(), bytes}
}

func scalarOf(class Class, size int) (Scalar, bool) {
	at := slices.IndexFunc(Scalars, func(s Scalar) bool { return s.Class == class && s.Size == size })
	return Scalars[max(at, 0)], at >= 0
}

// Len counts the values.
func (a Array) Len() int { return len(a.Bytes) / a.Type.Size }

// Scalars counts the numbers in all the values.
func (a Array) Scalars() int { return a.Len() * len(a.Type.Slots) }

func (a Array) slot(i int) (Scalar, []byte) {
	each := len(a.Type.Slots)
	slot := a.Type.Slots[i%each]
	return slot.Scalar, a.Bytes[i/each*a.Type.Size+slot.Offset:]
}

// At returns the ith scalar.
func (a Array) At(i int) (Scalar, uint64) {
	scalar, place := a.slot(i)
	return scalar, scalar.load(place)
}

// Set changes the ith scalar.
func (a Array) Set(i int, bits uint64) {
	scalar, place := a.slot(i)
	scalar.store(place, bits)
}

// Text returns the ith scalar as a case file would write it.
func (a Array) Text(i int) string {
	scalar, bits := a.At(i)
	return scalar.Format(bits)
}

// Path names the ith scalar, such as "[3].pos[2]".
func (a Array) Path(i int) string {
	each := len(a.Type.Slots)
	return fmt.Sprintf("[%d]%s", i/each, a.Type.path(i%each))
}

// Canonical returns a copy without what a kernel is free to vary: padding is zero, and all NaNs are one.
func (a Array) Canonical() Array {
	clean := Array{a.Type, make([]byte, len(a.Bytes))}
	for i := range a.Scalars() {
		scalar, bits := a.At(i)
		if math.IsNaN(scalar.Float(bits)) {
			bits = scalar.Round(math.NaN())
		}
		clean.Set(i, bits)
	}
	return clean
}
