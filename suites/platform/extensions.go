package platform

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var requiredExtensions = []struct {
	since cl.Version
	names []string
}{
	{V11, []string{
		"cl_khr_byte_addressable_store", "cl_khr_global_int32_base_atomics", "cl_khr_global_int32_extended_atomics",
		"cl_khr_local_int32_base_atomics", "cl_khr_local_int32_extended_atomics",
	}},
	{V31, []string{
		"cl_khr_device_uuid", "cl_khr_extended_bit_ops", "cl_khr_integer_dot_product", "cl_khr_spirv_queries",
		"cl_khr_subgroup_extended_types", "cl_khr_subgroup_rotate", "cl_khr_subgroup_shuffle", "cl_khr_subgroup_shuffle_relative",
		"cl_khr_suggested_local_work_size",
	}},
}

// extensionFunctions are entry points that every revision of their extension has.
var extensionFunctions = []struct {
	extension string
	functions []string
}{
	{"cl_khr_create_command_queue", []string{"clCreateCommandQueueWithPropertiesKHR"}},
	{"cl_khr_il_program", []string{"clCreateProgramWithILKHR"}},
	{"cl_khr_subgroups", []string{"clGetKernelSubGroupInfoKHR"}},
	{"cl_khr_suggested_local_work_size", []string{"clGetKernelSuggestedLocalWorkSizeKHR"}},
	{"cl_khr_terminate_context", []string{"clTerminateContextKHR"}},
	{"cl_khr_semaphore", []string{"clCreateSemaphoreWithPropertiesKHR", "clEnqueueWaitSemaphoresKHR", "clEnqueueSignalSemaphoresKHR", "clReleaseSemaphoreKHR"}},
	{"cl_khr_external_memory", []string{"clEnqueueAcquireExternalMemObjectsKHR", "clEnqueueReleaseExternalMemObjectsKHR"}},
	{"cl_khr_command_buffer", []string{
		"clCreateCommandBufferKHR", "clFinalizeCommandBufferKHR", "clEnqueueCommandBufferKHR", "clCommandNDRangeKernelKHR",
		"clCommandCopyBufferKHR", "clGetCommandBufferInfoKHR", "clReleaseCommandBufferKHR",
	}},
	{"cl_khr_command_buffer_mutable_dispatch", []string{"clUpdateMutableCommandsKHR", "clGetMutableCommandInfoKHR"}},
	{"cl_khr_command_buffer_multi_device", []string{"clRemapCommandBufferKHR"}},
	{"cl_ext_buffer_device_address", []string{"clSetKernelArgDevicePointerEXT"}},
	{"cl_ext_image_requirements_info", []string{"clGetImageRequirementsInfoEXT"}},
}

var _ = Describe("extensions", func() {
	It("lists the extensions that its version requires", ID("required"), rule.API("required-opencl-extensions"), func() {
		requireConformantType()
		for _, group := range requiredExtensions {
			for _, name := range group.names {
				Subcase(name, func() {
					RequireOpenCL(group.since)

					Expect(Dev.Has(name)).To(BeTrue(), "CL_DEVICE_EXTENSIONS lists it")
				})
			}
		}
	})

	It("lists the platform's extensions alike in both forms", ID("of-platform"), rule.API("CL_PLATFORM_EXTENSIONS_WITH_VERSION"), PlatformLevel, func() {
		Require(CL.Version.AtLeast(3, 0), "OpenCL 3.0")

		expectSameNames(words(ofPlatform(cl.PLATFORM_EXTENSIONS)), names(ofPlatform(cl.PLATFORM_EXTENSIONS_WITH_VERSION)))
	})

	It("lists the device's extensions alike in both forms", ID("of-device"), rule.API("CL_DEVICE_EXTENSIONS_WITH_VERSION"), needs.OpenCL(3, 0), func() {
		expectSameNames(words(Dev.Query(cl.DEVICE_EXTENSIONS)), names(Dev.Query(cl.DEVICE_EXTENSIONS_WITH_VERSION)))
	})

	// Older texts ask that the platform's be among each device's, and newer ones the reverse.
	It("may list for the platform other extensions than its devices share", ID("shared"), rule.API("CL_PLATFORM_EXTENSIONS"), func() {
		unlisted := without(Dev.Extensions, words(ofPlatform(cl.PLATFORM_EXTENSIONS)))
		for _, other := range Dev.Others {
			unlisted = without(unlisted, without(unlisted, words(CL.DeviceInfo(other, cl.DEVICE_EXTENSIONS))))
		}

		if len(unlisted) > 0 {
			Varies("CL_PLATFORM_EXTENSIONS leaves out extensions that every device has")
		}
	})

	Describe("functions", rule.API("clGetExtensionFunctionAddressForPlatform"), func() {
		It("has an address for each function of an extension that it lists", ID("listed"), needs.OpenCL(1, 2), func() {
			for _, group := range extensionFunctions {
				Subcase(group.extension, func() {
					Require(Dev.Has(group.extension) || slices.Contains(words(ofPlatform(cl.PLATFORM_EXTENSIONS)), group.extension), group.extension)

					missing := slices.DeleteFunc(slices.Clone(group.functions), func(name string) bool {
						return CL.GetExtensionFunctionAddressForPlatform(CL.Platform, name) != 0
					})

					Expect(missing).To(BeEmpty(), "functions without an address")
				})
			}
		})

		It("may have an address for a name that is no function", ID("unknown"), PlatformLevel, func() {
			const name = "clNoSuchFunctionKHR"
			Subcase("any-platform", func() {
				Require(CL.Has("clGetExtensionFunctionAddress"), "clGetExtensionFunctionAddress")
				if CL.GetExtensionFunctionAddress(name) != 0 {
					Varies("an unknown name has an address")
				}
			})
			Subcase("for-platform", func() {
				if CL.GetExtensionFunctionAddressForPlatform(CL.Platform, name) != 0 {
					Varies("an unknown name has an address")
				}
			})
		})
	})
})
