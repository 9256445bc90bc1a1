package svm

import (
	"slices"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("free", rule.API("clEnqueueSVMFree"), shares, func() {
	It("does nothing with NULL", ID("null"), rule.API("clSVMFree"), func() {
		b := coarse.make(64)

		CL.SVMFree(Dev.Context(), nil)

		b.expectModel()
	})

	It("frees memory only after the commands before it", ID("in-order"), func() {
		for _, g := range allocated[:2] {
			Subcase(g.name, func() {
				src, dst, gate := g.adopt(g.alloc(0, 4096, 0)), g.make(4096), Dev.Gate()
				dst.model = src.model

				memcpy(dst.memory, src.memory).Start(Dev.Queue(), gate)
				freed := free(addresses(src.memory, g.alloc(0, 64, 0)), cl.Notify{}).Start(Dev.Queue())
				OpenGate(gate)
				Await(freed)

				dst.expectModel()
			})
		}
	})

	It("leaves the freeing to a callback, which gets the queue and a copy of the list", ID("callback"), func() {
		first, second, gate, queue := coarse.make(64), coarse.make(64), Dev.Gate(), Dev.Queue()
		want := addresses(first.memory, second.memory)
		list := Host(want)
		var calls Inbox[bool]
		notify := cl.OnSVMFree(func(got cl.Queue, pointers []cl.Pointer) { calls.Add(got == queue && slices.Equal(pointers, want)) })

		freed := free(list, notify).Start(queue, gate)
		clear(list)
		time.Sleep(command.Pause)
		Expect(calls.Now()).To(BeEmpty(), "callbacks before the wait list is complete")
		OpenGate(gate)
		Await(freed)

		Expect(calls.Wait(1)).To(Equal([]bool{true}), "for each callback, whether its queue and pointers were right")
		first.expectModel()
	})

	It("refuses a count without a list, and a list without a count", ID("errors"), func() {
		Refuses("count-without-list", func() Outcome { return CL.EnqueueSVMFree(Dev.Queue(), 1, nil, cl.Notify{}, 0, nil, nil) }, cl.INVALID_VALUE)
		Refuses("list-without-count", func() Outcome { return free(addresses(coarse.make(64).memory)[:0], cl.Notify{}).Try() }, cl.INVALID_VALUE)
	})

	// Before 3.0 an empty list was an error.
	It("takes an empty list", ID("nothing"), needs.OpenCL(3, 0), func() {
		Await(free(nil, cl.Notify{}).Start(Dev.Queue()))
	})
})
