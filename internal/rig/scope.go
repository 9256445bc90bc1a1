package rig

import (
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/runner/wire"
)

// scope is a subcase or the body of a spec: how it ended, and what is to be released after it.
type scope struct {
	sync.Mutex
	ending wire.Ending
	large  bool
	random *rand.Rand

	gates     []cl.Event
	queues    []cl.Queue
	cleanups  []func()
	abandoned bool
}

func current() *scope {
	if running.subcase != nil {
		return running.subcase
	}
	return running.body
}

func (s *scope) note(change func(*wire.Ending)) {
	s.Lock()
	defer s.Unlock()
	change(&s.ending)
}

// settle keeps the first reason to stop.
func (s *scope) settle(reason wire.Ending) {
	s.note(func(e *wire.Ending) {
		if !e.Stopped() {
			e.Kind, e.Skipped, e.Message, e.Error = reason.Kind, reason.Skipped, reason.Message, reason.Error
		}
	})
}

// close opens the gates that a failed assertion left shut, so that waiting for the queues cannot hang,
// and waits for the queues, so that no command outlives its memory.
func (s *scope) close() {
	if s.abandoned {
		return
	}
	for _, gate := range s.gates {
		if status, err := cl.Value[cl.ExecStatus](CL.EventInfo(gate, cl.EVENT_COMMAND_EXECUTION_STATUS)); err == nil && status > cl.COMPLETE {
			CL.SetUserEventStatus(gate, cl.COMPLETE)
		}
	}
	for _, queue := range s.queues {
		CL.Flush(queue)
	}
	if Dev.queue != 0 && len(s.cleanups) > 0 {
		CL.Finish(Dev.queue)
	}
	for _, queue := range s.queues {
		CL.Finish(queue)
	}
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
}

// Cleanup runs f when the subcase or spec ends, after its queues have finished. f must not assert.
func Cleanup(f func()) {
	s := current()
	s.Lock()
	defer s.Unlock()
	s.cleanups = append(s.cleanups, f)
}

// Abandon leaves all that the subcase or spec has made unfinished and unreleased. Call it before failing an event
// on purpose, in a session of its own: what that context does afterwards is up to the driver. Its leftovers can crash
// a later spec, so the next one gets a new worker.
func Abandon() { current().abandoned, running.spoilt = true, true }

// Object is a handle that counts references.
type Object interface {
	cl.Device | cl.Context | cl.Queue | cl.Mem | cl.Sampler | cl.Program | cl.Kernel | cl.Event
}

// Own asserts that an object was made, and releases it when the subcase or spec ends.
func Own[T Object](made cl.Made[T]) T { return Adopt(Must(made)) }

// Adopt releases one reference to the object when the subcase or spec ends.
func Adopt[T Object](handle T) T {
	if queue, ok := any(handle).(cl.Queue); ok {
		s := current()
		s.Lock()
		s.queues = append(s.queues, queue)
		s.Unlock()
	}
	Cleanup(func() { Release(handle) })
	return handle
}

// Release drops one reference to the object.
func Release[T Object](handle T) cl.Result {
	switch object := any(handle).(type) {
	case cl.Device:
		return CL.ReleaseDevice(object)
	case cl.Context:
		return CL.ReleaseContext(object)
	case cl.Queue:
		return CL.ReleaseCommandQueue(object)
	case cl.Mem:
		return CL.ReleaseMemObject(object)
	case cl.Sampler:
		return CL.ReleaseSampler(object)
	case cl.Program:
		return CL.ReleaseProgram(object)
	case cl.Kernel:
		return CL.ReleaseKernel(object)
	default:
		return CL.ReleaseEvent(cl.Event(handle))
	}
}
