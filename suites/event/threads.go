package event

import (
	"sync"
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

const threads = 4

var _ = Describe("threads", rule.API("shared-opencl-objects"), needs.OpenCL(1, 1), func() {
	It("takes commands from several threads at once", ID("enqueue"), func() {
		chains := func(queueOf func() cl.Queue) {
			SkipIfSlow()
			type chain struct {
				queue    cl.Queue
				step     *Kernel
				data     []uint32
				from, to *Array[uint32]
			}
			all := Generate(threads, func(int) chain {
				data := cl.View[uint32](Noise(size))
				return chain{queueOf(), stepKernel(&Dev.Session), data, In(data), Out[uint32](words)}
			})
			Parallel(threads, func(thread int) {
				c := &all[thread]
				var after []cl.Event
				for salt := range ByTier[uint32](50, 400) {
					c.step.SetArgs(c.from, c.from, c.to, Value(salt))
					after = []cl.Event{Enqueue(func(e *cl.Event) cl.Result {
						return CL.EnqueueNDRangeKernel(c.queue, c.step.Handle, 1, nil, []int{words}, []int{1}, len(after), after, e)
					})}
					c.from, c.to, c.data = c.to, c.from, stepAfter(c.data, c.data, salt)
				}
				Await(after...)
			})
			for _, c := range all {
				Expect(c.from).To(Hold(c.data))
			}
		}
		Subcase("own-queues", func() { chains(newQueue) })
		for _, kind := range queueKinds {
			Subcase("shared/"+kind.name, func() { chains(sync.OnceValue(kind.make)) })
		}
	})

	It("wakes every thread that waits for one command", ID("waiters"), func() {
		SkipIfSlow()
		queue := newQueue()
		held := gatedWrite(queue)

		Parallel(threads+1, func(thread int) {
			switch {
			case thread == threads:
				time.Sleep(5 * time.Millisecond)
				OpenGate(held.gate)
				return
			case thread%2 == 0:
				Await(held.event)
			default:
				OK(CL.Finish(queue))
			}
			Expect(StatusOf(held.event)).To(Equal(cl.COMPLETE), "status after the wait")
		})

		held.verify()
	})

	It("counts references from several threads at once", ID("retain-release"), func() {
		SkipIfSlow()
		const rounds = 500
		event := Must(CL.CreateUserEvent(Dev.Context()))
		before := referencesTo(event)

		// All retains come first, so that a lost update is seen before it can destroy the event.
		Parallel(threads, func(int) {
			for range rounds {
				OK(CL.RetainEvent(event))
			}
		})
		Expect(referencesTo(event) == before+threads*rounds).To(BeTrue(), "every clRetainEvent counts")
		Parallel(threads, func(int) {
			for range rounds {
				OK(CL.ReleaseEvent(event))
			}
		})
		Expect(referencesTo(event) == before).To(BeTrue(), "every clReleaseEvent counts")
		OpenGate(Adopt(event))
	})
})
