package image

import (
	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
)

// arrays returns the window as a call takes it. A region of -1 or an origin of -1 stands for a NULL array.
func (w window) arrays() (origin, region []int) {
	if w.origin != null {
		origin = w.origin[:]
	}
	if w.region != null {
		region = w.region[:]
	}
	return origin, region
}

var null = [3]int{-1, -1, -1}

func read(mem cl.Mem, w window, p pitches, into []byte) command.Command {
	return func(with command.With) cl.Result {
		origin, region := w.arrays()
		return CL.EnqueueReadImage(with.Queue, mem, with.Blocking, origin, region, p.row, p.slice, into, with.Count, with.Waits, with.Event)
	}
}

func write(mem cl.Mem, w window, p pitches, from []byte) command.Command {
	return func(with command.With) cl.Result {
		origin, region := w.arrays()
		return CL.EnqueueWriteImage(with.Queue, mem, with.Blocking, origin, region, p.row, p.slice, from, with.Count, with.Waits, with.Event)
	}
}

// copyPixels copies the region of from.
func copyPixels(src, dst cl.Mem, from window, to [3]int) command.Command {
	return func(with command.With) cl.Result {
		origin, region := from.arrays()
		target, _ := window{origin: to}.arrays()
		return CL.EnqueueCopyImage(with.Queue, src, dst, origin, target, region, with.Count, with.Waits, with.Event)
	}
}

func toBuffer(image, buffer cl.Mem, w window, offset int) command.Command {
	return func(with command.With) cl.Result {
		origin, region := w.arrays()
		return CL.EnqueueCopyImageToBuffer(with.Queue, image, buffer, origin, region, offset, with.Count, with.Waits, with.Event)
	}
}

func fromBuffer(buffer, image cl.Mem, offset int, w window) command.Command {
	return func(with command.With) cl.Result {
		origin, region := w.arrays()
		return CL.EnqueueCopyBufferToImage(with.Queue, buffer, image, offset, origin, region, with.Count, with.Waits, with.Event)
	}
}

func fill(mem cl.Mem, colour []byte, w window) command.Command {
	return func(with command.With) cl.Result {
		origin, region := w.arrays()
		return CL.EnqueueFillImage(with.Queue, mem, colour, origin, region, with.Count, with.Waits, with.Event)
	}
}

func mapInto(m *command.Mapping, flags cl.MapFlags, w window, row, slice *int) command.Command {
	return func(with command.With) cl.Result {
		origin, region := w.arrays()
		return m.Keep(with.Queue, CL.EnqueueMapImage(with.Queue, m.Mem, with.Blocking, flags, origin, region, row, slice, with.Count, with.Waits, with.Event))
	}
}

// mapWindow is for a mapping that the spec does not look at.
func mapWindow(mem cl.Mem, flags cl.MapFlags, w window) command.Command {
	return mapInto(&command.Mapping{Mem: mem}, flags, w, new(int), new(int))
}

// scratch returns host memory that a command may keep, with room for any window of the usual shapes.
func scratch() []byte { return Host(Poison[byte](4096)) }

func scratchBuffer(s *Session) cl.Mem { return s.Buffer(Poison[byte](4096)).Mem }
