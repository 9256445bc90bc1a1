package family

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/emulator"
	. "github.com/clconform/clconform/internal/rig"
)

type program struct {
	source  string
	kernels int
}

// Member is a variant in a program.
type Member struct {
	Variant
	// Key names the variant and how it is built, such as "type=int/id=local/shared".
	Key string

	name    string
	options string
	program *program
	host    func() (*emulator.Program, error)
}

func (p *program) add(v Variant, sharing string) Member {
	name := "k" + strconv.Itoa(p.kernels)
	source := v.Source(name)
	p.source, p.kernels = p.source+source, p.kernels+1
	return Member{
		Variant: v, Key: v.key + "/" + sharing, name: name, program: p,
		host: sync.OnceValues(func() (*emulator.Program, error) { return emulator.Parse(source) }),
	}
}

// Unoptimised returns the members as built with -cl-opt-disable.
func Unoptimised(members []Member) []Member {
	return Generate(len(members), func(i int) Member {
		m := members[i]
		m.Key, m.options = m.Key+"/unoptimised", "-cl-opt-disable"
		return m
	})
}

// Each runs a subcase for every member.
func Each(body func(Member), members ...[]Member) {
	for _, m := range slices.Concat(members...) {
		Subcase(m.Key, func() { body(m) })
	}
}

func usesDouble(source string) bool { return strings.Contains(source, "double") }

// Build builds a source, and skips the subcase if the device lacks a type that it names.
func Build(source string, options ...string) *Program {
	Require(Dev.HasLong() || !strings.Contains(source, "long"), "64-bit integers")
	if usesDouble(source) {
		Require(Dev.Has("cl_khr_fp64"), "cl_khr_fp64")
		source = "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n" + source
	}
	return Dev.Program(source, options...)
}

// Kernel builds the member's program, and returns its kernel.
func (m Member) Kernel() *Kernel { return Build(m.program.source, m.options).Kernel(m.name) }

// Groups returns a range of that many groups in each dimension. Their size is the axis local, such as "4x3".
func (v Variant) Groups(count int) Range {
	var over Range
	for text := range strings.SplitSeq(v.Value("local"), "x") {
		size, err := strconv.Atoi(text)
		Abort(err)
		over.Local, over.Global = append(over.Local, size), append(over.Global, size*count)
	}
	return over
}

// Data is an argument: the scalars of a value or a buffer, which take the types of the kernel's parameter.
type Data = []int64

// Unwritten returns the content of an output buffer: distinct values that are not zero in any type.
func Unwritten(n int) Data { return Generate(n, func(i int) int64 { return -0x5A01 - 2*int64(i) }) }

// Distinct returns the numbers from 1 to n in a seeded order.
func Distinct(n int) Data {
	order := Rand().Perm(n)
	return Generate(n, func(i int) int64 { return int64(order[i] + 1) })
}

// Scalars returns how many scalars fill the kernel's parameter, or one element of it if it is a pointer.
func (m Member) Scalars(param int) int {
	t := m.emulated().Params(m.name)[param]
	if t.Kind == emulator.Pointer {
		t = t.Elem
	}
	return t.Scalars()
}

func (m Member) emulated() *emulator.Program {
	host, err := m.host()
	Abort(err)
	return host
}

// Defined reports whether the kernel's behaviour is defined for those arguments.
func (m Member) Defined(over Range, data ...Data) bool {
	_, err := m.emulated().Run(m.name, emulator.Range(over), data...)
	return err == nil
}

// Check launches the kernel, and asserts that each buffer of scalars ends as the emulator says.
// A failure names the arguments that are single numbers.
func (m Member) Check(over Range, data ...Data) {
	host := m.emulated()
	want, err := host.Run(m.name, emulator.Range(over), data...)
	Abort(err)

	var args []Arg
	var numbers []int64
	var checks []func(description string)
	for i, param := range host.Params(m.name) {
		switch {
		case param.Kind != emulator.Pointer:
			args, numbers = append(args, Raw(param.Encode(data[i]))), append(numbers, data[i][:min(len(data[i]), 2)]...)
		case param.Local:
			args = append(args, Local(len(param.Elem.Encode(data[i]))))
		case param.Elem.Kind == emulator.Struct: // a copy may change its padding
			args = append(args, In(param.Elem.Encode(data[i])))
		default:
			buffer, check := Expecting(param.Elem, data[i], want[i])
			args, checks = append(args, buffer), append(checks, func(given string) { check(fmt.Sprintf("argument %d%s", i, given)) })
		}
	}
	m.Kernel().RunBriefly(over, args...)
	for _, check := range checks {
		if len(numbers) == 0 {
			check("")
		} else {
			check(fmt.Sprintf(", given %v", numbers))
		}
	}
}

// Expecting makes an array of a scalar type, and a check that it has come to hold other values.
func Expecting(t *emulator.Type, before, after Data) (array Arg, check func(description string)) {
	return expectations[t.Name](t.Encode(before), t.Encode(after))
}

var expectations = map[string]func(before, after []byte) (Arg, func(string)){
	"char": expecting[int8], "uchar": expecting[uint8], "short": expecting[int16], "ushort": expecting[uint16],
	"int": expecting[int32], "uint": expecting[uint32], "long": expecting[int64], "ulong": expecting[uint64],
	"float": expecting[float32], "double": expecting[float64],
}

func expecting[T Number](before, after []byte) (Arg, func(string)) {
	array := In(cl.View[T](before))
	return array, func(description string) { Expect(array).To(Hold(cl.View[T](after)), "%s", description) }
}
