package program

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// A report is what a callback of a build, compilation or link was told, and the status that it could see.
type report struct {
	program cl.Program
	status  int32
}

// expectReport starts some work with a callback. That must be called once, with the program, when the work is over.
// A call that has a callback may or may not report the work's failure itself.
func expectReport(want int32, failure cl.Status, start func(cl.Notify) (cl.Program, cl.Result)) {
	var reports Inbox[report]
	statusOf := func(program cl.Program) int32 {
		status, _ := cl.Value[int32](CL.ProgramBuildInfo(program, Dev.ID, cl.PROGRAM_BUILD_STATUS))
		return status
	}
	program, result := start(cl.OnObject(func(p cl.Program) { reports.Add(report{p, statusOf(p)}) }))
	if want == cl.BUILD_SUCCESS || result.Status != failure {
		OK(result)
	}

	WithinNaps(compilerNaps, func() bool {
		return len(reports.Now()) > 0 || result.Status != cl.SUCCESS || statusOf(program) == want
	})
	got := reports.Wait(1)

	Expect(len(got)).To(Equal(1), "calls of the callback")
	Expect(got[0].program == program).To(BeTrue(), "the callback is given the program")
	if Dev.Version.AtLeast(3, 0) { // which first promised this
		Expect(got[0].status).To(Equal(want), "the callback must see CL_BUILD_%s", statusNames[want])
	}
	expectStatus(program, Dev.ID, want)
}

// compilerNaps is for a compiler that works in the background, on a busy machine.
const compilerNaps = 20_000

var _ = Describe("callback", compiler, func() {
	outcomes := []struct {
		name, source string
		status       int32
	}{{"success", "answer", cl.BUILD_SUCCESS}, {"failure", "broken", cl.BUILD_ERROR}}

	It("is called when a build ends, well or badly", ID("build"), rule.API("clBuildProgram"), func() {
		for _, outcome := range outcomes {
			Subcase(outcome.name, func() {
				expectReport(outcome.status, cl.BUILD_PROGRAM_FAILURE, func(notify cl.Notify) (cl.Program, cl.Result) {
					program := unbuilt(outcome.source)
					return program, CL.BuildProgram(program, 0, nil, "", notify)
				})
			})
		}
		Subcase("from-binary", func() {
			expectReport(cl.BUILD_SUCCESS, cl.BUILD_PROGRAM_FAILURE, func(notify cl.Notify) (cl.Program, cl.Result) {
				program := reloaded(&Dev.Session, ready())
				return program, CL.BuildProgram(program, 0, nil, "", notify)
			})
		})
	})

	It("is called when a compilation ends, well or badly", ID("compile"), rule.API("clCompileProgram"), linker, func() {
		for _, outcome := range outcomes {
			Subcase(outcome.name, func() {
				expectReport(outcome.status, cl.COMPILE_PROGRAM_FAILURE, func(notify cl.Notify) (cl.Program, cl.Result) {
					program := unbuilt(outcome.source)
					return program, CL.CompileProgram(program, 0, nil, "", 0, nil, nil, notify)
				})
			})
		}
	})

	It("is called when a link ends, well or badly", ID("link"), rule.API("clLinkProgram"), linker, func() {
		links := func(key, name string, status int32) {
			Subcase(key, func() {
				expectReport(status, cl.LINK_PROGRAM_FAILURE, func(notify cl.Notify) (cl.Program, cl.Result) {
					made := CL.LinkProgram(Dev.Context(), 0, nil, "", 1, []cl.Program{object(name)}, notify)
					return programOfLink(made), made.Result
				})
			})
		}
		links("success", "answer", cl.BUILD_SUCCESS)
		links("failure", "caller", cl.BUILD_ERROR)
	})

	It("is called at a program's release, the latest first", ID("release"), rule.API("clSetProgramReleaseCallback"), needs.OpenCL(2, 2), func() {
		var calls Inbox[int]
		program := built(Must(Dev.FromSource(source("answer"))), "")
		for i := range 3 {
			result := CL.SetProgramReleaseCallback(program, cl.OnObject(func(cl.Program) { calls.Add(i) }))
			if result.Status == cl.INVALID_OPERATION && Dev.Version.AtLeast(3, 0) {
				Adopt(program)
				Unsupported("destructors of program-scope variables")
			}
			OK(result)
		}
		Expect(CL.SetProgramReleaseCallback(program, cl.Notify{})).To(BeRefusedWith(cl.INVALID_VALUE))
		kernel := Must(CL.CreateKernel(program, "answer"))

		OK(CL.ReleaseProgram(program))
		Expect(calls.Now()).To(BeEmpty(), "callbacks while a kernel keeps the program")
		OK(CL.ReleaseKernel(kernel))

		Expect(calls.Wait(3)).To(HaveExactElements(2, 1, 0), "order of the callbacks")
	})
})
