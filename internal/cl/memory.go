package cl

import (
	"bytes"
	"unsafe"
)

// Pointer is an address outside the Go heap: mapped, shared virtual or from Alloc.
type Pointer uintptr

// Bytes returns the n bytes at the address.
func (p Pointer) Bytes(n int) []byte {
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&p)), n)
}

// AddressOf returns where the memory starts, or 0 for nil.
func AddressOf(memory []byte) Pointer {
	if escape.never {
		escape.to = memory
	}
	return Pointer(unsafe.Pointer(unsafe.SliceData(memory)))
}

// escape makes the compiler keep addressed memory off goroutine stacks, which move.
var escape struct {
	never bool
	to    []byte
}

// SizeOf returns the size of a T in bytes.
func SizeOf[T any]() int {
	var value T
	return int(unsafe.Sizeof(value))
}

// Bytes returns the memory of the values, not a copy. T must hold no Go pointer.
func Bytes[T any](values []T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*SizeOf[T]())
}

// BytesOf returns the bytes of one value.
func BytesOf[T any](value T) []byte { return Bytes([]T{value}) }

// View returns the memory as values of T, not a copy.
func View[T any](memory []byte) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(memory))), len(memory)/SizeOf[T]())
}

// GoString returns the text before the first NUL, or all of it.
func GoString(memory []byte) string {
	before, _, _ := bytes.Cut(memory, []byte{0})
	return string(before)
}
