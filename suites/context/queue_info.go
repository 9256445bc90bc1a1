package context

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("queue-info", rule.API("clGetCommandQueueInfo"), func() {
	It("answers each query with its type, by the protocol of sizes", ID("sizes"), func() {
		for _, query := range []struct {
			param cl.Param
			shape *Matcher[cl.Query]
		}{
			{cl.QUEUE_CONTEXT, AnswerWith[cl.Context]()},
			{cl.QUEUE_DEVICE, AnswerWith[cl.Device]()},
			{cl.QUEUE_REFERENCE_COUNT, AnswerWith[uint32]()},
			{cl.QUEUE_PROPERTIES, AnswerWith[cl.QueueFlags]()},
		} {
			Subcase(query.param.String(), func() { Expect(CL.CommandQueueInfo(Dev.Queue(), query.param)).To(query.shape) })
		}
		Subcase(cl.QUEUE_PROPERTIES_ARRAY.String(), func() {
			RequireOpenCL(V30)

			Expect(CL.CommandQueueInfo(Own(queueWith(withFlags(profiling))), cl.QUEUE_PROPERTIES_ARRAY)).To(AnswerWith[[3]cl.Property]())
		})
	})

	It("gives the list of properties back as it was", ID("properties-array"), rule.API("CL_QUEUE_PROPERTIES_ARRAY"), needs.OpenCL(3, 0), func() {
		Subcase("flags", func() {
			expectProperties(CL.CommandQueueInfo(Dev.NewQueue(Dev.ID, profiling), cl.QUEUE_PROPERTIES_ARRAY), nil)
		})
		for _, list := range []struct {
			name       string
			properties []cl.Property
		}{{"null", nil}, {"empty", []cl.Property{0}}, {"no-flag", withFlags(0)}, {"profiling", withFlags(profiling)}} {
			Subcase(list.name, func() {
				given := slices.Clone(list.properties)
				queue := Own(queueWith(given))
				clear(given)

				expectProperties(CL.CommandQueueInfo(queue, cl.QUEUE_PROPERTIES_ARRAY), list.properties)
			})
		}
	})

	It("has no size for a queue on the host", ID("size-on-host"), rule.API("CL_QUEUE_SIZE"), needs.OpenCL(3, 0), func() {
		Expect(Ask(CL.CommandQueueInfo(Dev.Queue(), cl.QUEUE_SIZE))).To(BeRefusedWith(cl.INVALID_COMMAND_QUEUE))
	})

	It("refuses a name that is no queue query", ID("unknown-name"), func() {
		for _, param := range []cl.Param{NoSuchParam, cl.CONTEXT_DEVICES} {
			Subcase(param.String(), func() { Expect(Ask(CL.CommandQueueInfo(Dev.Queue(), param))).To(BeRefusedWith(cl.INVALID_VALUE)) })
		}
	})

	It("refuses a NULL queue", ID("null-queue"), PlatformLevel, func() {
		LoaderChecksThis()
		Subcase("query", func() {
			Expect(Ask(CL.CommandQueueInfo(0, cl.QUEUE_CONTEXT))).To(BeRefusedWith(cl.INVALID_COMMAND_QUEUE))
		})
		Subcase("retain", func() { Expect(CL.RetainCommandQueue(0)).To(BeRefusedWith(cl.INVALID_COMMAND_QUEUE)) })
		Subcase("release", func() { Expect(CL.ReleaseCommandQueue(0)).To(BeRefusedWith(cl.INVALID_COMMAND_QUEUE)) })
	})
})
