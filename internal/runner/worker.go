package runner

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

const (
	maxEventBytes = 160 << 20
	// A worker that holds more than retireBytes is replaced between specs; past killBytes it is not waited for.
	retireBytes = 2 << 30
	killBytes   = 8 << 30
)

// worker is the supervisor's handle on one worker process.
type worker struct {
	cmd      *exec.Cmd
	scratch  string
	patience patience
	orders   *json.Encoder
	output   *output
	// events is closed when the process has ended and all that it sent has been read.
	events chan wire.Event
	stop   func()
	// brief means that the last event promised the next within moments.
	brief bool
	// onSleep, if set, is called while the worker is not using its core.
	onSleep func()
}

func startWorker(driver matrix.Driver, job wire.Job, patience patience, log *logFile) (_ *worker, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if job.Scratch, err = os.MkdirTemp("", scratchPrefix); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			err = errors.Join(fmt.Errorf("cannot start a worker: %w", err), os.RemoveAll(job.Scratch))
		}
	}()
	job.Library = cmp.Or(driver.Loader, driver.Library)
	w := &worker{cmd: exec.Command(self), scratch: job.Scratch, patience: patience, output: &output{log: log}, events: make(chan wire.Event, 64)}
	w.cmd.Dir, w.cmd.Stderr = job.Scratch, w.output
	w.cmd.Env = slices.Concat(os.Environ(), ColdCaches(job.Scratch), driver.HostEnv, driver.Env, workerEnv)
	// A driver's own child may hold the pipes after the worker has gone.
	w.cmd.WaitDelay = time.Second
	process.Isolate(w.cmd)
	orders, err := w.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	events, sink := io.Pipe()
	w.cmd.Stdout = sink
	if err := w.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = w.cmd.Wait() // ProcessState says how it ended
		sink.Close()
	}()
	go w.read(events)
	w.stop = sync.OnceFunc(func() {
		process.KillGroup(w.cmd.Process)
		for range w.events {
		}
		w.output.flush()
	})
	w.orders = json.NewEncoder(orders)
	_ = w.orders.Encode(job) // a worker that is already dead shows in next
	return w, nil
}

// Go preempts with a signal, which a driver's threads and system calls do not expect.
var workerEnv = []string{wire.WorkerEnv + "=1", "GODEBUG=asyncpreemptoff=1"}

// ColdCaches returns the environment that keeps drivers away from the user's kernel caches, which may be stale or damaged.
func ColdCaches(scratch string) []string {
	var env []string
	for _, name := range []string{
		"XDG_CACHE_HOME", "TMPDIR", "TMP", "POCL_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "CUDA_CACHE_PATH", "NEO_CACHE_DIR", "AMD_COMGR_CACHE_DIR",
	} {
		env = append(env, name+"="+scratch)
	}
	return env
}

func (w *worker) read(events io.Reader) {
	defer close(w.events)
	lines := bufio.NewScanner(events)
	lines.Buffer(nil, maxEventBytes)
	for lines.Scan() {
		var event wire.Event
		// A line that is no event was cut short by the worker's death, or printed before it took the pipe.
		if json.Unmarshal(lines.Bytes(), &event) == nil {
			sanitise(&event)
			w.events <- event
		}
	}
	_, _ = io.Copy(io.Discard, events) // after an overlong line, let the process end
}

func (w *worker) grant(grant wire.Grant) {
	_ = w.orders.Encode(grant) // a worker that is already dead shows in next
}

func (w *worker) bloated() bool { return process.Resident(w.cmd.Process.Pid) > retireBytes }

// next waits for an event. After an error the worker is of no more use; a *Death is the driver's doing.
func (w *worker) next(ctx context.Context) (wire.Event, error) {
	watch := watchdog{patience: w.patience, pid: w.cmd.Process.Pid}
	if w.brief {
		watch.total = min(watch.total, max(watch.total/briefShare, watch.idle))
	}
	ticks := time.NewTicker(tick)
	defer ticks.Stop()
	for {
		select {
		case <-ctx.Done():
			return wire.Event{}, ctx.Err()
		case event, alive := <-w.events:
			if !alive {
				w.stop()
				return event, w.postMortem()
			}
			if event.Error != "" {
				w.stop()
				return event, errors.New(event.Error + w.output.lastWords())
			}
			w.brief = event.Brief
			return event, nil
		case <-ticks.C:
			if process.Resident(watch.pid) > killBytes {
				return wire.Event{}, fmt.Errorf("the worker was stopped for holding more than %d GiB of memory", killBytes>>30)
			}
			if stall := watch.check(); stall != "" {
				return wire.Event{}, &Death{Kind: results.Hung, How: stall, asleep: watch.slept >= watch.idle}
			}
			if watch.slept > 0 && w.onSleep != nil {
				w.onSleep()
			}
		}
	}
}

// close ends the process and removes its files.
func (w *worker) close() {
	w.stop()
	_ = os.RemoveAll(w.scratch) // a leftover temporary folder loses nothing
}
