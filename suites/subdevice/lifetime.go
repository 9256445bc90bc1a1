package subdevice

import (
	"runtime"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

var _ = Describe("lifetime", rule.API("clReleaseDevice"), needs.OpenCL(1, 2), func() {
	It("leaves a root device's count at one", ID("root-count"), rule.API("clRetainDevice"), func() {
		counts := countsAfter(Dev.ID, CL.RetainDevice, CL.ReleaseDevice)

		Expect(counts).To(Equal([]int{1, 1, 1}), "CL_DEVICE_REFERENCE_COUNT at first, then after retain and release")
	})

	It("counts the references to a sub-device", ID("count"), rule.API("clRetainDevice"), needsCounts, func() {
		parts := split(Dev.ID, ByCounts(1, 1))

		counts := countsAfter(parts[0], CL.RetainDevice, CL.RetainDevice, CL.ReleaseDevice, CL.ReleaseDevice)

		Expect(counts).To(Equal([]int{1, 2, 3, 2, 1}), "CL_DEVICE_REFERENCE_COUNT when new, then after retain, retain, release, release")
		Expect(countOf(parts[1], cl.DEVICE_REFERENCE_COUNT)).To(Equal(1), "CL_DEVICE_REFERENCE_COUNT of its sibling")
	})

	It("keeps a released sub-device while a context and a queue use it", ID("released-in-use"), needsCounts, func() {
		part := Partition(Dev.ID, ByCounts(1))[0]
		session := NewSession(part)
		runtime.LockOSThread() // an allocator reuses a thread's own blocks first
		defer runtime.UnlockOSThread()

		OK(CL.ReleaseDevice(part))

		expectStillAllocated(part)
		expectComputing(session, part)
	})

	It("keeps a sub-device working after its parent's release", ID("parent-released"), needsCounts, func() {
		middle := Partition(Dev.ID, ByCounts(2))[0]
		Require(countOf(middle, cl.DEVICE_PARTITION_MAX_SUB_DEVICES) >= 2, "partitioning a sub-device")
		leaf := Partition(middle, ByCounts(1, 1))[1]

		OK(CL.ReleaseDevice(middle))

		expectComputing(NewSession(leaf), leaf)
	})
})

func countsAfter(device cl.Device, steps ...func(cl.Device) cl.Result) []int {
	counts := []int{countOf(device, cl.DEVICE_REFERENCE_COUNT)}
	for _, step := range steps {
		OK(step(device))
		counts = append(counts, countOf(device, cl.DEVICE_REFERENCE_COUNT))
	}
	return counts
}

// expectStillAllocated catches a device that was freed too early by its handle being given out again.
// That is a steadier sign than whatever its use would do next, and does no harm.
func expectStillAllocated(device cl.Device) {
	for range 4 {
		if slices.Contains(split(Dev.ID, ByCounts(1, 1)), device) {
			Abandon()
			Failf(results.WrongAnswer, "the sub-device was deleted while in use: a new one has its handle")
		}
	}
}
