package context

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

const (
	profiling  = cl.QUEUE_PROFILING_ENABLE
	outOfOrder = cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
	onDevice   = cl.QUEUE_ON_DEVICE | outOfOrder
	// unknownFlag is used by no version or extension.
	unknownFlag cl.QueueFlags = 1 << 13
)

// queueMaker is one of the calls that make a queue. It skips the subcase where the device lacks the call.
type queueMaker struct {
	name string
	make func(context cl.Context, device cl.Device, flags cl.QueueFlags) cl.Made[cl.Queue]
}

var queueMakers = []queueMaker{
	{"flags", func(c cl.Context, d cl.Device, flags cl.QueueFlags) cl.Made[cl.Queue] {
		return CL.CreateCommandQueue(c, d, flags)
	}},
	{"properties", func(c cl.Context, d cl.Device, flags cl.QueueFlags) cl.Made[cl.Queue] {
		RequireOpenCL(V20)
		return CL.CreateCommandQueueWithProperties(c, d, withFlags(flags))
	}},
	{"khr", func(c cl.Context, d cl.Device, flags cl.QueueFlags) cl.Made[cl.Queue] {
		return ViaKHR("cl_khr_create_command_queue", "clCreateCommandQueueWithProperties").CreateCommandQueueWithProperties(c, d, withFlags(flags))
	}},
}

func withFlags(flags cl.QueueFlags, more ...cl.Property) []cl.Property {
	return slices.Concat([]cl.Property{cl.Property(cl.QUEUE_PROPERTIES), cl.Property(flags)}, more, []cl.Property{0})
}

func queueWith(properties []cl.Property) cl.Made[cl.Queue] {
	return CL.CreateCommandQueueWithProperties(Dev.Context(), Dev.ID, properties)
}

func flagsOf(queue cl.Queue) cl.QueueFlags {
	return Info[cl.QueueFlags](CL.CommandQueueInfo(queue, cl.QUEUE_PROPERTIES))
}

func expectQueueOf(queue cl.Queue, context cl.Context, device cl.Device, flags cl.QueueFlags) {
	ExpectHandle(CL.CommandQueueInfo(queue, cl.QUEUE_CONTEXT), context, "the queue's context")
	ExpectHandle(CL.CommandQueueInfo(queue, cl.QUEUE_DEVICE), device, "the queue's device")
	Expect(flagsOf(queue)).To(Equal(flags), "CL_QUEUE_PROPERTIES")
}

// expectProfiling asserts that the queue times its commands just if it was asked to.
func expectProfiling(queue cl.Queue, enabled bool) {
	buffer := Dev.Buffer(Noise(16))
	event := Enqueue(func(event *cl.Event) cl.Result {
		return CL.EnqueueWriteBuffer(queue, buffer.Mem, true, 0, 16, Noise(16), 0, nil, event)
	})
	Await(event)
	if asked := Ask(CL.EventProfilingInfo(event, cl.PROFILING_COMMAND_END)); enabled {
		OK(asked)
	} else {
		Expect(asked).To(BeRefusedWith(cl.PROFILING_INFO_NOT_AVAILABLE))
	}
}

var _ = Describe("queue", rule.API("clCreateCommandQueueWithProperties"), func() {
	It("has just the properties that the device claims, and reports them", ID("flags"), func() {
		for _, way := range queueMakers {
			for _, flags := range []struct {
				name string
				bits cl.QueueFlags
			}{{"none", 0}, {"profiling", profiling}, {"out-of-order", outOfOrder}, {"both", profiling | outOfOrder}} {
				Subcase(way.name+"/"+flags.name, func() {
					made := way.make(Dev.Context(), Dev.ID, flags.bits)

					if flags.bits&^Info[cl.QueueFlags](Dev.Query(cl.DEVICE_QUEUE_PROPERTIES)) != 0 {
						Expect(made).To(BeRefusedWith(cl.INVALID_QUEUE_PROPERTIES))
						return
					}
					queue := Own(made)
					expectQueueOf(queue, Dev.Context(), Dev.ID, flags.bits)
					expectWorking(Dev.Context(), queue)
				})
			}
		}
	})

	It("times its commands just when asked to", ID("profiling"), rule.API("CL_QUEUE_PROFILING_ENABLE"), func() {
		for _, way := range queueMakers {
			Subcase(way.name+"/on", func() { expectProfiling(Own(way.make(Dev.Context(), Dev.ID, profiling)), true) })
			Subcase(way.name+"/off", func() { expectProfiling(Own(way.make(Dev.Context(), Dev.ID, 0)), false) })
		}
	})

	It("is in order and untimed where no properties are given", ID("defaults"), needs.OpenCL(2, 0), func() {
		Subcase("null", func() { expectQueueOf(Own(queueWith(nil)), Dev.Context(), Dev.ID, 0) })
		Subcase("empty", func() { expectQueueOf(Own(queueWith([]cl.Property{0})), Dev.Context(), Dev.ID, 0) })
	})

	It("belongs to the device that it was made for", ID("second-device"), needs.TwoDevices, func() {
		both := NewSession(Dev.ID, Dev.Others[0])
		for _, way := range queueMakers {
			Subcase(way.name, func() {
				expectQueueOf(Own(way.make(both.Context(), Dev.Others[0], 0)), both.Context(), Dev.Others[0], 0)
			})
		}
	})

	It("refuses a NULL context, and a device that is not the context's", ID("bad-objects"), func() {
		for _, way := range queueMakers {
			Subcase(way.name+"/context=null", func() {
				LoaderChecksThis()
				Expect(way.make(0, Dev.ID, 0)).To(BeRefusedIdeallyWith(cl.INVALID_CONTEXT, cl.INVALID_DEVICE))
			})
			Subcase(way.name+"/device=null", func() { Expect(way.make(Dev.Context(), 0, 0)).To(BeRefusedWith(cl.INVALID_DEVICE)) })
			Subcase(way.name+"/device=foreign", func() {
				Require(len(Dev.Others) > 0, "a second device on its platform")

				Expect(way.make(Dev.Context(), Dev.Others[0], 0)).To(BeRefusedWith(cl.INVALID_DEVICE))
			})
		}
	})

	It("refuses a flag that does not exist", ID("unknown-flag"), func() {
		for _, way := range queueMakers {
			Subcase(way.name, func() {
				Expect(way.make(Dev.Context(), Dev.ID, unknownFlag)).To(BeRefusedIdeallyWith(cl.INVALID_VALUE, cl.INVALID_QUEUE_PROPERTIES))
			})
		}
	})

	It("refuses an unknown property, and those of a device queue on their own", ID("invalid-properties"), needs.OpenCL(2, 0), func() {
		Subcase("unknown-name", func() {
			Expect(queueWith([]cl.Property{unknownProperty, 1, 0})).To(BeRefusedIdeallyWith(cl.INVALID_VALUE, cl.INVALID_QUEUE_PROPERTIES))
		})
		for _, list := range []struct {
			name       string
			properties []cl.Property
		}{
			{"on-device-in-order", withFlags(cl.QUEUE_ON_DEVICE)},
			{"default-on-host", withFlags(cl.QUEUE_ON_DEVICE_DEFAULT)},
			{"size-on-host", withFlags(0, cl.Property(cl.QUEUE_SIZE), 16<<10)},
		} {
			Subcase(list.name, func() {
				Expect(queueWith(list.properties)).To(BeRefusedWith(cl.INVALID_VALUE, cl.INVALID_QUEUE_PROPERTIES))
			})
		}
	})

	It("changes a property, or says that it cannot", ID("set-property"), rule.API("clSetCommandQueueProperty"), func() {
		if !CL.Has("clSetCommandQueueProperty") && Dev.Version.AtLeast(1, 1) {
			Unsupported("clSetCommandQueueProperty")
		}
		queue, before := Dev.NewQueue(Dev.ID, 0), unknownFlag

		result := CL.SetCommandQueueProperty(queue, profiling, true, &before)

		if result.Status != cl.SUCCESS && Dev.Version.AtLeast(1, 1) { // from 1.1 on, any error will do
			Expect(flagsOf(queue)).To(BeZero(), "CL_QUEUE_PROPERTIES after the refusal")
			return
		}
		OK(result)
		if Dev.Version.AtLeast(1, 1) && !Dev.Version.AtLeast(3, 0) && flagsOf(queue) == 0 { // those versions do not describe the call
			Varies("clSetCommandQueueProperty succeeds and changes nothing")
			return
		}
		Expect(flagsOf(queue)).To(Equal(profiling), "CL_QUEUE_PROPERTIES")
		Expect(before).To(BeZero(), "old_properties")
	})

	It("counts its references", ID("reference-count"), rule.API("clRetainCommandQueue"), func() {
		queue := Dev.NewQueue(Dev.ID, 0)

		expectCounting(queue, CL.CommandQueueInfo(queue, cl.QUEUE_REFERENCE_COUNT), CL.RetainCommandQueue)
		expectWorking(Dev.Context(), queue)
	})

	It("finishes its commands after its last release", ID("released-with-commands"), rule.API("clReleaseCommandQueue"), func() {
		queue, sent := Must(CL.CreateCommandQueue(Dev.Context(), Dev.ID, 0)), Host(Noise(4099))
		first, second := Dev.Buffer(Noise(len(sent))), Dev.Buffer(Noise(len(sent)))
		OK(CL.EnqueueWriteBuffer(queue, first.Mem, false, 0, len(sent), sent, 0, nil, nil))
		copied := Enqueue(func(event *cl.Event) cl.Result {
			return CL.EnqueueCopyBuffer(queue, first.Mem, second.Mem, 0, 0, len(sent), 0, nil, event)
		})

		OK(CL.ReleaseCommandQueue(queue))

		Await(copied)
		Expect(second).To(Hold(sent))
	})

	It("can be one of many in a context", ID("many"), rule.API("clCreateCommandQueue"), func() {
		Large()
		for _, queue := range Generate(ByTier(17, 65), func(int) cl.Queue { return Dev.NewQueue(Dev.ID, 0) }) {
			expectWorking(Dev.Context(), queue)
		}
	})
})
