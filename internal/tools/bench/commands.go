package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

// scale is how many times larger than today's the large inputs are.
const scale = 10

func timeCommands(driver matrix.Driver) {
	t := report.NewTable(os.Stdout, "Command", "CPU s", "Wall s")
	names := strings.NewReplacer("DRIVER", driver.Name, "OUT", filepath.Join(*keep, "out"),
		"RECORDED", copies("recorded", 1, 1), "WIDE", copies("wide", scale, 1), "LONG", copies("long", 1, scale),
		"100-CASES", cases("few", 100), "1000-CASES", cases("many", 100*scale))
	for i, line := range []string{
		"list specs", "list quirks", "explain pocl-strided-reduction", "diff pocl-6.0 pocl-7.1",
		"doctor --driver DRIVER", "check pocl-load-redone-after-barrier --driver DRIVER",
		"grid RECORDED --out OUT-1", "grid WIDE --out OUT-2", "grid LONG --out OUT-3",
		"diff RECORDED RECORDED", "diff WIDE WIDE", "diff LONG LONG",
		"run 100-CASES --driver DRIVER --out OUT-4", "run 1000-CASES --driver DRIVER --out OUT-5",
	} {
		spent := measure(fmt.Sprint("command-", i), exec.Command(*binary, strings.Fields(names.Replace(line))...))
		t.AppendRow(table.Row{"`" + line + "`", fmt.Sprintf("%.2f", spent.cpu.Seconds()), fmt.Sprintf("%.2f", spent.wall.Seconds())})
	}
	t.RenderMarkdown()
}

// copies returns a folder of the recorded results, with each column and each spec that many times.
func copies(name string, columns, specs int) string {
	dir := filepath.Join(*keep, name)
	runs, err := recorded.Runs()
	check(err)
	for _, original := range runs {
		run := *original
		run.Specs = nil
		for n := range specs {
			for _, spec := range original.Specs {
				spec.ID += strings.Repeat("-again", min(n, 1)) + strings.TrimPrefix(fmt.Sprint(n), "0")
				run.Specs = append(run.Specs, spec)
			}
		}
		run.Sort()
		for n := range columns {
			run.Driver.Name, run.Driver.VariantOf = fmt.Sprintf("copy%d-%s", n, original.Driver.Name), ""
			check(run.WriteFile(filepath.Join(dir, run.Column().FileStem()+results.Suffix)))
		}
	}
	return dir
}

// cases returns a folder of that many cases of one kernel.
func cases(name string, count int) string {
	dir := filepath.Join(*keep, name)
	check(os.MkdirAll(dir, 0o755))
	check(os.WriteFile(filepath.Join(dir, "k.cl"), []byte("kernel void k(global int *v) { v[0] += 1; }\n"), 0o644))
	for n := range count {
		text := fmt.Sprintf("{source: k.cl, kernel: k, global: [1], args: [{type: int, buffer: [%d], expect: [%d]}]}\n", n, n+1)
		check(os.WriteFile(filepath.Join(dir, fmt.Sprint(n, ".yaml")), []byte(text), 0o644))
	}
	return dir
}
