package program

import (
	"bytes"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// `make spirv` makes the modules from the .cl files of the same names. They have 64-bit addresses.

func intermediateLanguages(d *Device) []string {
	text, _ := cl.Text(d.Query(cl.DEVICE_IL_VERSION))
	return strings.Fields(text)
}

func needsSPIRV(version string) Labels {
	return Requirement("SPIR-V "+version+" with 64-bit addresses and integers", func(d *Device) bool {
		return d.Compiler && d.HasLong() && Claimed[uint32](d, cl.DEVICE_ADDRESS_BITS) == 64 && slices.Contains(intermediateLanguages(d), "SPIR-V_"+version)
	})
}

func module(name string) []byte { return []byte(kernels.Source("program/" + name + ".spv")) }

func fromModule(name string) cl.Program {
	il := module(name)
	defer clear(il) // the driver must have copied it
	return Own(CL.CreateProgramWithIL(Dev.Context(), il, len(il)))
}

func expectToRotate(program cl.Program) {
	const group, scale = 4, -3
	data := Ints[int32](3*group, 1, 1000)
	out := Out[int32](len(data))

	Dev.WrapKernel(Own(CL.CreateKernel(program, "rotate_group"))).Run(Items(len(data), group), In(data), out, Local(4*group), Value[int32](scale))

	Expect(out).To(Hold(Generate(len(data), func(i int) int32 { return scale * data[i-i%group+(i+1)%group] })))
}

var _ = Describe("spirv", rule.API("clCreateProgramWithIL"), needs.OpenCL(2, 1), func() {
	spirv := needsSPIRV("1.0")

	It("runs a module", ID("run"), spirv, func() {
		Subcase("built", func() { expectToRotate(built(fromModule("rotate"), "")) })
		Subcase("compiled-and-linked", func() { expectToRotate(linked("", compiled(fromModule("rotate"), ""))) })
		Subcase("saved-and-loaded", func() { expectToRotate(built(reloaded(&Dev.Session, built(fromModule("rotate"), "")), "")) })
	})

	It("gives the module back", ID("query"), rule.API("CL_PROGRAM_IL"), spirv, func() {
		query := CL.ProgramInfo(fromModule("rotate"), cl.PROGRAM_IL)

		Expect(bytes.Equal(InfoList[byte](query), module("rotate"))).To(BeTrue(), "CL_PROGRAM_IL is the module")
		Expect(query).To(AnswerWithList[byte]())
	})

	It("refuses what is no module", ID("errors"), spirv, func() {
		creating := func(il []byte, length int) func() cl.Made[cl.Program] {
			return func() cl.Made[cl.Program] { return CL.CreateProgramWithIL(Dev.Context(), il, length) }
		}
		il := module("rotate")
		Refuses("null", creating(nil, len(il)), cl.INVALID_VALUE)
		Refuses("no-length", creating(il, 0), cl.INVALID_VALUE)
		Refuses("text", creating(bytes.Repeat([]byte("x"), 256), 256), cl.INVALID_VALUE)
		LoaderRefuses("null-context", func() cl.Made[cl.Program] { return CL.CreateProgramWithIL(0, il, len(il)) }, cl.INVALID_CONTEXT)
	})

	It("is refused by a device that lists no intermediate language", ID("unclaimed"), needs.OpenCL(3, 0), func() {
		Require(len(intermediateLanguages(Dev)) == 0, "to lack intermediate languages")
		il := module("rotate")
		Refuses("create", func() cl.Made[cl.Program] { return CL.CreateProgramWithIL(Dev.Context(), il, len(il)) }, cl.INVALID_OPERATION, cl.INVALID_VALUE)
		Refuses("specialise", func() cl.Result { return specialise(unbuilt("answer"), intID, int32(1)) }, cl.INVALID_OPERATION, cl.INVALID_PROGRAM)
	})
})
