package runner

import (
	"cmp"
	"errors"
	"math"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

// deathBudget is how many workers one spec may end before its other subcases are left out.
var deathBudget = map[results.Tier]int{results.Quick: 4, results.Full: 12}

// attempt is one pass through a spec's subcases, over as many workers as that takes.
type attempt struct {
	spec results.Spec
	// begun holds every subcase that was started, and passed those that ended well.
	begun, passed []string
	// inFlight is the subcase that is running, or "" for the spec's body.
	inFlight string
	// building is the program being compiled, if any, and fatal holds those whose build ended a worker.
	building string
	fatal    []string
	// earlier holds the specs that its workers had run before it.
	earlier []string
	deaths  int
	// spun means that it hung while using the processor.
	spun bool
}

func (a *attempt) observe(event wire.Event) {
	if event.Step == nil {
		a.building = event.Building
	}
	switch {
	case event.Begin != "":
		a.inFlight = event.Begin
		a.begun = append(a.begun, event.Begin)
	case event.End != nil:
		a.end(*event.End)
	}
}

func (a *attempt) end(ending wire.Ending) {
	a.inFlight = ""
	spec, key := &a.spec, ending.Subcase
	for _, text := range ending.Outcomes {
		spec.Outcomes = append(spec.Outcomes, results.Note{Subcase: key, Text: text})
	}
	for _, text := range ending.Measures {
		spec.Measures = append(spec.Measures, results.Note{Subcase: key, Text: text})
	}
	spec.Outputs = append(spec.Outputs, ending.Outputs...)
	switch {
	case ending.Error != "":
		if spec.Verdict != results.Error {
			spec.Verdict, spec.Reason = results.Error, results.Note{Subcase: key, Text: ending.Error}.String()
		}
	case ending.Kind != "":
		if spec.Failure(key) == nil {
			spec.Failures = append(spec.Failures, results.Failure{Subcase: key, Kind: ending.Kind, Message: ending.Message})
		}
	case ending.Skipped != "":
		if spec.Verdict != results.Error && (spec.Skipped == "" || ending.Skipped == results.OverBudget) {
			spec.Skipped, spec.Reason = ending.Skipped, ending.Message
		}
	case key != "" || len(a.begun) == 0:
		a.passed = append(a.passed, key)
	}
}

// blame puts the end of a worker down to the subcase in flight, and reports whether the rest is still to be run.
func (a *attempt) blame(cause error, tier results.Tier) (again bool) {
	key := a.inFlight
	switch death, driversDoing := errors.AsType[*Death](cause); {
	case errors.Is(cause, errDeviceLost):
		a.deaths++
	case !driversDoing:
		a.end(wire.Ending{Subcase: key, Error: cause.Error()})
		return false
	default:
		a.end(wire.Ending{Subcase: key, Kind: death.Kind, Message: death.Error()})
		a.deaths += death.cost()
		if a.building != "" {
			a.fatal = append(a.fatal, a.building)
		}
		a.spun = a.spun || death.Kind == results.Hung && !death.asleep
		if key == "" {
			return false
		}
	}
	if a.deaths >= cmp.Or(deathBudget[tier], 1) {
		a.end(wire.Ending{Skipped: results.OverBudget, Message: "later subcases were not tested: too many crashed or hung"})
		return false
	}
	return true
}

func (a *attempt) result() results.Spec {
	spec := a.spec
	spec.Passed = results.Keys(a.passed...)
	spec.Seconds = math.Round(spec.Seconds*1000) / 1000
	spec.Judge()
	return spec
}
