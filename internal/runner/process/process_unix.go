//go:build unix

package process

import (
	"os"
	"os/exec"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// Drivers size their threads' stacks from this limit, so it must not depend on the user's shell.
const stackBytes = 8 << 20

// FixLimits sets the limits that workers inherit, and returns their stack size.
var FixLimits = sync.OnceValue(func() uint64 {
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}) // lowering a limit cannot fail
	var stack unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &stack) != nil {
		return 0
	}
	stack.Cur = min(stackBytes, stack.Max)
	if unix.Setrlimit(unix.RLIMIT_STACK, &stack) != nil {
		return 0
	}
	return stack.Cur
})

// Isolate gives the command a process group of its own, which Ctrl-C does not reach and KillGroup ends whole.
func Isolate(cmd *exec.Cmd) {
	FixLimits()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
}

// KillGroup ends the process and whatever it started.
func KillGroup(p *os.Process) {
	_ = unix.Kill(-p.Pid, unix.SIGKILL) // it may be gone already
}

// KillOwnGroup ends the calling worker and whatever it started.
func KillOwnGroup() {
	_ = unix.Kill(-os.Getpid(), unix.SIGKILL) // fails only if we lead no group
	os.Exit(1)
}

// ExitOf reads how a process ended.
func ExitOf(state *os.ProcessState) Exit {
	if status, ok := state.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return Exit{Signal: unix.SignalName(status.Signal())}
	}
	return Exit{Status: state.ExitCode()}
}
