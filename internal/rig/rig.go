// Package rig is the fixture and the matchers of the specs, which dot-import it beside Ginkgo and Gomega.
//
// Dev is the device under test, with a context and a queue that the specs share, and CL is its raw API. A spec
// loops over subcases. A failed assertion ends only the subcase that it is in, and the matcher says which kind of
// failure it was. Whatever a subcase or a spec creates through the rig is released when it ends.
//
// Attach connects the rig to a device and to a Listener: the worker's, or that of a plain Ginkgo run.
package rig

import (
	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/trace"
	"github.com/clconform/clconform/results"
)

var (
	// Dev is the device under test. It is set only while specs run, not while their tree is built.
	Dev *Device
	// CL is the raw API of Dev's platform, for calls that the rig does not wrap or that are meant to go wrong.
	CL *cl.API

	settings wire.Settings
	listener Listener
)

// Listener follows the specs as they run.
type Listener interface {
	// Claim asks whether to run a spec, and which of its subcases to leave out.
	Claim(id string) wire.Grant
	// Begin says that a subcase starts, so that a crash can be put down to it.
	Begin(subcase string)
	// End says how a subcase, or the spec's own body, ended.
	End(wire.Ending)
	// Alive says that a long subcase is making progress.
	Alive()
	// Brief says that what comes next is over in moments, unless it hangs.
	Brief()
	// Building says that the program of that name is compiled next, so that a crash can be put down to it.
	Building(program string)
	// Trace is given each step, when the settings ask for a trace.
	Trace(trace.Step)
	// Finish says that the spec is over.
	Finish()
	// Lost says that the device can take no more work in this process. It need not return.
	Lost()
}

// Attach sets the rig up for the specs that RunSpecs is about to run.
func Attach(device *Device, with wire.Settings, to Listener) {
	Dev, CL, settings, listener = device, device.API, with, to
	CL.OnMissing = missingEntryPoint
	gomega.RegisterFailHandler(failAssertion)
	ginkgo.BeforeEach(beginSpec)
	ginkgo.AfterEach(cleanUpSpec)
	ginkgo.ReportAfterEach(finishSpec)
}

// Full reports whether this is the full tier.
func Full() bool { return settings.Tier == results.Full }

// Exhaustive reports whether the user asked for every input, however long it takes.
func Exhaustive() bool { return settings.Exhaustive }

// ByTier returns the value for the tier that is running.
func ByTier[T any](quick, full T) T {
	if Full() {
		return full
	}
	return quick
}

// Alive restarts the clock that would call a long subcase hung.
func Alive() { listener.Alive() }

func missingEntryPoint(function *cl.Function) {
	if CL.Version.Compare(function.Since) < 0 {
		Unsupported("OpenCL " + function.Since.String() + ", for " + function.Name)
	}
	tracer.WantFunction(function)
	Failf(results.Refused, "an OpenCL %v platform has no %s", CL.Version, function.Name)
}
