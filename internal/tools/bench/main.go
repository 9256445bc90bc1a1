// Command bench times clconform beside the Khronos CTS and piglit, on the same drivers and with cold caches, and
// prints Markdown. docs/performance.md says how to read it.
//
//	go run ./internal/tools/bench -cts BUILD [-drivers 'A B'] [-parts 'quick cts']
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/matrix"
)

var (
	binary  = flag.String("clconform", "bin/clconform", "the program to time")
	cts     = flag.String("cts", "", "the CTS's build folder; without it those rows are left out")
	drivers = flag.String("drivers", "pocl-7.1 intel-2026.2.0", "drivers of the matrix")
	parts   = flag.String("parts", "quick full cts piglit floats commands", "what to time")
	keep    = flag.String("keep", "", "folder for what the programs print and write; by default it is dropped")
)

func wanted(part string) bool { return slices.Contains(strings.Fields(*parts), part) }

func main() {
	flag.Parse()
	found, missing, err := matrix.Resolve(context.Background(), matrix.Selection{Drivers: strings.Fields(*drivers)}, io.Discard)
	check(err)
	for _, driver := range missing {
		log.Fatalf("%s: %v", driver.Name, driver.Err)
	}
	if *keep == "" {
		*keep, err = os.MkdirTemp("", "clconform-bench-")
		check(err)
		defer os.RemoveAll(*keep)
	}
	check(os.MkdirAll(*keep, 0o755))
	for _, driver := range found {
		compare(driver)
	}
	if wanted("commands") {
		timeCommands(found[0])
	}
}

func compare(driver matrix.Driver) {
	t := report.NewTable(os.Stdout, driver.Name, "CPU s", "Wall s", "Cores busy", "CPU against ours")
	row := func(name string, spent, ours cost) {
		ratio := ""
		if ours.cpu > 0 {
			ratio = fmt.Sprintf("%.1f×", spent.cpu.Seconds()/ours.cpu.Seconds())
		}
		t.AppendRow(table.Row{name, fmt.Sprintf("%.0f", spent.cpu.Seconds()), fmt.Sprintf("%.0f", spent.wall.Seconds()), fmt.Sprintf("%.0f%%", spent.busy()), ratio})
	}
	var quick cost
	if wanted("quick") {
		quick = clconform(driver, "quick")
		row("Quick tier", quick, cost{})
	}
	if wanted("full") {
		row("Full tier", clconform(driver, "full", "--tier", "full"), quick)
	}
	if wanted("cts") && *cts != "" {
		row("CTS, thirteen suites", ctsSuites(driver), quick)
	}
	if wanted("piglit") {
		row("piglit, profile cl", piglit(driver), quick)
	}
	for _, function := range []string{"exp", "sin", "log", "sqrt"} {
		if !wanted("floats") {
			break
		}
		ours := clconform(driver, function, "--exhaustive", "--focus", "math/every-float/"+function)
		if row("Every float of "+function, ours, cost{}); *cts != "" {
			row("CTS, every float of "+function, bruteforce(driver, function), ours)
		}
	}
	t.RenderMarkdown()
	fmt.Println()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
