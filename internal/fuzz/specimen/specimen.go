// Package specimen generates kernels whose behaviour is defined, and turns them into cases with the right answer.
//
// The generator keeps to the rules by construction: data is unsigned, signed numbers stay small, barriers stand only
// where a whole group passes, and shared memory is written and read in turns. The emulator then computes the answer
// from the text alone, and refuses whatever is undefined. That guards the generator, and judges a shrinker's steps.
package specimen

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/emulator"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/shrink"
)

// maxRounds is far more than a generated kernel needs, and stops one whose loop a shrinker has opened.
const maxRounds = 20_000

// Specimen is one launch of one kernel of a program.
type Specimen struct {
	// Tree lists the program's units, each of them a kernel with its types and helpers.
	Tree   *shrink.Node
	Kernel string

	over emulator.Range
	// inputs holds the scalars of each parameter, by its name.
	inputs map[string][]int64
	unit   int
}

// Alone returns a copy without the program's other kernels.
func (s Specimen) Alone() Specimen {
	s.Tree, s.unit = list(units, s.Tree.Parts[s.unit].Clone()), 0
	return s
}

// Clone returns a copy whose tree can be changed.
func (s Specimen) Clone() Specimen {
	s.Tree = s.Tree.Clone()
	return s
}

// Source returns the program, indented.
func (s Specimen) Source() string {
	var text strings.Builder
	depth := 0
	for line := range strings.Lines(s.Tree.String() + "\n") {
		if strings.HasPrefix(line, "}") {
			depth--
		}
		if line != "\n" {
			text.WriteString(strings.Repeat("  ", depth) + line)
		}
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return text.String()
}

// Case returns the launch with what it must give, or why that is not defined.
func (s Specimen) Case() (*kernelcase.Case, error) {
	text := s.Source()
	program, err := emulator.Parse(text)
	if err != nil {
		return nil, err
	}
	signature := source.Scan(text, "").Kernel(s.Kernel)
	if signature == nil {
		return nil, fmt.Errorf("the program has no kernel %s", s.Kernel)
	}
	if !slices.ContainsFunc(signature.Params, func(p source.Param) bool { return p.Passing == source.GlobalPointer && !p.ReadOnly }) {
		return nil, errors.New("the kernel has nowhere to write")
	}
	var before [][]int64
	for _, param := range signature.Params {
		before = append(before, s.inputs[param.Name])
	}
	program.MaxRounds = maxRounds
	after, err := program.Run(s.Kernel, s.over, before...)
	if err != nil {
		return nil, err
	}
	launch := kernelcase.Launch{Kernel: s.Kernel, Global: s.over.Global, Local: s.over.Local, Offset: s.over.Offset}
	for i, param := range signature.Params {
		launch.Args = append(launch.Args, argument(param, before[i], after[i]))
	}
	return &kernelcase.Case{Program: source.Program{Text: text}, Tests: []kernelcase.Test{{Launches: []kernelcase.Launch{launch}}}}, nil
}

func argument(param source.Param, before, after []int64) kernelcase.Arg {
	array := func(scalars []int64) data.Array {
		values, _ := data.New(param.Type, len(scalars)/len(param.Type.Slots)) // far below the limit
		for i, n := range scalars {
			values.Set(i, uint64(n))
		}
		return values
	}
	switch {
	case param.Passing == source.ByValue:
		return kernelcase.Arg{Value: new(array(before))}
	case param.Passing == source.LocalPointer:
		return kernelcase.Arg{LocalBytes: len(array(before).Bytes)}
	case param.ReadOnly:
		return kernelcase.Arg{Buffer: &kernelcase.Buffer{Initial: array(before)}}
	}
	return kernelcase.Arg{Buffer: &kernelcase.Buffer{Initial: array(before)}, Expect: &data.Expectation{Array: array(after)}}
}

// traits are what the findings of one root cause tend to keep when they are shrunk.
var traits = []struct {
	name string
	sign *regexp.Regexp
}{
	{"neighbour", regexp.MustCompile(`(?s)kernel void.*kernel void`)},
	{"struct", regexp.MustCompile(`struct`)},
	{"helper", regexp.MustCompile(`(?m)^(uint|void) `)},
	{"barrier", regexp.MustCompile(`barrier`)},
	{"atomic", regexp.MustCompile(`atomic_`)},
	{"vector", regexp.MustCompile(`uint4`)},
	{"return", regexp.MustCompile(`return;`)},
	{"loop", regexp.MustCompile(`(for|while) \(`)},
	{"branch", regexp.MustCompile(`(if|switch) \(`)},
}

// Traits names the constructs that the program uses.
func (s Specimen) Traits() (names []string) {
	text := s.Source()
	for _, trait := range traits {
		if trait.sign.MatchString(text) {
			names = append(names, trait.name)
		}
	}
	// In a kernel without barriers, an early return is one more way to write a branch.
	if !slices.Contains(names, "barrier") {
		names = slices.DeleteFunc(names, func(name string) bool { return name == "return" })
	}
	return names
}
