// Package process holds what supervising a worker needs from the operating system.
package process

import "time"

// Activity is a sample of a process and its children.
type Activity struct {
	// CPU is the time that they have used so far.
	CPU time.Duration
	// Runnable means that a thread is running, or waiting only for a core or a disk.
	Runnable bool
}

// Exit is how a process ended.
type Exit struct {
	// Signal names the signal that killed it, or is empty.
	Signal string
	Status int
}

// Outside reports whether the signal is one that comes from outside the process, as from the out-of-memory killer.
func (e Exit) Outside() bool {
	switch e.Signal {
	case "SIGKILL", "SIGTERM", "SIGINT", "SIGHUP", "SIGXCPU", "SIGXFSZ":
		return true
	}
	return false
}
