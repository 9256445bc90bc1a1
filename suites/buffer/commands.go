package buffer

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
)

func read(mem cl.Mem, offset int, into []byte) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueReadBuffer(w.Queue, mem, w.Blocking, offset, len(into), into, w.Count, w.Waits, w.Event)
	}
}

func write(mem cl.Mem, offset int, from []byte) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueWriteBuffer(w.Queue, mem, w.Blocking, offset, len(from), from, w.Count, w.Waits, w.Event)
	}
}

func copyBytes(src, dst cl.Mem, from, to, size int) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueCopyBuffer(w.Queue, src, dst, from, to, size, w.Count, w.Waits, w.Event)
	}
}

func fill(mem cl.Mem, pattern []byte, offset, size int) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueFillBuffer(w.Queue, mem, pattern, len(pattern), offset, size, w.Count, w.Waits, w.Event)
	}
}

func mapInto(m *command.Mapping, flags cl.MapFlags, offset, size int) command.Command {
	return func(w command.With) cl.Result {
		return m.Keep(w.Queue, CL.EnqueueMapBuffer(w.Queue, m.Mem, w.Blocking, flags, offset, size, w.Count, w.Waits, w.Event))
	}
}

// mapRange is for a mapping that the spec does not look at.
func mapRange(mem cl.Mem, flags cl.MapFlags, offset, size int) command.Command {
	return mapInto(&command.Mapping{Mem: mem}, flags, offset, size)
}

// mapped maps a range now.
func mapped(mem cl.Mem, flags cl.MapFlags, offset, size int) *command.Mapping {
	m := &command.Mapping{Mem: mem}
	mapInto(m, flags, offset, size).Do()
	return m
}

func migrate(flags cl.MigrationFlags, mems ...cl.Mem) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueMigrateMemObjects(w.Queue, len(mems), mems, flags, w.Count, w.Waits, w.Event)
	}
}

// box is the geometry of a rect command, from its source to its destination.
type box struct {
	from, to layout.Place
	region   layout.Region
	// null names the array to pass as NULL: "from", "to" or "region".
	null string
}

func (b box) array(name string, values [3]int) []int {
	if b.null == name {
		return nil
	}
	return values[:]
}

func (b box) arrays() (from, to, region []int) {
	return b.array("from", b.from.Origin), b.array("to", b.to.Origin), b.array("region", b.region)
}

// apply does to the models what the command does to the memory.
func (b box) apply(src, dst []byte) { layout.Copy(dst, b.to, src, b.from, b.region) }

func readRect(mem cl.Mem, into []byte, b box) command.Command {
	return func(w command.With) cl.Result {
		from, to, region := b.arrays()
		return CL.EnqueueReadBufferRect(w.Queue, mem, w.Blocking, from, to, region,
			b.from.RowPitch, b.from.SlicePitch, b.to.RowPitch, b.to.SlicePitch, into, w.Count, w.Waits, w.Event)
	}
}

func writeRect(host []byte, mem cl.Mem, b box) command.Command {
	return func(w command.With) cl.Result {
		from, to, region := b.arrays()
		return CL.EnqueueWriteBufferRect(w.Queue, mem, w.Blocking, to, from, region,
			b.to.RowPitch, b.to.SlicePitch, b.from.RowPitch, b.from.SlicePitch, host, w.Count, w.Waits, w.Event)
	}
}

func copyRect(src, dst cl.Mem, b box) command.Command {
	return func(w command.With) cl.Result {
		from, to, region := b.arrays()
		return CL.EnqueueCopyBufferRect(w.Queue, src, dst, from, to, region,
			b.from.RowPitch, b.from.SlicePitch, b.to.RowPitch, b.to.SlicePitch, w.Count, w.Waits, w.Event)
	}
}

// row is a box of one row, at the start of both sides.
func row(size int) box { return box{region: layout.Region{size, 1, 1}} }

// scratch returns host memory that a command may keep.
func scratch(size int) []byte { return Host(Noise(size)) }
