package kernel

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// The kernels of arguments.cl.
var kernelNames = []string{
	"put", "put_negated", "nothing", "widen", "structs", "pointers", "locals", "sized", "in_pairs", "hinted", "shape",
}

func build(program cl.Program) cl.Result { return CL.BuildProgram(program, 0, nil, "", cl.Notify{}) }

func smallSource() string { return kernels.Source("program/answer.cl") }

func compiledOnly() cl.Program {
	RequireOpenCL(V12)
	Require(Info[uint32](Dev.Query(cl.DEVICE_LINKER_AVAILABLE)) != 0, "a linker")
	program := Own(Dev.FromSource(smallSource()))
	OK(CL.CompileProgram(program, 0, nil, "", 0, nil, nil, cl.Notify{}))
	return program
}

// withoutExecutable has the ways in which a program can lack an executable.
var withoutExecutable = []struct {
	name string
	make func() cl.Program
}{
	{"never-built", func() cl.Program { return Own(Dev.FromSource(smallSource())) }},
	{"failed-build", func() cl.Program {
		program := Own(Dev.FromSource(kernels.Source("program/broken.cl")))
		Require(build(program).Status == cl.BUILD_PROGRAM_FAILURE, "to find errors in a source")
		return program
	}},
	{"compiled-only", compiledOnly},
	{"library", func() cl.Program {
		inputs := []cl.Program{compiledOnly()}
		return Own(CL.LinkProgram(Dev.Context(), 0, nil, "-create-library", 1, inputs, cl.Notify{}))
	}},
}

var _ = Describe("create", rule.API("clCreateKernel"), func() {
	It("finds a kernel by its whole name", ID("by-name"), func() {
		out := Out[int32](2)

		named("put_negated").Run(oneItem, out, Value[int32](0), Value[int32](7))
		named("put").Run(oneItem, out, Value[int32](1), Value[int32](8))

		Expect(out).To(Hold([]int32{-7, 8}))
	})

	It("takes a very long name", ID("long-name"), func() {
		name, out := strings.Repeat("long_", 60)+"name", Out[int32](1)
		k := Dev.Program(strings.Replace(smallSource(), "answer", name, 1)).Kernel(name)

		Expect(InfoText(CL.KernelInfo(k.Handle, cl.KERNEL_FUNCTION_NAME)) == name).To(BeTrue(), "CL_KERNEL_FUNCTION_NAME is the whole name")
		k.Run(oneItem, out)
		Expect(out).To(Hold([]int32{41}))
	})

	It("refuses any other name", ID("errors"), func() {
		creating := func(name string) func() cl.Made[cl.Kernel] {
			return func() cl.Made[cl.Kernel] { return CL.CreateKernel(program().Handle, name) }
		}
		Refuses("unknown", creating("no_such_kernel"), cl.INVALID_KERNEL_NAME)
		Refuses("prefix", creating("wide"), cl.INVALID_KERNEL_NAME)
		Refuses("longer", creating("widen_"), cl.INVALID_KERNEL_NAME)
		Refuses("other-case", creating("Widen"), cl.INVALID_KERNEL_NAME)
		Refuses("plain-function", creating("not_a_kernel"), cl.INVALID_KERNEL_NAME)
		Refuses("empty", creating(""), cl.INVALID_KERNEL_NAME)
		Refuses("null-name", creating(cl.NullString), cl.INVALID_VALUE)
		LoaderRefuses("null-program", func() cl.Made[cl.Kernel] { return CL.CreateKernel(0, "put") }, cl.INVALID_PROGRAM)
		Subcase("null-errcode", func() { Own(CL.WithNullErrcode().CreateKernel(program().Handle, "put")) })
	})

	It("refuses a program without an executable", ID("no-executable"), func() {
		Require(Dev.Compiler, "a compiler")
		for _, way := range withoutExecutable {
			Refuses(way.name+"/one", func() cl.Made[cl.Kernel] { return CL.CreateKernel(way.make(), "answer") }, cl.INVALID_PROGRAM_EXECUTABLE)
			Refuses(way.name+"/all", func() cl.Result {
				return CL.CreateKernelsInProgram(way.make(), 0, nil, new(uint32))
			}, cl.INVALID_PROGRAM_EXECUTABLE)
		}
	})

	It("makes all of a program's kernels at once", ID("all"), rule.API("clCreateKernelsInProgram"), func() {
		n := len(kernelNames)
		Subcase("count", func() {
			var count uint32
			OK(CL.CreateKernelsInProgram(program().Handle, 0, nil, &count))
			Expect(count).To(BeEquivalentTo(n), "kernels counted")
		})
		for _, spare := range []int{0, 3} {
			Subcase(Key("spare=%d", spare), func() {
				made, count := make([]cl.Kernel, n+spare+1), uint32(0)
				OK(CL.CreateKernelsInProgram(program().Handle, n+spare, made, &count))

				Expect(count).To(BeEquivalentTo(n), "kernels counted")
				Expect(made[n+spare] == 0).To(BeTrue(), "the array is not overrun")
				Expect(slices.Contains(made[:n], 0)).To(BeFalse(), "a kernel is missing")
				names := Generate(n, func(i int) string { return InfoText(CL.KernelInfo(Adopt(made[i]), cl.KERNEL_FUNCTION_NAME)) })
				Expect(slices.Sorted(slices.Values(names))).To(Equal(slices.Sorted(slices.Values(kernelNames))))

				out := Out[int32](1)
				Dev.WrapKernel(made[slices.Index(names, "put")]).Run(oneItem, out, Value[int32](0), Value[int32](7))
				Expect(out).To(Hold([]int32{7}))
			})
		}
		Refuses("one-too-few", func() cl.Result {
			return CL.CreateKernelsInProgram(program().Handle, n-1, make([]cl.Kernel, n), nil)
		}, cl.INVALID_VALUE)
		LoaderRefuses("null-program", func() cl.Result { return CL.CreateKernelsInProgram(0, 0, nil, new(uint32)) }, cl.INVALID_PROGRAM)
	})
})
