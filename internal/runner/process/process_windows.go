package process

import (
	"os"
	"os/exec"
	"syscall"
)

// FixLimits returns 0: here the executable sets the stack size.
func FixLimits() uint64 { return 0 }

// Isolate gives the command a process group of its own, which Ctrl-C does not reach.
func Isolate(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// KillGroup ends the process.
func KillGroup(p *os.Process) {
	_ = p.Kill() // it may be gone already
}

// KillOwnGroup ends the calling worker.
func KillOwnGroup() { os.Exit(1) }

// ExitOf reads how a process ended.
func ExitOf(state *os.ProcessState) Exit { return Exit{Status: state.ExitCode()} }
