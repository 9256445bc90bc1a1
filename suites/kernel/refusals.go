package kernel

import (
	"math"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// The arguments of the kernel sized, in order, but for the last, which is local.
var sizedArgs = []struct {
	name string
	size int
}{{"buffer", 8}, {"char", 1}, {"short", 2}, {"int", 4}, {"float", 4}, {"int3", 16}, {"float4", 16}, {"char16", 16}, {"struct", 16}}

const (
	sizedInt   = 3
	sizedLocal = 9
)

// setZeros sets an argument of the kernel sized. Zeros are a valid value of each, and there are always enough.
func setZeros(index, size int) cl.Result {
	return CL.SetKernelArg(named("sized").Handle, index, size, make([]byte, 64))
}

// refusedSince31 is for an error that the text for 3.1 was the first to list.
func refusedSince31(result cl.Result, code cl.Status, tolerated ...cl.Status) {
	if Dev.Version.AtLeast(3, 1) {
		Expect(result).To(BeRefusedIdeallyWith(code, tolerated...))
	} else if result.Status == cl.SUCCESS {
		Varies("accepted")
	}
}

// refusedBefore31 is for a use that is invalid in every version, but has no error code in the text for 3.1.
func refusedBefore31(result cl.Result, codes ...cl.Status) {
	if !Dev.Version.AtLeast(3, 1) {
		Expect(result).To(BeRefusedWith(codes...))
	} else if result.Status == cl.SUCCESS {
		Varies("accepted")
	}
}

var _ = Describe("set-errors", rule.API("clSetKernelArg"), needs.OpenCL(1, 1), func() {
	It("takes just the size of each argument's type", ID("size"), func() {
		for index, arg := range sizedArgs {
			Subcase(Key("%s/exact", arg.name), func() { OK(setZeros(index, arg.size)) })
			for _, size := range slices.Compact([]int{0, arg.size / 2, arg.size * 3 / 4, arg.size - 1, arg.size + 1, 2 * arg.size}) {
				Refuses(Key("%s/size=%d", arg.name, size), func() cl.Result { return setZeros(index, size) }, cl.INVALID_ARG_SIZE)
			}
		}
	})

	It("takes just the indices of the arguments", ID("index"), func() {
		Subcase("last", func() { OK(Local(4).Set(named("sized").Handle, sizedLocal)) })
		Refuses("one-past", func() cl.Result { return setZeros(sizedLocal+1, 4) }, cl.INVALID_ARG_INDEX)
		Refuses("largest", func() cl.Result { return setZeros(math.MaxUint32, 4) }, cl.INVALID_ARG_INDEX)
		Refuses("no-arguments", func() cl.Result { return Value[int32](1).Set(named("nothing").Handle, 0) }, cl.INVALID_ARG_INDEX)
		LoaderRefuses("null-kernel", func() cl.Result { return Value[int32](1).Set(0, 0) }, cl.INVALID_KERNEL)
	})

	It("wants a value for a number, and none for local memory", ID("value"), func() {
		Subcase("null-for-int", func() { refusedBefore31(nullValue(4).Set(named("sized").Handle, sizedInt), cl.INVALID_ARG_VALUE) })
		Subcase("value-for-local", func() { refusedBefore31(setZeros(sizedLocal, 8), cl.INVALID_ARG_VALUE) })
	})

	It("takes no bytes of local memory from 3.1 on, and not before", ID("local-size-zero"), func() {
		result := Local(0).Set(named("sized").Handle, sizedLocal)

		if CL.Version.AtLeast(3, 1) {
			OK(result)
		} else {
			Expect(result).To(BeRefusedWith(cl.INVALID_ARG_SIZE))
		}
	})

	It("refuses a buffer of another context", ID("foreign-buffer"), func() {
		refusedSince31(Foreign().Buffer(Noise(4)).Set(named("put").Handle, outArg), cl.INVALID_CONTEXT, cl.INVALID_MEM_OBJECT)
	})

	It("keeps or unsets an argument after a refusal, but never spoils it", ID("after-refusal"), func() {
		out := Out[int32](1)
		k := put(out, 0, 7)
		Require(Value([2]int32{98, 99}).Set(k.Handle, valueArg).Status != cl.SUCCESS, "to check the size of an int")

		result := launch(Dev.Queue(), k.Handle)

		if result.Status == cl.INVALID_KERNEL_ARGS {
			Varies("the argument is unset")
			return
		}
		OK(result)
		Expect(out).To(Hold([]int32{7}))
	})

	It("takes just an image that suits the argument", ID("image"), needs.Images, func() {
		setting := func(index int, flags cl.MemFlags) cl.Result { return Value(newImage(flags)).Set(withImages(), index) }
		Subcase("read-only", func() { OK(setting(readImageArg, cl.MEM_READ_ONLY)) })
		Subcase("write-only", func() { OK(setting(writeImageArg, cl.MEM_WRITE_ONLY)) })
		Subcase("read-write", func() {
			OK(setting(readImageArg, cl.MEM_READ_WRITE))
			OK(setting(writeImageArg, cl.MEM_READ_WRITE))
		})
		Refuses("write-only-to-read", func() cl.Result { RequireOpenCL(V12); return setting(readImageArg, cl.MEM_WRITE_ONLY) }, cl.INVALID_ARG_VALUE)
		Refuses("read-only-to-write", func() cl.Result { RequireOpenCL(V12); return setting(writeImageArg, cl.MEM_READ_ONLY) }, cl.INVALID_ARG_VALUE)
		Refuses("null-handle", func() cl.Result { return Value(cl.Mem(0)).Set(withImages(), readImageArg) }, cl.INVALID_MEM_OBJECT, cl.INVALID_ARG_VALUE)
		Refuses("null-value", func() cl.Result { return nullValue(8).Set(withImages(), readImageArg) }, cl.INVALID_MEM_OBJECT, cl.INVALID_ARG_VALUE)
		Refuses("size", func() cl.Result { return Value([2]cl.Mem{newImage(0)}).Set(withImages(), readImageArg) }, cl.INVALID_ARG_SIZE)
		Subcase("buffer", func() { refusedSince31(Dev.Buffer(Noise(64)).Set(withImages(), readImageArg), cl.INVALID_MEM_OBJECT) })
		Subcase("2d-for-3d", func() { refusedSince31(setting(volumeArg, cl.MEM_READ_ONLY), cl.INVALID_MEM_OBJECT) })
	})

	It("takes just a sampler for a sampler", ID("sampler"), needs.Images, func() {
		sampler := func() cl.Sampler {
			return Own(CL.CreateSampler(Dev.Context(), false, cl.ADDRESS_NONE, cl.FILTER_NEAREST))
		}
		// Before 3.1 the general code for an invalid value fits too.
		codes := []cl.Status{cl.INVALID_SAMPLER, cl.INVALID_ARG_VALUE}
		if Dev.Version.AtLeast(3, 1) {
			codes = codes[:1]
		}
		Subcase("valid", func() { OK(Value(sampler()).Set(withImages(), samplerArg)) })
		Refuses("null-handle", func() cl.Result { return Value(cl.Sampler(0)).Set(withImages(), samplerArg) }, codes...)
		Refuses("null-value", func() cl.Result { return nullValue(8).Set(withImages(), samplerArg) }, codes...)
		Refuses("size", func() cl.Result { return Value([2]cl.Sampler{sampler()}).Set(withImages(), samplerArg) }, cl.INVALID_ARG_SIZE)
	})
})

// The arguments of with_images.
const (
	readImageArg = iota
	writeImageArg
	samplerArg
	volumeArg
)

func withImages() cl.Kernel {
	Require(Dev.Images, "images")
	return Dev.Program(source("images"), withArgInfo()).Kernel("with_images").Handle
}

func newImage(flags cl.MemFlags) cl.Mem {
	return Own(CL.CreateImage2D(Dev.Context(), flags, &cl.ImageFormat{Order: cl.RGBA, Type: cl.UNSIGNED_INT8}, 4, 4, 0, nil))
}
