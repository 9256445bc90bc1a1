// Command coverage writes the table of core entry points and the specs that call them, by watching the host API
// suites run. It needs a driver of the newest version, since calls that a platform lacks are never made.
//
//	go run ./internal/tools/coverage DRIVER... > docs/entry-points.md
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/internal/trace"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

var hostSuites = []string{"platform", "context", "workgroup", "buffer", "event", "program", "kernel", "subdevice", "image", "svm"}

const specsNamed = 3

func main() {
	worker.Serve()
	callers := census(os.Args[1:])
	rules := map[string]string{}
	for _, spec := range harness.Specs() {
		rules[spec.ID] = spec.Rule
	}
	fmt.Printf("# Entry points\n\nEvery core entry point, and the specs of the host API suites that call it in the quick tier on %s.\n"+
		"Specs that cite the entry point as their rule are named first. `make coverage` writes this page;\n"+
		"[adding a spec](extending.md) says how to fill a gap.\n\n", strings.Join(os.Args[1:], " or "))
	t := report.NewTable(os.Stdout, "Entry point", "Since", "Specs", "Among them")
	for _, function := range cl.Functions {
		specs := callers[function.Name]
		cites := func(id string) int {
			return slices.Index([]bool{true, false}, strings.HasSuffix(rules[id], "#"+function.Name))
		}
		slices.SortFunc(specs, func(a, b string) int { return cmp.Or(cmp.Compare(cites(a), cites(b)), strings.Compare(a, b)) })
		specs = slices.Compact(specs)
		named := "`" + strings.Join(specs[:min(len(specs), specsNamed)], "`, `") + "`"
		if len(specs) == 0 {
			log.Printf("no spec calls %s", function.Name)
			defer os.Exit(1)
		}
		t.AppendRow(table.Row{"`" + function.Name + "`", function.Since, len(specs), named})
	}
	t.RenderMarkdown()
}

// census returns the specs that call each function.
func census(names []string) map[string][]string {
	ctx := context.Background()
	drivers, missing, err := matrix.Resolve(ctx, matrix.Selection{Drivers: names}, os.Stderr)
	if err != nil || len(missing) > 0 {
		log.Fatal(err, missing)
	}
	plan := runner.Plan{Drivers: drivers, Scope: results.Scope{Tier: results.Quick, Seed: 1, Suites: hostSuites}}
	if plan.Specs, err = harness.Select(harness.Specs(), plan.Scope); err != nil {
		log.Fatal(err)
	}
	var mutex sync.Mutex
	callers := map[string][]string{}
	plan.Settings.Trace = &trace.Request{Census: true}
	plan.Known = runner.Unconfirmed
	plan.OnStep = func(step trace.Step) {
		mutex.Lock()
		defer mutex.Unlock()
		callers[step.Called.Function] = append(callers[step.Called.Function], step.Called.Spec)
	}
	runner.New(runner.Options{}).Run(ctx, plan)
	return callers
}
