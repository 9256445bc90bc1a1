package context

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

const (
	threads     = 4
	threadItems = 64
)

// job is one thread's queue and its own data.
type job struct {
	session *Session
	values  *Array[uint32]
	want    []uint32
	factor  uint32
}

func newJob(s *Session, thread int) *job {
	start := Ints[uint32](threadItems, 1, 1<<30)
	return &job{session: s, values: ArrayOn(s, start), want: start, factor: uint32(3 + 2*thread)}
}

// run enqueues a kernel of its own that many times without waiting between them, and checks the outcome.
func (j *job) run(program cl.Program, rounds int) {
	kernel := j.session.WrapKernel(Own(CL.CreateKernel(program, "scale")))
	for range rounds {
		kernel.Start(Items(threadItems, 1), j.values, Value(j.factor))
		for i := range j.want {
			j.want[i] = j.want[i]*j.factor + 1
		}
	}
	Expect(j.values).To(Hold(j.want))
}

func rounds() int {
	if Dev.Slow() {
		return 10
	}
	return ByTier(40, 200)
}

// OpenCL 1.0 promised little across threads.
var _ = Describe("threads", rule.API("shared-opencl-objects"), needs.OpenCL(1, 1), func() {
	It("runs the kernels of several threads", ID("kernels"), func() {
		for _, queues := range []struct {
			name    string
			session func() *Session
		}{{"own-queues", func() *Session { return Dev.On(Dev.ID, 0) }}, {"one-queue", func() *Session { return &Dev.Session }}} {
			Subcase(queues.name, func() {
				Dev.Queue() // made on first use, which must not be in the threads
				program := Dev.Program(kernels.Source("context/scale.cl"))
				jobs := Generate(threads, func(thread int) *job { return newJob(queues.session(), thread) })

				Parallel(threads, func(thread int) { jobs[thread].run(program.Handle, rounds()) })
			})
		}
	})

	It("builds the programs of several threads", ID("builds"), func() {
		Require(Dev.Compiler, "a compiler")
		jobs := Generate(threads, func(thread int) *job { return newJob(Dev.On(Dev.ID, 0), thread) })

		Parallel(threads, func(thread int) {
			program := Own(Dev.FromSource(kernels.Source("context/scale.cl")))
			// Two threads share each text, so that they meet in the driver's cache as well as in its compiler.
			OK(CL.BuildProgram(program, 0, nil, Define("PAIR", thread/2), cl.Notify{}))
			jobs[thread].run(program, 1)
		})
	})

	It("makes and releases queues and buffers for several threads", ID("objects"), func() {
		context, contents := Dev.Context(), Generate(threads, func(int) []byte { return Noise(259) })

		Parallel(threads, func(thread int) {
			for range rounds() / 4 {
				roundTrip(context, contents[thread])
			}
		})
	})

	It("makes and releases a context for each thread", ID("contexts"), func() {
		contents := Generate(ByTier(2, threads), func(int) []byte { return Noise(259) })

		Parallel(len(contents), func(thread int) {
			context := Must(ofDevices(Dev.ID))
			roundTrip(context, contents[thread])
			OK(CL.ReleaseContext(context))
		})
	})

	It("loses no retain or release", ID("reference-counts"), func() {
		const steps = 2000
		queue := Dev.NewQueue(Dev.ID, 0)
		count := CL.CommandQueueInfo(queue, cl.QUEUE_REFERENCE_COUNT)
		before := Info[uint32](count)
		inThreads := func(step func(cl.Queue) cl.Result) {
			Parallel(threads, func(int) {
				for range steps {
					OK(step(queue))
				}
			})
		}

		inThreads(CL.RetainCommandQueue)
		Expect(Info[uint32](count)).To(Equal(before+threads*steps), "CL_QUEUE_REFERENCE_COUNT after the retains")

		inThreads(CL.ReleaseCommandQueue)
		Expect(Info[uint32](count)).To(Equal(before), "CL_QUEUE_REFERENCE_COUNT after the releases")
	})
})

// roundTrip reads the content back through a queue and a buffer that last only as long as that takes.
func roundTrip(context cl.Context, content []byte) {
	queue, received := Must(CL.CreateCommandQueue(context, Dev.ID, 0)), Poison[byte](len(content))
	buffer := Must(CL.CreateBuffer(context, cl.MEM_COPY_HOST_PTR, len(content), content))
	OK(CL.EnqueueReadBuffer(queue, buffer, true, 0, len(received), received, 0, nil, nil))
	OK(CL.ReleaseMemObject(buffer))
	OK(CL.ReleaseCommandQueue(queue))
	Expect(received).To(Hold(content))
}
