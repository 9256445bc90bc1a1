package runner

import (
	"context"
	"sync"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

const (
	// specsPerLane is the least work that repays the start of one more worker.
	specsPerLane = 4
	// Further workers on one GPU mostly wait for its driver, above all for contexts.
	lanesOnAGPU = 8
)

// column is one device being tested.
type column struct {
	runner *Runner
	plan   *Plan
	driver matrix.Driver
	target wire.Target
	specs  []wire.Listing
	log    *logFile
	// usualGroup is learnt from the smoke kernel.
	usualGroup int

	mutex sync.Mutex
	run   *results.Run
}

// smoke reports whether the column can be tested, and otherwise notes why not.
func (c *column) smoke(ctx context.Context) bool {
	if c.run.Error != "" || c.run.Device == nil {
		return c.run.Error == ""
	}
	smoked, err := c.runner.Smoke(ctx, c.driver, c.target)
	if err == nil {
		c.run.Device.Speed, c.usualGroup = smoked.Speed, smoked.UsualGroup
	} else if c.run.Interrupted = ctx.Err() != nil; !c.run.Interrupted {
		c.run.Error = "the device cannot run a trivial kernel: " + err.Error()
	}
	return err == nil
}

func (c *column) test(ctx context.Context) {
	if !c.smoke(ctx) {
		return
	}
	c.log = newLogFile(c.runner.options.LogDir, c.run)
	defer c.log.close()

	remaining := c.remaining()
	var work sync.WaitGroup
	queue := c.newBatch(remaining, func(first *attempt) {
		work.Go(func() { c.conclude(ctx, first) })
	})
	for range min(c.lanes(), (len(remaining)+specsPerLane-1)/specsPerLane) {
		work.Go(func() { queue.drain(ctx) })
	}
	work.Wait()
	c.run.Sort()
	c.run.Interrupted = len(c.run.Specs) < len(c.specs)
	if c.plan.Trials != nil && !c.run.Interrupted {
		c.tryWorkarounds(ctx)
	}
}

// lanes returns how many workers share the column's specs.
func (c *column) lanes() int {
	if c.runner.jobsAreOurs && !c.onHost() {
		return min(c.runner.options.Jobs, lanesOnAGPU)
	}
	return c.runner.options.Jobs
}

// start starts a worker on the column's device.
func (c *column) start(driver matrix.Driver, job wire.Job) (*worker, error) {
	return startWorker(driver, job, c.runner.patience(job), c.log)
}

// onHost reports whether the device works in the worker's own process, which is then idle whenever it is asleep.
func (c *column) onHost() bool { return c.run.Device != nil && c.run.Device.Type == "cpu" }

// remaining records what an earlier run has finished and what is left out, and returns the rest.
func (c *column) remaining() []results.About {
	earlier := map[string]results.Spec{}
	if c.plan.OnColumn != nil {
		for _, spec := range c.plan.OnColumn(c.run, len(c.specs)) {
			earlier[spec.ID] = spec
		}
	}
	var remaining []results.About
	for _, listing := range c.specs {
		switch spec, done := earlier[listing.ID]; {
		case done && spec.Fingerprint == listing.Fingerprint && spec.Skipped != results.LeftOut:
			c.record(spec)
		case c.plan.LeftOut.Match(listing.ID):
			c.record(results.Spec{About: listing.About, Verdict: results.Skip, Skipped: results.LeftOut, Reason: "left out with --skip"})
		default:
			remaining = append(remaining, listing.About)
		}
	}
	return remaining
}

func (c *column) conclude(ctx context.Context, first *attempt) {
	spec := c.confirm(ctx, first)
	// An interrupted confirmation proves nothing either way.
	if ctx.Err() == nil || len(first.spec.Failures) == 0 {
		c.record(spec)
	}
}

func (c *column) record(spec results.Spec) {
	trimMessages(&spec)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.run.Specs = append(c.run.Specs, spec)
	if c.plan.OnSpec != nil {
		c.plan.OnSpec(c.run, &spec)
	}
}

// messagesKept is how many failures of one kind in one spec keep their text.
const messagesKept = 5

func trimMessages(spec *results.Spec) {
	seen := map[results.Failure]int{}
	for i := range spec.Failures {
		failure := &spec.Failures[i]
		class := results.Failure{Kind: failure.Kind, Flaky: failure.Flaky}
		if seen[class]++; seen[class] > messagesKept {
			failure.Message = ""
		}
	}
}
