// Package command lets the memory suites write a transfer once, and enqueue it in every way.
//
// A Command holds its own arguments, and takes those that all enqueue calls share. A Sample is one valid command of
// an entry point, on which the rules for memory objects and for blocking are checked. The package also lists the
// flags, patterns and queries that buffers, images and shared virtual memory have in common.
package command

import (
	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

// With is the arguments that enqueue calls share. Those that cannot block ignore Blocking.
type With struct {
	Queue    cl.Queue
	Blocking bool
	Count    int
	Waits    []cl.Event
	Event    *cl.Event
}

// Command makes one enqueue call.
type Command func(With) cl.Result

// Try makes the call on Dev's queue, blocking if it can.
func (c Command) Try() cl.Result { return c(With{Queue: Dev.Queue(), Blocking: true}) }

// Do asserts that Try is accepted.
func (c Command) Do() { OK(c.Try()) }

// Start enqueues the command without blocking, after those events.
func (c Command) Start(queue cl.Queue, waits ...cl.Event) cl.Event {
	return Enqueue(func(event *cl.Event) cl.Result {
		return c(With{Queue: queue, Count: len(waits), Waits: waits, Event: event})
	})
}

// Style is one way to run a command and know that it is done.
type Style struct {
	Name string
	Run  func(Command)
}

// Styles are those of the commands that can block. The others can use all but the first.
var Styles = []Style{
	{"blocking", Command.Do},
	{"event", func(c Command) { Await(c.Start(Dev.Queue())) }},
	{"finish", func(c Command) { OK(c(With{Queue: Dev.Queue()})); Dev.Finish() }},
}

// Mapping is a mapped part of a memory object. One that is still mapped is unmapped when the subcase ends.
type Mapping struct {
	Mem     cl.Mem
	Pointer cl.Pointer
}

// Keep notes the outcome of a call that maps Mem.
func (m *Mapping) Keep(queue cl.Queue, made cl.Made[cl.Pointer]) cl.Result {
	if made.Status == cl.SUCCESS {
		m.Pointer = made.Handle
		Cleanup(func() {
			if m.Pointer != 0 {
				m.Unmap()(With{Queue: queue})
				CL.Finish(queue)
			}
		})
	}
	return made.Result
}

// Unmap returns the command that ends the mapping.
func (m *Mapping) Unmap() Command {
	return func(w With) cl.Result {
		result := CL.EnqueueUnmapMemObject(w.Queue, m.Mem, m.Pointer.Bytes(1), w.Count, w.Waits, w.Event)
		if result.Status == cl.SUCCESS {
			m.Pointer = 0
		}
		return result
	}
}

// Refused is a subcase in which a call must return one of the codes.
func Refused(key string, call func() Outcome, codes ...cl.Status) {
	RefusedSince(cl.Version{}, key, call, codes...)
}

// RefusedByLoader is Refused for a call whose first object is NULL.
func RefusedByLoader(key string, call func() Outcome, codes ...cl.Status) {
	Refused(key, func() Outcome { LoaderChecksThis(); return call() }, codes...)
}

// RefusedSince is Refused for a condition that the specification made an error, or made clear, in that version.
// An older driver may accept the call, which is recorded.
func RefusedSince(version cl.Version, key string, call func() Outcome, codes ...cl.Status) {
	Subcase(key, func() {
		outcome := call()
		if made, ok := outcome.(cl.Made[cl.Mem]); ok && made.Status == cl.SUCCESS && made.Handle != 0 {
			Adopt(made.Handle)
		}
		if Dev.Version.Compare(version) < 0 && outcome.Outcome().Status == cl.SUCCESS {
			Varies("accepted, which OpenCL %v forbids", version)
			return
		}
		gomega.Expect(outcome).To(BeRefusedWith(codes...))
	})
}

// The versions that brought or changed memory commands.
var (
	V11 = cl.Version{Major: 1, Minor: 1}
	V12 = cl.Version{Major: 1, Minor: 2}
	V20 = cl.Version{Major: 2}
	V21 = cl.Version{Major: 2, Minor: 1}
	V30 = cl.Version{Major: 3}
	V31 = cl.Version{Major: 3, Minor: 1}
)

// RequireVersion skips the subcase on a device older than that.
func RequireVersion(version cl.Version) {
	Require(Dev.Version.Compare(version) >= 0, "OpenCL "+version.String())
}
