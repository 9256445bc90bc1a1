// Package context checks contexts and command-queues: each way to make one, their queries and errors, how long they
// live, and their use from several threads. A context costs a third of a second on a GPU, so each one that is made
// answers several questions.
package context

import (
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// maker is one of the two calls that make a context.
type maker struct {
	name string
	make func(api *cl.API, properties []cl.Property, notify cl.Notify) cl.Made[cl.Context]
}

var (
	fromList = maker{"from-list", func(api *cl.API, properties []cl.Property, notify cl.Notify) cl.Made[cl.Context] {
		defer cl.RestoreSignalHandlers()
		return api.CreateContext(properties, 1, Dev.Devices, notify)
	}}
	fromType = maker{"from-type", func(api *cl.API, properties []cl.Property, notify cl.Notify) cl.Made[cl.Context] {
		defer cl.RestoreSignalHandlers()
		return api.CreateContextFromType(properties, Dev.Type&^cl.DEVICE_TYPE_DEFAULT, notify)
	}}
	makers = []maker{fromList, fromType}
)

func ofDevices(devices ...cl.Device) cl.Made[cl.Context] {
	return CL.CreateContext(PlatformProperties(), len(devices), devices, cl.Notify{})
}

func ofType(kind cl.DeviceType) cl.Made[cl.Context] {
	return CL.CreateContextFromType(PlatformProperties(), kind, cl.Notify{})
}

// withPlatform returns a list of properties that names the platform, and then those.
func withPlatform(more ...cl.Property) []cl.Property {
	return slices.Concat([]cl.Property{cl.CONTEXT_PLATFORM, cl.Property(CL.Platform)}, more, []cl.Property{0})
}

// devicesOf asserts that both queries about a context's devices agree.
func devicesOf(context cl.Context) []cl.Device {
	devices := InfoList[cl.Device](CL.ContextInfo(context, cl.CONTEXT_DEVICES))
	if Dev.Version.AtLeast(1, 1) {
		Expect(int(Info[uint32](CL.ContextInfo(context, cl.CONTEXT_NUM_DEVICES)))).To(Equal(len(devices)), "CL_CONTEXT_NUM_DEVICES, against CL_CONTEXT_DEVICES")
	}
	return devices
}

// expectProperties compares a list without showing it, for it may hold the platform's address.
func expectProperties(query cl.Query, want []cl.Property) {
	if got := InfoList[cl.Property](query); !slices.Equal(got, want) {
		Failf(results.WrongAnswer, "%v is not the list that was given: it has %d entries, and that had %d", query.Param, len(got), len(want))
	}
}

// expectWorking sends some bytes through a queue and back.
func expectWorking(context cl.Context, queue cl.Queue) {
	sent, received := Noise(67), Poison[byte](67)
	buffer := Own(CL.CreateBuffer(context, cl.MEM_READ_WRITE, len(sent), nil))
	OK(CL.EnqueueWriteBuffer(queue, buffer, true, 0, len(sent), sent, 0, nil, nil))
	OK(CL.Finish(queue)) // a blocking write need not have ended, and the queue may be out of order
	OK(CL.EnqueueReadBuffer(queue, buffer, true, 0, len(received), received, 0, nil, nil))
	Expect(received).To(Hold(sent))
}

func expectWorkingOn(context cl.Context, device cl.Device) {
	expectWorking(context, Own(CL.CreateCommandQueue(context, device, 0)))
}

// expectCounting follows the count of an object that nothing else refers to through two retains and their releases.
func expectCounting[T Object](object T, count cl.Query, retain func(T) cl.Result) {
	counts := []uint32{Info[uint32](count)}
	for _, step := range []func(T) cl.Result{retain, retain, Release[T], Release[T]} {
		OK(step(object))
		counts = append(counts, Info[uint32](count))
	}
	Expect(counts).To(Equal([]uint32{1, 2, 3, 2, 1}), "%v when new, then after retain, retain, release, release", count.Param)
}
