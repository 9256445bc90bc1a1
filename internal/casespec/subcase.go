package casespec

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// subcase is one run of a case on the device.
type subcase struct {
	*kernelcase.Case
	run     kernelcase.Run
	source  string
	observe bool
	// room is how many more bytes of output the result may hold.
	room int

	arrays map[*kernelcase.Buffer]*Array[byte]
	// digests sums up the outputs of a run that expects nothing.
	digests []string
	// differed means that an expectation failed in a run where one must.
	differed bool
}

func (s *subcase) do() {
	s.run.Options = withStd(s.Requires, s.run.Options)
	if s.MustNotBuild {
		s.expectRefusal()
		return
	}
	requireImplied(s.run)
	if s.hasUnreadParams() && Dev.Version.AtLeast(1, 2) {
		s.run.Options += " -cl-kernel-arg-info"
	}
	program := Dev.Program(s.source, s.run.Options)
	s.arrays = map[*kernelcase.Buffer]*Array[byte]{}
	outputs, capture := s.run.Outputs(), s.run.Stdout != nil || s.run.Outline.Traits.Prints
	var printed strings.Builder
	for l, launch := range s.run.Launches {
		if capture {
			printed.WriteString(Printed(func() { s.launch(program, launch); Dev.Finish() }))
		} else {
			s.launch(program, launch)
		}
		s.check(slices.DeleteFunc(slices.Clone(outputs), func(o kernelcase.Output) bool { return o.Launch != l }))
		Alive()
	}
	if capture && len(s.run.Launches) > 0 {
		s.checkPrinted(printed.String())
	}
	switch {
	case s.observe:
	case s.run.MustDiffer && !s.differed:
		Failf(results.WrongResult, "every expectation holds, and the test says that one must not")
	case len(s.run.Launches) > 0 && !s.run.Expects():
		Varies("ran, with nothing to expect; outputs %.6x", sha256.Sum256([]byte(strings.Join(s.digests, " "))))
	}
}

func (s *subcase) expectRefusal() {
	program := Own(CL.CreateProgramWithSource(Dev.Context(), 1, []string{s.source}, nil))
	built := CL.BuildProgram(program, 0, nil, s.run.Options, cl.Notify{})
	cl.RestoreSignalHandlers()
	Expect(built).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE, cl.INVALID_BUILD_OPTIONS))
}

func (s *subcase) launch(program *Program, launch kernelcase.Launch) {
	args := make([]Arg, len(launch.Args))
	for i, arg := range launch.Args {
		switch {
		case arg.Value != nil:
			args[i] = Raw(arg.Value.Bytes)
		case arg.LocalBytes > 0:
			args[i] = Local(arg.LocalBytes)
		case arg.Buffer == nil:
			args[i] = Value(cl.Mem(0))
		default:
			if s.arrays[arg.Buffer] == nil {
				s.arrays[arg.Buffer] = In(arg.Buffer.Initial.Bytes)
			}
			args[i] = s.arrays[arg.Buffer]
		}
	}
	s.kernel(program, launch, args).Run(Range{Global: launch.Global, Local: launch.Local, Offset: launch.Offset}, args...)
}

func unread(kernel *source.Kernel) bool {
	return !kernel.Readable || slices.ContainsFunc(kernel.Params, func(p source.Param) bool { return p.Passing == 0 })
}

func (s *subcase) hasUnreadParams() bool {
	return slices.ContainsFunc(s.run.Launches, func(l kernelcase.Launch) bool { return unread(s.run.Outline.Kernel(l.Kernel)) })
}

// kernel asks the driver for what could not be read from the source. A mismatch is the case's fault, not the driver's.
func (s *subcase) kernel(program *Program, launch kernelcase.Launch, args []Arg) *Kernel {
	if !unread(s.run.Outline.Kernel(launch.Kernel)) {
		return program.Kernel(launch.Kernel)
	}
	blame := func(at int, format string, values ...any) {
		Abort(fmt.Errorf("line %d of the case: %s", at, fmt.Sprintf(format, values...)))
	}
	made := CL.CreateKernel(program.Handle, launch.Kernel)
	if made.Status == cl.INVALID_KERNEL_NAME {
		blame(launch.At.Key("kernel").Line, "the program has no kernel %s", launch.Kernel)
	}
	handle := Own(made)
	if count := int(Info[uint32](CL.KernelInfo(handle, cl.KERNEL_NUM_ARGS))); count != len(args) {
		blame(launch.At.Key("args").Line, "%s takes %d arguments, and the case gives %d", launch.Kernel, count, len(args))
	}
	for i, arg := range launch.Args {
		switch passing := passingOf(handle, i); {
		case passing == source.Handle:
			blame(arg.At.Line, "argument %d of %s is an image, sampler or pipe, which is %v", i, launch.Kernel, kernelcase.ErrUnsupported)
		case passing != 0 && passing != arg.Passing():
			blame(arg.At.Line, "argument %d of %s takes %s, not %s", i, launch.Kernel, kernelcase.Key(passing), kernelcase.Key(arg.Passing()))
		case args[i].Set(handle, i).Status == cl.INVALID_ARG_SIZE:
			blame(arg.At.Line, "argument %d of %s has another size", i, launch.Kernel)
		}
	}
	return Dev.WrapKernel(handle)
}

// passingOf returns 0 where the driver does not say.
func passingOf(kernel cl.Kernel, index int) source.Passing {
	if !Dev.Version.AtLeast(1, 2) {
		return 0
	}
	access, err := cl.Value[uint32](CL.KernelArgInfo(kernel, index, cl.KERNEL_ARG_ACCESS_QUALIFIER))
	name, _ := cl.Text(CL.KernelArgInfo(kernel, index, cl.KERNEL_ARG_TYPE_NAME))
	if err == nil && access != uint32(cl.KERNEL_ARG_ACCESS_NONE) && !strings.HasSuffix(name, "*") || name == "sampler_t" {
		return source.Handle
	}
	space, _ := cl.Value[uint32](CL.KernelArgInfo(kernel, index, cl.KERNEL_ARG_ADDRESS_QUALIFIER))
	return map[uint32]source.Passing{
		uint32(cl.KERNEL_ARG_ADDRESS_GLOBAL): source.GlobalPointer, uint32(cl.KERNEL_ARG_ADDRESS_CONSTANT): source.GlobalPointer,
		uint32(cl.KERNEL_ARG_ADDRESS_LOCAL): source.LocalPointer, uint32(cl.KERNEL_ARG_ADDRESS_PRIVATE): source.ByValue,
	}[space]
}

// check keeps every wrong output before it fails on the first, so that triage can tell whether drivers are wrong alike.
func (s *subcase) check(outputs []kernelcase.Output) {
	var fail func()
	for _, output := range outputs {
		array := s.arrays[output.Buffer]
		got := data.Array{Type: output.Type(), Bytes: s.read(array, output.Label)}
		if output.Expect == nil {
			s.keep(output.Label, got.Canonical().Bytes)
			continue
		}
		switch difference := output.Expect.Compare(got.Bytes); {
		case s.observe:
			s.keep(output.Label, output.Expect.Checked(got).Bytes)
		case difference.Wrong == 0:
		case s.run.MustDiffer:
			s.differed = true
		default:
			s.keep(output.Label, output.Expect.Checked(got).Bytes)
			if fail == nil {
				fail = func() { failOn(array, output, difference) }
			}
		}
	}
	if fail != nil {
		fail()
	}
}

func (s *subcase) read(array *Array[byte], label string) []byte {
	if s.MayOverrun {
		return array.Read()[:array.Len]
	}
	return array.Guarded(func(at int) string {
		return fmt.Sprintf("%s: byte %d was written, past the end of its %d", label, at, array.Len)
	})
}

func (s *subcase) checkPrinted(printed string) {
	settled := s.run.Settled(printed)
	switch want := s.run.Stdout; {
	case !s.run.Expects() || want != nil && s.observe:
		s.keep(kernelcase.StdoutLabel, []byte(settled))
	case want != nil && settled != s.run.Settled(*want):
		s.keep(kernelcase.StdoutLabel, []byte(settled))
		Expect(printed).To(BeText(*want), kernelcase.StdoutLabel)
	}
}

func (s *subcase) keep(label string, bytes []byte) {
	output := results.Output{Label: label, Digest: fmt.Sprintf("%.16x", sha256.Sum256(bytes))}
	if len(bytes) <= s.room {
		output.Bytes, s.room = bytes, s.room-len(bytes)
	}
	s.digests = append(s.digests, output.Digest)
	Keep(output)
}
