package rig

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Program is a built program.
type Program struct {
	Handle  cl.Program
	session *Session
}

type programKey struct{ source, options string }

type build struct {
	handle cl.Program
	result cl.Result
}

// programs holds the builds of the shared context, failed ones too: compiling is what a run spends its time on.
var programs = map[programKey]build{}

const keptPrograms = 32

// FromSource makes a program that is not built.
func (s *Session) FromSource(source string) cl.Made[cl.Program] {
	return CL.CreateProgramWithSource(s.Context(), 1, []string{source}, nil)
}

// Program builds the source for the session's devices, and asserts that it builds. On Dev the build is remembered,
// so call it inside each subcase: a compiler that crashes then costs subcases, not the whole spec.
func (s *Session) Program(source string, options ...string) *Program {
	Require(Dev.Compiler, "a compiler")
	key := programKey{source, strings.TrimSpace(strings.Join(options, " ") + " " + settings.Options)}
	shared := s.Context() == Dev.context
	built, known := programs[key]
	if !shared || !known {
		built = s.build(key)
		if shared {
			programs[key] = built
		} else {
			Adopt(built.handle)
		}
	}
	if built.result.Status != cl.SUCCESS {
		excuseIfLarge(built.result.Status)
		log, _ := cl.Text(CL.ProgramBuildInfo(built.handle, s.ID, cl.PROGRAM_BUILD_LOG))
		tracer.WantStatus(built.result.Call, cl.SUCCESS)
		Failf(results.BuildFailed, "%v: %s", built.result.Err(), strings.TrimSpace(log))
	}
	return &Program{built.handle, s}
}

// build leaves out a program that has already ended a worker, so that the subcases which share it do not use up
// the spec's budget of crashes before its other programs are tried.
func (s *Session) build(key programKey) build {
	name := fmt.Sprintf("%x", sha256.Sum256([]byte(key.options+"\x00"+key.source)))
	if slices.Contains(running.fatal, name) {
		skip(results.OverBudget, "subcases were not tested: the compiler had crashed or hung on their program")
	}
	handle := Must(s.FromSource(key.source))
	listener.Building(name)
	result := CL.BuildProgram(handle, 0, nil, key.options, cl.Notify{})
	cl.RestoreSignalHandlers()
	Alive()
	return build{handle, result}
}

func forgetPrograms() {
	if len(programs) <= keptPrograms {
		return
	}
	for _, built := range programs {
		Release(built.handle)
	}
	clear(programs)
}

// Define returns the build option that defines a macro. The value must hold no space.
func Define[T any](name string, value T) string { return fmt.Sprintf("-D%s=%v", name, value) }

// Kernel makes a kernel of the program.
func (p *Program) Kernel(name string) *Kernel {
	return p.session.WrapKernel(Own(CL.CreateKernel(p.Handle, name)))
}
