package grid

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/clconform/clconform/results"
)

// recentBytes is how much of each column's past a run reads back, so that a much used folder does not slow it down.
const recentBytes = 4 << 20

// recentRuns returns the current runs and the newest of those that earlier runs saved in dir itself.
func recentRuns(dir string, current []*results.Run, skip func(error)) ([]*results.Run, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var runs []*results.Run
	read := map[string]int64{}
	for _, entry := range slices.Backward(entries) {
		name, isResult := strings.CutSuffix(entry.Name(), results.Suffix)
		info, err := entry.Info()
		// A saved run's name is its column, a dot and its time.
		column := strings.TrimSuffix(name, filepath.Ext(name))
		if !isResult || err != nil || strings.HasPrefix(name, ".") || read[column] >= recentBytes {
			continue
		}
		read[column] += info.Size()
		loaded, err := results.Load(filepath.Join(dir, entry.Name()))
		if err != nil {
			skip(err)
		}
		runs = append(runs, loaded...)
	}
	for _, run := range current {
		if !slices.ContainsFunc(runs, func(r *results.Run) bool { return r.Column() == run.Column() && r.Started.Equal(run.Started) }) {
			runs = append(runs, run)
		}
	}
	results.SortRuns(runs)
	return runs, nil
}
