// Package kernelcase reads and writes case files: a user's kernel, its launches, their arguments and what they must give.
//
// Find turns the paths that a user names into files, and Load turns a file (YAML, JSON or piglit's) into a Case.
// Loading checks the arguments against the kernel's signature, so that a mistake is reported with its line and never
// reaches a driver. Runs spells a case out into its subcases. The package knows nothing of Ginkgo or of drivers.
package kernelcase

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/yamlfile"
)

// Limits on one case. textfile limits each text file.
const (
	// MaxDataBytes bounds all inputs and expectations together.
	MaxDataBytes = data.MaxBytes
	MaxSweep     = 256
	MaxLaunches  = 1024
	// MaxWorkItems bounds a size or offset in one dimension.
	MaxWorkItems = 1 << 31
)

// Case is one program and what to do with it.
type Case struct {
	Title    string
	Program  source.Program
	Options  string
	Requires Requirements
	// MustNotBuild says that a driver has to refuse the program.
	MustNotBuild bool
	// MayOverrun lets a write past the end of a buffer go unreported, as piglit does: some of its kernels make one.
	MayOverrun bool
	// Tests are independent of each other. A YAML case has one. With none, the program is only built.
	Tests []Test
	// Sweep repeats the tests at each of its points. Empty means once, as they stand.
	Sweep []Point

	outlines map[string]*source.Outline
}

// Requirements say which devices skip a case. The zero value admits all.
type Requirements struct {
	// Names are extensions and OpenCL C features.
	Names []string
	// MinC and MaxC are versions of OpenCL C, times ten.
	MinC, MaxC int
	// ReportedC builds with, and holds MinC against, CL_DEVICE_OPENCL_C_VERSION or else MaxC, as piglit does.
	ReportedC        bool
	Images           bool
	Platform, Device *regexp.Regexp
}

// Test is a sequence of launches on one set of buffers.
type Test struct {
	// Name is empty in a case of one test.
	Name     string
	Launches []Launch
	// Stdout is what the launches must print. Nil means anything.
	Stdout *string
	// MustDiffer turns the expectations round: one of them has to fail.
	MustDiffer bool
}

// Launch is one run of a kernel. Nil Local leaves the size of a group to the driver.
type Launch struct {
	Kernel                string
	Global, Local, Offset []int
	// Pinned keeps a sweep from changing Local.
	Pinned bool
	Args   []Arg
	// At is the launch in its file, for errors.
	At yamlfile.Node
}

// Arg is an argument: Buffer, Value or LocalBytes. With none of them it is a null pointer.
type Arg struct {
	Buffer     *Buffer
	Value      *data.Array
	LocalBytes int
	// Expect is what Buffer must hold after this launch.
	Expect *data.Expectation
	// At is the argument in its file, for errors.
	At yamlfile.Node
}

// Buffer is global memory. Launches share one by pointing to the same Buffer.
type Buffer struct {
	// Name is needed only where several arguments share the buffer.
	Name    string
	Initial data.Array
}

// Point is one setting of a sweep.
type Point struct {
	// Defines holds NAME=VALUE.
	Defines []string
	Group   Group
}

// Group overrides the local size of every launch that is not pinned. The zero value overrides nothing.
type Group struct {
	Size []int
	Auto bool
}

func (g Group) String() string {
	if g.Auto {
		return "auto"
	}
	return joinInts(g.Size, "x")
}

func joinInts(values []int, separator string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.Itoa(value)
	}
	return strings.Join(texts, separator)
}

// Expects reports whether the test says what any of its results must be.
func (t Test) Expects() bool {
	return t.Stdout != nil || slices.ContainsFunc(t.Args(), func(arg Arg) bool { return arg.Expect != nil })
}

// Args returns the arguments of all the launches.
func (t Test) Args() (args []Arg) {
	for _, launch := range t.Launches {
		args = append(args, launch.Args...)
	}
	return args
}

// Data returns what a buffer starts with, or the value. It is nil for other arguments.
func (a Arg) Data() *data.Array {
	if a.Buffer != nil {
		return &a.Buffer.Initial
	}
	return a.Value
}

// Uniform reports whether the groups fill the range exactly.
func (l Launch) Uniform() bool {
	for dimension, size := range l.Local {
		if l.Global[dimension]%size != 0 {
			return false
		}
	}
	return true
}
