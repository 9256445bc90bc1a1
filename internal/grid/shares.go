package grid

import (
	"slices"

	"github.com/clconform/clconform/results"
)

// share is a part of a whole that is the same for every column.
type share struct {
	State state
	Count int
}

var presences = []state{present, absent, notApplicable, notTested}

// quirkShares divides the whole catalogue, so that a driver gains nothing by what it skips.
func (c *column) quirkShares() []share {
	counts := map[state]int{}
	for _, presence := range c.presence {
		counts[state(presence)]++
	}
	return shares(presences, counts)
}

// specShares divides a number of specs, of which those that the run lacks are not tested.
func specShares(run *results.Run, specs int) []share {
	counts := map[state]int{notTested: specs - len(run.Specs)}
	for verdict, count := range run.Tally() {
		counts[state(verdict)] = count
	}
	return slices.DeleteFunc(shares(verdictStates(), counts), func(s share) bool { return s.Count == 0 })
}

func shares(states []state, counts map[state]int) []share {
	all := make([]share, len(states))
	for i, state := range states {
		all[i] = share{state, counts[state]}
	}
	return all
}
