// Package types checks that the compiler keeps the values of structs, unions, arrays, constants and vectors wherever
// they are stored or passed, and that its optimiser keeps the meaning of integer expressions.
//
// Each spec picks variants of a kernel in kernels/types. The right answers come from the emulator, or from a model
// beside the spec where a kernel uses vectors or unions.
package types

import (
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/emulator"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
)

// small returns n numbers that every type holds, with room to add to them. Any 59 in a row differ.
func small(n int) family.Data {
	return Generate(n, func(i int) int64 { return int64(i*23%59 + 1) })
}

// lanes returns n numbers that differ in every type, if n is at most 256, and fill all bytes of an integer.
func lanes(t *emulator.Type, n int) family.Data {
	step := int64(0x0305070B0D111317)
	if t.Kind == emulator.Real {
		step = 1021
	}
	return Generate(n, func(i int) int64 { return t.Wrap(int64(i+1) * step) })
}

func number(text string) int {
	n, err := strconv.Atoi(text)
	Abort(err)
	return n
}

// vectorType splits a name such as int3. room is how many scalars it takes in memory.
func vectorType(name string) (scalar *emulator.Type, width, room int) {
	base := strings.TrimRight(name, "0123456789")
	if width = 1; base != name {
		width = number(name[len(base):])
	}
	if room = width; width == 3 {
		room = 4
	}
	return emulator.Scalar(base), width, room
}

// output is a buffer that a kernel must fill.
type output struct {
	name string
	want family.Data
}

// runFilling passes the inputs, a buffer for each output and then the rest, and checks the outputs.
func runFilling(kernel *Kernel, over Range, inputs []Arg, t *emulator.Type, outputs []output, rest ...Arg) {
	checks := make([]func(string), len(outputs))
	for i, out := range outputs {
		var array Arg
		array, checks[i] = family.Expecting(t, family.Unwritten(len(out.want)), out.want)
		inputs = append(inputs, array)
	}
	kernel.Run(over, append(inputs, rest...)...)
	for i, out := range outputs {
		checks[i](out.name)
	}
}
