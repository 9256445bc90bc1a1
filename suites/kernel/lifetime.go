package kernel

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("lifetime", rule.API("clReleaseKernel"), func() {
	It("counts references", ID("retain-release"), rule.API("clRetainKernel"), func() {
		Subcase("count", func() {
			k := named("put").Handle
			ExpectCounted(k, CL.KernelInfo(k, cl.KERNEL_REFERENCE_COUNT), CL.RetainKernel)
		})
		LoaderRefuses("retain-null", func() cl.Result { return CL.RetainKernel(0) }, cl.INVALID_KERNEL)
		LoaderRefuses("release-null", func() cl.Result { return CL.ReleaseKernel(0) }, cl.INVALID_KERNEL)
	})

	It("keeps a released program for its kernel, and that for its command", ID("released-program"), rule.API("clReleaseProgram"), func() {
		Require(Dev.Compiler, "a compiler")
		own, out := Must(Dev.FromSource(smallSource())), Out[int32](1)
		OK(build(own))
		k := Dev.WrapKernel(Must(CL.CreateKernel(own, "answer")))

		OK(CL.ReleaseProgram(own))
		event := k.Start(oneItem, out)
		OK(CL.ReleaseKernel(k.Handle))

		Await(event)
		Expect(out).To(Hold([]int32{41}))
	})

	It("keeps a released buffer for the commands that use it", ID("released-buffer"), rule.API("clReleaseMemObject"), func() {
		const launches = 20
		k, outs := named("pointers"), Generate(launches, func(int) *Array[int32] { return Out[int32](2) })
		for i, out := range outs {
			content := cl.BytesOf([3]int32{0, int32(100 + i), int32(200 + i)})
			in := Must(CL.CreateBuffer(Dev.Context(), cl.MEM_READ_ONLY|cl.MEM_COPY_HOST_PTR, len(content), content))
			k.SetArgs(out, Value(in), Value(in))
			OK(launch(Dev.Queue(), k.Handle))
			OK(CL.ReleaseMemObject(in))
		}

		for i, out := range outs {
			Expect(out).To(Hold([]int32{int32(100 + i), int32(200 + i)}))
		}
	})
})
