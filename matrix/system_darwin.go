package matrix

import "os/exec"

// SystemLoader is the name by which programs open the ICD loader, which macOS itself does not have.
const SystemLoader = "libOpenCL.1.dylib"

func fromRegistry() []Installation { return nil }

func dieWithParent(*exec.Cmd) {}
