package event

import (
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// claimsTimers is true of every 2.1 and 2.2 platform; 3.0 made the timers optional.
func claimsTimers(d *Device) bool {
	resolution, _ := cl.Value[uint64](d.API.PlatformInfo(d.API.Platform, cl.PLATFORM_HOST_TIMER_RESOLUTION))
	return resolution != 0 || !d.Version.AtLeast(3, 0)
}

func timers() (device, host uint64) {
	OK(CL.GetDeviceAndHostTimer(Dev.ID, &device, &host))
	return device, host
}

func hostTimer() (host uint64) {
	OK(CL.GetHostTimer(Dev.ID, &host))
	return host
}

var _ = Describe("timer", rule.API("clGetDeviceAndHostTimer"), needs.OpenCL(2, 1), func() {
	claimed := Requirement("device and host timers", claimsTimers)
	// The two clocks are only "reasonably" in step, so readings of one timebase may differ by this much.
	const tolerance = uint64(100 * time.Millisecond)

	It("counts nanoseconds", ID("unit"), claimed, func() {
		Subcase("host", func() { expectNanoseconds(hostTimer) })
		Subcase("paired-host", func() { expectNanoseconds(func() uint64 { _, host := timers(); return host }) })
		Subcase("paired-device", func() { expectNanoseconds(func() uint64 { device, _ := timers(); return device }) })
	})

	It("uses one timebase for the host, and one for the device and its events", ID("timebase"), claimed, func() {
		Subcase("host", func() {
			_, before := timers()
			between := hostTimer()
			_, after := timers()
			Expect(before <= between+tolerance && between <= after+tolerance).To(BeTrue(), "clGetHostTimer lies between two paired readings")
		})
		Subcase("device", func() {
			before, _ := timers()
			between := stamp(profiledWrite(newProfilingQueue()), cl.PROFILING_COMMAND_END)
			after, _ := timers()
			Expect(before <= between+tolerance && between <= after+tolerance).To(BeTrue(), "a command's end lies between two readings")
		})
	})

	It("refuses NULL", ID("errors"), claimed, func() {
		value := new(uint64)
		LoaderRefuses("host/null-device", func() cl.Result { return CL.GetHostTimer(0, value) }, cl.INVALID_DEVICE)
		Refuses("host/null-host", func() cl.Result { return CL.GetHostTimer(Dev.ID, nil) }, cl.INVALID_VALUE)
		LoaderRefuses("paired/null-device", func() cl.Result { return CL.GetDeviceAndHostTimer(0, value, value) }, cl.INVALID_DEVICE)
		Refuses("paired/null-host", func() cl.Result { return CL.GetDeviceAndHostTimer(Dev.ID, value, nil) }, cl.INVALID_VALUE)
		Refuses("paired/null-stamp", func() cl.Result { return CL.GetDeviceAndHostTimer(Dev.ID, nil, value) }, cl.INVALID_VALUE)
	})

	It("is refused where the platform does not claim it", ID("unclaimed"), func() {
		Require(!claimsTimers(Dev), "to lack timers")
		Refuses("host", func() cl.Result { return CL.GetHostTimer(Dev.ID, new(uint64)) }, cl.INVALID_OPERATION)
		Refuses("paired", func() cl.Result { return CL.GetDeviceAndHostTimer(Dev.ID, new(uint64), new(uint64)) }, cl.INVALID_OPERATION)
	})
})
