package scalar

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

// Require skips the subcase unless the device claims the type.
func (t *Type) Require() {
	switch t {
	case Half:
		rig.Require(rig.Dev.Has("cl_khr_fp16"), "cl_khr_fp16")
	case Double:
		rig.Require(rig.Dev.Has("cl_khr_fp64"), "cl_khr_fp64")
	case Long, Ulong:
		rig.Require(rig.Dev.HasLong(), "64-bit integers")
	}
}

// Program builds a file that includes scalar/prelude.cl, with T defined as the type.
func (t *Type) Program(file string, options ...string) *rig.Program {
	return t.Build(kernels.Render(file, struct{}{}), options...)
}

// Kernel returns a kernel of a file, from a program of its own if it is inside "#if APART(name)".
func (t *Type) Kernel(file, name string, options ...string) *rig.Kernel {
	if alone := Alone(name); strings.Contains(kernels.Source(file), "APART("+name+")") && !slices.Contains(options, alone) {
		options = append(slices.Clone(options), alone)
	}
	return t.Program(file, options...).Kernel(name)
}

// Build is Program for a source that is rendered already.
func (t *Type) Build(source string, options ...string) *rig.Program {
	t.Require()
	return rig.Dev.Program(source, append([]string{
		rig.Define("T", t), rig.Define("T_BYTES", t.Bytes), rig.Define("T_PRECISION", t.Precision),
		rig.Define("T_LOWEST", t.lowest), rig.Define("T_HIGHEST", t.highest),
	}, options...)...)
}

// Alone is the build option that keeps only that kernel of a file, where its kernels are inside "#if WANT(name)".
// A compiler may treat a kernel differently when it has neighbours.
func Alone(kernel string) string { return "-DALONE -DONLY_" + kernel }
