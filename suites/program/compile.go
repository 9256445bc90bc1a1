package program

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("compile", rule.API("clCompileProgram"), linker, func() {
	It("makes an object, and reports its options", ID("object"), func() {
		program := compiled(unbuilt("callee"), "-D FACTOR=5")

		expectStatus(program, Dev.ID, cl.BUILD_SUCCESS)
		expectType(program, cl.PROGRAM_BINARY_TYPE_COMPILED_OBJECT)
		Expect(optionsOf(program, Dev.ID)).To(HaveExactElements("-D", "FACTOR=5"), "CL_PROGRAM_BUILD_OPTIONS")
		Expect(answerOf(linked("", object("caller"), program))).To(be(5*13 + 2))
	})

	It("finds embedded headers by name, the first of a name winning", ID("headers"), func() {
		includes := func(key string, names, texts []string, want int32) {
			Subcase(key, func() {
				program := unbuilt("includer")
				headers := Generate(len(texts), func(i int) cl.Program { return fromText(&Dev.Session, texts[i]) })
				OK(CL.CompileProgram(program, 0, nil, "", len(headers), headers, names, cl.Notify{}))
				Expect(answerOf(linked("", program))).To(be(want))
			})
		}
		const ones = "deep/er/ones.h"
		includes("nested", []string{ones, "tens.h", "inner.h"}, []string{"#define ONES 1\n", "#include \"inner.h\"\n", "#define TENS 4\n"}, 41)
		includes("repeated-name", []string{"tens.h", ones, "tens.h"}, []string{"#define TENS 5\n", "#define ONES 2\n", "#define TENS 9\n"}, 52)
	})

	It("reports a source that does not compile", ID("failure"), func() {
		program := unbuilt("broken")

		Expect(compile(program, "")).To(BeRefusedWith(cl.COMPILE_PROGRAM_FAILURE))

		expectStatus(program, Dev.ID, cl.BUILD_ERROR)
	})

	It("refuses bad arguments", ID("errors"), func() {
		listing := func(n int, devices []cl.Device, notify cl.Notify) func() cl.Result {
			return func() cl.Result { return CL.CompileProgram(unbuilt("answer"), n, devices, "", 0, nil, nil, notify) }
		}
		including := func(n int, withHeaders bool, names []string) func() cl.Result {
			return func() cl.Result {
				var headers []cl.Program
				if withHeaders {
					headers = []cl.Program{unbuilt("callee")}
				}
				return CL.CompileProgram(unbuilt("answer"), 0, nil, "", n, headers, names, cl.Notify{})
			}
		}
		Refuses("count-without-list", listing(1, nil, cl.Notify{}), cl.INVALID_VALUE)
		Refuses("list-without-count", listing(0, Dev.Devices, cl.Notify{}), cl.INVALID_VALUE)
		Refuses("data-without-callback", listing(0, nil, strayData), cl.INVALID_VALUE)
		Refuses("null-device", listing(1, []cl.Device{0}, cl.Notify{}), cl.INVALID_DEVICE)
		Refuses("headers-without-count", including(0, true, []string{"a.h"}), cl.INVALID_VALUE)
		RefusesInFullTier("count-without-headers", including(1, false, []string{"a.h"}), cl.INVALID_VALUE)
		RefusesInFullTier("count-without-names", including(1, true, nil), cl.INVALID_VALUE)
		LoaderRefuses("null-program", func() cl.Result { return compile(0, "") }, cl.INVALID_PROGRAM)
		Refuses("unknown-option", func() cl.Result { return compile(unbuilt("answer"), "-no-such-option") }, cl.INVALID_COMPILER_OPTIONS)
		Refuses("no-source", func() cl.Result { return compile(reloaded(&Dev.Session, ready()), "") }, cl.INVALID_OPERATION)
	})
})
