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
	"github.com/clconform/clconform/kernels"
	"github.com/clconform/clconform/results"
)

// groupings are the ways to put sub-devices in a context.
var groupings = []struct {
	name    string
	devices func() []cl.Device
}{
	{"one", func() []cl.Device { return Siblings()[1:] }},
	{"siblings", Siblings},
	{"with-parent", func() []cl.Device { return []cl.Device{Siblings()[0], Dev.ID} }},
}

var _ = Describe("use", rule.API("clCreateSubDevices"), needsCounts, func() {
	It("lists sub-devices as themselves in a context and its programs", ID("listed"), rule.API("CL_CONTEXT_DEVICES"), func() {
		for _, group := range groupings {
			Subcase(group.name+"/context", func() {
				session := NewSession(group.devices()...)

				Expect(InfoList[cl.Device](CL.ContextInfo(session.Context(), cl.CONTEXT_DEVICES))).To(BeTheDevices(session.Devices...))
				Expect(Info[uint32](CL.ContextInfo(session.Context(), cl.CONTEXT_NUM_DEVICES))).To(BeEquivalentTo(len(session.Devices)), "CL_CONTEXT_NUM_DEVICES")
			})
			Subcase(group.name+"/program", func() {
				session := NewSession(group.devices()...)
				program := Own(CL.CreateProgramWithSource(session.Context(), 1, []string{kernels.Source("subdevice/tag.cl")}, nil))

				Expect(InfoList[cl.Device](CL.ProgramInfo(program, cl.PROGRAM_DEVICES))).To(BeTheDevices(session.Devices...))
			})
		}
	})

	It("gives a queue the sub-device that it was made for", ID("queue-device"), rule.API("CL_QUEUE_DEVICE"), func() {
		session := NewSession(Siblings()...)

		for _, device := range session.Devices {
			queue := session.NewQueue(device, 0)
			Expect([]cl.Device{Info[cl.Device](CL.CommandQueueInfo(queue, cl.QUEUE_DEVICE))}).To(BeTheDevices(device))
		}
	})

	It("runs kernels on each device of such a context, on the same data", ID("kernels"), func() {
		for _, group := range groupings {
			Subcase(group.name, func() {
				session := NewSession(group.devices()...)

				expectComputing(session, slices.Concat(session.Devices, session.Devices)...)
			})
		}
	})

	It("makes no queue on a relative of the context's device", ID("queue-on-relative"), rule.API("clCreateCommandQueue"), func() {
		refused := func(context cl.Context, device cl.Device) {
			made := CL.CreateCommandQueue(context, device, 0)
			if made.Status == cl.SUCCESS {
				Own(made)
			}
			Expect(made).To(BeRefusedWith(cl.INVALID_DEVICE))
		}
		Subcase("child", func() { refused(Dev.Context(), Siblings()[0]) })
		Subcase("sibling", func() { refused(NewSession(Siblings()[0]).Context(), Siblings()[1]) })
		Subcase("parent", func() { refused(NewSession(Siblings()[0]).Context(), Dev.ID) })
	})
})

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
