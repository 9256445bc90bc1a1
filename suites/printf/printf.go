// Package printf checks the exact text that kernels print, and what printf returns.
//
// A spec lists calls, which share one kernel. Each is a subcase, made on several run-time values, and
// directive works out on the host what it must print.
package printf

import (
	"slices"
	"strings"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/emulator"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/kernels"
)

// call is a statement that prints. It reads values of its types from the arrays ints, floats and so on, from index at.
type call struct {
	key, code string
	types     []string
	// want is nil where the spec judges the text itself.
	want func(at int) string
}

// wholes are wrapped to each integer type, so they include the edges of all.
var wholes = []int64{0, 42, -1, -128, 32767, -1 << 31, 0x7FEDCBA987654321, -1 << 63}

// reals lie halfway at no precision in use, so that any way of rounding to the nearest gives the same digits.
// They carry into a new digit, and fall on both sides of the points where %g changes style.
var reals = []float64{0, 3.14159, -1234.567, 9.9999996, 0.00012347, -0.000012347, 100, 9999999.7}

// doubles need more digits or range than a float has.
var doubles = []float64{1.000000001, -123456789.12345679, 0.1, 16777217, 2.718281828459045, -7e-11, 1e9 + 0.3, 4.9e-7}

const (
	rounds = 8
	// valuesPerType leaves room for the widest vector in the last round, at the last place in a call.
	valuesPerType = 4 * rounds
)

func whole(typ string, at int) int64 { return emulator.Scalar(typ).Wrap(wholes[at%rounds]) }

func fraction(typ string, at int) float64 {
	if typ == "double" {
		return doubles[at%rounds]
	}
	return float64(float32(reals[at%rounds]))
}

func valuesOf(typ string) []byte {
	switch typ {
	case "float":
		return cl.Bytes(Generate(valuesPerType, func(at int) float32 { return float32(fraction(typ, at)) }))
	case "double":
		return cl.Bytes(Generate(valuesPerType, func(at int) float64 { return fraction(typ, at) }))
	}
	return emulator.Scalar(typ).Encode(Generate(valuesPerType, func(at int) int64 { return whole(typ, at) }))
}

// printer is the kernel of calls.cl.
type printer struct {
	Types, Calls []string

	source, options string
}

func newPrinter(calls []call, options string) *printer {
	p := &printer{options: options}
	for _, c := range calls {
		p.Types, p.Calls = append(p.Types, c.types...), append(p.Calls, c.code)
	}
	p.Types = slices.Compact(slices.Sorted(slices.Values(p.Types)))
	p.source = kernels.Render("printf/calls.cl", p)
	if strings.Contains(p.source, "half") {
		p.source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + p.source
	}
	return p
}

// print returns what one call prints in that many rounds.
func (p *printer) print(which, count int) string {
	args := []Arg{Value(int32(which)), Value(int32(count))}
	for _, typ := range p.Types {
		args = append(args, In(valuesOf(typ)))
	}
	return output(family.Build(p.source, p.options).Kernel("print"), Items(1, 1), args...)
}

// output also finishes the queue, so that a driver that flushes late fails only the spec about flushing.
func output(kernel *Kernel, over Range, args ...Arg) string {
	return Printed(func() {
		kernel.Run(over, args...)
		Dev.Finish()
	})
}

func checkCalls(calls []call, options ...string) {
	p := newPrinter(calls, strings.Join(options, " "))
	for which, c := range calls {
		Subcase(c.key, func() {
			count := rounds
			if len(c.types) == 0 {
				count = 1
			}
			got, want := p.print(which, count), Generate(count, c.want)
			Expect(got).To(BeText(strings.Join(want, "")), "%.100s%s", c.code, firstDifference(got, want))
		})
	}
}

// firstDifference helps where the text of all rounds is too long to read.
func firstDifference(got string, want []string) string {
	lines := slices.Collect(strings.Lines(got))
	for i := range min(len(lines), len(want)) {
		if len(want) > 1 && lines[i] != want[i] {
			return Key(" printed %.120q for %.120q", lines[i], want[i])
		}
	}
	return ""
}
