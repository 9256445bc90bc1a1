package event

import (
	"sync/atomic"

	transfer "github.com/clconform/clconform/internal/rig/command"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

// expectToBlock asserts that the call succeeds, and not before another thread has opened the gate.
func expectToBlock(gate cl.Event, call func() cl.Result) {
	var opened, returned atomic.Bool
	Parallel(2, func(thread int) {
		if thread == 1 {
			WithinNaps(10, returned.Load)
			opened.Store(!returned.Load())
			OpenGate(gate)
			return
		}
		result := call()
		early := !opened.Load()
		returned.Store(true)
		OK(result)
		if early {
			Failf(results.WrongResult, "%s returned while what it must wait for had not completed", result.Call.Function.Name)
		}
	})
}

var _ = Describe("wait", rule.API("clWaitForEvents"), needs.OpenCL(1, 1), func() {
	It("blocks until every listed event is complete", ID("every-event"), func() {
		for shut, position := range []string{"first", "middle", "last"} {
			Subcase("command/"+position, func() {
				writes := Generate(3, func(int) gated { return gatedWrite(newQueue()) })
				events := Generate(3, func(i int) cl.Event { return writes[i].event })
				OpenGate(writes[(shut+1)%3].gate)
				OpenGate(writes[(shut+2)%3].gate)

				expectToBlock(writes[shut].gate, func() cl.Result { return CL.WaitForEvents(3, events) })

				writes[shut].verify()
			})
		}
		Subcase("user-event", func() {
			gate := Dev.Gate()
			expectToBlock(gate, func() cl.Result { return CL.WaitForEvents(1, []cl.Event{gate}) })
		})
	})

	It("returns at once for an event that was waited for before", ID("again"), func() {
		event := prepareWrite().enqueue(newQueue())
		Await(event)
		Await(event, event)
	})

	It("refuses a bad list", ID("errors"), func() {
		done := func() cl.Event { return completed(&Dev.Session) }
		LoaderRefuses("no-count", func() cl.Result { return CL.WaitForEvents(0, []cl.Event{done()}) }, cl.INVALID_VALUE)
		LoaderRefuses("no-list", func() cl.Result { return CL.WaitForEvents(1, nil) }, cl.INVALID_VALUE)
		Refuses("null-event", func() cl.Result { return CL.WaitForEvents(2, []cl.Event{done(), 0}) }, cl.INVALID_EVENT)
		Refuses("two-contexts", func() cl.Result { return CL.WaitForEvents(2, []cl.Event{done(), completed(Foreign())}) }, cl.INVALID_CONTEXT)
	})
})

var _ = Describe("blocking", needs.OpenCL(1, 1), func() {
	It("has a blocking read or map wait for its list", ID("wait-list"), rule.API("clEnqueueReadBuffer"), func() {
		blocks := func(name string, call func(from *Buffer, to []byte, list []cl.Event) cl.Result) {
			Subcase(name, func() {
				from, to, verify := toHost()
				gate := Dev.Gate()
				expectToBlock(gate, func() cl.Result { return call(from, to, []cl.Event{gate}) })
				verify()
			})
		}
		blocks("read", func(from *Buffer, to []byte, list []cl.Event) cl.Result {
			return CL.EnqueueReadBuffer(Dev.Queue(), from.Mem, true, 0, size, to, 1, list, nil)
		})
		blocks("read-rect", func(from *Buffer, to []byte, list []cl.Event) cl.Result {
			return CL.EnqueueReadBufferRect(Dev.Queue(), from.Mem, true, origin, origin, rectangle, 0, 0, 0, 0, to, 1, list, nil)
		})
		blocks("map", func(from *Buffer, to []byte, list []cl.Event) cl.Result {
			mapped := &transfer.Mapping{Mem: from.Mem}
			result := mapped.Keep(Dev.Queue(), CL.EnqueueMapBuffer(Dev.Queue(), from.Mem, true, cl.MAP_READ, 0, size, 1, list, nil))
			if mapped.Pointer != 0 {
				copy(to, mapped.Pointer.Bytes(size))
			}
			return result
		})
	})

	It("has clFinish wait for every command", ID("finish"), rule.API("clFinish"), func() {
		inBothOrders(func(queue cl.Queue) {
			held := gatedWrite(queue)
			last := prepareWrite().enqueue(queue)

			expectToBlock(held.gate, func() cl.Result { return CL.Finish(queue) })

			Expect(StatusOf(held.event)).To(Equal(cl.COMPLETE), "status of the first command")
			Expect(StatusOf(last)).To(Equal(cl.COMPLETE), "status of the last command")
		})
	})

	It("has clFinish wait for commands that were flushed before", ID("finish-after-flush"), rule.API("clFinish"), func() {
		queue := newQueue()
		held := gatedWrite(queue)
		tempt(queue)

		expectToBlock(held.gate, func() cl.Result { return CL.Finish(queue) })
	})
})

var _ = Describe("flush", rule.API("clFlush"), needs.OpenCL(1, 1), func() {
	It("gets a command done with no further call", ID("completes"), func() {
		inBothOrders(func(queue cl.Queue) {
			event := prepareWrite().enqueue(queue)

			OK(CL.Flush(queue))

			Expect(Soon(func() bool { return StatusOf(event) == cl.COMPLETE })).To(BeTrue(), "the flushed command completes")
		})
	})

	It("gets a command done once its gate opens", ID("behind-user-event"), func() {
		if flushWaits() {
			Varies("clFlush waits until the user event is set")
			return
		}
		queue := newQueue()
		held := gatedWrite(queue)

		OK(CL.Flush(queue))
		OpenGate(held.gate)

		Expect(Soon(func() bool { return StatusOf(held.event) == cl.COMPLETE })).To(BeTrue(), "the flushed command completes")
	})
})
