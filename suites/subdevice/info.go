package subdevice

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// inherited are the answers that decide which kernels and buffers a device takes.
var inherited = []cl.Param{
	cl.DEVICE_TYPE, cl.DEVICE_VERSION, cl.DEVICE_PROFILE, cl.DEVICE_EXTENSIONS, cl.DEVICE_OPENCL_C_VERSION, cl.DEVICE_ADDRESS_BITS,
	cl.DEVICE_MAX_WORK_GROUP_SIZE, cl.DEVICE_MAX_WORK_ITEM_SIZES, cl.DEVICE_LOCAL_MEM_SIZE, cl.DEVICE_MEM_BASE_ADDR_ALIGN,
	cl.DEVICE_IMAGE_SUPPORT, cl.DEVICE_SINGLE_FP_CONFIG, cl.DEVICE_DOUBLE_FP_CONFIG, cl.DEVICE_QUEUE_PROPERTIES,
	cl.DEVICE_COMPILER_AVAILABLE, cl.DEVICE_AVAILABLE,
}

var _ = Describe("info", rule.API("clGetDeviceInfo"), needs.OpenCL(1, 2), func() {
	It("describes a root device as having no parent", ID("root"), rule.API("CL_DEVICE_PARENT_DEVICE"), func() {
		Subcase("parent", func() {
			Expect(Info[cl.Device](Dev.Query(cl.DEVICE_PARENT_DEVICE)) == 0).To(BeTrue(), "the parent is NULL")
		})
		Subcase("type", func() { Expect(unterminated(InfoList[cl.Property](Dev.Query(cl.DEVICE_PARTITION_TYPE)))).To(BeEmpty()) })
	})

	It("claims ways to partition that fit together", ID("claims"), rule.API("CL_DEVICE_PARTITION_PROPERTIES"), func() {
		schemes := unterminated(InfoList[cl.Property](Dev.Query(cl.DEVICE_PARTITION_PROPERTIES)))
		Subcase("most-parts", func() {
			Expect(maxSubDevices() <= Dev.MaxUnits).To(BeTrue(), "CL_DEVICE_PARTITION_MAX_SUB_DEVICES is within CL_DEVICE_MAX_COMPUTE_UNITS")
		})
		Subcase("affinity", func() {
			if Info[uint64](Dev.Query(cl.DEVICE_PARTITION_AFFINITY_DOMAIN)) != 0 && !slices.Contains(schemes, cl.DEVICE_PARTITION_BY_AFFINITY_DOMAIN) {
				Varies("claims affinity domains, but not partitioning by them")
			}
		})
	})

	It("answers a sub-device's own queries by the protocol of sizes", ID("sizes"), needsCounts, func() {
		for _, query := range []struct {
			param cl.Param
			shape *Matcher[cl.Query]
		}{
			{cl.DEVICE_PARENT_DEVICE, AnswerWith[cl.Device]()},
			{cl.DEVICE_PARTITION_TYPE, AnswerWithList[cl.Property]()},
			{cl.DEVICE_PARTITION_PROPERTIES, AnswerWithList[cl.Property]()},
			{cl.DEVICE_PARTITION_MAX_SUB_DEVICES, AnswerWith[uint32]()},
			{cl.DEVICE_REFERENCE_COUNT, AnswerWith[uint32]()},
			{cl.DEVICE_NAME, AnswerWithText()},
		} {
			Subcase(query.param.String(), func() { Expect(CL.DeviceInfo(Siblings()[1], query.param)).To(query.shape) })
		}
	})

	It("describes a sub-device like its parent, but for its size", ID("inherited"), needsCounts, func() {
		Subcase(cl.DEVICE_PLATFORM.String(), func() {
			ExpectHandle(CL.DeviceInfo(Siblings()[1], cl.DEVICE_PLATFORM), CL.Platform, "the parent's platform")
		})
		Subcase(cl.DEVICE_PARTITION_MAX_SUB_DEVICES.String(), func() {
			Expect(countOf(Siblings()[1], cl.DEVICE_PARTITION_MAX_SUB_DEVICES)).To(BeNumerically("<=", 1), "for a sub-device of one unit")
		})
		for _, param := range inherited {
			Subcase(param.String(), func() {
				// The rule is a "should".
				if !slices.Equal(InfoList[byte](CL.DeviceInfo(Siblings()[1], param)), InfoList[byte](Dev.Query(param))) {
					Varies("a sub-device answers unlike its parent")
				}
			})
		}
	})

	It("keeps sub-devices out of the platform's list, and the parent as it was", ID("unlisted"), rule.API("clCreateContextFromType"), needsCounts, func() {
		Siblings()
		roots := DevicesOfType(cl.DEVICE_TYPE_ALL)
		Subcase("list", func() {
			listed, _ := CL.Devices(cl.DEVICE_TYPE_ALL)

			Expect(listed).To(BeTheDevices(roots...))
		})
		Subcase("context", func() {
			context := Own(CL.CreateContextFromType(PlatformProperties(), cl.DEVICE_TYPE_ALL, cl.Notify{}))

			for _, device := range InfoList[cl.Device](CL.ContextInfo(context, cl.CONTEXT_DEVICES)) {
				Expect(slices.Contains(roots, device)).To(BeTrue(), "each device of the context is a root device")
			}
		})
		Subcase("units", func() {
			Expect(countOf(Dev.ID, cl.DEVICE_MAX_COMPUTE_UNITS) == Dev.MaxUnits).To(BeTrue(), "the parent keeps its units")
		})
	})
})
