package program

import (
	"math"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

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
