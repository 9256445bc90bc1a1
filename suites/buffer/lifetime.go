package buffer

import (
	"time"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// funeral records the destructor callbacks that run, by their names.
type funeral struct{ Inbox[string] }

func (f *funeral) watch(mem cl.Mem, name string) {
	OK(CL.SetMemObjectDestructorCallback(mem, cl.OnObject(func(dying cl.Mem) {
		if dying == mem {
			f.Add(name)
		} else {
			f.Add(name + ", with another object")
		}
	})))
}

// heard waits for n callbacks, and a little longer for one too many.
func (f *funeral) heard(n int) []string {
	f.Wait(n)
	time.Sleep(command.Pause)
	return f.Now()
}

func references(mem cl.Mem) uint32 {
	return Info[uint32](CL.MemObjectInfo(mem, cl.MEM_REFERENCE_COUNT))
}

// unowned makes a buffer that the spec itself releases.
func unowned(content []byte) cl.Mem {
	return Must(CL.CreateBuffer(Dev.Context(), cl.MEM_COPY_HOST_PTR, len(content), content))
}

var _ = Describe("lifetime", rule.API("clReleaseMemObject"), needs.OpenCL(1, 1), func() {
	It("counts each retain and release", ID("references"), func() {
		for _, level := range levels {
			Subcase(level.name, func() {
				t := level.make(copied, small)
				ExpectCounted(t.mem, CL.MemObjectInfo(t.mem, cl.MEM_REFERENCE_COUNT), CL.RetainMemObject)
				t.expectModel()
			})
		}
	})

	It("keeps a released parent for its sub-buffer", ID("parent-released-first"), func() {
		content, deaths := Noise(2*Dev.Align), new(funeral)
		parent := unowned(content)
		deaths.watch(parent, "parent")
		sub := Own(subBuffer(parent, 0, Dev.Align, Dev.Align))

		OK(CL.ReleaseMemObject(parent))

		Expect(deaths.heard(0)).To(BeEmpty(), "destructor callbacks while the sub-buffer lives")
		copied.whole(len(content)) // takes the memory, if it was freed
		Expect(Dev.Wrap(sub, content[Dev.Align:])).To(BeUnchanged())
	})

	It("keeps a released buffer for the commands that use it", ID("released-while-queued"), func() {
		uses := func(key string, enqueue func(src cl.Mem, dst *target, gate cl.Event)) {
			Subcase(key, func() {
				dst, deaths, gate := copied.whole(256), new(funeral), Dev.Gate()
				copy(dst.model, Noise(256))
				src := unowned(dst.model)
				deaths.watch(src, "source")
				enqueue(src, dst, gate)

				OK(CL.ReleaseMemObject(src))

				Expect(deaths.heard(0)).To(BeEmpty(), "destructor callbacks before the command has run")
				copied.whole(256) // takes the memory, if it was freed
				OpenGate(gate)
				dst.expectModel()
			})
		}
		uses("copy", func(src cl.Mem, dst *target, gate cl.Event) {
			copyBytes(src, dst.mem, 0, 0, 256).Start(Dev.Queue(), gate)
		})
		uses("copy-rect", func(src cl.Mem, dst *target, gate cl.Event) {
			copyRect(src, dst.mem, row(256)).Start(Dev.Queue(), gate)
		})
		uses("read", func(src cl.Mem, dst *target, gate cl.Event) {
			host := scratch(256)
			read(src, 0, host).Start(Dev.Queue(), gate)
			write(dst.mem, 0, host).Start(Dev.Queue())
		})
	})

	It("refuses a NULL object", ID("errors"), func() {
		LoaderRefuses("retain", func() Outcome { return CL.RetainMemObject(0) }, cl.INVALID_MEM_OBJECT)
		LoaderRefuses("release", func() Outcome { return CL.ReleaseMemObject(0) }, cl.INVALID_MEM_OBJECT)
	})
})

var _ = Describe("destructor", rule.API("clSetMemObjectDestructorCallback"), needs.OpenCL(1, 1), func() {
	It("calls each callback once, the newest first, at the last release", ID("order"), func() {
		mem, deaths := unowned(Noise(small)), new(funeral)
		for _, name := range []string{"first", "second", "third"} {
			deaths.watch(mem, name)
		}
		OK(CL.RetainMemObject(mem))

		OK(CL.ReleaseMemObject(mem))
		Expect(deaths.heard(0)).To(BeEmpty(), "callbacks while a reference is left")
		OK(CL.ReleaseMemObject(mem))

		Expect(deaths.heard(3)).To(Equal([]string{"third", "second", "first"}), "callbacks")
	})

	It("calls the callbacks of a sub-buffer and of its parent", ID("sub-buffer"), func() {
		parent, deaths := unowned(Noise(2*Dev.Align)), new(funeral)
		sub := Must(subBuffer(parent, 0, Dev.Align, small))
		deaths.watch(parent, "parent")
		deaths.watch(sub, "sub-buffer")

		OK(CL.ReleaseMemObject(parent))
		OK(CL.ReleaseMemObject(sub))

		Expect(deaths.heard(2)).To(ConsistOf("sub-buffer", "parent"), "callbacks")
	})

	// Nothing says how soon a used buffer goes, so its queue and context are released too before the wait.
	It("calls back for a buffer that commands have used", ID("after-use"), func() {
		context := Must(CL.CreateContext(PlatformProperties(), 1, Dev.Devices, cl.Notify{}))
		queue, deaths := Must(CL.CreateCommandQueue(context, Dev.ID, 0)), new(funeral)
		m := &command.Mapping{Mem: Must(CL.CreateBuffer(context, cl.MEM_USE_HOST_PTR, small, scratch(small)))}
		deaths.watch(m.Mem, "buffer")
		for _, use := range []command.Command{write(m.Mem, 0, scratch(small)), mapInto(m, cl.MAP_READ, 0, small), m.Unmap()} {
			OK(use(command.With{Queue: queue, Blocking: true}))
		}
		OK(CL.Finish(queue))

		OK(CL.ReleaseMemObject(m.Mem))
		OK(CL.ReleaseCommandQueue(queue))
		OK(CL.ReleaseContext(context))

		Expect(deaths.heard(1)).To(Equal([]string{"buffer"}), "callbacks")
	})

	It("refuses a NULL object or callback", ID("errors"), func() {
		LoaderRefuses("null-object", func() Outcome {
			return CL.SetMemObjectDestructorCallback(0, cl.OnObject(func(cl.Mem) {}))
		}, cl.INVALID_MEM_OBJECT)
		Refuses("null-callback", func() Outcome {
			return CL.SetMemObjectDestructorCallback(unowned(Noise(small)), cl.Notify{})
		}, cl.INVALID_VALUE)
	})
})
