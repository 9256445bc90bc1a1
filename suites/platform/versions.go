package platform

import (
	"fmt"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// The last space is optional here: a driver with nothing to add after it misleads no parser.
const (
	apiVersionForm = `^OpenCL [1-9]\.\d( |$)`
	cVersionForm   = `^OpenCL C [1-9]\.\d( |$)`
	ilForm         = `^\S+_\d+\.\d+$`
)

var profiles = []string{"FULL_PROFILE", "EMBEDDED_PROFILE"}

func versionIn(query cl.Query) cl.Version { return cl.ParseVersion(InfoText(query)) }

var _ = Describe("version", func() {
	It("gives the platform's version and profile in their fixed forms", ID("platform"), rule.API("CL_PLATFORM_VERSION"), PlatformLevel, func() {
		Subcase("form", func() { Expect(InfoText(ofPlatform(cl.PLATFORM_VERSION))).To(MatchRegexp(apiVersionForm)) })
		Subcase("profile", func() { Expect(InfoText(ofPlatform(cl.PLATFORM_PROFILE))).To(BeElementOf(profiles)) })
		Subcase("numeric", func() {
			Require(CL.Version.AtLeast(3, 0), "OpenCL 3.0")

			Expect(cl.UnpackVersion(Info[uint32](ofPlatform(cl.PLATFORM_NUMERIC_VERSION)))).To(Equal(versionIn(ofPlatform(cl.PLATFORM_VERSION))))
		})
	})

	It("gives the device's version and profile in their fixed forms", ID("device"), rule.API("CL_DEVICE_VERSION"), func() {
		Subcase("form", func() { Expect(InfoText(Dev.Query(cl.DEVICE_VERSION))).To(MatchRegexp(apiVersionForm)) })
		Subcase("profile", func() {
			Expect(InfoText(Dev.Query(cl.DEVICE_PROFILE))).To(BeElementOf(profiles))
			if InfoText(ofPlatform(cl.PLATFORM_PROFILE)) == "EMBEDDED_PROFILE" {
				Expect(Dev.Embedded).To(BeTrue(), "the device of an embedded platform is embedded")
			}
		})
		Subcase("numeric", func() {
			RequireOpenCL(V30)

			Expect(cl.UnpackVersion(uintOf(cl.DEVICE_NUMERIC_VERSION))).To(Equal(versionIn(Dev.Query(cl.DEVICE_VERSION))))
		})
		Subcase("against-platform", func() {
			if versionIn(Dev.Query(cl.DEVICE_VERSION)).Compare(CL.Version) > 0 {
				Varies("the device claims a newer version than its platform")
			}
		})
	})

	It("claims the OpenCL C that its version requires", ID("language"), rule.API("CL_DEVICE_OPENCL_C_VERSION"), needs.OpenCL(1, 1), func() {
		Require(Dev.Compiler, "a compiler")
		requireConformantType()
		Subcase("form", func() { Expect(InfoText(Dev.Query(cl.DEVICE_OPENCL_C_VERSION))).To(MatchRegexp(cVersionForm)) })
		Subcase("least", func() {
			least := Dev.Version
			if least.AtLeast(3, 0) {
				least = V12
			} else if least.AtLeast(2, 0) {
				least = V20
			}

			got := versionIn(Dev.Query(cl.DEVICE_OPENCL_C_VERSION))

			Expect(got.Compare(least) >= 0).To(BeTrue(), "OpenCL C %v is at least %v", got, least)
		})
		Subcase("all-versions", func() {
			RequireOpenCL(V30)
			required := []string{"1.0", "1.1", "1.2", "3.0", versionIn(Dev.Query(cl.DEVICE_OPENCL_C_VERSION)).String()}
			if Dev.Version.AtLeast(3, 1) {
				required = append(required, "3.1")
			}

			Expect(names(Dev.Query(cl.DEVICE_OPENCL_C_ALL_VERSIONS))).To(HaveEach("OpenCL C"))
			Expect(without(required, listedLanguages())).To(BeEmpty(), "versions missing from CL_DEVICE_OPENCL_C_ALL_VERSIONS")
		})
	})

	It("lists its intermediate languages alike in both forms", ID("intermediate"), rule.API("CL_DEVICE_IL_VERSION"), needs.OpenCL(2, 1), func() {
		listed := words(Dev.Query(cl.DEVICE_IL_VERSION))
		for _, language := range listed {
			Expect(language).To(MatchRegexp(ilForm))
		}
		Subcase("required", func() {
			requireConformantType()
			newest := map[cl.Version]int{V21: 1, V22: 3, V31: 5}[Dev.Version]
			required := Generate(newest, func(minor int) string { return fmt.Sprintf("SPIR-V_1.%d", minor) })

			Expect(without(required, listed)).To(BeEmpty(), "missing from CL_DEVICE_IL_VERSION")
		})
		Subcase("extension", func() {
			Require(Dev.Has("cl_khr_il_program"), "cl_khr_il_program")

			Expect(listed).To(ContainElement(HavePrefix("SPIR-V_")))
		})
		Subcase("with-version", func() {
			RequireOpenCL(V30)
			entries := InfoList[cl.NameVersion](Dev.Query(cl.DEVICE_ILS_WITH_VERSION))

			expectSameNames(listed, Generate(len(entries), func(i int) string {
				return fmt.Sprintf("%s_%v", cl.GoString(entries[i].Name[:]), cl.UnpackVersion(entries[i].Version))
			}))
		})
	})

	It("lists its built-in kernels alike in both forms", ID("built-in-kernels"), rule.API("CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION"), needs.OpenCL(3, 0), func() {
		listed := strings.Fields(strings.ReplaceAll(InfoText(Dev.Query(cl.DEVICE_BUILT_IN_KERNELS)), ";", " "))

		expectSameNames(listed, names(Dev.Query(cl.DEVICE_BUILT_IN_KERNELS_WITH_VERSION)))
	})
})

func listedLanguages() []string {
	entries := InfoList[cl.NameVersion](Dev.Query(cl.DEVICE_OPENCL_C_ALL_VERSIONS))
	return Generate(len(entries), func(i int) string { return cl.UnpackVersion(entries[i].Version).String() })
}

func expectSameNames(inString, withVersions []string) {
	Expect(without(inString, withVersions)).To(BeEmpty(), "names in the string alone")
	Expect(without(withVersions, inString)).To(BeEmpty(), "names in the list with versions alone")
	Expect(repeated(withVersions)).To(BeEmpty(), "names that the list with versions repeats")
}
