package event

import (
	"bytes"
	"slices"
	"sync/atomic"

	transfer "github.com/clconform/clconform/internal/rig/command"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

// Every sample command works on this much data. As an image or a rectangle it is side by side pixels.
const (
	side  = 4
	words = side * side
	size  = 4 * words
)

var origin, rectangle = []int{0, 0, 0}, []int{size / side, side, 1}

// A command is one kind of clEnqueue call.
type command struct {
	name string
	kind cl.Enum
	// prepare makes what one such command needs, or skips where the device lacks it.
	prepare func() sample
}

// A sample is a command that is ready to be enqueued once.
type sample struct {
	call func(queue cl.Queue, n int, list []cl.Event, event *cl.Event) cl.Result
	// verify asserts that the completed command did its work. It is nil where there is nothing to see.
	verify func()
}

// enqueue asserts that the command is accepted.
func (s sample) enqueue(queue cl.Queue, after ...cl.Event) cl.Event {
	return Enqueue(func(event *cl.Event) cl.Result { return s.call(queue, len(after), after, event) })
}

// await asserts that the command completes and has done its work.
func (s sample) await(event cl.Event) {
	Await(event)
	Expect(StatusOf(event)).To(Equal(cl.COMPLETE), "status after clWaitForEvents")
	if s.verify != nil {
		s.verify()
	}
}

var (
	write  = command{"write", cl.COMMAND_WRITE_BUFFER, prepareWrite}
	launch = command{"kernel", cl.COMMAND_NDRANGE_KERNEL, prepareLaunch}
	marker = command{"marker", cl.COMMAND_MARKER, prepareMarker}

	commands = slices.Concat([]command{
		{"read", cl.COMMAND_READ_BUFFER, prepareRead},
		write,
		{"copy", cl.COMMAND_COPY_BUFFER, prepareCopy},
		{"fill", cl.COMMAND_FILL_BUFFER, prepareFill},
		{"read-rect", cl.COMMAND_READ_BUFFER_RECT, prepareReadRect},
		{"write-rect", cl.COMMAND_WRITE_BUFFER_RECT, prepareWriteRect},
		{"copy-rect", cl.COMMAND_COPY_BUFFER_RECT, prepareCopyRect},
		{"map", cl.COMMAND_MAP_BUFFER, prepareMap},
		{"unmap", cl.COMMAND_UNMAP_MEM_OBJECT, prepareUnmap},
		{"migrate", cl.COMMAND_MIGRATE_MEM_OBJECTS, prepareMigrate},
		launch,
		{"task", cl.COMMAND_TASK, prepareTask},
		{"native-kernel", cl.COMMAND_NATIVE_KERNEL, prepareNative},
		marker,
		{"barrier", cl.COMMAND_BARRIER, prepareBarrier},
	}, imageCommands, svmCommands)
)

// forEachCommand runs a subcase for each kind of command.
func forEachCommand(body func(command)) {
	for _, c := range commands {
		Subcase(c.name, func() { body(c) })
	}
}

func holds[T any](destination T, data []byte) func() {
	return func() { Expect(destination).To(Hold(data)) }
}

// The three directions of a transfer.

func toHost() (from *Buffer, to []byte, verify func()) {
	from, to = Dev.Buffer(Noise(size)), Host(Poison[byte](size))
	return from, to, holds(to, from.Initial)
}

func toDevice() (from []byte, to *Buffer, verify func()) {
	from, to = Host(Noise(size)), Dev.Buffer(Poison[byte](size))
	return from, to, holds(to, from)
}

func onDevice() (from, to *Buffer, verify func()) {
	from, to = Dev.Buffer(Noise(size)), Dev.Buffer(Poison[byte](size))
	return from, to, holds(to, from.Initial)
}

func prepareRead() sample {
	from, to, verify := toHost()
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueReadBuffer(q, from.Mem, false, 0, size, to, n, list, e)
	}, verify}
}

func prepareWrite() sample {
	from, to, verify := toDevice()
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueWriteBuffer(q, to.Mem, false, 0, size, from, n, list, e)
	}, verify}
}

func prepareCopy() sample {
	from, to, verify := onDevice()
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueCopyBuffer(q, from.Mem, to.Mem, 0, 0, size, n, list, e)
	}, verify}
}

func prepareFill() sample {
	RequireOpenCL(V12)
	word, to := Noise(4), Dev.Buffer(Poison[byte](size))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueFillBuffer(q, to.Mem, word, len(word), 0, size, n, list, e)
	}, holds(to, bytes.Repeat(word, words))}
}

func prepareReadRect() sample {
	from, to, verify := toHost()
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueReadBufferRect(q, from.Mem, false, origin, origin, rectangle, 0, 0, 0, 0, to, n, list, e)
	}, verify}
}

func prepareWriteRect() sample {
	from, to, verify := toDevice()
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueWriteBufferRect(q, to.Mem, false, origin, origin, rectangle, 0, 0, 0, 0, from, n, list, e)
	}, verify}
}

func prepareCopyRect() sample {
	from, to, verify := onDevice()
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueCopyBufferRect(q, from.Mem, to.Mem, origin, origin, rectangle, 0, 0, 0, 0, n, list, e)
	}, verify}
}

func shows(mapped *transfer.Mapping, data []byte) func() {
	return func() { Expect(mapped.Pointer.Bytes(len(data))).To(Hold(data)) }
}

func prepareMap() sample {
	from := Dev.Buffer(Noise(size))
	mapped := &transfer.Mapping{Mem: from.Mem}
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return mapped.Keep(Dev.Queue(), CL.EnqueueMapBuffer(q, from.Mem, false, cl.MAP_READ, 0, size, n, list, e))
	}, shows(mapped, from.Initial)}
}

func prepareUnmap() sample {
	from, to, verify := toDevice()
	mapped := &transfer.Mapping{Mem: to.Mem}
	OK(mapped.Keep(Dev.Queue(), CL.EnqueueMapBuffer(Dev.Queue(), to.Mem, true, cl.MAP_WRITE, 0, size, 0, nil, nil)))
	copy(mapped.Pointer.Bytes(size), from)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return mapped.Unmap()(transfer.With{Queue: q, Count: n, Waits: list, Event: e})
	}, verify}
}

func prepareMigrate() sample {
	RequireOpenCL(V12)
	buffer := Dev.Buffer(Noise(size))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueMigrateMemObjects(q, 1, []cl.Mem{buffer.Mem}, 0, n, list, e)
	}, holds(buffer, buffer.Initial)}
}

func stepKernel(s *Session) *Kernel {
	return s.Program(kernels.Source("event/step.cl")).Kernel("step_after")
}

// stepAfter is what the kernel computes.
func stepAfter(first, second []uint32, salt uint32) []uint32 {
	return Generate(len(first), func(i int) uint32 { return first[i]*31 + second[i] + salt })
}

// readyStep runs the kernel once beforehand, so that compiling at the first launch cannot pass for waiting.
func readyStep(over Range) (kernel cl.Kernel, verify func()) {
	data, step := cl.View[uint32](Noise(4*over.Global[0])), stepKernel(&Dev.Session)
	in, out := In(data), Out[uint32](len(data))
	step.Run(over, in, in, out, Value[uint32](1))
	step.SetArgs(in, in, out, Value[uint32](2))
	return step.Handle, func() { Expect(out).To(Hold(stepAfter(data, data, 2))) }
}

func prepareLaunch() sample {
	over := Items(words, 1)
	kernel, verify := readyStep(over)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueNDRangeKernel(q, kernel, 1, nil, over.Global, over.Local, n, list, e)
	}, verify}
}

func prepareTask() sample {
	kernel, verify := readyStep(Items(1, 1))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueTask(q, kernel, n, list, e)
	}, verify}
}

func prepareNative() sample {
	Require(Info[uint64](Dev.Query(cl.DEVICE_EXECUTION_CAPABILITIES))&cl.EXEC_NATIVE_KERNEL != 0, "native kernels")
	var runs atomic.Int32
	function := cl.Native(func(cl.Pointer) { runs.Add(1) })
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueNativeKernel(q, function, make([]byte, 8), 8, 0, nil, nil, n, list, e)
	}, func() { Expect(runs.Load()).To(BeEquivalentTo(1), "runs of the native kernel") }}
}

func prepareMarker() sample {
	RequireOpenCL(V12)
	return sample{call: CL.EnqueueMarkerWithWaitList}
}

func prepareBarrier() sample {
	RequireOpenCL(V12)
	return sample{call: CL.EnqueueBarrierWithWaitList}
}
