// Command record publishes the runs in some folders as the recorded results: one file a column, without times, so
// that a diff shows only what changed. Columns that the folders lack, such as a GPU's, are left as they are.
//
//	go run ./internal/tools/record -to results/recorded DIR...
package main

import (
	"flag"
	"log"
	"path/filepath"
	"slices"
	"time"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

func main() {
	to := flag.String("to", "results/recorded", "folder of the recorded results")
	flag.Parse()
	runs, err := results.Load(flag.Args()...)
	if err != nil {
		log.Fatal(err)
	}
	runs = results.Latest(runs)
	for _, run := range runs {
		if !run.Whole() || run.Scope.Tier != results.Quick || run.Scope.Seed != 1 || run.Scope.Exhaustive {
			log.Fatalf("%s: only a whole run of the quick tier with seed 1 is recorded. %s", run.Column(), run.Error)
		}
	}
	catalogue, err := quirks.BuiltIn()
	if err != nil {
		log.Fatal(err)
	}
	current := harness.IDs(harness.Specs())
	for _, run := range runs {
		run.Started = time.Time{}
		run.Specs = slices.DeleteFunc(run.Specs, func(spec results.Spec) bool { return !slices.Contains(current, spec.ID) })
		for i := range run.Specs {
			publish(&run.Specs[i])
		}
		run.Trials = stillWanted(run.Trials, catalogue.Trials(run))
		for i := range run.Trials {
			publish(&run.Trials[i].Spec)
		}
		if err := run.WriteFile(filepath.Join(*to, run.Column().FileStem()+results.Suffix)); err != nil {
			log.Fatal(err)
		}
	}
}

// publish scrubs again, for results that come from an older release.
func publish(spec *results.Spec) {
	spec.Seconds = 0
	for i := range spec.Failures {
		spec.Failures[i].Message = runner.Scrub(spec.Failures[i].Message)
	}
}

// stillWanted keeps the newest trial of each workaround that the catalogue has, in the catalogue's order.
func stillWanted(trials, wanted []results.Trial) (kept []results.Trial) {
	for _, want := range wanted {
		same := func(t results.Trial) bool { return t.Spec.ID == want.Spec.ID && t.Under(want.Env, want.Options) }
		if at := slices.IndexFunc(trials, same); at >= 0 && !slices.ContainsFunc(kept, same) {
			kept = append(kept, trials[at])
		}
	}
	return kept
}
