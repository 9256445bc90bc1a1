package event

import (
	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("enqueue-errors", rule.API("event-objects"), needs.OpenCL(1, 1), func() {
	// refuses has a subcase for each of those kinds of command.
	refuses := func(kinds []command, code cl.Status, call func(work sample) cl.Result) {
		for _, c := range kinds {
			Refuses(c.name, func() cl.Result { return call(c.prepare()) }, code)
		}
	}
	// A driver that follows NULL does so for most commands, and each crash costs a new worker.
	sampleOrAll := func() []command { return ByTier([]command{write, marker}, commands) }

	It("refuses a count without a list", ID("count-without-list"), func() {
		refuses(sampleOrAll(), cl.INVALID_EVENT_WAIT_LIST, func(work sample) cl.Result { return work.call(newQueue(), 1, nil, nil) })
	})

	It("refuses a list without a count", ID("list-without-count"), func() {
		refuses(commands, cl.INVALID_EVENT_WAIT_LIST, func(work sample) cl.Result {
			return work.call(newQueue(), 0, []cl.Event{completed(&Dev.Session)}, nil)
		})
	})

	It("refuses a list that holds NULL", ID("null-event"), func() {
		refuses(sampleOrAll(), cl.INVALID_EVENT_WAIT_LIST, func(work sample) cl.Result {
			return work.call(newQueue(), 2, []cl.Event{completed(&Dev.Session), 0}, nil)
		})
	})

	It("refuses an event of another context", ID("foreign-event"), func() {
		refuses(commands, cl.INVALID_CONTEXT, func(work sample) cl.Result {
			return work.call(newQueue(), 2, []cl.Event{completed(&Dev.Session), completed(Foreign())}, nil)
		})
	})

	It("refuses a NULL queue", ID("null-queue"), func() {
		LoaderChecksThis()
		refuses(commands, cl.INVALID_COMMAND_QUEUE, func(work sample) cl.Result { return work.call(0, 0, nil, nil) })
	})

	// No event is made, but nothing says that the variable is left alone. Clean-up code often relies on that.
	It("records whether a refused command writes to the caller's event", ID("event-variable"), func() {
		var event cl.Event

		result := prepareCopy().call(newQueue(), 0, []cl.Event{completed(&Dev.Session)}, &event)

		if result.Status != cl.SUCCESS && event != 0 {
			Varies("a refused command leaves a handle in the caller's event")
		}
	})
})
