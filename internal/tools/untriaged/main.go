// Command untriaged lists what the catalogue does not explain in folders of results: failures that no quirk claims,
// and specs that ended in an error. It is for those who write quirks.
//
//	go run ./internal/tools/untriaged DIR...
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

const keysShown = 6

func main() {
	runs, err := results.Load(os.Args[1:]...)
	if err != nil {
		log.Fatal(err)
	}
	catalogue, err := quirks.BuiltIn()
	if err != nil {
		log.Fatal(err)
	}
	for _, run := range results.Latest(runs) {
		for _, found := range catalogue.Untriaged(run) {
			fmt.Printf("%s  %s  (%d)  %s\n", run.Driver.Name, found.Spec.ID, len(found.Failures), report.OneLine(found.Failures[0].Message, 200))
			for _, failure := range found.Failures[:min(keysShown, len(found.Failures))] {
				fmt.Printf("    %s %q%s\n", failure.Kind, failure.Subcase, map[bool]string{true: " flaky"}[failure.Flaky])
			}
		}
		for _, spec := range run.Specs {
			if spec.Verdict == results.Error {
				fmt.Printf("%s  %s  error: %s\n", run.Driver.Name, spec.ID, report.OneLine(spec.Reason, 200))
			}
		}
	}
}
