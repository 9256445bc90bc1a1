package rig

import (
	"slices"
	"sync"
	"time"
)

// Patience is counted in naps of a millisecond, not by the clock, so that it grows with the machine's load.
const (
	patientNaps   = 1500
	impatientNaps = 300
)

// disappointed is the spec that has already waited in vain: a driver that loses every callback must not cost minutes.
var disappointed struct {
	sync.Mutex
	in *spec
}

// Soon reports whether something happens that needs no more work of the driver, such as the callback of a
// command that has completed. It returns as soon as it has.
func Soon(happened func() bool) bool {
	disappointed.Lock()
	naps := patientNaps
	if disappointed.in == running {
		naps = impatientNaps
	}
	disappointed.Unlock()
	if WithinNaps(naps, happened) {
		return true
	}
	disappointed.Lock()
	defer disappointed.Unlock()
	disappointed.in = running
	return false
}

// WithinNaps reports whether something happens within that many naps.
func WithinNaps(naps int, happened func() bool) bool {
	for nap := 1; !happened(); nap++ {
		if nap > naps {
			return false
		}
		if nap%impatientNaps == 0 {
			Alive()
		}
		time.Sleep(time.Millisecond)
	}
	return true
}

// Inbox collects what callbacks and other threads report. The zero value is empty.
type Inbox[T any] struct {
	mutex   sync.Mutex
	reports []T
}

// Add is safe on any thread.
func (in *Inbox[T]) Add(report T) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.reports = append(in.reports, report)
}

// Now returns the reports so far, in order of arrival.
func (in *Inbox[T]) Now() []T {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return slices.Clone(in.reports)
}

// Wait returns the reports once there are n, or the fewer that there are when no more come Soon.
func (in *Inbox[T]) Wait(n int) []T {
	Soon(func() bool { return len(in.Now()) >= n })
	return in.Now()
}
