package worker

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/ginkgo/v2/formatter"
	"github.com/onsi/ginkgo/v2/types"

	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/trace"
	_ "github.com/clconform/clconform/suites" // declares the specs
)

// noTimeLimit keeps Ginkgo from turning the rest of a long run into skips. The supervisor owns the clock.
const noTimeLimit = 365 * 24 * time.Hour

func configuration() (types.SuiteConfig, types.ReporterConfig) {
	suite, reporting := types.NewDefaultSuiteConfig(), types.NewDefaultReporterConfig()
	// One order for every worker, so that a failure can be replayed after the same earlier specs.
	suite.RandomSeed = 1
	suite.Timeout = noTimeLimit
	reporting.Succinct, reporting.SilenceSkips, reporting.NoColor = true, true, true
	return suite, reporting
}

// Specs lists the suites' specs by ID, without a driver. A process that calls it cannot run them.
var Specs = sync.OnceValue(func() []wire.Listing {
	suite, reporting := configuration()
	var listings []wire.Listing
	for _, report := range ginkgo.PreviewSpecs("clconform", suite, reporting).SpecReports {
		listings = append(listings, rig.Listing(report))
	}
	slices.SortFunc(listings, func(a, b wire.Listing) int { return strings.Compare(a.ID, b.ID) })
	return listings
})

func (l *link) test(device *rig.Device) error {
	device.Speed, device.UsualGroup = l.job.Settings.Speed, l.job.Settings.UsualGroup
	rig.Attach(device, l.job.Settings, l)
	casespec.Declare(l.job.Settings, l.job.Specs)
	suite, reporting := configuration()
	suite.LabelFilter = rig.LabelFilter(l.job.Specs)
	formatter.ColorableStdOut = io.Discard // Ginkgo's own report would bury the driver's output in the log
	ginkgo.RunSpecs(l, "clconform", suite, reporting, rig.OnOneThread)
	return nil
}

// Fail implements ginkgo.GinkgoTestingT. The supervisor has heard of every failure already.
func (*link) Fail() {}

// Claim implements rig.Listener.
func (l *link) Claim(id string) wire.Grant {
	l.send(wire.Event{Claim: id})
	grant := <-l.grants
	if grant.Run {
		fmt.Fprintf(os.Stderr, "\n%s%s\n", wire.Marker, id)
	}
	return grant
}

// Begin implements rig.Listener.
func (l *link) Begin(subcase string) { l.send(wire.Event{Begin: subcase}) }

// End implements rig.Listener.
func (l *link) End(ending wire.Ending) { l.send(wire.Event{End: &ending}) }

// Alive implements rig.Listener.
func (l *link) Alive() { l.send(wire.Event{}) }

// Brief implements rig.Listener.
func (l *link) Brief() { l.send(wire.Event{Brief: true}) }

// Building implements rig.Listener.
func (l *link) Building(program string) { l.send(wire.Event{Building: program}) }

// Trace implements rig.Listener.
func (l *link) Trace(step trace.Step) { l.send(wire.Event{Step: &step}) }

// Finish implements rig.Listener.
func (l *link) Finish() { l.send(wire.Event{Finish: true}) }

// Lost implements rig.Listener.
func (l *link) Lost() { l.done() }
