package platform

import (
	"math"
	"runtime"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

// No rule forbids any of this, but applications and language runtimes trip over it.
var _ = Describe("host", rule.API("opencl-platform-layer"), func() {
	It("may replace the process's signal handlers", ID("signal-handlers"), func() {
		compileWith("")

		replaced, known := cl.ReplacedSignals()

		Require(known, "a system whose signal handlers can be read")
		for _, signal := range []string{"SIGFPE", "SIGSEGV", "SIGINT", "SIGTERM", "SIGUSR1", "SIGUSR2"} {
			if slices.Contains(replaced, signal) {
				Varies("replaces the handler of %s", signal)
			}
		}
	})

	It("may change how the calling thread treats floating point", ID("floating-point-mode"), func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()

		compileWith("")

		if math.Float64bits(halve(math.Float64frombits(2))) != 1 {
			Varies("leaves the calling thread flushing subnormal numbers to zero")
		}
	})

	It("may pad its names, or leave them empty", ID("names"), rule.API("CL_DEVICE_NAME"), func() {
		for _, query := range []cl.Query{
			ofPlatform(cl.PLATFORM_NAME), ofPlatform(cl.PLATFORM_VENDOR),
			Dev.Query(cl.DEVICE_NAME), Dev.Query(cl.DEVICE_VENDOR), Dev.Query(cl.DRIVER_VERSION),
		} {
			Subcase(query.Param.String(), func() {
				answer := InfoList[byte](query)
				switch text := cl.GoString(answer); {
				case text == "":
					Varies("the string is empty")
				case len(answer) > len(text)+1:
					Varies("the size counts bytes after the first NUL")
				case text != strings.TrimSpace(text):
					Varies("the string is padded with spaces")
				}
			})
		}
	})
})

// halve is a variable so that the division happens at run time, on the calling thread.
var halve = func(x float64) float64 { return x / 2 }
