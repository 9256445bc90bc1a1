// Package program checks how programs are made, built, linked, saved and queried.
//
// Nearly every program here has one kernel, answer, that writes a single number. Which number comes out shows which
// source, option, header, object or binary the driver really used.
package program

import (
	"strings"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

// usual is the answer of every source unless an option changes it.
const usual = 41

var (
	compiler = Requirement("a compiler", func(d *Device) bool { return d.Compiler })
	linker   = Requirement("a compiler and linker of OpenCL 1.2", claimsLinker)
)

func claimsLinker(d *Device) bool {
	return d.Compiler && d.Version.AtLeast(1, 2) && Claimed[uint32](d, cl.DEVICE_LINKER_AVAILABLE) != 0
}

func source(name string) string { return kernels.Source("program/" + name + ".cl") }

func fromText(s *Session, text string) cl.Program { return Own(s.FromSource(text)) }

// unbuilt makes a program of a file in kernels/program.
func unbuilt(name string) cl.Program { return fromText(&Dev.Session, source(name)) }

// ready is a build of answer.cl that the specs share, and so must not change.
func ready() cl.Program { return Dev.Program(source("answer")).Handle }

// build builds for those devices, or for all.
func build(program cl.Program, options string, devices ...cl.Device) cl.Result {
	defer cl.RestoreSignalHandlers()
	return CL.BuildProgram(program, len(devices), devices, options, cl.Notify{})
}

func built(program cl.Program, options string) cl.Program {
	OK(build(program, options))
	return program
}

func compile(program cl.Program, options string, devices ...cl.Device) cl.Result {
	defer cl.RestoreSignalHandlers()
	return CL.CompileProgram(program, len(devices), devices, options, 0, nil, nil, cl.Notify{})
}

func compiled(program cl.Program, options string) cl.Program {
	OK(compile(program, options))
	return program
}

func link(s *Session, options string, inputs ...cl.Program) cl.Made[cl.Program] {
	return CL.LinkProgram(s.Context(), 0, nil, options, len(inputs), inputs, cl.Notify{})
}

func linked(options string, inputs ...cl.Program) cl.Program {
	return Own(link(&Dev.Session, options, inputs...))
}

// answerOf runs the program's kernel and releases it, so that the program can be built again.
func answerOf(program cl.Program) *Array[int32] { return answerOn(&Dev.Session, program) }

func answerOn(s *Session, program cl.Program) *Array[int32] {
	out, kernel := ArrayOn(s, Poison[int32](1)), Must(CL.CreateKernel(program, "answer"))
	defer Release(kernel)
	s.WrapKernel(kernel).SetArgs(out)
	// The rig would keep the event, and with it perhaps the kernel.
	var event cl.Event
	OK(CL.EnqueueNDRangeKernel(s.Queue(), kernel, 1, nil, []int{1}, []int{1}, 0, nil, &event))
	defer Release(event)
	Await(event)
	return out
}

func be(answer int32) *Matcher[any] { return Hold([]int32{answer}) }

// The names of CL_PROGRAM_BUILD_STATUS and CL_PROGRAM_BINARY_TYPE, less their prefixes.
var (
	statusNames = map[int32]string{
		cl.BUILD_SUCCESS: "SUCCESS", cl.BUILD_NONE: "NONE", cl.BUILD_ERROR: "ERROR", cl.BUILD_IN_PROGRESS: "IN_PROGRESS",
	}
	typeNames = map[uint32]string{
		cl.PROGRAM_BINARY_TYPE_NONE: "NONE", cl.PROGRAM_BINARY_TYPE_COMPILED_OBJECT: "COMPILED_OBJECT",
		cl.PROGRAM_BINARY_TYPE_LIBRARY: "LIBRARY", cl.PROGRAM_BINARY_TYPE_EXECUTABLE: "EXECUTABLE",
	}
)

func expectStatus(program cl.Program, device cl.Device, want int32) {
	got := Info[int32](CL.ProgramBuildInfo(program, device, cl.PROGRAM_BUILD_STATUS))
	Expect(got).To(Equal(want), "CL_PROGRAM_BUILD_STATUS must be CL_BUILD_%s", statusNames[want])
}

// expectType checks nothing before 1.2, which added the query.
func expectType(program cl.Program, want uint32) {
	if Dev.Version.AtLeast(1, 2) {
		got := Info[uint32](CL.ProgramBuildInfo(program, Dev.ID, cl.PROGRAM_BINARY_TYPE))
		Expect(got).To(Equal(want), "CL_PROGRAM_BINARY_TYPE must be %s", typeNames[want])
	}
}

func optionsOf(program cl.Program, device cl.Device) []string {
	return strings.Fields(InfoText(CL.ProgramBuildInfo(program, device, cl.PROGRAM_BUILD_OPTIONS)))
}

func logOf(program cl.Program) string {
	return InfoText(CL.ProgramBuildInfo(program, Dev.ID, cl.PROGRAM_BUILD_LOG))
}

// strayData is user data without a function to give it to.
var strayData = cl.Notify{UserData: 1}
