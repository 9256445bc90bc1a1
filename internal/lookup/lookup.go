// Package lookup answers questions about quirks and specs from the catalogue and the recorded results.
package lookup

import (
	"cmp"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// Knowledge is what a release knows without running anything.
type Knowledge struct {
	Quirks quirks.Catalogue
	Runs   []*results.Run
}

// BuiltIn returns the knowledge that this binary carries.
func BuiltIn() (Knowledge, error) {
	catalogue, quirksErr := quirks.BuiltIn()
	runs, runsErr := recorded.Runs()
	return Knowledge{catalogue, runs}, cmp.Or(quirksErr, runsErr)
}

// Baseline counts as known what was recorded on the same build.
func (k Knowledge) Baseline() *baseline.Baseline {
	return &baseline.Baseline{Runs: k.Runs, SameBuild: true, Quirks: k.Quirks}
}
