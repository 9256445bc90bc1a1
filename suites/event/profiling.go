package event

import (
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

func newProfilingQueue() cl.Queue { return Dev.NewQueue(Dev.ID, cl.QUEUE_PROFILING_ENABLE) }

// stages are a command's timestamps, in the order in which it passes them.
func stages() []cl.Param {
	all := []cl.Param{cl.PROFILING_COMMAND_QUEUED, cl.PROFILING_COMMAND_SUBMIT, cl.PROFILING_COMMAND_START, cl.PROFILING_COMMAND_END}
	if Dev.Version.AtLeast(2, 0) {
		all = append(all, cl.PROFILING_COMMAND_COMPLETE)
	}
	return all
}

func stamp(event cl.Event, stage cl.Param) uint64 {
	return Info[uint64](CL.EventProfilingInfo(event, stage))
}

func profiledWrite(queue cl.Queue) cl.Event {
	event := prepareWrite().enqueue(queue)
	Await(event)
	return event
}

// pause is long enough for any timer to tell apart from nothing.
const pause = 20 * time.Millisecond

// expectNanoseconds holds the difference of two readings against the host's clock, loosely enough that only a wrong
// unit or a stopped timer fails. Load only widens the bounds.
func expectNanoseconds(read func() uint64) {
	start := time.Now()
	first := read()
	time.Sleep(pause)
	second := read()
	elapsed := time.Since(start)

	Expect(second >= first+uint64(pause/2)).To(BeTrue(), "the timer shows at least half of a pause of %v", pause)
	Expect(second-first <= uint64(2*elapsed)).To(BeTrue(), "the timer shows at most twice the time that passed")
}

var _ = Describe("profiling", rule.API("clGetEventProfilingInfo"), needs.OpenCL(1, 1), func() {
	It("stamps every kind of command in the order of its stages", ID("stages"), func() {
		forEachCommand(func(c command) {
			if c.kind == cl.COMMAND_SVM_FREE {
				RequireOpenCL(V30) // which made its stamps a requirement
			}
			work := c.prepare()
			event := work.enqueue(newProfilingQueue())
			work.await(event)

			order := stages()
			for i, stage := range order[1:] {
				Expect(stamp(event, stage) >= stamp(event, order[i])).To(BeTrue(), "%v is no earlier than %v", stage, order[i])
			}
		})
	})

	It("starts a command no earlier than the one before it ended", ID("in-order"), func() {
		for _, c := range []command{write, launch} {
			Subcase(c.name, func() {
				queue, samples := newProfilingQueue(), Generate(3, func(int) sample { return c.prepare() })
				events := Generate(len(samples), func(i int) cl.Event { return samples[i].enqueue(queue) })
				Await(events...)

				for i, event := range events[1:] {
					Expect(stamp(event, cl.PROFILING_COMMAND_START) >= stamp(events[i], cl.PROFILING_COMMAND_END)).
						To(BeTrue(), "a command starts after the one before it ends")
				}
			})
		}
	})

	It("counts nanoseconds", ID("unit"), func() {
		for _, stage := range stages() {
			Subcase(stage.String(), func() {
				queue := newProfilingQueue()
				profiledWrite(queue)
				expectNanoseconds(func() uint64 { return stamp(profiledWrite(queue), stage) })
			})
		}
	})

	It("stamps a held command as queued before, and as started after, its gate opens", ID("held-command"), func() {
		held := gatedWrite(newProfilingQueue())
		time.Sleep(pause)
		OpenGate(held.gate)
		Await(held.event)

		Expect(stamp(held.event, cl.PROFILING_COMMAND_START) >= stamp(held.event, cl.PROFILING_COMMAND_QUEUED)+uint64(pause/2)).
			To(BeTrue(), "the time from queued to start shows at least half of a pause of %v", pause)
	})

	It("has no stamps without profiling, before completion or for a user event", ID("not-available"), func() {
		unavailable := func(key string, makeEvent func() cl.Event) {
			Subcase(key, func() {
				event := makeEvent()
				for _, stage := range stages() {
					Expect(Ask(CL.EventProfilingInfo(event, stage))).To(BeRefusedWith(cl.PROFILING_INFO_NOT_AVAILABLE), "%v", stage)
				}
			})
		}
		unavailable("plain-queue", func() cl.Event { return profiledWrite(newQueue()) })
		unavailable("incomplete", func() cl.Event { return gatedWrite(newProfilingQueue()).event })
		unavailable("user-event", func() cl.Event { return completed(&Dev.Session) })
	})

	It("follows the protocol of sizes, and refuses an unknown name and a NULL event", ID("sizes-and-errors"), func() {
		for _, stage := range stages() {
			Subcase(stage.String(), func() {
				Expect(CL.EventProfilingInfo(profiledWrite(newProfilingQueue()), stage)).To(AnswerWith[uint64]())
			})
		}
		Refuses("unknown-name", func() cl.Result { return Ask(CL.EventProfilingInfo(profiledWrite(newProfilingQueue()), NoSuchParam)) }, cl.INVALID_VALUE)
		LoaderRefuses("null-event", func() cl.Result { return Ask(CL.EventProfilingInfo(0, cl.PROFILING_COMMAND_END)) }, cl.INVALID_EVENT)
	})
})
