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

var _ = Describe("order", rule.API("execution-model-sync"), needs.OpenCL(1, 1), func() {
	It("keeps every kind of command behind an earlier one in an in-order queue", ID("in-order"), func() {
		forEachCommand(func(c command) {
			queue, work := newQueue(), c.prepare()
			earlier := gatedWrite(queue)
			event := work.enqueue(queue)

			tempt(queue)
			Expect(event).To(beHeldBack())

			OpenGate(earlier.gate)
			work.await(event)
			earlier.verify()
		})
	})

	It("honours the wait list of every kind of command in an out-of-order queue", ID("out-of-order"), outOfOrder, func() {
		forEachCommand(func(c command) {
			queue, work := newUnorderedQueue(), c.prepare()
			earlier := gatedWrite(queue)
			event := work.enqueue(queue, earlier.event)

			tempt(queue)
			Expect(event).To(beHeldBack())

			OpenGate(earlier.gate)
			work.await(event)
			earlier.verify()
		})
	})

	It("reads a command's input when it runs, not when it is enqueued", ID("late-input"), func() {
		queue, gate, data := newQueue(), Dev.Gate(), Host(Noise(size))
		middle, last, seen := Dev.Buffer(Noise(size)), Dev.Buffer(Noise(size)), Host(Poison[byte](size))
		OK(CL.EnqueueWriteBuffer(queue, middle.Mem, false, 0, size, data, 1, []cl.Event{gate}, nil))
		OK(CL.EnqueueCopyBuffer(queue, middle.Mem, last.Mem, 0, 0, size, 0, nil, nil))
		read := Enqueue(func(e *cl.Event) cl.Result {
			return CL.EnqueueReadBuffer(queue, last.Mem, false, 0, size, seen, 0, nil, e)
		})

		tempt(queue)
		OpenGate(gate)
		Await(read)

		Expect(seen).To(Hold(data))
	})

	It("runs kernels that wait for a gate and for each other", ID("gated-kernels"), rule.API("clSetUserEventStatus"), func() {
		queue, gate, first, second := newQueue(), Dev.Gate(), prepareLaunch(), prepareLaunch()
		event := second.enqueue(queue, first.enqueue(queue, gate))

		OpenGate(gate)

		second.await(event)
		first.verify()
	})

	It("computes a graph of kernels and copies in the order of its events", ID("graph"), func() {
		for _, kind := range queueKinds {
			for _, count := range []int{1, 3} {
				Subcase(Key("%s/queues=%d", kind.name, count), func() {
					runGraph(&Dev.Session, Generate(count, func(int) cl.Queue { return kind.make() }))
				})
			}
		}
	})

	It("computes such a graph across two devices", ID("graph-on-two-devices"), needs.TwoDevices, func() {
		both := NewSession(Dev.ID, Dev.Others[0])
		runGraph(both, []cl.Queue{both.Queue(), both.NewQueue(Dev.Others[0], 0)})
	})

	It("keeps the order of a long run of commands that have no events", ID("long-run"), func() {
		data := cl.View[uint32](Noise(size))
		step, constant, from, to := stepKernel(&Dev.Session), In(data), In(data), Out[uint32](words)
		want := data
		for salt := range ByTier[uint32](300, 3000) {
			step.SetArgs(from, constant, to, Value(salt))
			OK(CL.EnqueueNDRangeKernel(Dev.Queue(), step.Handle, 1, nil, []int{words}, []int{1}, 0, nil, nil))
			from, to, want = to, from, stepAfter(want, data, salt)
		}

		Expect(from).To(Hold(want))
	})
})

// runGraph deals steps out to the queues. Each reads the outputs of two earlier ones, and waits for just those.
// Nothing can start until all are enqueued, and then the gates open in the opposite order.
func runGraph(s *Session, queues []cl.Queue) {
	const roots = 3
	type node struct {
		out   *Array[uint32]
		want  []uint32
		ready cl.Event
	}
	step := stepKernel(s)
	nodes := Generate(ByTier(40, 200), func(int) node { return node{out: ArrayOn(s, Poison[uint32](words))} })
	gates := Generate(roots, func(int) cl.Event { return s.Gate() })
	for i := range nodes {
		n, queue := &nodes[i], queues[i%len(queues)]
		if i < roots {
			n.want = Host(cl.View[uint32](Noise(size)))
			n.ready = Enqueue(func(e *cl.Event) cl.Result {
				return CL.EnqueueWriteBuffer(queue, n.out.Mem, false, 0, size, cl.Bytes(n.want), 1, gates[i:i+1], e)
			})
			continue
		}
		first, second := nodes[i-1-Rand().IntN(roots)], nodes[Rand().IntN(i)]
		n.ready = Enqueue(func(e *cl.Event) cl.Result {
			if i%4 == 0 {
				n.want = first.want
				return CL.EnqueueCopyBuffer(queue, first.out.Mem, n.out.Mem, 0, 0, size, 1, []cl.Event{first.ready}, e)
			}
			n.want = stepAfter(first.want, second.want, uint32(i))
			step.SetArgs(first.out, second.out, n.out, Value(uint32(i)))
			after := slices.Compact([]cl.Event{first.ready, second.ready})
			return CL.EnqueueNDRangeKernel(queue, step.Handle, 1, nil, []int{words}, []int{1}, len(after), after, e)
		})
	}
	tempt(queues...)
	for _, gate := range slices.Backward(gates) {
		OpenGate(gate)
	}
	for _, queue := range queues {
		OK(CL.Flush(queue))
	}
	Await(Generate(len(nodes), func(i int) cl.Event { return nodes[i].ready })...)
	for _, n := range nodes {
		Expect(n.out).To(Hold(n.want))
	}
}
