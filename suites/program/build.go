package program

import (
	"fmt"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// rebuild builds a program whose kernel has run. The driver may take a moment to let go of that kernel.
func rebuild(program cl.Program, options string) {
	var result cl.Result
	Soon(func() bool {
		result = build(program, options)
		return result.Status != cl.INVALID_OPERATION
	})
	OK(result)
}

var _ = Describe("build", rule.API("clBuildProgram"), compiler, func() {
	It("has nothing to report before a build", ID("before"), rule.API("clGetProgramBuildInfo"), func() {
		Subcase("status", func() { expectStatus(unbuilt("answer"), Dev.ID, cl.BUILD_NONE) })
		Subcase("type", func() { expectType(unbuilt("answer"), cl.PROGRAM_BINARY_TYPE_NONE) })
		for _, param := range []cl.Param{cl.PROGRAM_BUILD_OPTIONS, cl.PROGRAM_BUILD_LOG} {
			Subcase(param.String(), func() {
				query := CL.ProgramBuildInfo(unbuilt("answer"), Dev.ID, param)
				Expect(InfoText(query)).To(BeEmpty())
				Expect(query).To(AnswerWithText())
			})
		}
		Subcase("binary-size", func() {
			Expect(InfoList[int](CL.ProgramInfo(unbuilt("answer"), cl.PROGRAM_BINARY_SIZES))).To(HaveExactElements(0))
		})
	})

	It("reports an executable after a build", ID("success"), func() {
		Subcase("status", func() { expectStatus(ready(), Dev.ID, cl.BUILD_SUCCESS) })
		Subcase("type", func() { expectType(ready(), cl.PROGRAM_BINARY_TYPE_EXECUTABLE) })
		Subcase("listed-device-null-options", func() {
			program := unbuilt("answer")
			OK(build(program, cl.NullString, Dev.ID))
			Expect(optionsOf(program, Dev.ID)).To(BeEmpty(), "CL_PROGRAM_BUILD_OPTIONS")
			Expect(answerOf(program)).To(be(usual))
		})
	})

	It("reports a source that does not build", ID("failure"), func() {
		Subcase("undeclared-name", func() {
			program := unbuilt("broken")
			Expect(build(program, "-D UNUSED")).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE))
			expectStatus(program, Dev.ID, cl.BUILD_ERROR)
			Expect(optionsOf(program, Dev.ID)).To(HaveExactElements("-D", "UNUSED"), "CL_PROGRAM_BUILD_OPTIONS")
			Expect(CL.ProgramBuildInfo(program, Dev.ID, cl.PROGRAM_BUILD_LOG)).To(AnswerWithText())
			if !strings.Contains(logOf(program), "never_declared") {
				Varies("the log does not name the undeclared variable")
			}
		})
		Subcase("undefined-function", func() {
			program := unbuilt("caller")
			Expect(build(program, "")).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE))
			expectStatus(program, Dev.ID, cl.BUILD_ERROR)
		})
	})

	It("uses the options of the latest build", ID("rebuild"), func() {
		Subcase("other-options", func() {
			program := built(unbuilt("answer"), "-D ANSWER=5")
			Expect(answerOf(program)).To(be(5))

			rebuild(program, "-D ANSWER=6")
			Expect(optionsOf(program, Dev.ID)).To(HaveExactElements("-D", "ANSWER=6"), "CL_PROGRAM_BUILD_OPTIONS")
			Expect(answerOf(program)).To(be(6))

			rebuild(program, cl.NullString)
			Expect(answerOf(program)).To(be(usual))
		})
		Subcase("across-a-failure", func() {
			program := built(unbuilt("answer"), "")

			Expect(build(program, "-D ANSWER=never_declared")).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE))
			expectStatus(program, Dev.ID, cl.BUILD_ERROR)

			OK(build(program, "-D ANSWER=5"))
			expectStatus(program, Dev.ID, cl.BUILD_SUCCESS)
			Expect(answerOf(program)).To(be(5))
			Expect(strings.Contains(logOf(program), "never_declared")).To(BeFalse(), "the log still holds the error of the build before")
		})
	})

	It("keeps programs apart whose kernels share a name", ID("same-name"), func() {
		first, second := ready(), built(fromText(&Dev.Session, strings.Replace(source("answer"), "41", "43", 1)), "")

		Expect(answerOf(first)).To(be(usual))
		Expect(answerOf(second)).To(be(43))
		Expect(answerOf(first)).To(be(usual))
	})

	It("refuses to build while a kernel is attached, and only then", ID("kernel-attached"), func() {
		program := built(unbuilt("answer"), "")
		kernel := Must(CL.CreateKernel(program, "answer"))

		Expect(build(program, "")).To(BeRefusedWith(cl.INVALID_OPERATION))
		if claimsLinker(Dev) {
			Expect(compile(program, "")).To(BeRefusedWith(cl.INVALID_OPERATION))
		}
		expectStatus(program, Dev.ID, cl.BUILD_SUCCESS)

		OK(CL.ReleaseKernel(kernel))
		OK(build(program, ""))
	})

	It("refuses bad arguments", ID("errors"), func() {
		building := func(n int, devices []cl.Device, notify cl.Notify) func() cl.Result {
			return func() cl.Result { return CL.BuildProgram(unbuilt("answer"), n, devices, "", notify) }
		}
		Refuses("count-without-list", building(1, nil, cl.Notify{}), cl.INVALID_VALUE)
		Refuses("list-without-count", building(0, Dev.Devices, cl.Notify{}), cl.INVALID_VALUE)
		Refuses("data-without-callback", building(0, nil, strayData), cl.INVALID_VALUE)
		RefusesInFullTier("null-device", building(1, []cl.Device{0}, cl.Notify{}), cl.INVALID_DEVICE)
		LoaderRefuses("null-program", func() cl.Result { return build(0, "") }, cl.INVALID_PROGRAM)
		Refuses("unknown-option", func() cl.Result { return build(unbuilt("answer"), "-no-such-option") }, cl.INVALID_BUILD_OPTIONS)
	})

	It("builds different programs on several threads at once", ID("threads"), rule.API("shared-opencl-objects"), needs.OpenCL(1, 1), func() {
		SkipIfSlow()
		programs := Generate(3, func(int) cl.Program { return unbuilt("answer") })

		Parallel(len(programs), func(thread int) { OK(build(programs[thread], fmt.Sprintf("-D ANSWER=%d", 100+thread))) })

		for thread, program := range programs {
			Expect(answerOf(program)).To(be(int32(100 + thread)))
		}
	})
})

var _ = Describe("unload", compiler, func() {
	It("keeps kernels working, and reloads the compiler", ID("platform"), rule.API("clUnloadPlatformCompiler"), needs.OpenCL(1, 2), func() {
		Subcase("build-after", func() {
			before := ready()
			OK(CL.UnloadPlatformCompiler(CL.Platform))
			Expect(answerOf(before)).To(be(usual))
			Expect(answerOf(built(unbuilt("answer"), "-D ANSWER=7"))).To(be(7))
		})
		Subcase("between-compile-and-link", func() {
			Require(claimsLinker(Dev), "a linker")
			object := compiled(unbuilt("answer"), "")
			OK(CL.UnloadPlatformCompiler(CL.Platform))
			Expect(answerOf(linked("", object))).To(be(usual))
		})
	})

	It("always succeeds in its deprecated form", ID("deprecated"), rule.API("clUnloadCompiler"), func() {
		// The call names no object, so a loader cannot pass it on, and a driver need not have it.
		Require(CL.Has("clUnloadCompiler"), "clUnloadCompiler")
		before := ready()

		OK(CL.UnloadCompiler())

		Expect(answerOf(before)).To(be(usual))
	})
})
