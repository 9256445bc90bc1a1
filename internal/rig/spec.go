package rig

import (
	"fmt"
	"strings"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/types"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// running is the spec in flight, or nil between specs.
var running *spec

type spec struct {
	id   string
	body *scope
	// subcase is nil while the body itself runs.
	subcase *scope
	// seen holds the keys used so far; leftOut those that an earlier worker has dealt with.
	seen, leftOut map[string]bool
	failures      []string
	// fatal names the programs whose build ended an earlier worker.
	fatal []string
	// spoilt means that the driver's state can no longer be trusted with another spec.
	spoilt bool
}

func beginSpec() {
	report := ginkgo.CurrentSpecReport()
	id := Listing(report).ID
	grant := listener.Claim(id)
	if !grant.Run {
		ginkgo.Skip("left to another worker")
	}
	running = &spec{id: id, body: &scope{}, seen: map[string]bool{}, leftOut: map[string]bool{}, fatal: grant.Fatal}
	for _, key := range grant.LeaveOut {
		running.leftOut[key] = true
	}
	startTrace()
	checkRequirements(report.Labels())
}

func cleanUpSpec() {
	if running == nil {
		return
	}
	running.body.close()
	forgetPrograms()
	if len(running.failures) > 0 {
		ginkgo.Fail(strings.Join(running.failures, "\n"))
	}
}

func finishSpec(report types.SpecReport) {
	if running == nil {
		return
	}
	ending := running.body.ending
	switch {
	case report.State == types.SpecStatePanicked:
		ending.Error = fmt.Sprintf("the spec panicked: %s (%s)", report.Failure.ForwardedPanic, report.Failure.Location)
	case ending.Stopped():
	case report.State == types.SpecStateSkipped:
		ending.Skipped, ending.Message = results.NotClaimed, report.Failure.Message
	case report.Failed() && len(running.failures) == 0:
		ending.Error = "the spec failed outside an assertion: " + report.Failure.Message
	}
	listener.End(ending)
	cl.RestoreSignalHandlers()
	usable := !running.spoilt && (!report.Failed() || Dev.usable())
	running = nil
	listener.Finish()
	if !usable {
		listener.Lost()
	}
}
