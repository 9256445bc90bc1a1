package program

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

// objects holds compiled files for the specs to share, as compiling is dear and linking changes no input.
var objects = map[string]cl.Program{}

func object(name string) cl.Program {
	if objects[name] == 0 {
		objects[name] = compiled(Must(Dev.FromSource(source(name))), "")
	}
	return objects[name]
}

// programOfLink asserts that a link that could begin returned a program, even if it then failed.
func programOfLink(made cl.Made[cl.Program]) cl.Program {
	if made.Status != cl.LINK_PROGRAM_FAILURE {
		return Own(made)
	}
	Expect(made.Handle != 0).To(BeTrue(), "clLinkProgram returns a program, which holds the log, beside CL_LINK_PROGRAM_FAILURE")
	return Adopt(made.Handle)
}

var _ = Describe("link", rule.API("clLinkProgram"), linker, func() {
	It("joins objects in any order", ID("objects"), func() {
		Subcase("caller-first", func() {
			program := linked("", object("caller"), object("callee"))
			expectStatus(program, Dev.ID, cl.BUILD_SUCCESS)
			expectType(program, cl.PROGRAM_BINARY_TYPE_EXECUTABLE)
			Expect(answerOf(program)).To(be(usual))
		})
		Subcase("callee-first-listed-device", func() {
			inputs := []cl.Program{object("callee"), object("caller")}
			Expect(answerOf(Own(CL.LinkProgram(Dev.Context(), 1, Dev.Devices, cl.NullString, 2, inputs, cl.Notify{})))).To(be(usual))
		})
		Subcase("input-released", func() {
			input := compiled(Must(Dev.FromSource(source("callee"))), "")
			program := linked("", object("caller"), input)
			OK(CL.ReleaseProgram(input))
			Expect(answerOf(program)).To(be(usual))
		})
		Subcase("kernels-of-two-objects", func() {
			program := linked("", object("three_kernels"), object("answer"))
			Expect(kernelNames(program)).To(ConsistOf("first", "second", "third", "answer"))
		})
	})

	It("makes libraries, which may lack functions and hold other libraries", ID("library"), rule.API("linker-options"), func() {
		Subcase("of-functions", func() {
			library := linked("-create-library -enable-link-options", object("callee"))
			expectType(library, cl.PROGRAM_BINARY_TYPE_LIBRARY)
			Expect(answerOf(linked("", object("caller"), library))).To(be(usual))
		})
		Subcase("of-a-library-with-a-kernel", func() {
			inner := linked("-create-library", object("caller"))
			Expect(answerOf(linked("", linked("-create-library", inner, object("callee"))))).To(be(usual))
		})
	})

	It("takes each standard option", ID("options"), rule.API("program-linking-options"), func() {
		// -cl-no-signed-zeros is left out: older texts spell it otherwise in this list.
		for _, option := range []string{"-cl-denorms-are-zero", "-cl-unsafe-math-optimizations", "-cl-finite-math-only", "-cl-fast-relaxed-math"} {
			Subcase(option, func() {
				Expect(optionsOf(linked(option, object("answer")), Dev.ID)).To(HaveExactElements(option), "CL_PROGRAM_BUILD_OPTIONS")
			})
		}
	})

	It("fails for an undefined function, and returns a program that says so", ID("failure"), func() {
		Subcase("code", func() {
			made := link(&Dev.Session, "", object("caller"))
			if made.Handle != 0 {
				Adopt(made.Handle)
			}
			Expect(made).To(BeRefusedWith(cl.LINK_PROGRAM_FAILURE))
		})
		Subcase("program", func() {
			made := link(&Dev.Session, "", object("caller"))
			Require(made.Status == cl.LINK_PROGRAM_FAILURE, "to find undefined functions")
			program := programOfLink(made)
			expectStatus(program, Dev.ID, cl.BUILD_ERROR)
			Expect(CL.ProgramBuildInfo(program, Dev.ID, cl.PROGRAM_BUILD_LOG)).To(AnswerWithText())
		})
	})

	It("refuses bad arguments", ID("errors"), func() {
		type arguments struct {
			context           cl.Context
			nDevices, nInputs int
			devices           []cl.Device
			options           string
			inputs            []cl.Program
			notify            cl.Notify
		}
		spoiling := func(spoil func(*arguments)) func() cl.Made[cl.Program] {
			return func() cl.Made[cl.Program] {
				a := arguments{context: Dev.Context(), nInputs: 1, inputs: []cl.Program{object("answer")}}
				spoil(&a)
				return CL.LinkProgram(a.context, a.nDevices, a.devices, a.options, a.nInputs, a.inputs, a.notify)
			}
		}
		LoaderRefuses("null-context", spoiling(func(a *arguments) { a.context = 0 }), cl.INVALID_CONTEXT)
		Refuses("count-without-list", spoiling(func(a *arguments) { a.nDevices = 1 }), cl.INVALID_VALUE)
		Refuses("list-without-count", spoiling(func(a *arguments) { a.devices = Dev.Devices }), cl.INVALID_VALUE)
		Refuses("null-device", spoiling(func(a *arguments) { a.nDevices, a.devices = 1, []cl.Device{0} }), cl.INVALID_DEVICE)
		Refuses("inputs-without-count", spoiling(func(a *arguments) { a.nInputs = 0 }), cl.INVALID_VALUE)
		Refuses("count-without-inputs", spoiling(func(a *arguments) { a.inputs = nil }), cl.INVALID_VALUE)
		RefusesInFullTier("null-input", spoiling(func(a *arguments) { a.inputs[0] = 0 }), cl.INVALID_PROGRAM)
		Refuses("data-without-callback", spoiling(func(a *arguments) { a.notify = strayData }), cl.INVALID_VALUE)
		Refuses("unknown-option", spoiling(func(a *arguments) { a.options = "-no-such-option" }), cl.INVALID_LINKER_OPTIONS)
		Refuses("link-options-without-library", spoiling(func(a *arguments) { a.options = "-enable-link-options" }), cl.INVALID_LINKER_OPTIONS)
		Refuses("one-input-not-compiled", spoiling(func(a *arguments) { a.nInputs, a.inputs = 2, append(a.inputs, unbuilt("callee")) }), cl.INVALID_OPERATION)
		Refuses("build-of-the-result", func() cl.Result { return build(linked("", object("answer")), "") }, cl.INVALID_OPERATION)
	})
})
