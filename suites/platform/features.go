package platform

import (
	"math/bits"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

// claim is one way in which a device says that it has a feature.
type claim struct {
	name string
	made func() bool
}

func listed(name string) claim { return claim{name, func() bool { return Dev.Has(name) }} }
func flag(param cl.Param) claim {
	return claim{param.String(), func() bool { return flagOf(param) }}
}

func nonZero(param cl.Param) claim {
	return claim{param.String(), func() bool {
		return slices.ContainsFunc(InfoList[byte](Dev.Query(param)), func(b byte) bool { return b != 0 })
	}}
}

func bit(param cl.Param, name string, mask uint64) claim {
	return claim{param.String() + "." + name, func() bool { return ulongOf(param)&mask != 0 }}
}

func atomics(name string, mask uint64) claim {
	return bit(cl.DEVICE_ATOMIC_MEMORY_CAPABILITIES, name, mask)
}
func fences(name string, mask uint64) claim {
	return bit(cl.DEVICE_ATOMIC_FENCE_CAPABILITIES, name, mask)
}

var (
	deviceQueues  = bit(cl.DEVICE_DEVICE_ENQUEUE_CAPABILITIES, "SUPPORTED", cl.DEVICE_QUEUE_SUPPORTED)
	genericSpace  = flag(cl.DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT)
	subGroups     = nonZero(cl.DEVICE_MAX_NUM_SUB_GROUPS)
	subGroupsMove = flag(cl.DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS)
	images        = flag(cl.DEVICE_IMAGE_SUPPORT)
	fullProfile   = claim{"FULL_PROFILE", func() bool { return !Dev.Embedded }}
	compiler      = flag(cl.DEVICE_COMPILER_AVAILABLE)
)

// relation ties two claims together from some version on.
type relation struct {
	since cl.Version
	a, b  claim
}

// equivalents are made both or neither.
func equivalents() []relation {
	return []relation{
		{V12, listed("cl_khr_fp64"), nonZero(cl.DEVICE_DOUBLE_FP_CONFIG)},
		{V30, listed("cl_khr_image2d_from_buffer"), nonZero(cl.DEVICE_IMAGE_PITCH_ALIGNMENT)},
		{V30, listed("cl_khr_image2d_from_buffer"), nonZero(cl.DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT)},
		{V30, deviceQueues, nonZero(cl.DEVICE_QUEUE_ON_DEVICE_PROPERTIES)},
	}
}

// languageFeatures are equivalents of which the first is an OpenCL C feature.
func languageFeatures() []relation {
	feature := func(name string, query claim) relation { return relation{V30, listed("__opencl_c_" + name), query} }
	return []relation{
		feature("images", images),
		feature("fp64", nonZero(cl.DEVICE_DOUBLE_FP_CONFIG)),
		feature("3d_image_writes", listed("cl_khr_3d_image_writes")),
		feature("read_write_images", nonZero(cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS)),
		feature("atomic_order_acq_rel", atomics("ACQ_REL", cl.DEVICE_ATOMIC_ORDER_ACQ_REL)),
		feature("atomic_order_seq_cst", atomics("SEQ_CST", cl.DEVICE_ATOMIC_ORDER_SEQ_CST)),
		feature("atomic_scope_device", atomics("DEVICE", cl.DEVICE_ATOMIC_SCOPE_DEVICE)),
		feature("atomic_scope_all_devices", atomics("ALL_DEVICES", cl.DEVICE_ATOMIC_SCOPE_ALL_DEVICES)),
		feature("device_enqueue", deviceQueues),
		feature("generic_address_space", genericSpace),
		feature("pipes", flag(cl.DEVICE_PIPE_SUPPORT)),
		feature("program_scope_global_variables", nonZero(cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE)),
		feature("subgroups", subGroups),
		feature("work_group_collective_functions", flag(cl.DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT)),
	}
}

// implications are claims of which the first requires the second.
func implications() []relation {
	all := []relation{
		{V10, fullProfile, compiler},
		{V12, compiler, flag(cl.DEVICE_LINKER_AVAILABLE)},
		{V12, nonZero(cl.DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE), nonZero(cl.DEVICE_DOUBLE_FP_CONFIG)},
		{V12, nonZero(cl.DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE), nonZero(cl.DEVICE_DOUBLE_FP_CONFIG)},
		{V11, nonZero(cl.DEVICE_PREFERRED_VECTOR_WIDTH_HALF), listed("cl_khr_fp16")},
		{V11, nonZero(cl.DEVICE_NATIVE_VECTOR_WIDTH_HALF), listed("cl_khr_fp16")},
		{V30, fullProfile, listed("__opencl_c_int64")},
		{V30, listed("__opencl_c_3d_image_writes"), images},
		{V30, listed("__opencl_c_read_write_images"), images},
		{V30, listed("cl_khr_subgroups"), subGroups},
		{V30, listed("cl_khr_subgroups"), subGroupsMove},
		{V30, subGroupsMove, subGroups},
		{V30, flag(cl.DEVICE_PIPE_SUPPORT), genericSpace},
		{V30, deviceQueues, genericSpace},
		{V30, deviceQueues, nonZero(cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE)},
		{V30, bit(cl.DEVICE_DEVICE_ENQUEUE_CAPABILITIES, "REPLACEABLE_DEFAULT", cl.DEVICE_QUEUE_REPLACEABLE_DEFAULT), deviceQueues},
	}
	for _, of := range []func(string, uint64) claim{atomics, fences} {
		all = append(all,
			relation{V30, of("SEQ_CST", cl.DEVICE_ATOMIC_ORDER_SEQ_CST), of("ACQ_REL", cl.DEVICE_ATOMIC_ORDER_ACQ_REL)},
			relation{V30, of("ALL_DEVICES", cl.DEVICE_ATOMIC_SCOPE_ALL_DEVICES), of("DEVICE", cl.DEVICE_ATOMIC_SCOPE_DEVICE)})
	}
	return all
}

func eachRelation(relations []relation, check func(a, b claim)) {
	requireConformantType()
	for _, r := range relations {
		Subcase(r.a.name+"/"+r.b.name, func() {
			RequireOpenCL(r.since)
			check(r.a, r.b)
		})
	}
}

func expectAgreement(a, b claim) {
	expectImplication(a, b)
	expectImplication(b, a)
}

func expectImplication(a, b claim) {
	if a.made() && !b.made() {
		Failf(results.WrongAnswer, "%s claims the feature, but %s does not", a.name, b.name)
	}
}

var _ = Describe("features", func() {
	It("claims a feature in every query about it, or in none", ID("queries-agree"), rule.API("device-queries-table"), func() {
		eachRelation(equivalents(), expectAgreement)
	})

	It("lists just the OpenCL C features that its other queries claim", ID("language-agrees"), rule.API("opencl-3.0-backwards-compatibility"), func() {
		Require(Dev.Compiler, "a compiler")
		eachRelation(languageFeatures(), expectAgreement)
	})

	It("claims what each of its features builds on", ID("prerequisites"), rule.API("device-queries-table"), func() {
		eachRelation(implications(), func(a, b claim) {
			Require(Dev.Compiler || !strings.HasPrefix(b.name, "__opencl_c"), "a compiler")

			expectImplication(a, b)
		})
	})

	It("aligns images from buffers to powers of two", ID("image-alignment"), rule.API("CL_DEVICE_IMAGE_PITCH_ALIGNMENT"), needs.Any("cl_khr_image2d_from_buffer"), func() {
		for _, param := range []cl.Param{cl.DEVICE_IMAGE_PITCH_ALIGNMENT, cl.DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT} {
			Subcase(param.String(), func() { Expect(bits.OnesCount32(uintOf(param))).To(BeNumerically("<=", 1), "bits set") })
		}
	})
})
