package rig

import (
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

// Keep puts what a user's case computed into the result.
func Keep(output results.Output) {
	current().note(func(e *wire.Ending) {
		output.Subcase = e.Subcase
		e.Outputs = append(e.Outputs, output)
	})
}
