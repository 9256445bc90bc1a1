package kernel

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func setExecInfo[T any](k *Kernel, param cl.Param, value T) cl.Result {
	return CL.SetKernelExecInfo(k.Handle, param, cl.SizeOf[T](), cl.BytesOf(value))
}

var _ = Describe("exec-info", rule.API("clSetKernelExecInfo"), needs.OpenCL(2, 0), func() {
	It("lets a kernel and its clone reach the listed shared memory", ID("svm-pointers"), func() {
		reaches := func(key string, offset int, from func(*Kernel) *Kernel) {
			Subcase(key, func() {
				Require(Info[uint32](Dev.Query(cl.DEVICE_ADDRESS_BITS)) == 64, "64-bit addresses")
				target := Shared(cl.BytesOf([2]int32{10, 20}))
				k, out := Dev.Program(source("indirect"), Dev.Std()).Kernel("indirect"), Out[int32](1)
				OK(CL.SetKernelArgSVMPointer(k.Handle, 0, Shared(cl.BytesOf(cl.AddressOf(target)))))
				OK(out.Set(k.Handle, 1))
				OK(setExecInfo(k, cl.KERNEL_EXEC_INFO_SVM_PTRS, cl.AddressOf(target[offset:])))

				from(k).Run(oneItem)

				Expect(out).To(Hold([]int32{20}))
			})
		}
		itself := func(k *Kernel) *Kernel { return k }
		reaches("start", 0, itself)
		reaches("middle", 4, itself)
		reaches("clone", 0, clone)
	})

	It("allows system pointers just where they are claimed", ID("system-pointers"), func() {
		Require(Dev.SVM != 0, "shared virtual memory")
		Subcase("false", func() { OK(setExecInfo[uint32](named("put"), cl.KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, cl.FALSE)) })
		Subcase("true", func() {
			result := setExecInfo[uint32](named("put"), cl.KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, cl.TRUE)
			if Dev.SVM&cl.DEVICE_SVM_FINE_GRAIN_SYSTEM != 0 {
				OK(result)
			} else {
				Expect(result).To(BeRefusedWith(cl.INVALID_OPERATION))
			}
		})
	})

	It("refuses bad arguments", ID("errors"), func() {
		if Dev.SVM == 0 {
			Refuses("no-svm", func() cl.Result { return setExecInfo(named("put"), cl.KERNEL_EXEC_INFO_SVM_PTRS, cl.Pointer(0)) }, cl.INVALID_OPERATION, cl.INVALID_VALUE)
			return
		}
		Refuses("unknown-name", func() cl.Result { return setExecInfo[uint32](named("put"), NoSuchParam, cl.FALSE) }, cl.INVALID_VALUE)
		RefusesInFullTier("size-without-value", func() cl.Result {
			return CL.SetKernelExecInfo(named("put").Handle, cl.KERNEL_EXEC_INFO_SVM_PTRS, 8, nil)
		}, cl.INVALID_VALUE)
		Refuses("part-of-a-pointer", func() cl.Result {
			list := cl.BytesOf([2]cl.Pointer{cl.AddressOf(Shared(Noise(8)))})
			return CL.SetKernelExecInfo(named("put").Handle, cl.KERNEL_EXEC_INFO_SVM_PTRS, 9, list)
		}, cl.INVALID_VALUE)
		Refuses("part-of-a-bool", func() cl.Result {
			return CL.SetKernelExecInfo(named("put").Handle, cl.KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, 1, make([]byte, 4))
		}, cl.INVALID_VALUE)
		LoaderRefuses("null-kernel", func() cl.Result {
			return setExecInfo[uint32](Dev.WrapKernel(0), cl.KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, cl.FALSE)
		}, cl.INVALID_KERNEL)
	})
})
