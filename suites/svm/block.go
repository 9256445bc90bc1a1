package svm

import (
	"cmp"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/kernels"
	"github.com/clconform/clconform/results"
)

var (
	shares   = Requirement("coarse-grained SVM", func(d *Device) bool { return d.SVM&cl.DEVICE_SVM_COARSE_GRAIN_BUFFER != 0 })
	sharesNo = Requirement("OpenCL 3.0 without any SVM", func(d *Device) bool { return d.Version.AtLeast(3, 0) && d.SVM == 0 })
)

// grain is one kind of memory.
type grain struct {
	name  string
	flags cl.MemFlags
	// needs is the device's capabilities that it takes.
	needs uint64
	// hosted memory is the host's own, not from clSVMAlloc.
	hosted bool
}

var (
	coarse  = grain{name: "coarse", needs: cl.DEVICE_SVM_COARSE_GRAIN_BUFFER}
	fine    = grain{name: "fine", flags: cl.MEM_SVM_FINE_GRAIN_BUFFER, needs: cl.DEVICE_SVM_FINE_GRAIN_BUFFER}
	atomics = grain{name: "atomics", flags: fine.flags | cl.MEM_SVM_ATOMICS, needs: fine.needs | cl.DEVICE_SVM_ATOMICS}
	system  = grain{name: "system", needs: cl.DEVICE_SVM_FINE_GRAIN_SYSTEM, hosted: true}
	// host memory is shared with no kernel, but any device can copy to and from it.
	host = grain{name: "host", hosted: true}

	allocated = []grain{coarse, fine, atomics}
	inKernels = []grain{coarse, fine, system}
)

func (g grain) claimed() bool { return Dev.SVM&g.needs == g.needs }

// alloc returns memory that the spec itself frees.
func (g grain) alloc(flags cl.MemFlags, size, alignment int) []byte {
	Require(g.claimed(), g.name+" SVM")
	pointer := CL.SVMAlloc(Dev.Context(), cmp.Or(flags, cl.MEM_READ_WRITE)|g.flags, size, alignment)
	if pointer == 0 {
		Failf(results.Refused, "clSVMAlloc returned NULL")
	}
	return pointer.Bytes(size)
}

func freeLater(memory []byte) []byte {
	Cleanup(func() { CL.SVMFree(Dev.Context(), memory) })
	return memory
}

// block is memory with a model of its bytes.
type block struct {
	grain         grain
	memory, model []byte
}

// make returns a block of seeded bytes.
func (g grain) make(size int) *block {
	Require(g.claimed(), g.name+" SVM")
	if g.hosted {
		return g.adopt(Host(make([]byte, size)))
	}
	return g.adopt(freeLater(g.alloc(0, size, 0)))
}

func (g grain) adopt(memory []byte) *block {
	b := &block{g, memory, Noise(len(memory))}
	b.store()
	return b
}

// store puts the model in the memory.
func (b *block) store() { b.touch(cl.MAP_WRITE, func() { copy(b.memory, b.model) }) }

// touch lets the host use the memory in body.
func (b *block) touch(flags cl.MapFlags, body func()) {
	if b.grain != coarse {
		Dev.Finish()
		body()
		return
	}
	mapRange(flags, b.memory).Do()
	defer unmap(b.memory).Do()
	body()
}

func (b *block) expectModel() { b.touch(cl.MAP_READ, func() { Expect(b.memory).To(Hold(b.model)) }) }

// pointer is an argument of a kernel.
type pointer []byte

// Set implements Arg.
func (p pointer) Set(kernel cl.Kernel, index int) cl.Result {
	return CL.SetKernelArgSVMPointer(kernel, index, p)
}

func kernel(name string) *Kernel {
	return Dev.Program(kernels.Source("svm/shared.cl"), Dev.Std()).Kernel(name)
}

// addModel does to words what the kernel add does.
func addModel(out, in []byte) {
	for i, value := range cl.View[uint32](in) {
		cl.View[uint32](out)[i] = cl.View[uint32](out)[i]*3 + value
	}
}

func memcpy(dst, src []byte) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueSVMMemcpy(w.Queue, w.Blocking, dst, src, max(len(dst), len(src)), w.Count, w.Waits, w.Event)
	}
}

func fill(memory, pattern []byte) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueSVMMemFill(w.Queue, memory, pattern, len(pattern), len(memory), w.Count, w.Waits, w.Event)
	}
}

func mapRange(flags cl.MapFlags, memory []byte) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueSVMMap(w.Queue, w.Blocking, flags, memory, len(memory), w.Count, w.Waits, w.Event)
	}
}

func unmap(memory []byte) command.Command {
	return func(w command.With) cl.Result { return CL.EnqueueSVMUnmap(w.Queue, memory, w.Count, w.Waits, w.Event) }
}

func addresses(memories ...[]byte) []cl.Pointer {
	return Generate(len(memories), func(i int) cl.Pointer { return cl.AddressOf(memories[i]) })
}

func migrate(flags cl.MigrationFlags, list []cl.Pointer, sizes []int) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueSVMMigrateMem(w.Queue, len(list), list, sizes, flags, w.Count, w.Waits, w.Event)
	}
}

func free(list []cl.Pointer, notify cl.Notify) command.Command {
	return func(w command.With) cl.Result {
		return CL.EnqueueSVMFree(w.Queue, len(list), list, notify, w.Count, w.Waits, w.Event)
	}
}
