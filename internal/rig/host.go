package rig

import (
	"os"
	"sync"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Host returns a page-aligned copy of the values that a driver may keep past a call: for non-blocking transfers
// and CL_MEM_USE_HOST_PTR. Go's own memory must never be used for those. It lasts until the subcase or spec ends.
func Host[T any](values []T) []T {
	content := cl.Bytes(values)
	// The spare page takes a driver's small overrun, which the spec's own guard bytes then show.
	memory, err := cl.Alloc(len(content) + os.Getpagesize())
	Abort(err)
	forget := tracer.Host(memory)
	Cleanup(func() {
		forget()
		retire(memory)
	})
	return cl.View[T](memory[:copy(memory, content)])
}

// Shared returns a copy of content in coarse-grained shared virtual memory, until the subcase or spec ends.
func Shared(content []byte) []byte {
	Require(Dev.SVM != 0, "shared virtual memory")
	address := CL.SVMAlloc(Dev.Context(), cl.MEM_READ_WRITE, len(content), 0)
	if address == 0 {
		Failf(results.Refused, "clSVMAlloc returned NULL for %d bytes", len(content))
	}
	memory := address.Bytes(len(content))
	Cleanup(func() { CL.SVMFree(Dev.Context(), memory) })
	OK(CL.EnqueueSVMMemcpy(Dev.Queue(), true, memory, Host(content), len(content), 0, nil, nil))
	return memory
}

// A driver may destroy a released buffer later, on its own thread, and touch the host memory then.
// So memory is unmapped only once this much more has been retired.
const quarantineBytes = 32 << 20

var quarantine struct {
	sync.Mutex
	regions [][]byte
	bytes   int
}

func retire(memory []byte) {
	quarantine.Lock()
	defer quarantine.Unlock()
	quarantine.regions = append(quarantine.regions, memory)
	quarantine.bytes += len(memory)
	for quarantine.bytes-len(quarantine.regions[0]) > quarantineBytes {
		oldest := quarantine.regions[0]
		quarantine.regions, quarantine.bytes = quarantine.regions[1:], quarantine.bytes-len(oldest)
		_ = cl.Free(oldest) // a failure only leaks address space
	}
}
