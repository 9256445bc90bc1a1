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

var _ = Describe("threads", rule.API("clEnqueueWriteBuffer"), needs.OpenCL(1, 1), func() {
	const threads, rounds, size = 4, 40, 64
	// roundTrip sends bytes that are particular to the thread and the round through two buffers.
	roundTrip := func(queue cl.Queue, first, second cl.Mem, data []byte, round int) {
		sent, got, with := data[round:][:size], make([]byte, size), command.With{Queue: queue, Blocking: true}
		OK(write(first, 0, sent)(with))
		OK(copyBytes(first, second, 0, 0, size)(with))
		OK(read(second, 0, got)(with))
		Expect(got).To(Hold(sent))
	}
	inputs := func() [][]byte { return Generate(threads, func(int) []byte { return Noise(size + rounds) }) }

	It("lets threads make, use and release buffers at once", ID("own-buffers"), func() {
		on := func(key string, queue func() cl.Queue) {
			Subcase(key, func() {
				data, queues := inputs(), Generate(threads, func(int) cl.Queue { return queue() })
				Parallel(threads, func(thread int) {
					for round := range rounds {
						first, second := unowned(data[thread]), unowned(data[thread])
						roundTrip(queues[thread], first, second, data[thread], round)
						OK(CL.ReleaseMemObject(first))
						OK(CL.ReleaseMemObject(second))
					}
				})
			})
		}
		on("own-queues", func() cl.Queue { return Dev.NewQueue(Dev.ID, 0) })
		on("one-queue", Dev.Queue)
	})

	It("lets threads make and use sub-buffers of one parent at once", ID("one-parent"), func() {
		data, unit := inputs(), max(Dev.Align, size)
		parent, queue := copied.whole(threads*unit), Dev.Queue()

		Parallel(threads, func(thread int) {
			other := Dev.Buffer(data[thread]).Mem
			for round := range rounds {
				sub := Must(subBuffer(parent.mem, 0, thread*unit, size))
				roundTrip(queue, sub, other, data[thread], round)
				OK(CL.ReleaseMemObject(sub))
			}
			copy(parent.model[thread*unit:], data[thread][rounds-1:][:size])
		})

		parent.expectModel()
	})

	It("loses no reference that threads take at once", ID("references"), rule.API("clRetainMemObject"), func() {
		const each = 2000
		mem := unowned(Noise(small))
		together := func(call func(cl.Mem) cl.Result) {
			Parallel(threads, func(int) {
				for range each {
					OK(call(mem))
				}
			})
		}

		together(CL.RetainMemObject)
		Expect(references(mem) == 1+threads*each).To(BeTrue(), "every retain is counted")
		together(CL.ReleaseMemObject)
		Expect(references(mem) == 1).To(BeTrue(), "every release is counted")

		Adopt(mem)
	})
})
