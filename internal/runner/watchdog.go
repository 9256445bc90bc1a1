package runner

import (
	"cmp"
	"fmt"
	"time"

	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

const (
	tick = 500 * time.Millisecond

	defaultTimeout = time.Minute
	// A short --timeout must not make a driver's first build, which loads its compiler, a broken set-up.
	firstBuildTimeout = 15 * time.Second
	// An interpreter gets this many times longer.
	interpreterFactor = 5
	// A kernel that its spec calls brief gets one part in this many of the time.
	briefShare = 6
	// idleTimeout is enough for a worker that is asleep: no spec's kernel keeps a device busy that long.
	idleTimeout = 5 * time.Second
)

// patience is how long a worker may be silent in all, and how much of that it may spend asleep.
type patience struct {
	total, idle time.Duration
}

// patience gives all the time to sleepers that may be waking hardware, or waiting for a user's long kernel.
func (r *Runner) patience(job wire.Job) patience {
	total := cmp.Or(r.options.Timeout, defaultTimeout)
	if job.Task == wire.Smoke {
		total = max(total, firstBuildTimeout)
	}
	idle := min(total, idleTimeout*max(1, total/defaultTimeout))
	if job.Task != wire.Test || len(job.Settings.Cases) > 0 {
		idle = total
	}
	if r.options.Timeout == 0 && job.Settings.Speed == results.Interpreted {
		total *= interpreterFactor
	}
	return patience{total, idle}
}

// watchdog charges a silent worker for the time that it ran or slept, but not for the time that it waited for
// a core. That is why a loaded machine gives no false hang.
type watchdog struct {
	patience
	pid int

	spent, slept time.Duration
	lastCPU      time.Duration
	sampled      bool
}

// check is called every tick. It describes the stall, or returns "".
func (w *watchdog) check() string {
	now, known := process.Sample(w.pid)
	used, first := now.CPU-w.lastCPU, !w.sampled
	w.lastCPU, w.sampled = now.CPU, true
	switch {
	case !known:
		w.spent += tick
	case first:
	case now.Runnable || used > tick/20:
		w.spent += min(max(used, 0), tick)
		w.slept = 0
	default:
		w.spent += tick
		w.slept += tick
	}
	switch {
	case w.slept >= w.idle:
		return fmt.Sprintf("the driver slept for %v without answering", w.idle)
	case w.spent >= w.total:
		return fmt.Sprintf("the driver ran for %v without answering", w.total)
	}
	return ""
}
