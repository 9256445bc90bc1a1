package rig

import (
	"fmt"

	"github.com/clconform/clconform/internal/cl"
)

// Kernel is a kernel that runs on a session's queue.
type Kernel struct {
	Handle  cl.Kernel
	session *Session
}

// WrapKernel lets the rig run a kernel that the spec made itself.
func (s *Session) WrapKernel(handle cl.Kernel) *Kernel { return &Kernel{handle, s} }

// Arg is an argument of a kernel: a Buffer, an Array, a Value or Local memory.
type Arg interface {
	Set(kernel cl.Kernel, index int) cl.Result
}

// Raw is an argument passed as those bytes.
type Raw []byte

// Set implements Arg.
func (r Raw) Set(kernel cl.Kernel, index int) cl.Result {
	return CL.SetKernelArg(kernel, index, len(r), r)
}

// Value passes a sized number, an array for a vector, a struct or a handle by value. Go's int is a long.
func Value[T any](value T) Arg { return Raw(cl.BytesOf(value)) }

// Local passes that many bytes of local memory.
type Local int

// Set implements Arg.
func (l Local) Set(kernel cl.Kernel, index int) cl.Result {
	return CL.SetKernelArg(kernel, index, int(l), nil)
}

// Run launches the kernel and waits for it. It skips the subcase where the group or its local memory is more than
// the device claims for this kernel.
func (k *Kernel) Run(over Range, args ...Arg) { Await(k.Start(over, args...)) }

// RunBriefly is Run for a small kernel that a faulty driver may spin in, which is then called hung much sooner.
func (k *Kernel) RunBriefly(over Range, args ...Arg) {
	listener.Brief()
	k.Run(over, args...)
	Alive()
}

// Start is Run without the waiting.
func (k *Kernel) Start(over Range, args ...Arg) cl.Event {
	k.SetArgs(args...)
	k.requireFit(over.Local)
	return Enqueue(func(event *cl.Event) cl.Result {
		return CL.EnqueueNDRangeKernel(k.session.Queue(), k.Handle, len(over.Global), over.Offset, over.Global, over.Local, 0, nil, event)
	})
}

// SetArgs sets the first arguments.
func (k *Kernel) SetArgs(args ...Arg) {
	for index, arg := range args {
		OK(arg.Set(k.Handle, index))
	}
}

// MaxGroup returns the largest group that the device claims for this kernel.
func (k *Kernel) MaxGroup() int {
	return int(min(Info[uint64](k.Query(cl.KERNEL_WORK_GROUP_SIZE)), maxClaim))
}

// Query prepares a work-group query for the session's device.
func (k *Kernel) Query(param cl.Param) cl.Query {
	return CL.KernelWorkGroupInfo(k.Handle, k.session.ID, param)
}

// requireFit trusts the device's limit where a query is refused, so that one broken query fails only its own spec.
func (k *Kernel) requireFit(local []int) {
	if used, err := cl.Value[uint64](k.Query(cl.KERNEL_LOCAL_MEM_SIZE)); err == nil && used > uint64(Dev.LocalMem) {
		Unsupported(fmt.Sprintf("%d bytes of local memory", used))
	}
	if local == nil {
		return
	}
	limit := uint64(Dev.MaxGroup)
	if own, err := cl.Value[uint64](k.Query(cl.KERNEL_WORK_GROUP_SIZE)); err == nil {
		limit = min(limit, own)
	}
	items, fits := 1, true
	for dimension, size := range local {
		items *= size
		fits = fits && size <= Dev.MaxItems[dimension]
	}
	if !fits || uint64(items) > limit {
		Unsupported(fmt.Sprintf("groups of %v for this kernel", local))
	}
}
