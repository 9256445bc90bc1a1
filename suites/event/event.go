// Package event checks the order of commands: wait lists, markers, barriers, queues, callbacks and profiling.
//
// A user event, called a gate, makes order observable: what depends on it must not start while it is shut, and must
// give its result once it opens. Most specs loop over the catalogue in commands.go, which has a small sample of every
// kind of command, because a driver handles each kind's events in code of its own.
package event
