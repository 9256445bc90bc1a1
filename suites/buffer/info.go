package buffer

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("info", rule.API("clGetMemObjectInfo"), needs.OpenCL(1, 1), func() {
	describes := func(newTarget maker, parentOf func(*target) (cl.Mem, int)) {
		for _, h := range homes[:2] {
			ask := func(param cl.Param, since cl.Version, check func(t *target, query cl.Query)) {
				Subcase(Key("%v/%s", param, h.name), func() {
					RequireOpenCL(since)
					t := newTarget(h, 97)
					check(t, CL.MemObjectInfo(t.mem, param))
				})
			}
			ask(cl.MEM_TYPE, V11, func(_ *target, q cl.Query) { ExpectAnswer(q, cl.MEM_OBJECT_BUFFER) })
			ask(cl.MEM_FLAGS, V11, func(_ *target, q cl.Query) { Expect(q).To(AnswerWith[cl.MemFlags]()) })
			ask(cl.MEM_SIZE, V11, func(_ *target, q cl.Query) { ExpectAnswer(q, 97) })
			ask(cl.MEM_HOST_PTR, V11, func(t *target, q cl.Query) { ExpectHandle(q, cl.AddressOf(t.host), "host_ptr + origin") })
			ask(cl.MEM_MAP_COUNT, V11, func(_ *target, q cl.Query) { ExpectAnswer(q, uint32(0)) })
			ask(cl.MEM_REFERENCE_COUNT, V11, func(_ *target, q cl.Query) { ExpectAnswer(q, uint32(1)) })
			ask(cl.MEM_CONTEXT, V11, func(_ *target, q cl.Query) { ExpectHandle(q, Dev.Context(), "its context") })
			ask(cl.MEM_ASSOCIATED_MEMOBJECT, V11, func(t *target, q cl.Query) {
				parent, _ := parentOf(t)
				ExpectHandle(q, parent, "its parent")
			})
			ask(cl.MEM_OFFSET, V11, func(t *target, q cl.Query) {
				_, origin := parentOf(t)
				ExpectAnswer(q, origin)
			})
			ask(cl.MEM_USES_SVM_POINTER, V20, func(t *target, q cl.Query) {
				// Where all of the host's memory is shared, any host pointer may count.
				if t.host != nil && Dev.SVM&cl.DEVICE_SVM_FINE_GRAIN_SYSTEM != 0 {
					Expect(q).To(AnswerWith[uint32]())
					return
				}
				ExpectAnswer(q, uint32(cl.FALSE))
			})
			ask(cl.MEM_PROPERTIES, V30, func(_ *target, q cl.Query) { command.ExpectProperties(q, nil) })
		}
	}
	It("describes a buffer", ID("buffer"), func() {
		describes(home.whole, func(*target) (cl.Mem, int) { return 0, 0 })
	})
	It("describes a sub-buffer", ID("sub-buffer"), func() {
		describes(home.part, func(t *target) (cl.Mem, int) { return t.root.Mem, Dev.Align })
	})

	It("follows the protocol of sizes for handles and addresses", ID("sizes"), func() {
		for _, param := range []cl.Param{cl.MEM_HOST_PTR, cl.MEM_CONTEXT, cl.MEM_ASSOCIATED_MEMOBJECT} {
			Subcase(param.String(), func() { Expect(CL.MemObjectInfo(used.part(small).mem, param)).To(AnswerWith[uintptr]()) })
		}
	})

	It("gives no host pointer for memory that the driver allocated", ID("allocated-host-pointer"), rule.API("CL_MEM_HOST_PTR"), func() {
		ExpectHandle(CL.MemObjectInfo(home{flags: cl.MEM_ALLOC_HOST_PTR}.whole(small).mem, cl.MEM_HOST_PTR), cl.Pointer(0), "")
	})

	It("refuses a NULL object or an unknown name", ID("errors"), func() {
		LoaderRefuses("null-object", func() Outcome { return Ask(CL.MemObjectInfo(0, cl.MEM_SIZE)) }, cl.INVALID_MEM_OBJECT)
		Refuses("unknown-name", func() Outcome { return Ask(CL.MemObjectInfo(smallBuffer(&Dev.Session), NoSuchParam)) }, cl.INVALID_VALUE)
	})
})
