package kernel

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

func clone(k *Kernel) *Kernel { return Dev.WrapKernel(Own(CL.CloneKernel(k.Handle))) }

var _ = Describe("clone", rule.API("clCloneKernel"), needs.OpenCL(2, 1), func() {
	It("has the arguments of its source", ID("arguments"), func() {
		Subcase("values-and-buffer", func() {
			out := Out[int32](1)
			clone(put(out, 0, 7)).Run(oneItem)
			Expect(out).To(Hold([]int32{7}))
		})
		Subcase("local-sizes", func() {
			const n = 13
			k, out := named("locals"), Out[int32](3*n)
			k.SetArgs(out, Local(n), Local(16*n), Local(4*n), Value[int32](n))
			clone(k).Run(oneItem)
			Expect(out).To(Hold(localsResult(n)))
		})
		Subcase("null-buffer", func() {
			k, out := named("pointers"), Out[int32](2)
			k.SetArgs(out, Value(cl.Mem(0)), In([]int32{10, 20, 30}))
			clone(k).Run(oneItem)
			Expect(out).To(Hold([]int32{-1, 30}))
		})
		Subcase("one-unset", func() {
			k, out := named("put"), Out[int32](1)
			k.SetArgs(out, Value[int32](0))
			copied := clone(k)
			Expect(launch(Dev.Queue(), copied.Handle)).To(BeRefusedWith(cl.INVALID_KERNEL_ARGS))
			setInt(copied, valueArg, 7)
			copied.Run(oneItem)
			Expect(out).To(Hold([]int32{7}))
		})
	})

	It("shares nothing with its source afterwards", ID("independent"), func() {
		Subcase("both-changed", func() {
			out := Out[int32](2)
			k := put(out, 0, 7)
			copied := clone(k)
			setInt(copied, indexArg, 1)
			setInt(k, valueArg, 8)
			k.Run(oneItem)
			copied.Run(oneItem)
			Expect(out).To(Hold([]int32{8, 7}))
		})
		Subcase("source-released", func() {
			out, k := Out[int32](1), Dev.WrapKernel(Must(CL.CreateKernel(program().Handle, "put")))
			k.SetArgs(out, Value[int32](0), Value[int32](7))
			copied := clone(k)
			OK(CL.ReleaseKernel(k.Handle))
			put(out, 0, 99) // may be given the memory that the source had
			copied.Run(oneItem)
			Expect(out).To(Hold([]int32{7}))
		})
	})

	It("answers queries like a new kernel", ID("info"), func() {
		k := describedKernel()
		references := func(k *Kernel) uint32 { return Info[uint32](CL.KernelInfo(k.Handle, cl.KERNEL_REFERENCE_COUNT)) }
		fresh := references(k)
		OK(CL.RetainKernel(k.Handle))
		Adopt(k.Handle)

		copied := clone(k)

		Expect(references(copied)).To(Equal(fresh), "references to the clone")
		Expect(references(k)).To(Equal(fresh+1), "references to the source")
		Expect(InfoText(CL.KernelInfo(copied.Handle, cl.KERNEL_FUNCTION_NAME))).To(Equal("described"))
		Expect(InfoText(CL.KernelArgInfo(copied.Handle, 1, cl.KERNEL_ARG_NAME))).To(Equal(described[1].name))
		Expect(Info[cl.Program](CL.KernelInfo(copied.Handle, cl.KERNEL_PROGRAM)) == Info[cl.Program](CL.KernelInfo(k.Handle, cl.KERNEL_PROGRAM))).
			To(BeTrue(), "it names its program")
	})

	It("refuses a NULL kernel", ID("null-kernel"), func() {
		LoaderChecksThis()
		Expect(CL.CloneKernel(0)).To(BeRefusedWith(cl.INVALID_KERNEL))
	})
})

func svmCapabilities() uint64 { return Info[uint64](Dev.Query(cl.DEVICE_SVM_CAPABILITIES)) }

// newSVM makes coarse-grained shared memory with that content.
func newSVM(content []byte) []byte {
	Require(svmCapabilities() != 0, "shared virtual memory")
	address := CL.SVMAlloc(Dev.Context(), cl.MEM_READ_WRITE, len(content), 0)
	if address == 0 {
		Failf(results.Refused, "clSVMAlloc returned NULL for %d bytes", len(content))
	}
	memory := address.Bytes(len(content))
	Cleanup(func() { CL.SVMFree(Dev.Context(), memory) })
	OK(CL.EnqueueSVMMemcpy(Dev.Queue(), true, memory, Host(content), len(content), 0, nil, nil))
	return memory
}

func setExecInfo[T any](k *Kernel, param cl.Param, value T) cl.Result {
	return CL.SetKernelExecInfo(k.Handle, param, cl.SizeOf[T](), cl.BytesOf(value))
}

var _ = Describe("exec-info", rule.API("clSetKernelExecInfo"), needs.OpenCL(2, 0), func() {
	It("lets a kernel and its clone reach the listed shared memory", ID("svm-pointers"), func() {
		reaches := func(key string, offset int, from func(*Kernel) *Kernel) {
			Subcase(key, func() {
				Require(Info[uint32](Dev.Query(cl.DEVICE_ADDRESS_BITS)) == 64, "64-bit addresses")
				target := newSVM(cl.BytesOf([2]int32{10, 20}))
				k, out := Dev.Program(source("indirect"), Dev.Std()).Kernel("indirect"), Out[int32](1)
				OK(CL.SetKernelArgSVMPointer(k.Handle, 0, newSVM(cl.BytesOf(cl.AddressOf(target)))))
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
		Require(svmCapabilities() != 0, "shared virtual memory")
		Subcase("false", func() { OK(setExecInfo[uint32](named("put"), cl.KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, cl.FALSE)) })
		Subcase("true", func() {
			result := setExecInfo[uint32](named("put"), cl.KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM, cl.TRUE)
			if svmCapabilities()&cl.DEVICE_SVM_FINE_GRAIN_SYSTEM != 0 {
				OK(result)
			} else {
				Expect(result).To(BeRefusedWith(cl.INVALID_OPERATION))
			}
		})
	})

	It("refuses bad arguments", ID("errors"), func() {
		if svmCapabilities() == 0 {
			Refuses("no-svm", func() cl.Result { return setExecInfo(named("put"), cl.KERNEL_EXEC_INFO_SVM_PTRS, cl.Pointer(0)) }, cl.INVALID_OPERATION, cl.INVALID_VALUE)
			return
		}
		Refuses("unknown-name", func() cl.Result { return setExecInfo[uint32](named("put"), NoSuchParam, cl.FALSE) }, cl.INVALID_VALUE)
		RefusesInFullTier("size-without-value", func() cl.Result {
			return CL.SetKernelExecInfo(named("put").Handle, cl.KERNEL_EXEC_INFO_SVM_PTRS, 8, nil)
		}, cl.INVALID_VALUE)
		Refuses("part-of-a-pointer", func() cl.Result {
			list := cl.BytesOf([2]cl.Pointer{cl.AddressOf(newSVM(Noise(8)))})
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
