package event

import (
	"bytes"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

const failure = cl.ExecStatus(cl.INVALID_OPERATION)

func fail(event cl.Event) { OK(CL.SetUserEventStatus(event, failure)) }

// Once a command has been terminated, what calls on its context do is up to the driver. So those specs have a
// context each, and accuse only by what can be seen without a call: host memory and callbacks.
var _ = Describe("failed", rule.API("clSetUserEventStatus"), needs.OpenCL(1, 1), func() {
	It("reports a failed user event that no command waits for", ID("user-event"), func() {
		s := NewSession()
		failed := func() cl.Event {
			event := s.Gate()
			fail(event)
			return event
		}
		Subcase("status", func() { Expect(StatusOf(failed())).To(BeNumerically("<", 0), "execution status") })
		Refuses("set-again", func() cl.Result { return CL.SetUserEventStatus(failed(), cl.COMPLETE) }, cl.INVALID_OPERATION)
		Refuses("wait", func() cl.Result { return CL.WaitForEvents(1, []cl.Event{failed()}) }, cl.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
		Subcase("wait-among-complete", func() {
			list := []cl.Event{completed(s), failed(), completed(s)}
			Expect(CL.WaitForEvents(3, list)).To(BeRefusedWith(cl.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST))
		})
	})

	It("gives the error to the completion callback of a failed user event", ID("callback"), rule.API("clSetEventCallback"), func() {
		s := NewSession()
		expectError := func(w *watch) {
			OK(CL.ReleaseEvent(w.event))
			Expect(w.status()).To(BeNumerically("<", 0), "status given to the callback")
		}
		Subcase("registered-early", func() {
			w := watchFor(Must(CL.CreateUserEvent(s.Context())), cl.COMPLETE)
			fail(w.event)
			expectError(w)
		})
		Subcase("registered-late", func() {
			event := Must(CL.CreateUserEvent(s.Context()))
			fail(event)
			expectError(watchFor(event, cl.COMPLETE))
		})
	})

	It("terminates the commands that wait for it", ID("dependent-commands"), func() {
		s := NewSession()
		gate, from, other := s.Gate(), s.Buffer(Noise(size)), s.NewQueue(s.ID, 0)
		read := func(queue cl.Queue, after cl.Event) (cl.Event, []byte) {
			to := Host(Poison[byte](size))
			return Enqueue(func(e *cl.Event) cl.Result {
				return CL.EnqueueReadBuffer(queue, from.Mem, false, 0, size, to, 1, []cl.Event{after}, e)
			}), to
		}
		direct, directData := read(s.Queue(), gate)
		indirect, indirectData := read(other, direct)
		w := watchFor(direct, cl.COMPLETE)
		tempt(s.Queue(), other)

		Abandon()
		fail(gate)

		recordFate("the waiting command", direct, s.Queue())
		recordFate("the command that waits for that one", indirect, other)
		if !bytes.Equal(indirectData, Poison[byte](size)) {
			Varies("the command that waits for that one runs")
		}
		Expect(directData).To(Hold(Poison[byte](size)), "memory that the terminated read must leave alone")
		if calls := w.calls.Wait(1); len(calls) == 0 {
			Varies("the waiting command's callback has not run while its event is alive")
		} else {
			Expect(calls[0].status).To(BeNumerically("<", 0), "status given to the terminated command's callback")
		}
	})

	It("records what a blocking read does whose list holds a failed event", ID("blocking-read"), rule.API("clEnqueueReadBuffer"), func() {
		s := NewSession()
		gate, from, to := s.Gate(), s.Buffer(Noise(size)), Host(Poison[byte](size))

		Abandon()
		fail(gate)

		result, returned := aside(func() cl.Result {
			return CL.EnqueueReadBuffer(s.Queue(), from.Mem, true, 0, size, to, 1, []cl.Event{gate}, nil)
		})
		switch {
		case !returned:
			Varies("the read does not return")
		case result.Status != cl.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
			Varies("the read returns %v", result.Status)
		}
	})
})

// aside makes a call that may legally never return on a thread that can be left behind.
func aside(call func() cl.Result) (result cl.Result, returned bool) {
	var outcomes Inbox[cl.Result]
	go func() { outcomes.Add(call()) }()
	if got := outcomes.Wait(1); len(got) > 0 {
		return got[0], true
	}
	return cl.Result{}, false
}

// recordFate records what becomes of a command after a failure, unless it is reported as terminated.
func recordFate(name string, event cl.Event, queue cl.Queue) {
	aside(func() cl.Result { return CL.Flush(queue) })
	var status cl.ExecStatus
	var err error
	Soon(func() bool {
		status, err = cl.Value[cl.ExecStatus](CL.EventInfo(event, cl.EVENT_COMMAND_EXECUTION_STATUS))
		return err != nil || status <= cl.COMPLETE
	})
	switch {
	case err != nil:
		Varies("%s cannot be queried", name)
	case status == cl.COMPLETE:
		Varies("%s is reported as complete", name)
	case status > cl.COMPLETE:
		Varies("%s never ends", name)
	}
}
