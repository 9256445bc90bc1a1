package results

import (
	"cmp"
	"slices"
	"strings"

	"github.com/maruel/natural"
)

// SortRuns orders runs as the grid's columns: by vendor, family and version, and oldest first within a column.
func SortRuns(runs []*Run) {
	slices.SortStableFunc(runs, func(a, b *Run) int {
		return cmp.Or(
			strings.Compare(a.Driver.Vendor, b.Driver.Vendor),
			strings.Compare(a.Driver.Family(), b.Driver.Family()),
			natural.Compare(a.Driver.Version, b.Driver.Version),
			natural.Compare(a.Driver.Name, b.Driver.Name),
			natural.Compare(a.Column().Device, b.Column().Device),
			a.Started.Compare(b.Started),
		)
	})
}

// Newest keeps the latest run of each column.
func Newest(runs []*Run) []*Run {
	latest := map[Column]*Run{}
	for _, run := range runs {
		if held := latest[run.Column()]; held == nil || !run.Started.Before(held.Started) {
			latest[run.Column()] = run
		}
	}
	return slices.DeleteFunc(slices.Clone(runs), func(run *Run) bool { return latest[run.Column()] != run })
}

// GroupBy splits runs by a property of their driver, such as Driver.Build, and keeps their order.
func GroupBy(runs []*Run, key func(Driver) string) [][]*Run {
	var groups [][]*Run
	index := map[string]int{}
	for _, run := range runs {
		at, known := index[key(run.Driver)]
		if !known {
			at, groups = len(groups), append(groups, nil)
			index[key(run.Driver)] = at
		}
		groups[at] = append(groups[at], run)
	}
	return groups
}

// Latest is Newest, but a newest run that covers only some specs, such as one with --focus, --skip or one shard, is
// filled up from the earlier runs of the same library. A quick look at one spec then hides nothing.
func Latest(runs []*Run) []*Run {
	latest := Newest(runs)
	for i, newest := range latest {
		if newest.complete() || newest.Error != "" {
			continue
		}
		filled := *newest
		for _, earlier := range slices.Backward(runs) {
			if earlier != newest && earlier.Column() == newest.Column() && sameSubject(earlier, newest) && !filled.complete() {
				filled.fillFrom(earlier)
			}
		}
		latest[i] = &filled
	}
	return latest
}

func isLeftOut(spec Spec) bool { return spec.Skipped == LeftOut }

func (r *Run) complete() bool { return r.Whole() && !slices.ContainsFunc(r.Specs, isLeftOut) }

func (r *Run) fillFrom(earlier *Run) {
	r.Specs = slices.DeleteFunc(slices.Clone(r.Specs), func(s Spec) bool { return isLeftOut(s) && earlier.Spec(s.ID) != nil })
	missing := slices.DeleteFunc(slices.Clone(earlier.Specs), func(s Spec) bool { return r.Spec(s.ID) != nil })
	r.Specs, r.Trials = slices.Concat(r.Specs, missing), slices.Concat(r.Trials, earlier.Trials)
	r.Sort()
	if earlier.Whole() {
		r.Scope.Suites, r.Scope.Focus, r.Scope.Shard, r.Interrupted = nil, nil, Shard{}, false
	}
}

// sameSubject lets a GPU move to another host, whose processor changes nothing that it computes.
func sameSubject(a, b *Run) bool {
	sameDevice := a.Host == b.Host || a.Device != nil && a.Device.Type != "cpu" && a.Host.OS == b.Host.OS && a.Device.Name == b.Device.Name
	return sameDevice && a.Platform == b.Platform &&
		a.Driver.SHA256 == b.Driver.SHA256 && a.Driver.Version == b.Driver.Version && slices.Equal(a.Driver.Env, b.Driver.Env)
}
