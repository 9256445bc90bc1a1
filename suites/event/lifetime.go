package event

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("lifetime", rule.API("clReleaseEvent"), needs.OpenCL(1, 1), func() {
	It("counts references", ID("retain-release"), rule.API("clRetainEvent"), func() {
		Subcase("user-event", func() {
			event := Dev.Gate()
			ExpectCounted(event, CL.EventInfo(event, cl.EVENT_REFERENCE_COUNT), CL.RetainEvent)
		})
		LoaderRefuses("retain-null", func() cl.Result { return CL.RetainEvent(0) }, cl.INVALID_EVENT)
		LoaderRefuses("release-null", func() cl.Result { return CL.ReleaseEvent(0) }, cl.INVALID_EVENT)
	})

	It("keeps a released event for the command that waits for it", ID("released-while-awaited"), func() {
		inBothOrders(func(queue cl.Queue) {
			gate, first, second := Dev.Gate(), prepareWrite(), prepareWrite()
			var link cl.Event
			OK(first.call(queue, 1, []cl.Event{gate}, &link))
			event := second.enqueue(queue, link)

			OK(CL.ReleaseEvent(link))
			tempt(queue)
			Expect(event).To(beHeldBack())

			OpenGate(gate)
			second.await(event)
			first.verify()
		})
	})

	It("keeps a user event that is released as soon as it is set", ID("released-user-event"), func() {
		queue, work, gate := newQueue(), prepareWrite(), Must(CL.CreateUserEvent(Dev.Context()))
		event := work.enqueue(queue, gate)

		OpenGate(gate)
		OK(CL.ReleaseEvent(gate))

		work.await(event)
	})

	It("runs the commands of a released queue", ID("released-queue"), rule.API("clReleaseCommandQueue"), func() {
		work, queue := prepareWrite(), Must(CL.CreateCommandQueue(Dev.Context(), Dev.ID, 0))
		event := work.enqueue(queue)

		OK(CL.ReleaseCommandQueue(queue))

		work.await(event)
	})
})
