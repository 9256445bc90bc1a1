// Package runner is the supervisor. It never loads a driver: it starts its own binary again as workers.
//
// For each driver a worker lists the devices, and for each device one runs a smoke kernel. Then workers claim that
// column's specs one at a time, so that they share the load. When a worker dies or stalls, the subcase in flight
// is blamed, and the spec goes back to the queue without the subcases that are done. A failure that the baseline
// does not know is replayed in fresh workers before it is reported.
package runner

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/trace"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// Options say how workers are run. The zero value is usable.
type Options struct {
	// Jobs is the number of workers at once. Zero means one a core, up to maxDefaultJobs.
	Jobs int
	// Timeout is how long a subcase may go without progress. Zero means a limit that suits the device.
	Timeout time.Duration
	// LogDir gets what drivers print, a file a column. Empty means nowhere.
	LogDir string
}

const maxDefaultJobs = 16

// Runner runs workers, and keeps their number within Options.Jobs.
type Runner struct {
	options Options
	slots   *semaphore.Weighted
	// jobsAreOurs means that the user has not said how many workers there may be.
	jobsAreOurs bool
	// quiet is read-locked by every spec in flight, and locked to confirm a hang.
	quiet sync.RWMutex
	// smoked remembers each device that has run the smoke kernel, for callers that run several plans.
	smoked sync.Map
}

// New returns a Runner.
func New(options Options) *Runner {
	jobsAreOurs := options.Jobs == 0
	options.Jobs = cmp.Or(options.Jobs, min(runtime.NumCPU(), maxDefaultJobs))
	return &Runner{options: options, slots: semaphore.NewWeighted(int64(options.Jobs)), jobsAreOurs: jobsAreOurs}
}

// Plan says what to test. Its functions may be nil, and are called from several goroutines.
type Plan struct {
	Drivers []matrix.Driver
	Device  DeviceFilter
	Specs   []wire.Listing
	// LeftOut matches those of the specs that get a skip without being run.
	LeftOut pattern.Set
	Scope   results.Scope
	// Settings go to the specs. The runner fills in what Scope and the device decide.
	Settings wire.Settings

	// Known reports whether the baseline holds a failure, which then needs no confirming.
	Known func(run *results.Run, spec *results.Spec, failure results.Failure) bool
	// Trials returns the workarounds to try on a finished column. Only the ID of each Spec is read.
	Trials func(run *results.Run) []results.Trial

	// OnColumn is told that a column starts. It returns the specs that an earlier run has finished.
	OnColumn func(run *results.Run, specs int) []results.Spec
	// OnSpec is told of each final verdict.
	OnSpec func(run *results.Run, spec *results.Spec)
	// OnStep is told of each step, when Settings ask for a trace.
	OnStep func(trace.Step)
	// OnRun is told that a column is over: finished, interrupted or impossible.
	OnRun func(run *results.Run)
	// OnNote is told of a driver that gives no column, and why.
	OnNote func(driver, note string)
}

// Unconfirmed is the Known of a plan whose failures are not reported, and so need no confirming.
func Unconfirmed(*results.Run, *results.Spec, results.Failure) bool { return true }

// Run tests every device of the plan. When ctx ends it returns what has finished.
func (r *Runner) Run(ctx context.Context, plan Plan) []*results.Run {
	plan.Settings.Tier, plan.Settings.Seed, plan.Settings.Exhaustive = plan.Scope.Tier, plan.Scope.Seed, plan.Scope.Exhaustive
	started := time.Now().UTC().Truncate(time.Millisecond)

	var drivers errgroup.Group
	// Few drivers at once, so that columns finish one after another and an interrupted run has whole ones.
	drivers.SetLimit(r.options.Jobs + 2)
	var mutex sync.Mutex
	var runs []*results.Run
	for _, driver := range plan.Drivers {
		drivers.Go(func() error {
			var devices sync.WaitGroup
			for _, column := range r.columns(ctx, &plan, driver, started) {
				devices.Go(func() {
					column.test(ctx)
					mutex.Lock()
					defer mutex.Unlock()
					runs = append(runs, column.run)
					if plan.OnRun != nil {
						plan.OnRun(column.run)
					}
				})
			}
			devices.Wait()
			return nil
		})
	}
	_ = drivers.Wait() // the group only limits; trouble goes into each run
	results.SortRuns(runs)
	return runs
}

// slot waits until a worker may be started. Only the first call of release counts.
func (r *Runner) slot(ctx context.Context) (release func(), err error) {
	if err := r.slots.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	return sync.OnceFunc(func() { r.slots.Release(1) }), nil
}
