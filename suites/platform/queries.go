package platform

import (
	"bytes"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("platform-info", rule.API("clGetPlatformInfo"), PlatformLevel, func() {
	It("answers each query with its type, by the protocol of sizes", ID("sizes"), func() {
		for _, group := range platformQueries {
			for _, query := range group.queries() {
				Subcase(query.param.String(), func() {
					Require(group.offeredBy(CL.Version, words(ofPlatform(cl.PLATFORM_EXTENSIONS))), group.requirement())

					Expect(ofPlatform(query.param)).To(query.shape())
				})
			}
		}
	})

	It("refuses a name that is no platform query", ID("unknown-name"), func() {
		for _, param := range []cl.Param{0, NoSuchParam, cl.DEVICE_NAME} {
			Subcase(param.String(), func() { Expect(Ask(ofPlatform(param))).To(BeRefusedWith(cl.INVALID_VALUE)) })
		}
	})
})

var _ = Describe("device-info", rule.API("clGetDeviceInfo"), func() {
	It("answers each query with its type, by the protocol of sizes", ID("sizes"), func() {
		for _, group := range deviceQueries {
			for _, query := range group.queries() {
				Subcase(query.param.String(), func() {
					Require(group.offeredBy(Dev.Version, Dev.Extensions), group.requirement())

					Expect(Dev.Query(query.param)).To(query.shape())
				})
			}
		}
	})

	It("gives CL_TRUE or CL_FALSE for a cl_bool", ID("booleans"), func() {
		for _, group := range deviceQueries {
			for _, param := range group.bools {
				Subcase(param.String(), func() {
					Require(group.offeredBy(Dev.Version, Dev.Extensions), group.requirement())

					Expect(int(uintOf(param))).To(BeElementOf(cl.FALSE, cl.TRUE))
				})
			}
		}
	})

	It("writes the whole of each answer, whatever the memory held", ID("fully-written"), func() {
		for _, group := range deviceQueries {
			for _, query := range group.queries() {
				if !slices.Contains(unsteady, query.param) {
					Subcase(query.param.String(), func() {
						Require(group.offeredBy(Dev.Version, Dev.Extensions), group.requirement())

						same := answerOver(0x00, query.param, group) == answerOver(0xFF, query.param, group)
						Expect(same).To(BeTrue(), "the answer is the same over zeros and over ones")
					})
				}
			}
		}
	})

	It("refuses a name that is no device query", ID("unknown-name"), func() {
		for _, param := range []cl.Param{0, NoSuchParam, cl.PLATFORM_NAME} {
			Subcase(param.String(), func() { Expect(Ask(Dev.Query(param))).To(BeRefusedWith(cl.INVALID_VALUE)) })
		}
	})

	It("refuses a NULL device", ID("null-device"), PlatformLevel, func() {
		LoaderChecksThis()
		Expect(Ask(CL.DeviceInfo(0, cl.DEVICE_TYPE))).To(BeRefusedWith(cl.INVALID_DEVICE))
	})

	It("names the platform that listed the device", ID("platform"), rule.API("CL_DEVICE_PLATFORM"), func() {
		ExpectHandle(Dev.Query(cl.DEVICE_PLATFORM), CL.Platform, "the device's platform")
	})

	It("gives one type", ID("type"), rule.API("CL_DEVICE_TYPE"), func() {
		kind := Info[cl.DeviceType](Dev.Query(cl.DEVICE_TYPE))
		single := slices.Contains([]cl.DeviceType{cl.DEVICE_TYPE_CPU, cl.DEVICE_TYPE_GPU, cl.DEVICE_TYPE_ACCELERATOR, cl.DEVICE_TYPE_CUSTOM}, kind)

		Expect(kind).NotTo(BeElementOf(cl.DeviceType(0), cl.DEVICE_TYPE_ALL), "CL_DEVICE_TYPE")
		// Combinations were legal until a late revision of 3.0.
		if Dev.Version.AtLeast(3, 1) {
			Expect(single).To(BeTrue(), "CL_DEVICE_TYPE, %v, is a single type", kind)
		} else if !single {
			Varies("CL_DEVICE_TYPE is the combination %v", kind)
		}
	})

	It("draws an enumerated answer from its list", ID("enumerations"), func() {
		for _, query := range []struct {
			param cl.Param
			legal []uint32
		}{
			{cl.DEVICE_ADDRESS_BITS, []uint32{32, 64}},
			{cl.DEVICE_GLOBAL_MEM_CACHE_TYPE, []uint32{cl.NONE, cl.READ_ONLY_CACHE, cl.READ_WRITE_CACHE}},
			{cl.DEVICE_LOCAL_MEM_TYPE, []uint32{cl.LOCAL, cl.GLOBAL}},
		} {
			Subcase(query.param.String(), func() {
				requireConformantType()

				Expect(uintOf(query.param)).To(BeElementOf(query.legal))
			})
		}
	})
})

// unsteady are the answers that may change between two calls, are undefined, or hold padding or addresses.
var unsteady = []cl.Param{
	cl.DEVICE_MAX_CLOCK_FREQUENCY, cl.DEVICE_GLOBAL_MEM_SIZE, cl.DEVICE_MAX_MEM_ALLOC_SIZE, cl.DEVICE_LUID, cl.DEVICE_NODE_MASK,
	cl.DEVICE_OPENCL_C_ALL_VERSIONS, cl.DEVICE_OPENCL_C_FEATURES, cl.DEVICE_EXTENSIONS_WITH_VERSION, cl.DEVICE_ILS_WITH_VERSION,
	cl.DEVICE_BUILT_IN_KERNELS_WITH_VERSION, cl.DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS, cl.DEVICE_SPIRV_EXTENSIONS,
}

// answerOver asks into memory that is filled with one byte. An answer may identify the machine: keep it out of messages.
func answerOver(fill byte, param cl.Param, group queryGroup) string {
	size := len(InfoList[byte](Dev.Query(param)))
	memory := bytes.Repeat([]byte{fill}, size+spareRoom)
	OK(Dev.Query(param).Ask(len(memory), memory, nil))
	if slices.Contains(group.texts, param) {
		return cl.GoString(memory[:size])
	}
	return string(memory[:size])
}

const spareRoom = 256
