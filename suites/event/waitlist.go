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

var _ = Describe("wait-list", rule.API("event-objects"), needs.OpenCL(1, 1), func() {
	It("holds every kind of command until the first and the last event complete", ID("user-events"), func() {
		for _, c := range commands {
			for shut, position := range []string{"first", "last"} {
				Subcase(Key("%s/%s", c.name, position), func() {
					queue, work := newQueue(), c.prepare()
					gates := []cl.Event{Dev.Gate(), Dev.Gate()}
					event := work.enqueue(queue, gates...)

					OpenGate(gates[1-shut])
					tempt(queue)
					Expect(event).To(beHeldBack())

					OpenGate(gates[shut])
					work.await(event)
				})
			}
		}
	})

	It("holds every kind of command for a command in another queue", ID("other-queue"), func() {
		forEachCommand(func(c command) {
			first, second, work := newQueue(), newQueue(), c.prepare()
			earlier := gatedWrite(first)
			tempt(first)
			event := work.enqueue(second, earlier.event)

			tempt(second)
			Expect(event).To(beHeldBack())

			OpenGate(earlier.gate)
			OK(CL.Flush(first))
			work.await(event)
			Expect(StatusOf(earlier.event)).To(Equal(cl.COMPLETE), "status of the command waited for")
		})
	})

	It("lets every kind of command be waited for from another queue", ID("as-dependency"), func() {
		forEachCommand(func(c command) {
			first, second, work, later, gate := newQueue(), newQueue(), c.prepare(), prepareWrite(), Dev.Gate()
			event := work.enqueue(first, gate)
			laterEvent := later.enqueue(second, event)

			tempt(first, second)
			Expect(laterEvent).To(beHeldBack())

			OpenGate(gate)
			OK(CL.Flush(first))
			later.await(laterEvent)
			work.await(event)
		})
	})

	It("honours each event of a long list", ID("long"), func() {
		for _, length := range []int{3, 9, 33, 257} {
			for _, shut := range []int{0, length / 2, length - 1} {
				Subcase(Key("length=%d/shut=%d", length, shut), func() {
					queue, work := newQueue(), prepareWrite()
					gates := Generate(length, func(int) cl.Event { return Dev.Gate() })
					event := work.enqueue(queue, gates...)

					for _, gate := range slices.Concat(gates[:shut], gates[shut+1:]) {
						OpenGate(gate)
					}
					tempt(queue)
					Expect(event).To(beHeldBack())

					OpenGate(gates[shut])
					work.await(event)
				})
			}
		}
	})

	It("takes events that are complete, or listed twice", ID("complete-and-repeated"), func() {
		Subcase("complete", func() {
			earlier, work := prepareWrite().enqueue(newQueue()), prepareWrite()
			Await(earlier)
			work.await(work.enqueue(newQueue(), earlier, completed(&Dev.Session)))
		})
		Subcase("repeated", func() {
			queue, work, twice, once := newQueue(), prepareWrite(), Dev.Gate(), Dev.Gate()
			event := work.enqueue(queue, twice, twice, once)

			OpenGate(twice)
			tempt(queue)
			Expect(event).To(beHeldBack())

			OpenGate(once)
			work.await(event)
		})
	})

	It("is copied, so that the caller may reuse its memory", ID("reused-memory"), rule.API("clEnqueueNDRangeKernel"), func() {
		for _, c := range []command{write, launch, marker} {
			Subcase(c.name, func() {
				queue, work, gate := newQueue(), c.prepare(), Dev.Gate()
				list := Host([]cl.Event{gate})
				event := work.enqueue(queue, list...)

				list[0] = completed(&Dev.Session)
				tempt(queue)
				Expect(event).To(beHeldBack())

				OpenGate(gate)
				work.await(event)
			})
		}
	})

	It("holds a launch of no work-items like any other", ID("empty-launch"), rule.API("clEnqueueNDRangeKernel"), needs.OpenCL(2, 1), func() {
		queue, gate := newQueue(), Dev.Gate()
		kernel, _ := readyStep(Items(1, 1))
		event := Enqueue(func(e *cl.Event) cl.Result {
			return CL.EnqueueNDRangeKernel(queue, kernel, 1, nil, []int{0}, nil, 1, []cl.Event{gate}, e)
		})

		tempt(queue)
		Expect(event).To(beIncomplete())

		OpenGate(gate)
		Await(event)
	})
})
