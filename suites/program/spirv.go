package program

import (
	"bytes"
	"math"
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
		bits, _ := cl.Value[uint32](d.Query(cl.DEVICE_ADDRESS_BITS))
		return d.Compiler && d.HasLong() && bits == 64 && slices.Contains(intermediateLanguages(d), "SPIR-V_"+version)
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

// The specialisation constants of specialised.cl.
const (
	boolID = 10 + iota
	charID
	shortID
	intID
	longID
	floatID
)

func specialise[T any](program cl.Program, id int, value T) cl.Result {
	return CL.SetProgramSpecializationConstant(program, id, cl.SizeOf[T](), cl.BytesOf(value))
}

func constantsOf(program cl.Program) *Array[int64] {
	out := Out[int64](6)
	Dev.WrapKernel(Own(CL.CreateKernel(built(program, ""), "constants"))).Run(Items(1, 1), out)
	return out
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

var _ = Describe("specialisation", rule.API("clSetProgramSpecializationConstant"), needs.OpenCL(2, 2), needsSPIRV("1.1"), func() {
	bitsOf := func(value float32) int64 { return int64(int32(math.Float32bits(value))) }

	It("uses the latest value of each constant, or else its default", ID("values"), func() {
		Subcase("one-set-twice", func() {
			program := fromModule("specialised")
			OK(specialise(program, intID, int32(5)))
			OK(specialise(program, intID, int32(6)))
			Expect(constantsOf(program)).To(Hold([]int64{3, 1, 2, 6, 8, bitsOf(0.5)}))
		})
		Subcase("every-type", func() {
			program := fromModule("specialised")
			OK(specialise(program, boolID, uint8(1)))
			OK(specialise(program, charID, int8(-11)))
			OK(specialise(program, shortID, int16(-1212)))
			OK(specialise(program, intID, int32(-131313)))
			OK(specialise(program, longID, int64(-14<<40)))
			OK(specialise(program, floatID, float32(-1.5)))
			Expect(constantsOf(program)).To(Hold([]int64{7, -11, -1212, -131313, -14 << 40, bitsOf(-1.5)}))
		})
		Subcase("true-other-than-one", func() {
			program := fromModule("specialised")
			OK(specialise(program, boolID, uint8(2)))
			Expect(constantsOf(program)).To(Hold([]int64{7, 1, 2, 4, 8, bitsOf(0.5)}))
		})
		Subcase("changed-for-a-rebuild", func() {
			program := built(fromModule("specialised"), "")
			OK(specialise(program, intID, int32(9)))
			Expect(constantsOf(program)).To(Hold([]int64{3, 1, 2, 9, 8, bitsOf(0.5)}))
		})
	})

	It("refuses bad arguments", ID("errors"), func() {
		Refuses("unknown-id", func() cl.Result { return specialise(fromModule("specialised"), 99, int32(1)) }, cl.INVALID_SPEC_ID)
		Refuses("too-small", func() cl.Result { return specialise(fromModule("specialised"), intID, int16(1)) }, cl.INVALID_VALUE)
		Refuses("too-large", func() cl.Result { return specialise(fromModule("specialised"), intID, int64(1)) }, cl.INVALID_VALUE)
		RefusesInFullTier("null-value", func() cl.Result {
			return CL.SetProgramSpecializationConstant(fromModule("specialised"), intID, 4, nil)
		}, cl.INVALID_VALUE)
		Refuses("from-source", func() cl.Result { return specialise(unbuilt("answer"), intID, int32(1)) }, cl.INVALID_PROGRAM, cl.INVALID_SPEC_ID)
		LoaderRefuses("null-program", func() cl.Result { return specialise(0, intID, int32(1)) }, cl.INVALID_PROGRAM)
	})
})
