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
				RequireOpenCL(V30) // which gave it a type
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

			ExpectHandle(CL.EventInfo(event, cl.EVENT_COMMAND_QUEUE), queue, "its queue")
			ExpectHandle(CL.EventInfo(event, cl.EVENT_CONTEXT), Dev.Context(), "its context")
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
