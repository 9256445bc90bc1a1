package event

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// A watch is a callback on one event, and the calls that it has had.
type watch struct {
	event cl.Event
	calls Inbox[notice]
}

type notice struct {
	event  cl.Event
	status cl.ExecStatus
}

func watchFor(event cl.Event, status cl.ExecStatus) *watch {
	w := &watch{event: event}
	OK(CL.SetEventCallback(event, status, cl.OnEvent(func(e cl.Event, s cl.ExecStatus) { w.calls.Add(notice{e, s}) })))
	return w
}

// status asserts that the callback comes once, for its own event, and returns what it was told.
// The one deadline of a callback is its event's destruction, so release the event first.
func (w *watch) status() cl.ExecStatus {
	calls := w.calls.Wait(1)
	Expect(len(calls)).To(Equal(1), "calls of the callback")
	Expect(calls[0].event == w.event).To(BeTrue(), "the callback is given its event")
	return calls[0].status
}

// A subject is a user event, or a command in a queue of its own behind a gate. The spec ends it with finish and release.
type subject struct {
	event, gate cl.Event
	queue       cl.Queue
}

// userEvent stands for the one kind of event that has no command.
var userEvent = command{name: "user-event"}

func newSubject(c command) subject {
	if c.prepare == nil {
		event := Must(CL.CreateUserEvent(Dev.Context()))
		return subject{event: event, gate: event}
	}
	work := c.prepare()
	s := subject{gate: Dev.Gate(), queue: newQueue()}
	OK(work.call(s.queue, 1, []cl.Event{s.gate}, &s.event))
	return s
}

// finish lets the event complete, and makes no call on it unless it is its own gate.
func (s subject) finish() {
	OpenGate(s.gate)
	if s.queue != 0 {
		OK(CL.Finish(s.queue))
	}
}

func (s subject) release() { OK(CL.ReleaseEvent(s.event)) }

// forEachStatus runs a subcase for each status that can have a callback, on a few kinds of event.
func forEachStatus(body func(subject, cl.ExecStatus)) {
	for _, c := range []command{userEvent, write, launch, marker} {
		for _, status := range []cl.ExecStatus{cl.SUBMITTED, cl.RUNNING, cl.COMPLETE} {
			Subcase(Key("%s/%v", c.name, status), func() {
				if status != cl.COMPLETE {
					RequireOpenCL(V12)
				}
				body(newSubject(c), status)
			})
		}
	}
}

func expectStatus(w *watch, registered cl.ExecStatus) {
	if Dev.Version.AtLeast(2, 0) {
		Expect(w.status().String()).To(Equal(registered.String()), "status given to the callback")
		return
	}
	// The text before 2.0 also allows the status that the event has reached.
	Expect(w.status()).To(And(BeNumerically("<=", registered), BeNumerically(">=", cl.COMPLETE)), "status given to the callback")
}

var _ = Describe("callback", rule.API("clSetEventCallback"), needs.OpenCL(1, 1), func() {
	It("is called once for its status, and not before", ID("registered-early"), func() {
		forEachStatus(func(s subject, status cl.ExecStatus) {
			w := watchFor(s.event, status)
			if s.queue != 0 {
				tempt(s.queue)
			}
			if status != cl.SUBMITTED {
				Expect(len(w.calls.Now())).To(BeZero(), "calls before the command could start")
			}

			s.finish()
			s.release()

			expectStatus(w, status)
		})
	})

	It("is called when its status is already past", ID("registered-late"), func() {
		forEachStatus(func(s subject, status cl.ExecStatus) {
			s.finish()

			w := watchFor(s.event, status)
			s.release()

			expectStatus(w, status)
		})
	})

	It("is called at the completion of every kind of command", ID("every-command"), func() {
		forEachCommand(func(c command) {
			s := newSubject(c)
			w := watchFor(s.event, cl.COMPLETE)

			s.finish()
			s.release()

			expectStatus(w, cl.COMPLETE)
		})
	})

	It("is called beside the event's other callbacks, with its own data", ID("several"), func() {
		for _, c := range []command{userEvent, write} {
			Subcase(c.name, func() {
				s := newSubject(c)
				watches := Generate(20, func(int) *watch { return watchFor(s.event, cl.COMPLETE) })

				s.finish()
				s.release()

				for _, w := range watches {
					expectStatus(w, cl.COMPLETE)
				}
			})
		}
	})

	It("is called though its event was released before the command ran", ID("released-event"), func() {
		s := newSubject(write)
		w := watchFor(s.event, cl.COMPLETE)

		s.release()
		s.finish()

		expectStatus(w, cl.COMPLETE)
	})

	It("is called after a flush, with no wait", ID("without-waiting"), func() {
		s := newSubject(write)
		w := watchFor(s.event, cl.COMPLETE)

		s.release()
		OpenGate(s.gate)
		OK(CL.Flush(s.queue))

		expectStatus(w, cl.COMPLETE)
	})

	It("sees the data of a completed read", ID("sees-data"), func() {
		from, to, _ := toHost()
		s := newSubject(command{prepare: func() sample {
			return sample{call: func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
				return CL.EnqueueReadBuffer(q, from.Mem, false, 0, size, to, n, list, e)
			}}
		}})

		seen := inCallback(s, func() []byte { return slices.Clone(to) })

		Expect(seen).To(Hold(from.Initial))
	})

	It("refuses what cannot be registered", ID("errors"), func() {
		ignore := cl.OnEvent(func(cl.Event, cl.ExecStatus) {})
		for _, status := range []cl.ExecStatus{cl.QUEUED, -1, 77} {
			Subcase(Key("status=%d", status), func() {
				Expect(CL.SetEventCallback(Dev.Gate(), status, ignore)).To(BeRefusedWith(cl.INVALID_VALUE))
			})
		}
		Subcase("null-function", func() {
			// Never completed, so that a driver that takes NULL does not go on to call it.
			event := Must(CL.CreateUserEvent(Dev.Context()))
			Expect(CL.SetEventCallback(event, cl.COMPLETE, cl.Notify{})).To(BeRefusedWith(cl.INVALID_VALUE))
			OpenGate(Adopt(event))
		})
		LoaderRefuses("null-event", func() cl.Result { return CL.SetEventCallback(0, cl.COMPLETE, ignore) }, cl.INVALID_EVENT)
	})
})
