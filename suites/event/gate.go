package event

import (
	"sync/atomic"
	"time"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// completed returns an event that is already complete.
func completed(s *Session) cl.Event {
	event := s.Gate()
	OpenGate(event)
	return event
}

func newQueue() cl.Queue { return Dev.NewQueue(Dev.ID, 0) }

var outOfOrder = Requirement("out-of-order queues", claimsOutOfOrder)

func claimsOutOfOrder(d *Device) bool {
	return Claimed[cl.QueueFlags](d, cl.DEVICE_QUEUE_PROPERTIES)&cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0
}

func newUnorderedQueue() cl.Queue {
	Require(claimsOutOfOrder(Dev), "out-of-order queues")
	return Dev.NewQueue(Dev.ID, cl.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
}

// queueKinds are the two orders of execution.
var queueKinds = []struct {
	name string
	make func() cl.Queue
}{{"in-order", newQueue}, {"out-of-order", newUnorderedQueue}}

// flushWaits reports whether clFlush waits for the gates of its commands, which nothing forbids.
// The specs do not flush behind a shut gate on such a driver.
func flushWaits() bool {
	if probed.done {
		return probed.flushWaits
	}
	queue, pending, gate := newQueue(), prepareWrite(), Dev.Gate()
	event := pending.enqueue(queue, gate)
	var returned atomic.Bool
	Parallel(2, func(thread int) {
		if thread == 0 {
			CL.Flush(queue)
			returned.Store(true)
			return
		}
		probed.flushWaits = !WithinNaps(500, returned.Load)
		CL.SetUserEventStatus(gate, cl.COMPLETE)
	})
	probed.done = true
	CL.WaitForEvents(1, []cl.Event{event})
	return probed.flushWaits
}

var probed struct{ done, flushWaits bool }

// tempt gives a driver the chance to run too early what the queues hold: it flushes them, and lets a later command
// in another queue go by. That command need not finish, as queues may share the hardware's.
func tempt(queues ...cl.Queue) {
	if flushWaits() {
		return
	}
	other := newQueue()
	witness := prepareWrite().enqueue(other)
	for _, queue := range append(queues, other) {
		OK(CL.Flush(queue))
	}
	time.Sleep(time.Millisecond)
	WithinNaps(50, func() bool { return StatusOf(witness) <= cl.COMPLETE })
}

// beHeldBack matches the event of a command that has not started.
func beHeldBack() *Matcher[cl.Event] {
	return NewMatcher(func(event cl.Event) *Mismatch {
		if status := StatusOf(event); status != cl.QUEUED && status != cl.SUBMITTED {
			return Mismatchf(results.WrongResult, "the command has started or ended, though what it must wait for has not")
		}
		return nil
	})
}

// beIncomplete is for markers and barriers, whose running may be taken to be their waiting.
func beIncomplete() *Matcher[cl.Event] {
	return NewMatcher(func(event cl.Event) *Mismatch {
		if StatusOf(event) <= cl.COMPLETE {
			return Mismatchf(results.WrongResult, "the command has ended, though what it must wait for has not")
		}
		return nil
	})
}

// A gated command is one that waits for a gate of its own.
type gated struct {
	sample
	gate, event cl.Event
}

func gatedWrite(queue cl.Queue) gated {
	g := gated{sample: prepareWrite(), gate: Dev.Gate()}
	g.event = g.enqueue(queue, g.gate)
	return g
}
