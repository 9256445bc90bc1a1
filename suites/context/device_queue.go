package context

import (
	"math"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func hasDeviceQueues() bool {
	return Info[cl.QueueFlags](Dev.Query(cl.DEVICE_QUEUE_ON_DEVICE_PROPERTIES)) != 0
}

func canReplaceDefault() bool {
	if !Dev.Version.AtLeast(3, 0) {
		return Dev.Version.AtLeast(2, 1)
	}
	return Info[uint64](Dev.Query(cl.DEVICE_DEVICE_ENQUEUE_CAPABILITIES))&cl.DEVICE_QUEUE_REPLACEABLE_DEFAULT != 0
}

// onDeviceIn leaves releasing to the subcase's end without adopting the queue, which the rig would try to finish.
func onDeviceIn(s *Session, flags cl.QueueFlags, more ...cl.Property) cl.Queue {
	queue := Must(CL.CreateCommandQueueWithProperties(s.Context(), s.ID, withFlags(onDevice|flags, more...)))
	Cleanup(func() { Release(queue) })
	return queue
}

func defaultQueueOf(s *Session) cl.Queue {
	return Info[cl.Queue](CL.CommandQueueInfo(s.Queue(), cl.QUEUE_DEVICE_DEFAULT))
}

var _ = Describe("device-queue", rule.API("CL_QUEUE_ON_DEVICE"), needs.OpenCL(2, 0), func() {
	sizeOf := func(queue cl.Queue) uint32 { return Info[uint32](CL.CommandQueueInfo(queue, cl.QUEUE_SIZE)) }
	largest := func() cl.Property { return cl.Property(Info[uint32](Dev.Query(cl.DEVICE_QUEUE_ON_DEVICE_MAX_SIZE))) }

	It("is refused by a device that claims none", ID("unsupported"), rule.API("opencl-3.0-backwards-compatibility"), needs.OpenCL(3, 0), func() {
		Require(!hasDeviceQueues(), "to lack on-device queues")
		Subcase("create", func() {
			Expect(queueWith(withFlags(onDevice))).To(BeRefusedIdeallyWith(cl.INVALID_QUEUE_PROPERTIES, cl.INVALID_VALUE))
		})
		Subcase("query-default", func() {
			Expect(CL.CommandQueueInfo(Dev.Queue(), cl.QUEUE_DEVICE_DEFAULT)).To(AnswerWith[cl.Queue]())
			Expect(defaultQueueOf(&Dev.Session) == 0).To(BeTrue(), "CL_QUEUE_DEVICE_DEFAULT is NULL")
		})
		Subcase("set-default", func() {
			Expect(CL.SetDefaultDeviceCommandQueue(Dev.Context(), Dev.ID, Dev.Queue())).To(BeRefusedWith(cl.INVALID_OPERATION, cl.INVALID_COMMAND_QUEUE))
		})
	})

	It("has the size asked for, up to the device's limit", ID("size"), rule.API("CL_QUEUE_SIZE"), func() {
		Require(hasDeviceQueues(), "on-device queues")
		Subcase("preferred", func() {
			queue := onDeviceIn(&Dev.Session, 0)

			expectQueueOf(queue, Dev.Context(), Dev.ID, onDevice)
			Expect(CL.CommandQueueInfo(queue, cl.QUEUE_SIZE)).To(AnswerWith[uint32]())
			Expect(sizeOf(queue)).To(Equal(Info[uint32](Dev.Query(cl.DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE))), "CL_QUEUE_SIZE")
		})
		Subcase("max", func() {
			Large()

			Expect(sizeOf(onDeviceIn(&Dev.Session, 0, cl.Property(cl.QUEUE_SIZE), largest()))).To(BeEquivalentTo(largest()), "CL_QUEUE_SIZE")
		})
		Subcase("max+1", func() {
			Require(largest() < math.MaxUint32, "a limit that a cl_uint can exceed")

			Expect(queueWith(withFlags(onDevice, cl.Property(cl.QUEUE_SIZE), largest()+1))).To(BeRefusedWith(cl.INVALID_VALUE, cl.INVALID_QUEUE_PROPERTIES))
		})
	})

	It("takes no commands from the host", ID("host-commands"), rule.API("clEnqueueReadBuffer"), func() {
		Require(hasDeviceQueues(), "on-device queues")
		queue, buffer := onDeviceIn(&Dev.Session, 0), Dev.Buffer(Noise(4))

		Expect(CL.EnqueueReadBuffer(queue, buffer.Mem, false, 0, 4, Host(Noise(4)), 0, nil, nil)).To(BeRefusedWith(cl.INVALID_COMMAND_QUEUE))
	})

	It("has one default in a context, which may be replaced", ID("default"), rule.API("clSetDefaultDeviceCommandQueue"), needs.OpenCL(2, 1), func() {
		Require(hasDeviceQueues(), "on-device queues")
		session := NewSession()
		if asked := Ask(CL.CommandQueueInfo(session.Queue(), cl.QUEUE_DEVICE_DEFAULT)); asked.Status != cl.SUCCESS {
			Varies("CL_QUEUE_DEVICE_DEFAULT gives %v until there is a default queue", asked.Status)
		}
		first := onDeviceIn(session, cl.QUEUE_ON_DEVICE_DEFAULT)

		Expect(onDeviceIn(session, cl.QUEUE_ON_DEVICE_DEFAULT) == first).To(BeTrue(), "asking again gives the same queue")
		Expect(defaultQueueOf(session) == first).To(BeTrue(), "CL_QUEUE_DEVICE_DEFAULT is that queue")

		if canReplaceDefault() && Info[uint32](Dev.Query(cl.DEVICE_MAX_ON_DEVICE_QUEUES)) > 1 {
			second := onDeviceIn(session, 0)
			OK(CL.SetDefaultDeviceCommandQueue(session.Context(), Dev.ID, second))
			Expect(defaultQueueOf(session) == second).To(BeTrue(), "CL_QUEUE_DEVICE_DEFAULT is the replacement")
		}
	})
})
