package program

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func kernelNames(program cl.Program) []string {
	return strings.Split(InfoText(CL.ProgramInfo(program, cl.PROGRAM_KERNEL_NAMES)), ";")
}

func threeKernels() cl.Program { return Dev.Program(source("three_kernels")).Handle }

var _ = Describe("info", rule.API("clGetProgramInfo"), compiler, func() {
	It("describes a built program", ID("values"), func() {
		ask := func(param cl.Param) cl.Query { return CL.ProgramInfo(threeKernels(), param) }
		Subcase("context", func() {
			ExpectHandle(ask(cl.PROGRAM_CONTEXT), Dev.Context(), "its context")
		})
		Subcase("devices", func() { expectDevices(threeKernels(), Dev.Devices) })
		Subcase("source", func() { Expect(InfoText(ask(cl.PROGRAM_SOURCE))).To(Equal(source("three_kernels"))) })
		Subcase("kernels", func() {
			RequireOpenCL(V12)
			Expect(Info[int](ask(cl.PROGRAM_NUM_KERNELS))).To(Equal(3), "CL_PROGRAM_NUM_KERNELS")
			Expect(kernelNames(threeKernels())).To(ConsistOf("first", "second", "third"))
		})
		Subcase("no-il", func() {
			RequireOpenCL(V21)
			memory, size := Poison[byte](64), -1
			OK(ask(cl.PROGRAM_IL).Ask(len(memory), memory, &size))
			Expect(size).To(BeZero(), "the size of CL_PROGRAM_IL")
			Expect(memory).To(Hold(Poison[byte](64)))
		})
		for _, param := range []cl.Param{cl.PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT, cl.PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT} {
			Subcase(param.String(), func() {
				RequireOpenCL(V22)
				Expect(ask(param)).To(AnswerWith[uint32]())
				Expect(Info[uint32](ask(param))).To(BeZero())
			})
		}
	})

	It("follows the protocol of sizes", ID("sizes"), func() {
		follows := func(since cl.Version, query func(cl.Param) cl.Query, matcher *Matcher[cl.Query], params ...cl.Param) {
			for _, param := range params {
				Subcase(param.String(), func() {
					RequireOpenCL(since)
					Expect(query(param)).To(matcher)
				})
			}
		}
		ofProgram := func(param cl.Param) cl.Query { return CL.ProgramInfo(threeKernels(), param) }
		ofBuild := func(param cl.Param) cl.Query { return CL.ProgramBuildInfo(threeKernels(), Dev.ID, param) }
		follows(V10, ofProgram, AnswerWith[uint32](), cl.PROGRAM_REFERENCE_COUNT, cl.PROGRAM_NUM_DEVICES)
		follows(V10, ofProgram, AnswerWith[uintptr](), cl.PROGRAM_CONTEXT, cl.PROGRAM_DEVICES, cl.PROGRAM_BINARY_SIZES)
		follows(V10, ofProgram, AnswerWithText(), cl.PROGRAM_SOURCE)
		follows(V12, ofProgram, AnswerWith[int](), cl.PROGRAM_NUM_KERNELS)
		follows(V12, ofProgram, AnswerWithText(), cl.PROGRAM_KERNEL_NAMES)
		follows(V10, ofBuild, AnswerWith[int32](), cl.PROGRAM_BUILD_STATUS)
		follows(V10, ofBuild, AnswerWithText(), cl.PROGRAM_BUILD_OPTIONS, cl.PROGRAM_BUILD_LOG)
		follows(V12, ofBuild, AnswerWith[uint32](), cl.PROGRAM_BINARY_TYPE)
		follows(V20, ofBuild, AnswerWith[int](), cl.PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE)
		Subcase("CL_PROGRAM_BINARIES", func() {
			var size int
			OK(ofProgram(cl.PROGRAM_BINARIES).Ask(0, nil, &size))
			Expect(size).To(Equal(cl.SizeOf[cl.Pointer]()), "size of the array of one pointer")
		})
	})

	It("counts program-scope variables, which keep their values between launches", ID("global-variables"),
		rule.API("CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE"), needs.C(2, 0), func() {
			withGlobals := func() cl.Program {
				Require(Dev.CVersion.Major == 2 || Dev.Has("__opencl_c_program_scope_global_variables"), "program-scope variables")
				return built(unbuilt("globals"), Dev.Std())
			}
			Subcase("size", func() {
				size := Info[int](CL.ProgramBuildInfo(withGlobals(), Dev.ID, cl.PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE))
				Expect(size).To(BeNumerically(">=", 400), "bytes for an array of 100 ints")
			})
			Subcase("values", func() {
				first, second := withGlobals(), withGlobals()
				Expect(answerOf(first)).To(be(usual))
				Expect(answerOf(first)).To(be(usual + 1))
				Expect(answerOf(second)).To(be(usual))
			})
		})

	It("refuses what it cannot answer", ID("errors"), func() {
		asking := func(query func() cl.Query) func() cl.Result { return func() cl.Result { return Ask(query()) } }
		Refuses("unknown-name", asking(func() cl.Query { return CL.ProgramInfo(ready(), NoSuchParam) }), cl.INVALID_VALUE)
		LoaderRefuses("null-program", asking(func() cl.Query { return CL.ProgramInfo(0, cl.PROGRAM_CONTEXT) }), cl.INVALID_PROGRAM)
		Refuses("build/unknown-name", asking(func() cl.Query { return CL.ProgramBuildInfo(ready(), Dev.ID, NoSuchParam) }), cl.INVALID_VALUE)
		LoaderRefuses("build/null-program", asking(func() cl.Query { return CL.ProgramBuildInfo(0, Dev.ID, cl.PROGRAM_BUILD_STATUS) }), cl.INVALID_PROGRAM)
		Refuses("build/null-device", asking(func() cl.Query { return CL.ProgramBuildInfo(ready(), 0, cl.PROGRAM_BUILD_STATUS) }), cl.INVALID_DEVICE)
		for _, param := range []cl.Param{cl.PROGRAM_NUM_KERNELS, cl.PROGRAM_KERNEL_NAMES} {
			Refuses(Key("unbuilt/%v", param), asking(func() cl.Query {
				RequireOpenCL(V12)
				return CL.ProgramInfo(unbuilt("answer"), param)
			}), cl.INVALID_PROGRAM_EXECUTABLE)
		}
	})

	It("counts references", ID("retain-release"), rule.API("clRetainProgram"), func() {
		Subcase("count", func() {
			program := unbuilt("answer")
			ExpectCounted(program, CL.ProgramInfo(program, cl.PROGRAM_REFERENCE_COUNT), CL.RetainProgram)
		})
		LoaderRefuses("retain-null", func() cl.Result { return CL.RetainProgram(0) }, cl.INVALID_PROGRAM)
		LoaderRefuses("release-null", func() cl.Result { return CL.ReleaseProgram(0) }, cl.INVALID_PROGRAM)
	})
})

func expectDevices(program cl.Program, want []cl.Device) {
	Expect(Info[uint32](CL.ProgramInfo(program, cl.PROGRAM_NUM_DEVICES))).To(BeEquivalentTo(len(want)), "CL_PROGRAM_NUM_DEVICES")
	got := InfoList[cl.Device](CL.ProgramInfo(program, cl.PROGRAM_DEVICES))
	Expect(slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want)))).To(BeTrue(), "CL_PROGRAM_DEVICES lists its devices")
}
