package event

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("user", rule.API("clCreateUserEvent"), needs.OpenCL(1, 1), func() {
	It("starts as submitted, in no queue", ID("new"), func() {
		Subcase("status", func() { Expect(StatusOf(Dev.Gate())).To(Equal(cl.SUBMITTED)) })
		Subcase("type", func() {
			Expect(Info[cl.Enum](CL.EventInfo(Dev.Gate(), cl.EVENT_COMMAND_TYPE))).To(Equal(cl.COMMAND_USER))
		})
		Subcase("queue", func() {
			queue := Poison[byte](cl.SizeOf[cl.Queue]())
			OK(CL.GetEventInfo(Dev.Gate(), cl.EVENT_COMMAND_QUEUE, len(queue), queue, nil))
			Expect(cl.View[cl.Queue](queue)[0] == 0).To(BeTrue(), "its queue is NULL")
		})
		Subcase("context", func() {
			ExpectHandle(CL.EventInfo(Dev.Gate(), cl.EVENT_CONTEXT), Dev.Context(), "its context")
		})
		Subcase("null-errcode", func() { OpenGate(Own(CL.WithNullErrcode().CreateUserEvent(Dev.Context()))) })
		LoaderRefuses("null-context", func() cl.Made[cl.Event] { return CL.CreateUserEvent(0) }, cl.INVALID_CONTEXT)
	})

	It("is set once, and only to complete or an error", ID("set-status"), rule.API("clSetUserEventStatus"), func() {
		Subcase("complete", func() { Expect(StatusOf(completed(&Dev.Session))).To(Equal(cl.COMPLETE)) })
		for _, status := range []cl.ExecStatus{cl.RUNNING, cl.SUBMITTED, cl.QUEUED, 77} {
			Subcase(Key("status=%d", status), func() {
				gate := Dev.Gate()
				Expect(CL.SetUserEventStatus(gate, status)).To(BeRefusedWith(cl.INVALID_VALUE))
				Expect(StatusOf(gate)).To(Equal(cl.SUBMITTED), "status after the refused call")
				OpenGate(gate)
			})
		}
		Refuses("twice", func() cl.Result { return CL.SetUserEventStatus(completed(&Dev.Session), cl.COMPLETE) }, cl.INVALID_OPERATION)
		Subcase("event-of-a-command", func() {
			event := prepareWrite().enqueue(Dev.Queue())
			Await(event)
			Expect(CL.SetUserEventStatus(event, cl.COMPLETE)).To(BeRefusedWith(cl.INVALID_EVENT))
		})
		LoaderRefuses("null-event", func() cl.Result { return CL.SetUserEventStatus(0, cl.COMPLETE) }, cl.INVALID_EVENT)
	})

	It("releases every command that waits for it", ID("many-waiters"), rule.API("clSetUserEventStatus"), func() {
		gate, queues := Dev.Gate(), Generate(4, func(int) cl.Queue { return newQueue() })
		writes := Generate(12, func(int) sample { return prepareWrite() })
		events := Generate(len(writes), func(i int) cl.Event { return writes[i].enqueue(queues[i%len(queues)], gate) })
		tempt(queues...)

		OpenGate(gate)

		for i, work := range writes {
			work.await(events[i])
		}
	})
})
