package suites_test

import (
	"os"
	"testing"

	"github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/internal/trace"
	"github.com/clconform/clconform/results"
)

// TestDriver runs the suites as plain Ginkgo, in this process, on the first device of one library.
// It fails where the driver does, so it runs only when asked.
func TestDriver(t *testing.T) {
	library := os.Getenv("CLCONFORM_DRIVER")
	if library == "" {
		t.Skip("set CLCONFORM_DRIVER to the path of a vendor library")
	}
	device, err := worker.Open(library, wire.Target{})
	if err != nil {
		t.Fatal(err)
	}
	rig.Attach(device, wire.Settings{Tier: results.Quick, Seed: 1}, unsupervised{})
	ginkgo.RunSpecs(t, "clconform", rig.OnOneThread)
}

type unsupervised struct{}

func (unsupervised) Claim(string) wire.Grant { return wire.Grant{Run: true} }
func (unsupervised) Begin(string)            {}
func (unsupervised) End(wire.Ending)         {}
func (unsupervised) Brief()                  {}
func (unsupervised) Building(string)         {}
func (unsupervised) Alive()                  {}
func (unsupervised) Trace(trace.Step)        {}
func (unsupervised) Finish()                 {}
func (unsupervised) Lost()                   {}
