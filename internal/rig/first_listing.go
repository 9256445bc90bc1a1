package rig

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Count is one thread's answer from clGetDeviceIDs.
type Count struct {
	Status  cl.Status
	Devices int
}

// FreshProcess is a Listener that can load the driver again in a new process. A spec's own process has listed
// the devices long ago, and drivers set themselves up in that first call.
type FreshProcess interface {
	// FirstListing returns what several threads got that all made the first call. Died says how the process ended, if it gave no answer.
	FirstListing() (counts []Count, died string, err error)
}

// FirstListing returns what each of several threads is told when they are a process's first to count the devices.
func FirstListing() []Count {
	fresh, able := listener.(FreshProcess)
	if !able {
		skip(results.NotClaimed, "only a worker can load the driver afresh")
	}
	counts, died, err := fresh.FirstListing()
	Abort(err)
	if died != "" {
		Failf(results.Crashed, "a process whose threads listed the devices at once ended with %s", died)
	}
	return counts
}
