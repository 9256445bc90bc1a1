package rig

import (
	"os"

	"github.com/clconform/clconform/internal/cl"
)

// Printed returns what kernels print while body runs. body must wait for them.
func Printed(body func()) string {
	capture, err := os.CreateTemp("", "stdout")
	Abort(err)
	defer os.Remove(capture.Name())
	defer capture.Close()
	func() {
		previous, err := cl.RedirectStdout(capture)
		Abort(err)
		defer func() {
			ours, err := cl.RedirectStdout(previous)
			Abort(err)
			ours.Close()
			previous.Close()
		}()
		tracer.Capture()
		body()
	}()
	text := make([]byte, maxPrinted)
	n, _ := capture.ReadAt(text, 0) // a short read ends in io.EOF
	tracer.Printed(string(text[:n]))
	return string(text[:n])
}

const maxPrinted = 1 << 20
