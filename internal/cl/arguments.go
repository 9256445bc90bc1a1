package cl

import (
	"unsafe"
)

// ArgKind says how to read an Arg.
type ArgKind uint8

// The kinds of argument.
const (
	NumberArg ArgKind = iota
	ObjectArg
	FunctionArg
	// MemoryArg points to Memory, or is NULL.
	MemoryArg
	// BlocksArg points to an array of pointers, one to each of Blocks.
	BlocksArg
)

// Arg is one argument.
type Arg struct {
	Kind ArgKind
	// Word is what the driver receives.
	Word   uintptr
	Memory []byte
	Blocks [][]byte
}

func (a *API) errcode() Arg {
	if a.nullErrcode {
		return Arg{Kind: MemoryArg}
	}
	return single(new(Unwritten))
}

func number[T ~int | ~int32 | ~uint32 | ~uint64 | ~uintptr](value T) Arg {
	return Arg{Kind: NumberArg, Word: uintptr(value)}
}

func boolean(value bool) Arg {
	if value {
		return number(TRUE)
	}
	return number(FALSE)
}

func object[T ~uintptr](handle T) Arg    { return Arg{Kind: ObjectArg, Word: uintptr(handle)} }
func function[T ~uintptr](address T) Arg { return Arg{Kind: FunctionArg, Word: uintptr(address)} }

func array[T any](values []T) Arg {
	memory := Bytes(values)
	return Arg{Kind: MemoryArg, Word: uintptr(AddressOf(memory)), Memory: memory}
}

func single[T any](value *T) Arg {
	if value == nil {
		return Arg{Kind: MemoryArg}
	}
	return array(unsafe.Slice(value, 1))
}

func text(value string) Arg { return array(cString(value)) }

func cString(value string) []byte {
	if value == NullString {
		return nil
	}
	return append([]byte(value), 0)
}

func texts(values []string) Arg {
	if values == nil {
		return blocks(nil)
	}
	list := make([][]byte, len(values))
	for i, value := range values {
		list[i] = cString(value)
	}
	return blocks(list)
}

func blocks(list [][]byte) Arg {
	if list == nil {
		return Arg{Kind: BlocksArg}
	}
	pointers := make([]Pointer, len(list))
	for i, block := range list {
		pointers[i] = AddressOf(block)
	}
	arg := array(pointers)
	arg.Kind, arg.Blocks = BlocksArg, list
	return arg
}
