package workgroup

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var groupQueries = []struct {
	param cl.Param
	shape func() *Matcher[cl.Query]
}{
	{cl.KERNEL_WORK_GROUP_SIZE, AnswerWith[uint64]},
	{cl.KERNEL_COMPILE_WORK_GROUP_SIZE, AnswerWith[triple]},
	{cl.KERNEL_LOCAL_MEM_SIZE, AnswerWith[uint64]},
	{cl.KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, AnswerWith[uint64]},
	{cl.KERNEL_PRIVATE_MEM_SIZE, AnswerWith[uint64]},
}

func eachQuery(check func(param cl.Param)) {
	for _, query := range groupQueries {
		Subcase(query.param.String(), func() { check(query.param) })
	}
}

// eachPairing makes a kernel for each way to have two devices, and checks every query about the second.
func eachPairing(prepare func(first, second cl.Device) cl.Kernel, check func(kernel cl.Kernel, second cl.Device, param cl.Param)) {
	for _, pair := range Pairs {
		Subcase(pair.Name, func() {
			devices := pair.Devices()
			kernel := prepare(devices[0], devices[1])
			for _, query := range groupQueries {
				check(kernel, devices[1], query.param)
			}
		})
	}
}

func countIn(session *Session) cl.Kernel {
	return session.Program(kernels.Source("workgroup/count.cl")).Kernel("count").Handle
}

var _ = Describe("info", rule.API("clGetKernelWorkGroupInfo"), needs.C(1, 1), func() {
	It("answers each query with its type, by the protocol of sizes", ID("sizes"), func() {
		for _, query := range groupQueries {
			Subcase(query.param.String(), func() { Expect(groupKernel("mirror").Query(query.param)).To(query.shape()) })
		}
	})

	It("gives each kernel a limit within the device's", ID("group-size"), rule.API("CL_KERNEL_WORK_GROUP_SIZE"), func() {
		for _, name := range []string{"count", "mirror", "heavy_mirror", "locals"} {
			Subcase(name, func() {
				kernel := groupKernel(name)

				Expect(kernel.MaxGroup()).To(And(BeNumerically(">=", 1), BeNumerically("<=", Dev.MaxGroup)), "CL_KERNEL_WORK_GROUP_SIZE")
				Expect(Info[uint64](kernel.Query(cl.KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE))).NotTo(BeZero(), "the preferred multiple")
				if name == "count" && kernel.MaxGroup() < Dev.MaxGroup {
					Varies("even the simplest kernel has a lower limit than the device")
				}
			})
		}
	})

	It("counts local arrays and local arguments as local memory", ID("local-memory"), rule.API("CL_KERNEL_LOCAL_MEM_SIZE"), func() {
		const array = 1024
		used := func(kernel *Kernel) int { return int(Info[uint64](kernel.Query(cl.KERNEL_LOCAL_MEM_SIZE))) }
		withArgs := func(sizes ...int) *Kernel {
			kernel := groupKernel("locals")
			for i, size := range sizes {
				OK(Local(size).Set(kernel.Handle, 1+i))
			}
			return kernel
		}
		Require(Dev.LocalMem >= 16<<10, "16 KiB of local memory")
		Subcase("array", func() { Expect(used(withArgs())).To(BeNumerically(">=", array), "bytes") })
		Subcase("one-argument", func() { Expect(used(withArgs(4096))).To(BeNumerically(">=", array+4096), "bytes") })
		Subcase("two-arguments", func() { Expect(used(withArgs(4096, 6000))).To(BeNumerically(">=", array+4096+6000), "bytes") })
		Subcase("argument-set-again", func() {
			kernel := withArgs(8192)
			OK(Local(256).Set(kernel.Handle, 1))

			Expect(used(kernel)).To(Equal(used(withArgs(256))), "bytes, against a kernel that had the smaller size from the start")
		})
		Subcase("other-kernel-object", func() {
			kernel := withArgs()
			before := used(kernel)
			withArgs(8192)

			Expect(used(kernel)).To(Equal(before), "bytes, after another object's argument was set")
		})
	})

	It("takes NULL for the one device of the kernel", ID("null-device"), func() {
		eachQuery(func(param cl.Param) {
			kernel := groupKernel("requires_2_3_4")

			Expect(InfoList[uint64](CL.KernelWorkGroupInfo(kernel.Handle, 0, param))).To(Equal(InfoList[uint64](kernel.Query(param))))
		})
	})

	It("answers for either of two devices, and refuses NULL for them", ID("two-devices"), func() {
		eachPairing(func(first, second cl.Device) cl.Kernel { return countIn(NewSession(first, second)) },
			func(kernel cl.Kernel, second cl.Device, param cl.Param) {
				OK(Ask(CL.KernelWorkGroupInfo(kernel, second, param)))
				Expect(Ask(CL.KernelWorkGroupInfo(kernel, 0, param))).To(BeRefusedWith(cl.INVALID_DEVICE), "%v for a NULL device", param)
			})
	})

	It("refuses a device outside the kernel's context", ID("foreign-device"), func() {
		eachPairing(func(first, _ cl.Device) cl.Kernel { return countIn(NewSession(first)) },
			func(kernel cl.Kernel, second cl.Device, param cl.Param) {
				Expect(Ask(CL.KernelWorkGroupInfo(kernel, second, param))).To(BeRefusedWith(cl.INVALID_DEVICE), "%v", param)
			})
	})

	// The device is valid for the query, but no answer is defined.
	It("survives a device of the context that the program was not built for", ID("unbuilt-device"), func() {
		eachPairing(func(first, second cl.Device) cl.Kernel {
			Require(Dev.Compiler, "a compiler")
			program := Own(NewSession(first, second).FromSource(kernels.Source("workgroup/count.cl")))
			OK(CL.BuildProgram(program, 1, []cl.Device{first}, "", cl.Notify{}))
			return Own(CL.CreateKernel(program, "count"))
		}, func(kernel cl.Kernel, second cl.Device, param cl.Param) {
			if status := Ask(CL.KernelWorkGroupInfo(kernel, second, param)).Status; status != cl.SUCCESS {
				Varies("%v gives %v", param, status)
			}
		})
	})

	It("refuses an unknown name, a NULL kernel, and the global size of an ordinary kernel", ID("bad-arguments"), func() {
		for _, param := range []cl.Param{NoSuchParam, cl.KERNEL_NUM_ARGS, cl.KERNEL_GLOBAL_WORK_SIZE} {
			Subcase(param.String(), func() {
				Require(Dev.Type&cl.DEVICE_TYPE_CUSTOM == 0, "a type other than CL_DEVICE_TYPE_CUSTOM")

				Expect(Ask(groupKernel("count").Query(param))).To(BeRefusedWith(cl.INVALID_VALUE))
			})
		}
		Subcase("kernel=null", func() {
			LoaderChecksThis()
			Expect(Ask(CL.KernelWorkGroupInfo(0, Dev.ID, cl.KERNEL_WORK_GROUP_SIZE))).To(BeRefusedWith(cl.INVALID_KERNEL, cl.INVALID_DEVICE))
		})
	})
})
