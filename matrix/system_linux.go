package matrix

import (
	"os/exec"
	"syscall"
)

// SystemLoader is the name by which programs open the ICD loader.
const SystemLoader = "libOpenCL.so.1"

func fromRegistry() []Installation { return nil }

// dieWithParent keeps an installer from writing on after the cache's lock has gone with a killed clconform.
func dieWithParent(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
}
