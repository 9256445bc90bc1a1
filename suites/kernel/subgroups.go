package kernel

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func claimsSubGroups(d *Device) bool {
	return Claimed[uint32](d, cl.DEVICE_MAX_NUM_SUB_GROUPS) > 0
}

func subGroupKernel() *Kernel {
	Require(Dev.Has("cl_khr_subgroups") || Dev.Has("__opencl_c_subgroups"), "sub-groups in OpenCL C")
	return Dev.Program(source("subgroups"), Dev.Std()).Kernel("subgroups")
}

func subGroupQuery(k *Kernel, param cl.Param, input ...int) cl.Query {
	return CL.KernelSubGroupInfo(k.Handle, Dev.ID, param, len(cl.Bytes(input)), cl.Bytes(input))
}

// localSizeFor asks for a local size of three dimensions that gives that many sub-groups.
func localSizeFor(k *Kernel, count int) [3]int {
	return Info[[3]int](subGroupQuery(k, cl.KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, count))
}

var _ = Describe("sub-group-info", rule.API("clGetKernelSubGroupInfo"), needs.OpenCL(2, 1), func() {
	claimed := Requirement("sub-groups through the API", claimsSubGroups)

	It("says what the kernel then sees", ID("for-local-size"), claimed, func() {
		for _, local := range []Dims{{64}, {16, 4}, {8, 2, 2}} {
			Subcase(Key("local=%v", local), func() {
				k, out := subGroupKernel(), Out[uint32](2)

				k.Run(Range{Global: local, Local: local}, out)

				seen := out.Values()
				Expect(Info[int](subGroupQuery(k, cl.KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, local...))).
					To(BeEquivalentTo(seen[0]), "CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE against get_max_sub_group_size")
				Expect(Info[int](subGroupQuery(k, cl.KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, local...))).
					To(BeEquivalentTo(seen[1]), "CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE against get_num_sub_groups")
			})
		}
	})

	It("finds a local size of one dimension for a count, or gives zeros", ID("for-count"), claimed, func() {
		for _, count := range []int{1, 2, 3} {
			Subcase(Key("count=%d", count), func() {
				k := subGroupKernel()
				local := localSizeFor(k, count)
				if local == [3]int{} {
					Varies("no local size is offered")
					return
				}
				Expect(local[1:]).To(HaveExactElements(1, 1), "the other two dimensions")
				Expect(local[0]).To(BeNumerically("<=", k.MaxGroup()), "the local size against CL_KERNEL_WORK_GROUP_SIZE")
				Expect(Info[int](subGroupQuery(k, cl.KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, local[:]...))).To(Equal(count), "sub-groups of that size")
			})
		}
		Subcase("count=too-many", func() { Expect(localSizeFor(subGroupKernel(), Dev.MaxGroup+1)).To(BeZero()) })
	})

	It("gives the kernel's limits", ID("limits"), claimed, func() {
		Subcase("most", func() {
			most := Info[int](subGroupQuery(subGroupKernel(), cl.KERNEL_MAX_NUM_SUB_GROUPS))
			Expect(most).To(And(BeNumerically(">=", 1), BeNumerically("<=", Info[uint32](Dev.Query(cl.DEVICE_MAX_NUM_SUB_GROUPS)))),
				"CL_KERNEL_MAX_NUM_SUB_GROUPS against the device's")
		})
		Subcase("required", func() {
			Expect(Info[int](subGroupQuery(subGroupKernel(), cl.KERNEL_COMPILE_NUM_SUB_GROUPS))).To(BeZero())
		})
	})

	It("follows the protocol of sizes, and refuses bad arguments", ID("sizes-and-errors"), claimed, func() {
		const count = cl.KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE
		for _, param := range []cl.Param{cl.KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, count, cl.KERNEL_MAX_NUM_SUB_GROUPS} {
			Subcase(param.String(), func() { Expect(subGroupQuery(subGroupKernel(), param, 1)).To(AnswerWith[int]()) })
		}
		withInput := func(size int, input []byte) func() cl.Result {
			return func() cl.Result {
				return Ask(CL.KernelSubGroupInfo(subGroupKernel().Handle, Dev.ID, count, size, input))
			}
		}
		ones := cl.BytesOf([3]int{1, 1, 1})
		Subcase("null-device", func() { OK(Ask(CL.KernelSubGroupInfo(subGroupKernel().Handle, 0, count, len(ones), ones))) })
		Refuses("null-input", withInput(8, nil), cl.INVALID_VALUE)
		Refuses("no-input-size", withInput(0, ones), cl.INVALID_VALUE)
		Refuses("part-of-a-size", withInput(9, ones), cl.INVALID_VALUE)
		Refuses("unknown-name", func() cl.Result { return Ask(subGroupQuery(subGroupKernel(), NoSuchParam, 1)) }, cl.INVALID_VALUE)
		LoaderRefuses("null-kernel", func() cl.Result { return Ask(subGroupQuery(Dev.WrapKernel(0), count, 1)) }, cl.INVALID_KERNEL)
	})

	It("is refused where the device has no sub-groups", ID("unclaimed"), func() {
		Require(!claimsSubGroups(Dev), "to lack sub-groups")
		Expect(Ask(subGroupQuery(named("put"), cl.KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 1))).To(BeRefusedWith(cl.INVALID_OPERATION))
	})
})
