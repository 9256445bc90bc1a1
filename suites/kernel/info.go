package kernel

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// A description is what clGetKernelArgInfo must say of an argument.
type description struct {
	name, typeName string
	address        cl.Enum
	qualifiers     uint64
}

// described has the arguments of the kernel of that name, in order.
var described = []description{
	{"plain", "float*", cl.KERNEL_ARG_ADDRESS_GLOBAL, cl.KERNEL_ARG_TYPE_NONE},
	{"to_const", "int*", cl.KERNEL_ARG_ADDRESS_GLOBAL, cl.KERNEL_ARG_TYPE_CONST},
	{"const_pointer", "int*", cl.KERNEL_ARG_ADDRESS_GLOBAL, cl.KERNEL_ARG_TYPE_NONE},
	{"to_volatile", "uint*", cl.KERNEL_ARG_ADDRESS_GLOBAL, cl.KERNEL_ARG_TYPE_VOLATILE},
	{"restricted", "float4*", cl.KERNEL_ARG_ADDRESS_GLOBAL, cl.KERNEL_ARG_TYPE_RESTRICT},
	{"in_constant", "short*", cl.KERNEL_ARG_ADDRESS_CONSTANT, cl.KERNEL_ARG_TYPE_CONST},
	{"in_local", "uchar*", cl.KERNEL_ARG_ADDRESS_LOCAL, cl.KERNEL_ARG_TYPE_NONE},
	{"by_value", "int", cl.KERNEL_ARG_ADDRESS_PRIVATE, cl.KERNEL_ARG_TYPE_NONE},
	{"spelt_out", "ushort", cl.KERNEL_ARG_ADDRESS_PRIVATE, cl.KERNEL_ARG_TYPE_NONE},
	{"by_typedef", "counter", cl.KERNEL_ARG_ADDRESS_PRIVATE, cl.KERNEL_ARG_TYPE_NONE},
	{"to_struct", "struct tagged*", cl.KERNEL_ARG_ADDRESS_GLOBAL, cl.KERNEL_ARG_TYPE_NONE},
	{"vector", "int3", cl.KERNEL_ARG_ADDRESS_PRIVATE, cl.KERNEL_ARG_TYPE_NONE},
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }

var _ = Describe("info", rule.API("clGetKernelInfo"), func() {
	ask := func(name string, param cl.Param) cl.Query { return CL.KernelInfo(named(name).Handle, param) }

	It("describes a kernel", ID("values"), func() {
		Subcase("name", func() { Expect(InfoText(ask("put_negated", cl.KERNEL_FUNCTION_NAME))).To(Equal("put_negated")) })
		for count, name := range []string{"nothing", "shape"} {
			Subcase(Key("arguments=%d", count), func() { Expect(Info[uint32](ask(name, cl.KERNEL_NUM_ARGS))).To(BeEquivalentTo(count)) })
		}
		Subcase("arguments=many", func() {
			Expect(Info[uint32](CL.KernelInfo(describedKernel().Handle, cl.KERNEL_NUM_ARGS))).To(BeEquivalentTo(len(described)))
		})
		Subcase("context", func() {
			ExpectHandle(ask("put", cl.KERNEL_CONTEXT), Dev.Context(), "its context")
		})
		Subcase("program", func() {
			ExpectHandle(ask("put", cl.KERNEL_PROGRAM), program().Handle, "its program")
		})
	})

	It("lists the attributes of the source", ID("attributes"), rule.API("CL_KERNEL_ATTRIBUTES"), needs.OpenCL(1, 2), func() {
		for _, declared := range [][2]string{
			{"in_pairs", "reqd_work_group_size(2,1,1)"}, {"in_pairs", "vec_type_hint(int4)"}, {"hinted", "work_group_size_hint(4,2,1)"},
		} {
			name, _, _ := strings.Cut(declared[1], "(")
			Subcase(name, func() {
				Expect(withoutSpace(InfoText(ask(declared[0], cl.KERNEL_ATTRIBUTES)))).To(ContainSubstring(declared[1]))
			})
		}
		Subcase("none", func() { Expect(withoutSpace(InfoText(ask("put", cl.KERNEL_ATTRIBUTES)))).To(BeEmpty()) })
	})

	It("follows the protocol of sizes, and refuses an unknown name and a NULL kernel", ID("sizes-and-errors"), func() {
		follows := func(matcher *Matcher[cl.Query], params ...cl.Param) {
			for _, param := range params {
				Subcase(param.String(), func() {
					if param == cl.KERNEL_ATTRIBUTES {
						RequireOpenCL(V12)
					}
					Expect(ask("in_pairs", param)).To(matcher)
				})
			}
		}
		follows(AnswerWithText(), cl.KERNEL_FUNCTION_NAME, cl.KERNEL_ATTRIBUTES)
		follows(AnswerWith[uint32](), cl.KERNEL_NUM_ARGS, cl.KERNEL_REFERENCE_COUNT)
		follows(AnswerWith[uintptr](), cl.KERNEL_CONTEXT, cl.KERNEL_PROGRAM)
		Refuses("unknown-name", func() cl.Result { return Ask(ask("put", NoSuchParam)) }, cl.INVALID_VALUE)
		LoaderRefuses("null-kernel", func() cl.Result { return Ask(CL.KernelInfo(0, cl.KERNEL_NUM_ARGS)) }, cl.INVALID_KERNEL)
	})
})

var _ = Describe("argument-info", rule.API("clGetKernelArgInfo"), needs.OpenCL(1, 2), func() {
	ask := func(index int, param cl.Param) cl.Query {
		return CL.KernelArgInfo(describedKernel().Handle, index, param)
	}
	forEachArgument := func(body func(index int, want description)) {
		for index, want := range described {
			Subcase(want.name, func() { body(index, want) })
		}
	}

	It("gives each argument's name and address space", ID("name-and-address"), func() {
		forEachArgument(func(index int, want description) {
			Expect(InfoText(ask(index, cl.KERNEL_ARG_NAME))).To(Equal(want.name))
			Expect(Info[cl.Enum](ask(index, cl.KERNEL_ARG_ADDRESS_QUALIFIER)).String()).To(Equal(want.address.String()))
		})
	})

	It("gives each argument's type as declared, without qualifiers", ID("type-name"), func() {
		forEachArgument(func(index int, want description) {
			// Drivers keep the one space that the type cannot do without, though the text says to remove all.
			got := strings.Replace(InfoText(ask(index, cl.KERNEL_ARG_TYPE_NAME)), "structtagged", "struct tagged", 1)
			Expect(got).To(Equal(want.typeName))
		})
	})

	It("gives the qualifiers of what a pointer points to", ID("type-qualifiers"), func() {
		forEachArgument(func(index int, want description) {
			if want.name == "by_value" || want.name == "const_pointer" {
				RequireOpenCL(V22) // whose text settled these
			}
			Expect(Info[uint64](ask(index, cl.KERNEL_ARG_TYPE_QUALIFIER))).To(Equal(want.qualifiers), "CL_KERNEL_ARG_TYPE_QUALIFIER")
		})
	})

	It("gives an access qualifier for images alone", ID("access"), func() {
		access := func(key string, kernel func() cl.Kernel, index int, want cl.Enum) {
			Subcase(key, func() {
				Expect(Info[cl.Enum](CL.KernelArgInfo(kernel(), index, cl.KERNEL_ARG_ACCESS_QUALIFIER)).String()).To(Equal(want.String()))
			})
		}
		plain := func() cl.Kernel { return describedKernel().Handle }
		access("pointer", plain, 0, cl.KERNEL_ARG_ACCESS_NONE)
		access("value", plain, len(described)-1, cl.KERNEL_ARG_ACCESS_NONE)
		access("sampler", withImages, samplerArg, cl.KERNEL_ARG_ACCESS_NONE)
		access("read-only", withImages, readImageArg, cl.KERNEL_ARG_ACCESS_READ_ONLY)
		access("write-only", withImages, writeImageArg, cl.KERNEL_ARG_ACCESS_WRITE_ONLY)
		access("default", withImages, volumeArg, cl.KERNEL_ARG_ACCESS_READ_ONLY)
	})

	It("follows the protocol of sizes, and refuses what it cannot answer", ID("sizes-and-errors"), func() {
		follows := func(param cl.Param, matcher *Matcher[cl.Query]) {
			Subcase(param.String(), func() { Expect(ask(1, param)).To(matcher) })
		}
		follows(cl.KERNEL_ARG_ADDRESS_QUALIFIER, AnswerWith[uint32]())
		follows(cl.KERNEL_ARG_ACCESS_QUALIFIER, AnswerWith[uint32]())
		follows(cl.KERNEL_ARG_TYPE_QUALIFIER, AnswerWith[uint64]())
		follows(cl.KERNEL_ARG_TYPE_NAME, AnswerWithText())
		follows(cl.KERNEL_ARG_NAME, AnswerWithText())
		Refuses("one-past", func() cl.Result { return Ask(ask(len(described), cl.KERNEL_ARG_ADDRESS_QUALIFIER)) }, cl.INVALID_ARG_INDEX)
		Refuses("unknown-name", func() cl.Result { return Ask(ask(0, NoSuchParam)) }, cl.INVALID_VALUE)
		LoaderRefuses("null-kernel", func() cl.Result { return Ask(CL.KernelArgInfo(0, 0, cl.KERNEL_ARG_NAME)) }, cl.INVALID_KERNEL)
	})

	It("lets a kernel without arguments be built with its option", ID("no-arguments"), func() {
		Dev.Program("kernel void nothing(void) {}", withArgInfo()).Kernel("nothing").Run(oneItem)
	})

	It("is right or not available without its option", ID("without-option"), func() {
		query := CL.KernelArgInfo(Dev.Program(smallSource()).Kernel("answer").Handle, 0, cl.KERNEL_ARG_NAME)

		if result := Ask(query); result.Status != cl.SUCCESS {
			Expect(result).To(BeRefusedWith(cl.KERNEL_ARG_INFO_NOT_AVAILABLE))
		} else {
			Expect(InfoText(query)).To(Equal("out"))
		}
	})
})
