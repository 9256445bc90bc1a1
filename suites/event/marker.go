package event

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// inBothOrders runs a subcase on an in-order and on an out-of-order queue.
func inBothOrders(body func(cl.Queue)) {
	for _, kind := range queueKinds {
		Subcase(kind.name, func() { body(kind.make()) })
	}
}

// expectToWaitForAll enqueues two gated writes and then the command, which must outlast both.
func expectToWaitForAll(queue cl.Queue, enqueue func() cl.Event) {
	first, second := gatedWrite(queue), gatedWrite(queue)
	event := enqueue()

	OpenGate(second.gate)
	tempt(queue)
	Expect(event).To(beIncomplete())

	OpenGate(first.gate)
	Await(event)
	Expect(StatusOf(first.event)).To(Equal(cl.COMPLETE), "status of the first command")
	Expect(StatusOf(second.event)).To(Equal(cl.COMPLETE), "status of the second command")
}

// expectToHoldLaterCommands has enqueue put something that depends on the gate before two writes.
func expectToHoldLaterCommands(queue cl.Queue, enqueue func(gate cl.Event)) {
	gate, next, last := Dev.Gate(), prepareWrite(), prepareWrite()
	enqueue(gate)
	nextEvent, lastEvent := next.enqueue(queue), last.enqueue(queue)

	tempt(queue)
	Expect(nextEvent).To(beHeldBack())
	Expect(lastEvent).To(beHeldBack())

	OpenGate(gate)
	next.await(nextEvent)
	last.await(lastEvent)
}

var _ = Describe("marker", rule.API("clEnqueueMarkerWithWaitList"), needs.OpenCL(1, 2), func() {
	It("waits for all earlier commands when it has no list", ID("without-list"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToWaitForAll(queue, func() cl.Event { return prepareMarker().enqueue(queue) })
		})
	})

	It("completes in an empty queue, and needs no event", ID("empty-queue"), func() {
		inBothOrders(func(queue cl.Queue) {
			OK(CL.EnqueueMarkerWithWaitList(queue, 0, nil, nil))
			Await(prepareMarker().enqueue(queue))
		})
	})
})

var _ = Describe("barrier", rule.API("clEnqueueBarrierWithWaitList"), needs.OpenCL(1, 2), func() {
	It("waits for all earlier commands when it has no list", ID("without-list"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToWaitForAll(queue, func() cl.Event { return prepareBarrier().enqueue(queue) })
		})
	})

	It("holds later commands until the earlier ones complete", ID("holds-for-commands"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToHoldLaterCommands(queue, func(gate cl.Event) {
				prepareWrite().enqueue(queue, gate)
				OK(CL.EnqueueBarrierWithWaitList(queue, 0, nil, nil))
			})
		})
	})

	It("holds later commands until its list completes", ID("holds-for-list"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToHoldLaterCommands(queue, func(gate cl.Event) { prepareBarrier().enqueue(queue, gate) })
		})
	})

	It("still holds them after a second barrier whose list is complete", ID("two-barriers"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToHoldLaterCommands(queue, func(gate cl.Event) {
				prepareBarrier().enqueue(queue, gate)
				prepareBarrier().enqueue(queue, completed(&Dev.Session))
			})
		})
	})
})

// OpenCL 1.2 deprecated these calls, and no version has removed them.
var _ = Describe("deprecated", needs.OpenCL(1, 1), func() {
	It("has clEnqueueMarker wait for all earlier commands", ID("marker"), rule.API("clEnqueueMarker"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToWaitForAll(queue, func() cl.Event {
				event := Enqueue(func(e *cl.Event) cl.Result { return CL.EnqueueMarker(queue, e) })
				Expect(Info[cl.Enum](CL.EventInfo(event, cl.EVENT_COMMAND_TYPE))).To(Equal(cl.COMMAND_MARKER), "command type")
				return event
			})
		})
	})

	It("has clEnqueueMarker refuse NULL", ID("marker-errors"), rule.API("clEnqueueMarker"), func() {
		Refuses("null-event", func() cl.Result { return CL.EnqueueMarker(newQueue(), nil) }, cl.INVALID_VALUE)
		LoaderRefuses("null-queue", func() cl.Result { return CL.EnqueueMarker(0, new(cl.Event)) }, cl.INVALID_COMMAND_QUEUE)
	})

	It("has clEnqueueBarrier hold later commands", ID("barrier"), rule.API("clEnqueueBarrier"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToHoldLaterCommands(queue, func(gate cl.Event) {
				prepareWrite().enqueue(queue, gate)
				OK(CL.EnqueueBarrier(queue))
			})
		})
		LoaderRefuses("null-queue", func() cl.Result { return CL.EnqueueBarrier(0) }, cl.INVALID_COMMAND_QUEUE)
	})

	It("has clEnqueueWaitForEvents hold later commands", ID("wait-for-events"), rule.API("clEnqueueWaitForEvents"), func() {
		inBothOrders(func(queue cl.Queue) {
			expectToHoldLaterCommands(queue, func(gate cl.Event) { OK(CL.EnqueueWaitForEvents(queue, 1, []cl.Event{gate})) })
		})
	})

	It("has clEnqueueWaitForEvents refuse a bad list", ID("wait-for-events-errors"), rule.API("clEnqueueWaitForEvents"), func() {
		Refuses("no-events", func() cl.Result { return CL.EnqueueWaitForEvents(newQueue(), 0, nil) }, cl.INVALID_VALUE)
		Refuses("foreign-event", func() cl.Result { return CL.EnqueueWaitForEvents(newQueue(), 1, []cl.Event{completed(Foreign())}) }, cl.INVALID_CONTEXT)
	})
})
