package runner

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

const (
	// specsPerWorker bounds what a replay after the same earlier specs can cost.
	specsPerWorker = 250
	// A suite is given up when this many of its specs in a row have ended their worker.
	crashesInARow = 15
	// barrenStarts is how many workers in a row may end without taking a spec.
	barrenStarts = 2
)

// batch is a queue of specs on one column, which any number of goroutines may drain.
type batch struct {
	column *column
	driver matrix.Driver
	job    wire.Job
	// alone pauses every other worker while a spec runs.
	alone bool
	// replays keeps one worker for all the specs, even after it has given up its slot.
	replays bool
	done    func(*attempt)

	mutex   sync.Mutex
	pending map[string]*attempt
	streaks map[string]int
}

func (c *column) newBatch(specs []results.About, done func(*attempt)) *batch {
	b := &batch{
		column: c, driver: c.driver, done: done, pending: map[string]*attempt{}, streaks: map[string]int{},
		job: wire.Job{Task: wire.Test, Target: c.target, Settings: c.plan.Settings},
	}
	if c.run.Device != nil {
		b.job.Settings.Speed, b.job.Settings.UsualGroup = c.run.Device.Speed, c.usualGroup
	}
	for _, about := range specs {
		b.pending[about.ID] = &attempt{spec: results.Spec{About: about}}
	}
	return b
}

// drain starts one worker after another until no spec is left. An interrupt leaves specs pending, which the column sees.
func (b *batch) drain(ctx context.Context) {
	for barren := 0; ctx.Err() == nil && len(b.pendingIDs()) > 0; {
		took, err := b.serve(ctx)
		if barren++; took {
			barren = 0
		} else if barren == barrenStarts && ctx.Err() == nil {
			b.giveUp(func(string) bool { return true }, wire.Ending{Error: fmt.Sprint("no worker would run it: ", err)})
		}
	}
}

// serve runs one worker to its end, and reports whether it took any spec, or none was left for it.
func (b *batch) serve(ctx context.Context) (bool, error) {
	release, err := b.column.runner.slot(ctx)
	if err != nil {
		return false, err
	}
	defer release()
	job := b.job
	if job.Specs = b.pendingIDs(); len(job.Specs) == 0 {
		return true, nil
	}
	w, err := b.column.start(b.driver, job)
	if err != nil {
		return false, err
	}
	defer w.close()
	// A deadlocked driver sleeps for seconds before it is called hung. Meanwhile another worker can have its core.
	slept := false
	if b.column.runner.jobsAreOurs && b.column.onHost() {
		w.onSleep = func() { slept = true; release() }
	}
	var history []string
	for len(history) < specsPerWorker && !w.bloated() && (!slept || b.replays) {
		event, err := w.next(ctx)
		if err != nil {
			return len(history) > 0, err
		}
		if event.Done {
			break
		}
		if event.Claim == "" {
			continue
		}
		claimed := b.take(event.Claim)
		if claimed == nil {
			w.grant(wire.Grant{})
			continue
		}
		claimed.earlier = append(claimed.earlier, history...)
		history = append(history, event.Claim)
		if err := b.follow(ctx, w, claimed); err != nil {
			return true, err
		}
	}
	return len(history) > 0, errors.New("the worker does not know the spec")
}

// follow lets a claimed spec run, until it finishes or its worker does.
func (b *batch) follow(ctx context.Context, w *worker, a *attempt) error {
	pause := b.column.runner.quiet.RLocker()
	if b.alone {
		pause = &b.column.runner.quiet
	}
	pause.Lock()
	start := time.Now()
	w.grant(wire.Grant{Run: true, LeaveOut: a.begun, Fatal: a.fatal})
	event, err := w.next(ctx)
	for ; err == nil && !event.Finish; event, err = w.next(ctx) {
		if event.Done {
			err = errDeviceLost
			break
		}
		a.observe(event)
		if event.Step != nil {
			b.column.plan.OnStep(*event.Step)
		}
	}
	a.spec.Seconds += time.Since(start).Seconds()
	pause.Unlock()

	if ctx.Err() != nil {
		return ctx.Err()
	}
	again := err != nil && a.blame(err, b.job.Settings.Tier)
	if len(a.spec.Failures) > 0 && diskIsFull() {
		a.end(wire.Ending{Error: "the folder for temporary files is full or unwritable"})
		again = false
	}
	if again {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		b.pending[a.spec.ID] = a
		return err
	}
	b.done(a)
	b.countStreak(a)
	return err
}

func (b *batch) countStreak(a *attempt) {
	suite := a.spec.Suite()
	b.mutex.Lock()
	if b.streaks[suite]++; a.deaths == 0 || len(a.passed) > 0 {
		b.streaks[suite] = 0
	}
	// A user's cases have nothing in common, and each is owed a verdict.
	hopeless := b.streaks[suite] >= crashesInARow && len(b.job.Settings.Cases) == 0
	b.mutex.Unlock()
	if hopeless {
		b.giveUp(func(other string) bool { return other == suite }, wire.Ending{
			Skipped: results.OverBudget, Message: fmt.Sprintf("not tested: %d specs of the suite crashed or hung in a row", crashesInARow),
		})
	}
}

func (b *batch) giveUp(suite func(string) bool, ending wire.Ending) {
	for _, id := range b.pendingIDs() {
		if !suite(results.About{ID: id}.Suite()) {
			continue
		}
		if a := b.take(id); a != nil {
			a.end(ending)
			b.done(a)
		}
	}
}

func (b *batch) pendingIDs() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Sorted(maps.Keys(b.pending))
}

func (b *batch) take(id string) *attempt {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	a := b.pending[id]
	delete(b.pending, id)
	return a
}
