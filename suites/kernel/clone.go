package kernel

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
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
