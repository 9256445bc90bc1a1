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

// grace is how many naps a callback that should not come is given to show itself.
const grace = 20

// wrongContext stands for a callback that was told of another context.
const wrongContext = -1

// watch registers that many destructor callbacks, which report their numbers, from 1.
func watch(context cl.Context, callbacks int) *Inbox[int] {
	calls := new(Inbox[int])
	for number := 1; number <= callbacks; number++ {
		OK(CL.SetContextDestructorCallback(context, cl.OnObject(func(deleted cl.Context) {
			if deleted == context {
				calls.Add(number)
			} else {
				calls.Add(wrongContext)
			}
		})))
	}
	return calls
}

// heard waits for that many callbacks, and a moment longer for any more.
func heard(calls *Inbox[int], expected int) []int {
	calls.Wait(expected)
	WithinNaps(grace, func() bool { return len(calls.Now()) > expected })
	return calls.Now()
}

// dependents each make one object in a context, and return how to release it.
var dependents = []struct {
	name  string
	quick bool
	make  func(cl.Context) func() cl.Result
}{
	{"queue", true, func(c cl.Context) func() cl.Result { return releaser(CL.CreateCommandQueue(c, Dev.ID, 0)) }},
	{"buffer", true, func(c cl.Context) func() cl.Result { return releaser(CL.CreateBuffer(c, cl.MEM_READ_WRITE, 64, nil)) }},
	{"program", false, func(c cl.Context) func() cl.Result {
		return releaser(CL.CreateProgramWithSource(c, 1, []string{kernels.Source("context/scale.cl")}, nil))
	}},
	{"user-event", false, func(c cl.Context) func() cl.Result {
		event := CL.CreateUserEvent(c)
		OK(CL.SetUserEventStatus(Must(event), cl.COMPLETE))
		return releaser(event)
	}},
	{"sampler", false, func(c cl.Context) func() cl.Result {
		Require(Dev.Images, "images")
		return releaser(CL.CreateSampler(c, false, cl.ADDRESS_NONE, cl.FILTER_NEAREST))
	}},
}

func releaser[T Object](made cl.Made[T]) func() cl.Result {
	object := Must(made)
	return func() cl.Result { return Release(object) }
}

var _ = Describe("lifetime", rule.API("clReleaseContext"), func() {
	It("counts its references", ID("reference-count"), rule.API("clRetainContext"), func() {
		context := Own(ofDevices(Dev.ID))

		expectCounting(context, CL.ContextInfo(context, cl.CONTEXT_REFERENCE_COUNT), CL.RetainContext)
	})

	It("lives on after its last release, while a queue and a buffer use it", ID("outlives-release"), func() {
		context, sent := Must(ofDevices(Dev.ID)), Noise(101)
		queue := Own(CL.CreateCommandQueue(context, Dev.ID, 0))
		buffer := Own(CL.CreateBuffer(context, cl.MEM_COPY_HOST_PTR, len(sent), sent))

		OK(CL.ReleaseContext(context))

		received := Poison[byte](len(sent))
		OK(CL.EnqueueReadBuffer(queue, buffer, true, 0, len(received), received, 0, nil, nil))
		Expect(received).To(Hold(sent))
	})
})

var _ = Describe("destructor", rule.API("clSetContextDestructorCallback"), needs.OpenCL(3, 0), func() {
	It("calls each callback once, the newest first, at the last release", ID("order"), func() {
		context := Must(ofDevices(Dev.ID))
		callbacks := watch(context, 3)

		OK(CL.RetainContext(context))
		OK(CL.ReleaseContext(context))
		Expect(heard(callbacks, 0)).To(BeEmpty(), "callbacks while a reference is left")

		OK(CL.ReleaseContext(context))
		Expect(heard(callbacks, 3)).To(Equal([]int{3, 2, 1}), "callbacks, numbered as they were registered")
	})

	It("waits until the objects in the context are released", ID("after-dependents"), func() {
		for _, dependent := range dependents {
			if dependent.quick || Full() {
				Subcase(dependent.name, func() {
					context := Must(ofDevices(Dev.ID))
					callbacks, release := watch(context, 1), dependent.make(context)

					OK(CL.ReleaseContext(context))
					Expect(heard(callbacks, 0)).To(BeEmpty(), "callbacks while the object lives")

					OK(release())
					Expect(heard(callbacks, 1)).To(Equal([]int{1}), "callbacks after its release")
				})
			}
		}
	})

	It("refuses a NULL callback and a NULL context", ID("bad-arguments"), func() {
		Subcase("callback=null", func() {
			Expect(CL.SetContextDestructorCallback(Dev.Context(), cl.Notify{})).To(BeRefusedWith(cl.INVALID_VALUE))
		})
		Subcase("context=null", func() {
			LoaderChecksThis()
			Expect(CL.SetContextDestructorCallback(0, cl.OnObject(func(cl.Context) {}))).To(BeRefusedWith(cl.INVALID_CONTEXT))
		})
	})
})
