package diff

import (
	"fmt"
	"os"
	"slices"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// Open reads a side: a result file, a folder of them, or the name of a driver in the recorded results.
func Open(name string) (Side, error) {
	if _, err := os.Stat(name); err != nil {
		return fromRecorded(name)
	}
	runs, err := results.Load(name)
	if err != nil {
		return Side{}, err
	}
	side := Side{Name: name, Runs: results.Latest(runs)}
	if len(runs) > len(side.Runs) {
		side.Notes = []string{fmt.Sprintf("%s holds %d runs of %d columns; the newest of each column is compared.", name, len(runs), len(side.Runs))}
	}
	return side, nil
}

func fromRecorded(name string) (Side, error) {
	all, err := recorded.Runs()
	if err != nil {
		return Side{}, err
	}
	side := Side{Name: name}
	var names []string
	for _, run := range all {
		names = append(names, run.Driver.Name)
		if run.Driver.Name == name || run.Driver.VariantOf == name {
			side.Runs = append(side.Runs, run)
		}
	}
	if len(side.Runs) == 0 {
		return side, fmt.Errorf("%s is no file or folder, and an %w", name, nearest.Unknown("recorded driver", name, slices.Compact(names)))
	}
	return side, nil
}
