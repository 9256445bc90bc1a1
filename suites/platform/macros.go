package platform

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// languageExtensions change OpenCL C, so each has a macro if and only if it is supported.
var languageExtensions = []string{
	"cl_khr_fp64", "cl_khr_fp16", "cl_khr_byte_addressable_store", "cl_khr_global_int32_base_atomics",
	"cl_khr_global_int32_extended_atomics", "cl_khr_local_int32_base_atomics", "cl_khr_local_int32_extended_atomics",
	"cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics", "cl_khr_3d_image_writes", "cl_khr_depth_images",
	"cl_khr_gl_msaa_sharing", "cl_khr_mipmap_image", "cl_khr_mipmap_image_writes", "cl_khr_subgroups", "cl_khr_subgroup_ballot",
	"cl_khr_subgroup_clustered_reduce", "cl_khr_subgroup_extended_types", "cl_khr_subgroup_non_uniform_arithmetic",
	"cl_khr_subgroup_non_uniform_vote", "cl_khr_subgroup_rotate", "cl_khr_subgroup_shuffle", "cl_khr_subgroup_shuffle_relative",
	"cl_khr_extended_bit_ops", "cl_khr_integer_dot_product", "cl_khr_kernel_clock", "cl_khr_work_group_uniform_arithmetic",
	"cl_khr_extended_async_copies", "cl_khr_async_work_group_copy_fence",
}

func featureMacros() []string {
	macros := []string{"__opencl_c_int64", "__opencl_c_integer_dot_product_input_4x8bit", "__opencl_c_integer_dot_product_input_4x8bit_packed"}
	for _, feature := range languageFeatures() {
		macros = append(macros, feature.a.name)
	}
	return macros
}

// seen is what a kernel sees when it is built with some options.
type seen struct {
	defined                                  map[string]bool
	version, cVersion, sizeBits, pointerBits int
	littleEndian                             bool
}

func compileWith(options string) seen {
	macros := slices.Concat([]string{"__IMAGE_SUPPORT__", "__ENDIAN_LITTLE__"}, languageExtensions, featureMacros())
	defined, values := Out[int32](len(macros)), Out[int32](5)
	Dev.Program(kernels.Render("platform/macros.cl", macros), options).Kernel("macros").Run(Items(1, 1), defined, values)

	numbers := values.Values()
	found := seen{map[string]bool{}, int(numbers[0]), int(numbers[1]), int(numbers[2]), int(numbers[3]), numbers[4] == 1}
	for i, answer := range defined.Values() {
		Expect([]int32{answer}).To(HoldBetween([]int32{0}, []int32{1}), "the kernel's answer for %s", macros[i])
		found.defined[macros[i]] = answer == 1
	}
	return found
}

func expectMacrosOfClaims(macros []string) {
	var newest *seen
	for _, name := range macros {
		Subcase(name, func() {
			if newest == nil {
				newest = new(compileWith(Dev.Std()))
			}
			expectAgreement(claim{"the macro " + name, func() bool { return newest.defined[name] }}, claim{"the device's list", listed(name).made})
		})
	}
}

var _ = Describe("macros", func() {
	It("defines the macros of just the language extensions that the device lists", ID("extensions"), rule.C("preprocessor-directives-for-optional-extensions"), func() {
		expectMacrosOfClaims(languageExtensions)
	})

	It("defines the macros of just the features that the device lists", ID("features"), rule.C("features"), needs.C(3, 0), func() {
		expectMacrosOfClaims(featureMacros())
	})

	It("describes the device to kernels as the queries do", ID("device"), rule.C("preprocessor-directives-and-macros"), func() {
		Subcase("__IMAGE_SUPPORT__", func() { Expect(compileWith("").defined["__IMAGE_SUPPORT__"]).To(Equal(Dev.Images)) })
		Subcase("__ENDIAN_LITTLE__", func() {
			kernel, little := compileWith(""), flagOf(cl.DEVICE_ENDIAN_LITTLE)

			Expect(kernel.defined["__ENDIAN_LITTLE__"]).To(Equal(little), "the macro, against CL_DEVICE_ENDIAN_LITTLE")
			Expect(kernel.littleEndian).To(Equal(little), "the order of bytes, against CL_DEVICE_ENDIAN_LITTLE")
		})
		Subcase("__OPENCL_VERSION__", func() {
			if version := versionIn(Dev.Query(cl.DEVICE_VERSION)); version.AtLeast(2, 1) {
				Expect(compileWith("").version).To(BeNumerically(">", 200))
			} else {
				Expect(compileWith("").version).To(Equal(version.Macro()))
			}
		})
		Subcase("address-bits", func() {
			kernel, want := compileWith(""), int(uintOf(cl.DEVICE_ADDRESS_BITS))

			Expect([]int{kernel.sizeBits, kernel.pointerBits}).To(HaveEach(want), "bits of size_t and of a global pointer")
		})
	})

	It("compiles each version of OpenCL C that it lists, and 1.2 unasked", ID("language"), rule.C("preprocessor-directives-and-macros"), needs.C(1, 2), func() {
		Subcase("default", func() { Expect(compileWith("").cVersion).To(Equal(120), "__OPENCL_C_VERSION__") })
		for _, version := range []cl.Version{V12, V20, V30, V31} {
			Subcase(version.String(), func() {
				listed := Dev.Version.AtLeast(3, 0) && slices.Contains(listedLanguages(), version.String())
				Require(listed || !Dev.Version.AtLeast(3, 0) && Dev.CVersion.Compare(version) >= 0, "OpenCL C "+version.String())

				Expect(compileWith("-cl-std=CL"+version.String()).cVersion).To(Equal(version.Macro()), "__OPENCL_C_VERSION__")
			})
		}
	})
})
