//go:build !linux

package process

// Sample cannot tell on this system.
func Sample(int) (activity Activity, ok bool) { return activity, false }

// Resident cannot tell on this system.
func Resident(int) int { return 0 }
