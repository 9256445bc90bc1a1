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

// minimum is the least that a device may report for a limit.
type minimum struct {
	param cl.Param
	since cl.Version
	// embedded is the weakest that any version asks of the embedded profile.
	full, embedded uint64
	// raised is the full profile's minimum from OpenCL 2.0 on, where that is higher.
	raised uint64
	// feature is nil for a limit that every device has. Without its feature a limit is 0 from OpenCL 3.0 on.
	feature func() bool
}

const kb = 1024

var minimums = []minimum{
	{param: cl.DEVICE_MAX_COMPUTE_UNITS, full: 1, embedded: 1},
	{param: cl.DEVICE_MAX_WORK_ITEM_DIMENSIONS, full: 3, embedded: 3},
	{param: cl.DEVICE_MAX_WORK_GROUP_SIZE, full: 1, embedded: 1},
	{param: cl.DEVICE_MAX_PARAMETER_SIZE, since: V11, full: 1024, embedded: 256},
	{param: cl.DEVICE_MEM_BASE_ADDR_ALIGN, since: V11, full: 1024, embedded: 512},
	{param: cl.DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, since: V11, full: 128, embedded: 64},
	{param: cl.DEVICE_MAX_CONSTANT_BUFFER_SIZE, full: 64 * kb, embedded: kb},
	{param: cl.DEVICE_MAX_CONSTANT_ARGS, full: 8, embedded: 4},
	{param: cl.DEVICE_LOCAL_MEM_SIZE, since: V11, full: 32 * kb, embedded: kb},
	{param: cl.DEVICE_PRINTF_BUFFER_SIZE, since: V12, full: kb * kb, embedded: kb},

	{param: cl.DEVICE_MAX_READ_IMAGE_ARGS, full: 128, embedded: 8, feature: hasImages},
	{param: cl.DEVICE_MAX_WRITE_IMAGE_ARGS, full: 8, raised: 64, embedded: 1, feature: hasImages},
	{param: cl.DEVICE_MAX_SAMPLERS, full: 16, embedded: 8, feature: hasImages},
	{param: cl.DEVICE_IMAGE2D_MAX_WIDTH, since: V11, full: 8192, raised: 16384, embedded: 2048, feature: hasImages},
	{param: cl.DEVICE_IMAGE2D_MAX_HEIGHT, since: V11, full: 8192, raised: 16384, embedded: 2048, feature: hasImages},
	{param: cl.DEVICE_IMAGE3D_MAX_WIDTH, full: 2048, feature: hasImages},
	{param: cl.DEVICE_IMAGE3D_MAX_HEIGHT, full: 2048, feature: hasImages},
	{param: cl.DEVICE_IMAGE3D_MAX_DEPTH, full: 2048, feature: hasImages},
	{param: cl.DEVICE_IMAGE_MAX_BUFFER_SIZE, since: V12, full: 65536, embedded: 2048, feature: hasImages},
	{param: cl.DEVICE_IMAGE_MAX_ARRAY_SIZE, since: V12, full: 2048, embedded: 256, feature: hasImages},
	{param: cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS, since: V20, full: 64, embedded: 8, feature: hasReadWriteImages},

	{param: cl.DEVICE_MAX_PIPE_ARGS, since: V20, full: 16, embedded: 16, feature: hasPipes},
	{param: cl.DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS, since: V20, full: 1, embedded: 1, feature: hasPipes},
	{param: cl.DEVICE_PIPE_MAX_PACKET_SIZE, since: V20, full: 1024, embedded: 1024, feature: hasPipes},
	{param: cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE, since: V20, full: 64 * kb, embedded: 64 * kb, feature: hasGlobalVariables},
	{param: cl.DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE, since: V20, feature: hasGlobalVariables},
	{param: cl.DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE, since: V20, full: 16 * kb, embedded: 16 * kb, feature: hasDeviceQueues},
	{param: cl.DEVICE_QUEUE_ON_DEVICE_MAX_SIZE, since: V20, full: 256 * kb, embedded: 64 * kb, feature: hasDeviceQueues},
	{param: cl.DEVICE_MAX_ON_DEVICE_QUEUES, since: V20, full: 1, embedded: 1, feature: hasDeviceQueues},
	{param: cl.DEVICE_MAX_ON_DEVICE_EVENTS, since: V20, full: 1024, embedded: 1024, feature: hasDeviceQueues},
	{param: cl.DEVICE_MAX_NUM_SUB_GROUPS, since: V21, full: 1, embedded: 1, feature: hasSubGroups},
}

// mandatory reports whether the device has a feature that 2.x requires and 3.0 made optional.
func mandatory(claimed func() bool) bool { return !Dev.Version.AtLeast(3, 0) || claimed() }

func hasImages() bool { return Dev.Images }

func hasReadWriteImages() bool {
	return Dev.Images && mandatory(func() bool { return uintOf(cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS) != 0 })
}

func hasPipes() bool { return mandatory(func() bool { return flagOf(cl.DEVICE_PIPE_SUPPORT) }) }

func hasGlobalVariables() bool {
	return mandatory(func() bool { return ulongOf(cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE) != 0 })
}

func hasDeviceQueues() bool {
	return mandatory(func() bool { return ulongOf(cl.DEVICE_DEVICE_ENQUEUE_CAPABILITIES)&cl.DEVICE_QUEUE_SUPPORTED != 0 })
}

func hasSubGroups() bool {
	return Dev.Version.AtLeast(3, 1) || mandatory(func() bool { return uintOf(cl.DEVICE_MAX_NUM_SUB_GROUPS) != 0 })
}

// bounds returns the least that is legal beyond doubt, and the least that the current text states.
func (m minimum) bounds() (least, stated uint64) {
	switch {
	case Dev.Embedded:
		least, stated = m.embedded, m.embedded
	case Dev.Version.Major == 2:
		least, stated = max(m.full, m.raised), max(m.full, m.raised)
	case Dev.Version.Major > 2: // 3.0 is meant to admit every 1.2 device, yet its table keeps the numbers of 2.0
		least, stated = m.full, max(m.full, m.raised)
	default:
		least, stated = m.full, m.full
	}
	if m.param == cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE {
		least = least / kb * 1000 // "64 KB" is read both ways
	}
	return least, stated
}

func (m minimum) reported() uint64 {
	if slices.ContainsFunc(deviceQueries, func(g queryGroup) bool { return slices.Contains(g.uints, m.param) }) {
		return uint64(uintOf(m.param))
	}
	return ulongOf(m.param)
}

var _ = Describe("minimum", rule.API("device-queries-table"), func() {
	It("reports each limit at no less than its required minimum", ID("limits"), func() {
		for _, limit := range minimums {
			Subcase(limit.param.String(), func() {
				RequireOpenCL(limit.since)
				requireConformantType()
				Require(limit.feature == nil || limit.feature(), "the feature that this limits")
				least, stated := limit.bounds()

				got := limit.reported()

				Expect(got).To(BeNumerically(">=", least))
				if got < stated {
					Varies("%d is below the stated minimum of %d", got, stated)
				}
			})
		}
	})

	It("reports 0 for the limits of a feature that it lacks", ID("absent-features"), needs.OpenCL(3, 0), func() {
		for _, limit := range minimums {
			if limit.feature != nil && !limit.feature() {
				Subcase(limit.param.String(), func() { Expect(limit.reported()).To(BeZero()) })
			}
		}
	})

	It("allows an allocation of a quarter of its memory, up to 1 GB", ID("allocation"), rule.API("CL_DEVICE_MAX_MEM_ALLOC_SIZE"), func() {
		requireConformantType()
		memory, largest := ulongOf(cl.DEVICE_GLOBAL_MEM_SIZE), ulongOf(cl.DEVICE_MAX_MEM_ALLOC_SIZE)
		floor := uint64(32 * kb * kb)
		if Dev.Embedded {
			floor = kb * kb
		}

		Expect(largest >= max(min(kb*kb*kb, memory/4), floor)).To(BeTrue(), "CL_DEVICE_MAX_MEM_ALLOC_SIZE reaches its minimum")
		if largest > memory {
			Varies("CL_DEVICE_MAX_MEM_ALLOC_SIZE is more than CL_DEVICE_GLOBAL_MEM_SIZE")
		}
	})

	It("gives a size of at least 1 for each dimension", ID("item-sizes"), rule.API("CL_DEVICE_MAX_WORK_ITEM_SIZES"), func() {
		sizes := InfoList[uint64](Dev.Query(cl.DEVICE_MAX_WORK_ITEM_SIZES))

		Expect(sizes).To(HaveLen(int(uintOf(cl.DEVICE_MAX_WORK_ITEM_DIMENSIONS))), "one size for each dimension")
		Expect(sizes).To(HaveEach(BeNumerically(">=", 1)))
	})

	It("has the required bits in each field of capabilities", ID("capabilities"), func() {
		requireConformantType()
		for _, field := range requiredBits {
			Subcase(field.param.String(), func() {
				alternatives := field.anyOf()

				got := ulongOf(field.param)

				met := slices.ContainsFunc(alternatives, func(bits uint64) bool { return got&bits == bits })
				Expect(met).To(BeTrue(), "%#x has all the bits of one of %#x", got, alternatives)
			})
		}
	})
})

// requiredBits gives, for each bit field, the sets of bits of which it must hold one.
var requiredBits = []struct {
	param cl.Param
	anyOf func() []uint64
}{
	{cl.DEVICE_EXECUTION_CAPABILITIES, func() []uint64 { return []uint64{cl.EXEC_KERNEL} }},
	{cl.DEVICE_QUEUE_PROPERTIES, func() []uint64 { return []uint64{uint64(cl.QUEUE_PROFILING_ENABLE)} }},
	{cl.DEVICE_SINGLE_FP_CONFIG, func() []uint64 {
		if Dev.Embedded {
			return []uint64{cl.FP_ROUND_TO_ZERO, cl.FP_ROUND_TO_NEAREST}
		}
		return []uint64{cl.FP_ROUND_TO_NEAREST | cl.FP_INF_NAN}
	}},
	{cl.DEVICE_DOUBLE_FP_CONFIG, func() []uint64 {
		Require(Dev.Has("cl_khr_fp64"), "cl_khr_fp64")
		const always = cl.FP_FMA | cl.FP_ROUND_TO_NEAREST | cl.FP_INF_NAN | cl.FP_DENORM
		if Dev.Version.AtLeast(2, 0) {
			return []uint64{always}
		}
		return []uint64{always | cl.FP_ROUND_TO_ZERO | cl.FP_ROUND_TO_INF}
	}},
	{cl.DEVICE_HALF_FP_CONFIG, func() []uint64 {
		Require(Dev.Has("cl_khr_fp16"), "cl_khr_fp16")
		return []uint64{cl.FP_ROUND_TO_ZERO, cl.FP_ROUND_TO_NEAREST | cl.FP_INF_NAN}
	}},
	{cl.DEVICE_QUEUE_ON_DEVICE_PROPERTIES, func() []uint64 {
		Require(Dev.Version.AtLeast(2, 0) && hasDeviceQueues(), "on-device queues")
		return []uint64{uint64(cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE | cl.QUEUE_PROFILING_ENABLE)}
	}},
	{cl.DEVICE_SVM_CAPABILITIES, func() []uint64 {
		Require(Dev.Version.Major == 2, "OpenCL 2.x")
		return []uint64{cl.DEVICE_SVM_COARSE_GRAIN_BUFFER}
	}},
	{cl.DEVICE_ATOMIC_MEMORY_CAPABILITIES, func() []uint64 {
		RequireOpenCL(V30)
		return []uint64{cl.DEVICE_ATOMIC_ORDER_RELAXED | cl.DEVICE_ATOMIC_SCOPE_WORK_GROUP}
	}},
	{cl.DEVICE_ATOMIC_FENCE_CAPABILITIES, func() []uint64 {
		RequireOpenCL(V30)
		return []uint64{cl.DEVICE_ATOMIC_ORDER_RELAXED | cl.DEVICE_ATOMIC_ORDER_ACQ_REL | cl.DEVICE_ATOMIC_SCOPE_WORK_GROUP}
	}},
	{cl.DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES, func() []uint64 {
		Require(Dev.Has("cl_khr_integer_dot_product"), "cl_khr_integer_dot_product")
		return []uint64{cl.DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED}
	}},
}
