package triage

import (
	"fmt"
	"slices"

	"github.com/clconform/clconform/results"
)

// theirsPrefix sets the drivers of another machine apart from ours of the same name.
const theirsPrefix = "theirs/"

// loadTheirs finds the case by its fingerprint: the file may have had another name there.
func (q *inquiry) loadTheirs() (theirs []*results.Run, err error) {
	for n, path := range q.Results {
		runs, err := results.Load(path)
		if err != nil {
			return nil, fmt.Errorf("--results: %w", err)
		}
		for _, run := range runs {
			run.Specs = slices.DeleteFunc(run.Specs, func(s results.Spec) bool { return s.Fingerprint != q.about.Fingerprint })
			run.Trials = nil
		}
		runs = results.Newest(slices.DeleteFunc(runs, func(run *results.Run) bool { return len(run.Specs) == 0 }))
		if len(runs) == 0 {
			return nil, fmt.Errorf("%s has no result for this kernel with this data; have the same files run there with `clconform run CASE --out DIR`", path)
		}
		prefix := theirsPrefix
		if len(q.Results) > 1 {
			prefix = fmt.Sprintf("%s%d/", theirsPrefix, n+1)
		}
		for _, run := range runs {
			run.Specs, run.Driver.Name, run.Driver.VariantOf = run.Specs[:1], prefix+run.Driver.Name, ""
			run.Specs[0].About = q.about
		}
		theirs = append(theirs, runs...)
	}
	return theirs, nil
}
