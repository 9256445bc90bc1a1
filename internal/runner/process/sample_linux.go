package process

import (
	"time"

	"github.com/prometheus/procfs"
)

// clockTick is USER_HZ, which Linux fixes for its ABI.
const clockTick = time.Second / 100

// Sample measures the process group that pid leads. ok is false where the system cannot tell.
func Sample(pid int) (activity Activity, ok bool) {
	all, err := procfs.AllProcs()
	if err != nil {
		return activity, false
	}
	for _, member := range all {
		stat, err := member.Stat()
		if err != nil || stat.PGRP != pid {
			continue
		}
		ok = true
		activity.CPU += time.Duration(int(stat.UTime+stat.STime)+stat.CUTime+stat.CSTime) * clockTick
		activity.Runnable = activity.Runnable || hasRunnableThread(member.PID)
	}
	return activity, ok
}

func hasRunnableThread(pid int) bool {
	threads, _ := procfs.AllThreads(pid) // a process that has just ended has none
	for _, thread := range threads {
		if stat, err := thread.Stat(); err == nil && (stat.State == "R" || stat.State == "D") {
			return true
		}
	}
	return false
}

// Resident returns the memory that the process holds, or 0 where the system cannot tell.
func Resident(pid int) int {
	member, err := procfs.NewProc(pid)
	if err != nil {
		return 0
	}
	stat, _ := member.Stat() // zero if it has just ended
	return stat.ResidentMemory()
}
