package results

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Merged is the outcome of joining shards.
type Merged struct {
	// Runs holds a run for each column that has all its shards, or never was sharded.
	Runs []*Run
	// Missing names the shards that each of the other columns lacks.
	Missing []string
}

// Merge joins the shards of each column; of several copies of a shard it takes the newest. Shards that were not cut
// from the same run are an error. With mixedHosts they may come from different CPUs, and the run then names each.
// The runs must be in the order of SortRuns.
func Merge(runs []*Run, mixedHosts bool) (Merged, error) {
	var merged Merged
	for _, newest := range Newest(runs) {
		count := newest.Scope.Shard.Count
		if count == 0 {
			merged.Runs = append(merged.Runs, newest)
			continue
		}
		shards := make([]*Run, count)
		for _, run := range runs {
			if run.Column() != newest.Column() || run.Scope.Shard.Count == 0 {
				continue
			}
			if what := mismatch(run, newest, mixedHosts); what != "" {
				return Merged{}, fmt.Errorf("%s: shards %v and %v differ in %s", run.Column(), run.Scope.Shard, newest.Scope.Shard, what)
			}
			if !run.Interrupted {
				shards[run.Scope.Shard.Index-1] = run
			}
		}
		var missing []string
		for i, shard := range shards {
			if shard == nil {
				missing = append(missing, Shard{i + 1, count}.String())
			}
		}
		if len(missing) > 0 {
			merged.Missing = append(merged.Missing, fmt.Sprintf("%s lacks shard %s", newest.Column(), strings.Join(missing, ", ")))
			continue
		}
		whole, err := join(shards)
		if err != nil {
			return Merged{}, fmt.Errorf("%s: %w", newest.Column(), err)
		}
		merged.Runs = append(merged.Runs, whole)
	}
	return merged, nil
}

func mismatch(a, b *Run, mixedHosts bool) string {
	scope := a.Scope
	scope.Shard.Index = b.Scope.Shard.Index
	switch {
	case a.Scope.Shard.Count != b.Scope.Shard.Count:
		return "the number of shards"
	case a.Scope.Seed != b.Scope.Seed:
		return fmt.Sprintf("their seed (%d, %d)", a.Scope.Seed, b.Scope.Seed)
	case !reflect.DeepEqual(scope, b.Scope):
		return "their tier or choice of specs"
	case a.Tool != b.Tool:
		return fmt.Sprintf("their version of clconform (%s, %s)", a.Tool, b.Tool)
	case !reflect.DeepEqual(a.Driver, b.Driver):
		return "their driver's version, library or environment"
	case a.Device != nil && a.Device.Type != "cpu" && a.Device.Name != b.Device.Name:
		return fmt.Sprintf("their device (%s, %s)", a.Device.Name, b.Device.Name)
	case OtherCPU(a, b) && !mixedHosts:
		return fmt.Sprintf("their CPU (%s, %s), for which the driver compiles; --mixed-hosts joins them all the same", a.Host.CPU, b.Host.CPU)
	}
	return ""
}

func join(shards []*Run) (*Run, error) {
	whole := *shards[0]
	whole.Scope.Shard, whole.Specs, whole.Trials = Shard{}, nil, nil
	var cpus []string
	for _, shard := range shards {
		whole.Specs = append(whole.Specs, shard.Specs...)
		whole.Trials = append(whole.Trials, shard.Trials...)
		cpus = append(cpus, shard.Host.CPU)
		if shard.Error != "" {
			whole.Error = fmt.Sprintf("shard %v: %s", shard.Scope.Shard, shard.Error)
		}
	}
	slices.Sort(cpus)
	whole.Host.CPU = strings.Join(slices.Compact(cpus), " and ")
	whole.Sort()
	return &whole, whole.validate()
}
