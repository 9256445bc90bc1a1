package casespec

import (
	"math"
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// failOn fails through the rig's own matchers, because a reproducer is derived from them. They see an array of one
// scalar type, so a struct is matched once for each type in it. What they cannot express fails without them.
func failOn(array *Array[byte], output kernelcase.Output, difference data.Difference) {
	description := output.Label
	if t := output.Type(); !t.IsScalar() || t.Holds(data.Half) {
		description += ": " + difference.First[0] + "; in memory"
	}
	matchers := map[data.Scalar]func(*Array[byte], data.Expectation, data.Scalar, string){
		data.Char: match[int8], data.UChar: match[uint8], data.Short: match[int16], data.UShort: match[uint16],
		data.Int: match[int32], data.UInt: match[uint32], data.Long: match[int64], data.ULong: match[uint64],
		data.Float: match[float32], data.Double: match[float64], data.Half: match[uint16],
	}
	for _, scalar := range data.Scalars {
		if t := output.Type(); t.Holds(scalar) && t.Align >= scalar.Size {
			matchers[scalar](array, *output.Expect, scalar, description)
		}
	}
	Failf(results.WrongResult, "%s: %v", output.Label, difference)
}

func match[T Number](array *Array[byte], expect data.Expectation, scalar data.Scalar, description string) {
	low, high := bounds(expect, scalar)
	typed := &Array[T]{Buffer: array.Buffer, Len: low.Len()}
	if slices.Equal(low.Bytes, high.Bytes) {
		Expect(typed).To(Hold(cl.View[T](low.Bytes)), "%s", description)
	} else {
		Expect(typed).To(HoldBetween(cl.View[T](low.Bytes), cl.View[T](high.Bytes)), "%s", description)
	}
}

// bounds reads the whole array as that scalar, and allows anything in the places that hold something else.
func bounds(expect data.Expectation, scalar data.Scalar) (low, high data.Array) {
	low, high = data.Array{Type: scalar.Type(), Bytes: slices.Clone(expect.Bytes)}, data.Array{Type: scalar.Type(), Bytes: slices.Clone(expect.Bytes)}
	least, most := anything(scalar)
	for place := range low.Len() {
		low.Set(place, least)
		high.Set(place, most)
	}
	each := len(expect.Type.Slots)
	for i := range expect.Scalars() {
		own, want := expect.At(i)
		offset := i/each*expect.Type.Size + expect.Type.Slots[i%each].Offset
		if own != scalar || !expect.Checks(i) || offset%scalar.Size != 0 {
			continue
		}
		from, to, nan := want, want, math.IsNaN(scalar.Float(want))
		if !nan {
			from, to = expect.Tolerance.Bounds(scalar, want)
		}
		// Halves are matched by their bits, which are in order only on one side of zero.
		if scalar == data.Half {
			if nan || scalar.Float(from)*scalar.Float(to) <= 0 {
				continue
			}
			from, to = min(from, to), max(from, to)
		}
		low.Set(offset/scalar.Size, from)
		high.Set(offset/scalar.Size, to)
	}
	return low, high
}

// anything returns the bounds with which HoldBetween allows every value.
func anything(scalar data.Scalar) (least, most uint64) {
	switch {
	case scalar == data.Half:
		return data.UShort.Limits()
	case scalar.Class == data.Floating:
		return scalar.Round(math.Inf(-1)), scalar.Round(math.NaN())
	}
	return scalar.Limits()
}
