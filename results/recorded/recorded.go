// Package recorded embeds the published runs of the matrix. `make record` writes them; nobody edits them.
package recorded

import (
	"embed"
	"sync"

	"github.com/clconform/clconform/results"
)

//go:embed *
var files embed.FS

// Runs returns one run for each recorded column, in the grid's order. Callers must not change them.
var Runs = sync.OnceValues(func() ([]*results.Run, error) { return results.LoadFS(files, "the recorded results") })
