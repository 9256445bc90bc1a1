package cl

import (
	"maps"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"
)

// action is the kernel's struct sigaction on amd64 and arm64.
type action struct {
	handler, flags, restorer, mask uint64
}

const (
	onAlternateStack = 0x08000000
	standardSignals  = 32
)

var signals struct {
	sync.Mutex
	saved    [standardSignals]action
	replaced map[string]bool
}

func sigaction(signal int, set, get *action) {
	// It fails only for SIGKILL and SIGSTOP, which nobody can have replaced.
	_, _, _ = unix.RawSyscall6(unix.SYS_RT_SIGACTION, uintptr(signal), uintptr(unsafe.Pointer(set)), uintptr(unsafe.Pointer(get)), 8, 0, 0)
}

var saveSignalHandlers = sync.OnceFunc(func() {
	signals.replaced = map[string]bool{}
	for signal := 1; signal < standardSignals; signal++ {
		sigaction(signal, nil, &signals.saved[signal])
	}
})

// RestoreSignalHandlers takes back the handlers that a driver replaced, without which a fault in Go code would
// look like the driver's. SIGFPE stays the driver's, which may need it for integer division by zero.
func RestoreSignalHandlers() {
	saveSignalHandlers()
	signals.Lock()
	defer signals.Unlock()
	for signal := 1; signal < standardSignals; signal++ {
		var current action
		sigaction(signal, nil, &current)
		if current.handler == signals.saved[signal].handler {
			continue
		}
		signals.replaced[unix.SignalName(unix.Signal(signal))] = true
		wanted := signals.saved[signal]
		if unix.Signal(signal) == unix.SIGFPE {
			wanted = current
			wanted.flags |= onAlternateStack
		}
		sigaction(signal, &wanted, nil)
	}
}

// ReplacedSignals names the signals whose handlers a driver has replaced so far, and whether this system can tell.
func ReplacedSignals() (names []string, known bool) {
	RestoreSignalHandlers()
	signals.Lock()
	defer signals.Unlock()
	return slices.Sorted(maps.Keys(signals.replaced)), true
}
