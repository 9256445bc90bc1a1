package event

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// inCallback completes and releases the subject, and returns what body gave when it ran as its callback.
// body must not assert.
func inCallback[T any](s subject, body func() T) T {
	var answers Inbox[T]
	OK(CL.SetEventCallback(s.event, cl.COMPLETE, cl.OnEvent(func(cl.Event, cl.ExecStatus) { answers.Add(body()) })))
	s.finish()
	// body may use the event, so it is released only as a last resort.
	if len(answers.Wait(1)) == 0 {
		s.release()
	} else {
		Adopt(s.event)
	}
	got := answers.Wait(1)
	Expect(len(got)).To(Equal(1), "calls of the callback that returned")
	return got[0]
}

func forUserEventAndCommand(body func(subject)) {
	for _, c := range []command{userEvent, write} {
		Subcase(c.name, func() { body(newSubject(c)) })
	}
}

// A callback may make any call that does not block.
var _ = Describe("in-callback", rule.API("clSetEventCallback"), needs.OpenCL(1, 1), func() {
	It("can query its own event, which is complete", ID("query"), func() {
		forUserEventAndCommand(func(s subject) {
			status := Poison[byte](4)

			OK(inCallback(s, func() cl.Result { return CL.GetEventInfo(s.event, cl.EVENT_COMMAND_EXECUTION_STATUS, 4, status, nil) }))

			Expect(cl.View[cl.ExecStatus](status)[0].String()).To(Equal(cl.COMPLETE.String()), "status seen from the callback")
		})
	})

	It("can open a gate for another queue", ID("set-user-event"), func() {
		forUserEventAndCommand(func(s subject) {
			held := gatedWrite(newQueue())

			OK(inCallback(s, func() cl.Result { return CL.SetUserEventStatus(held.gate, cl.COMPLETE) }))

			held.await(held.event)
		})
	})

	It("can enqueue and flush a command", ID("enqueue"), func() {
		enqueues := func(s subject, queue cl.Queue) {
			work := prepareWrite()
			var event cl.Event

			calls := inCallback(s, func() [2]cl.Result { return [2]cl.Result{work.call(queue, 0, nil, &event), CL.Flush(queue)} })

			OK(calls[0])
			OK(calls[1])
			work.await(Adopt(event))
		}
		forUserEventAndCommand(func(s subject) { enqueues(s, newQueue()) })
		Subcase("same-queue", func() {
			s := newSubject(write)
			enqueues(s, s.queue)
		})
	})

	It("can register another callback on its own event", ID("register"), func() {
		s := newSubject(write)
		var calls Inbox[cl.ExecStatus]
		second := cl.OnEvent(func(_ cl.Event, status cl.ExecStatus) { calls.Add(status) })

		OK(inCallback(s, func() cl.Result { return CL.SetEventCallback(s.event, cl.COMPLETE, second) }))

		if len(calls.Wait(1)) == 0 {
			Varies("the second callback has not run while the event is alive")
		}
	})

	It("can release the last reference to its command's event", ID("release-command-event"), rule.API("clReleaseEvent"), func() {
		const rounds = 20
		var releases Inbox[cl.Result]
		release := cl.OnEvent(func(event cl.Event, _ cl.ExecStatus) { releases.Add(CL.ReleaseEvent(event)) })
		for range rounds {
			s := newSubject(write)
			OK(CL.SetEventCallback(s.event, cl.COMPLETE, release))
			s.finish()
		}

		done := releases.Wait(rounds)
		Expect(len(done)).To(Equal(rounds), "calls of the callback")
		for _, result := range done {
			OK(result)
		}
	})

	// Dropping the last reference here would end the event during clSetUserEventStatus, which the specification neither
	// allows nor forbids. So the spec keeps one, and looks at whether anything else would have kept the event alive.
	It("can release a reference to its user event", ID("release-user-event"), rule.API("clReleaseEvent"), func() {
		s := newSubject(userEvent)
		OK(CL.RetainEvent(s.event))
		var left uint32

		OK(inCallback(s, func() cl.Result {
			result := CL.ReleaseEvent(s.event)
			left, _ = cl.Value[uint32](CL.EventInfo(s.event, cl.EVENT_REFERENCE_COUNT))
			return result
		}))

		if left == 1 {
			Varies("the driver shows no reference of its own during the callback")
		}
	})
})
