// Package command lets the memory suites write a transfer once, and enqueue it in every way.
//
// A Command holds its own arguments, and takes those that all enqueue calls share. A Sample is one valid command of
// an entry point, on which the rules for memory objects and for blocking are checked. The package also lists the
// flags, patterns and properties that buffers, images and shared virtual memory have in common.
package command

import (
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
