package rig

import (
	"fmt"
	"runtime/debug"
	"sync"

	"github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

// stopped is the panic that ends a subcase early. Its scope already holds the reason.
type stopped struct{}

// Subcase runs one case of a spec; the spec goes on whatever happens in it. The key must be unique in the spec and
// the same in every run, such as "int/n=1000/local=4". Subcases do not nest, and must not depend on each other:
// after a crash a new worker runs the body again without those that came before.
func Subcase(key string, body func()) {
	if running.subcase != nil || running.seen[key] || key == "" {
		Abort(fmt.Errorf("subcase %q is nested, repeated or unnamed", key))
	}
	running.seen[key] = true
	if running.leftOut[key] || tracedOut(key) {
		return
	}
	subcase := &scope{ending: wire.Ending{Subcase: key}}
	running.subcase = subcase
	listener.Begin(key)
	subcase.run(body)
	subcase.close()
	running.subcase = nil
	if ending := subcase.ending; ending.Kind != "" || ending.Error != "" {
		running.failures = append(running.failures, key+": "+ending.Message+ending.Error)
	}
	listener.End(subcase.ending)
	if subcase.ending.Kind == results.Refused && len(running.body.gates) == 0 && !Dev.usable() {
		listener.Lost()
	}
}

// Key formats the key of a subcase.
var Key = fmt.Sprintf

func (s *scope) run(body func()) {
	defer func() {
		if cause := recover(); cause != nil && cause != (stopped{}) {
			s.settle(wire.Ending{Error: fmt.Sprintf("the spec panicked: %v", cause)})
			debug.PrintStack()
		}
	}()
	body()
}

// Parallel runs body on n threads at once, and waits for them. Assertions work in it.
func Parallel(n int, body func(thread int)) {
	tracer.Refuse("it calls the driver from several threads at once")
	var group sync.WaitGroup
	start, panics := make(chan struct{}), make(chan func(), n)
	for thread := range n {
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics <- func() { panic(cause) }
				}
			}()
			<-start
			body(thread)
		})
	}
	close(start)
	group.Wait()
	if len(panics) > 0 {
		(<-panics)()
	}
}

// stop ends the subcase in flight, or else the spec.
func stop(ending wire.Ending) {
	current().settle(ending)
	if ending.Kind != "" {
		traceFinding(ending.Message)
	}
	switch {
	case running.subcase != nil:
		panic(stopped{})
	case ending.Skipped != "":
		ginkgo.Skip(ending.Message)
	default:
		ginkgo.Fail(ending.Message + ending.Error)
	}
}

// Failf ends the subcase with a failure that no matcher expresses.
func Failf(kind results.Kind, format string, args ...any) {
	stop(wire.Ending{Kind: kind, Message: fmt.Sprintf(format, args...)})
}

// Abort ends the subcase with an error that is not the driver's fault. It does nothing with nil.
func Abort(err error) {
	if err != nil {
		stop(wire.Ending{Error: err.Error()})
	}
}

func skip(cause results.SkipCause, reason string) {
	stop(wire.Ending{Skipped: cause, Message: reason})
}

// Unsupported skips the subcase, because the device does not claim what is named.
func Unsupported(what string) { skip(results.NotClaimed, "the device does not claim "+what) }

// Require skips the subcase unless the device claims what is named.
func Require(claimed bool, what string) {
	if !claimed {
		Unsupported(what)
	}
}

// SkipIfSlow skips the subcase on an interpreter.
func SkipIfSlow() {
	if Dev.Slow() {
		skip(results.TooSlow, "the device is too slow")
	}
}

// Large says that the subcase asks for so much that running out of resources is legal, and a skip.
func Large() { current().large = true }

// Varies records which of several legal outcomes was seen. The text must not change from run to run.
func Varies(format string, args ...any) {
	if settings.Trace != nil && settings.Trace.Outcome {
		traceFinding(fmt.Sprintf(format, args...))
	}
	current().note(func(e *wire.Ending) { e.Outcomes = append(e.Outcomes, fmt.Sprintf(format, args...)) })
}

// Figure records a measurement that does not decide the verdict, such as a worst error.
func Figure(format string, args ...any) {
	current().note(func(e *wire.Ending) { e.Measures = append(e.Measures, fmt.Sprintf(format, args...)) })
}

// Keep puts what a user's case computed into the result.
func Keep(output results.Output) {
	current().note(func(e *wire.Ending) {
		output.Subcase = e.Subcase
		e.Outputs = append(e.Outputs, output)
	})
}
