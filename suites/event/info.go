package event

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func referencesTo(event cl.Event) uint32 {
	return Info[uint32](CL.EventInfo(event, cl.EVENT_REFERENCE_COUNT))
}

var _ = Describe("info", rule.API("clGetEventInfo"), needs.OpenCL(1, 1), func() {
	It("names the type of every kind of command", ID("command-type"), rule.API("event-command-type-table"), func() {
		forEachCommand(func(c command) {
			if c.kind == cl.COMMAND_SVM_MIGRATE_MEM {
				RequireOpenCL(3, 0) // which gave it a type
			}
			work := c.prepare()
			event := work.enqueue(newQueue())
			work.await(event)

			Expect(Info[cl.Enum](CL.EventInfo(event, cl.EVENT_COMMAND_TYPE)).String()).To(Equal(c.kind.String()))
		})
	})

	It("names the queue and context of every kind of command", ID("queue-and-context"), func() {
		forEachCommand(func(c command) {
			queue := newQueue()
			event := c.prepare().enqueue(queue)

			Expect(Info[cl.Queue](CL.EventInfo(event, cl.EVENT_COMMAND_QUEUE)) == queue).To(BeTrue(), "the event names its queue")
			Expect(Info[cl.Context](CL.EventInfo(event, cl.EVENT_CONTEXT)) == Dev.Context()).To(BeTrue(), "the event names its context")
		})
	})

	It("follows the protocol of sizes", ID("sizes"), func() {
		for _, param := range []cl.Param{cl.EVENT_COMMAND_QUEUE, cl.EVENT_CONTEXT} {
			Subcase(param.String(), func() { Expect(CL.EventInfo(prepareWrite().enqueue(Dev.Queue()), param)).To(AnswerWith[uintptr]()) })
		}
		for _, param := range []cl.Param{cl.EVENT_COMMAND_TYPE, cl.EVENT_COMMAND_EXECUTION_STATUS, cl.EVENT_REFERENCE_COUNT} {
			Subcase(param.String(), func() { Expect(CL.EventInfo(prepareWrite().enqueue(Dev.Queue()), param)).To(AnswerWith[uint32]()) })
		}
	})

	It("refuses an unknown name and a NULL event", ID("errors"), func() {
		Refuses("unknown-name", func() cl.Result { return Ask(CL.EventInfo(Dev.Gate(), NoSuchParam)) }, cl.INVALID_VALUE)
		LoaderRefuses("null-event", func() cl.Result { return Ask(CL.EventInfo(0, cl.EVENT_COMMAND_TYPE)) }, cl.INVALID_EVENT)
	})
})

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
			Expect(Info[cl.Context](CL.EventInfo(Dev.Gate(), cl.EVENT_CONTEXT)) == Dev.Context()).To(BeTrue(), "it names its context")
		})
		Subcase("null-errcode", func() { open(Own(CL.WithNullErrcode().CreateUserEvent(Dev.Context()))) })
		LoaderRefuses("null-context", func() cl.Made[cl.Event] { return CL.CreateUserEvent(0) }, cl.INVALID_CONTEXT)
	})

	It("is set once, and only to complete or an error", ID("set-status"), rule.API("clSetUserEventStatus"), func() {
		Subcase("complete", func() { Expect(StatusOf(completed(&Dev.Session))).To(Equal(cl.COMPLETE)) })
		for _, status := range []cl.ExecStatus{cl.RUNNING, cl.SUBMITTED, cl.QUEUED, 77} {
			Subcase(Key("status=%d", status), func() {
				gate := Dev.Gate()
				Expect(CL.SetUserEventStatus(gate, status)).To(BeRefusedWith(cl.INVALID_VALUE))
				Expect(StatusOf(gate)).To(Equal(cl.SUBMITTED), "status after the refused call")
				open(gate)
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

		open(gate)

		for i, work := range writes {
			work.await(events[i])
		}
	})
})

var _ = Describe("lifetime", rule.API("clReleaseEvent"), needs.OpenCL(1, 1), func() {
	It("counts references", ID("retain-release"), rule.API("clRetainEvent"), func() {
		Subcase("user-event", func() {
			event := Dev.Gate()
			before := referencesTo(event)
			OK(CL.RetainEvent(event))
			Expect(referencesTo(event)).To(Equal(before+1), "references after clRetainEvent")
			OK(CL.ReleaseEvent(event))
			Expect(referencesTo(event)).To(Equal(before), "references after clReleaseEvent")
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

			open(gate)
			second.await(event)
			first.verify()
		})
	})

	It("keeps a user event that is released as soon as it is set", ID("released-user-event"), func() {
		queue, work, gate := newQueue(), prepareWrite(), Must(CL.CreateUserEvent(Dev.Context()))
		event := work.enqueue(queue, gate)

		open(gate)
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
