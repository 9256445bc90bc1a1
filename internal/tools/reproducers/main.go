// Command reproducers writes the archive of the quirks' C reproducers. It keeps one only if it fails on the build
// that it was traced on, and passes on a build that passed the same subcase, where there is one.
// Those already stored stay, unless they are named or -all is given.
//
//	go run ./internal/tools/reproducers [-all] [QUIRK...]
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"path"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/lookup"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/internal/zipfile"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

func main() {
	worker.Serve()
	to := flag.String("to", "results/recorded", "folder of the archive")
	from := flag.String("results", "", "folder of results to use in place of the recorded ones")
	all := flag.Bool("all", false, "trace every quirk again")
	jobs := flag.Int("jobs", runtime.NumCPU(), "quirks at once")
	flag.Parse()

	knowledge, err := lookup.BuiltIn()
	check(err)
	if *from != "" {
		runs, err := results.Load(*from)
		check(err)
		knowledge.Runs = results.Latest(runs)
	}
	search := search{knowledge, runner.New(runner.Options{Jobs: *jobs})}
	found := make([]*recorded.Reproducer, len(knowledge.Quirks))
	var group errgroup.Group
	group.SetLimit(*jobs)
	for i, q := range knowledge.Quirks {
		group.Go(func() (err error) {
			if found[i], err = recorded.ReproducerOf(q.ID); err != nil || found[i] != nil && !*all && !slices.Contains(flag.Args(), q.ID) {
				return err
			}
			if fresh := search.reproducer(context.Background(), q); fresh != nil {
				found[i] = fresh
				log.Printf("%s: fails on %q, passes on %q %s", q.ID, fresh.Driver, fresh.PassesOn, fresh.Refusal)
			}
			return nil
		})
	}
	check(group.Wait())

	files := map[string][]byte{}
	for i, stored := range found {
		if stored != nil {
			add(files, knowledge.Quirks[i].ID, stored)
		}
	}
	archive, err := zipfile.Pack(files, "")
	check(err)
	check(atomicfile.Write(filepath.Join(*to, recorded.Archive), archive))
}

func add(files map[string][]byte, quirk string, stored *recorded.Reproducer) {
	about, err := json.Marshal(stored)
	check(err)
	files[path.Join(quirk, recorded.AboutFile)] = about
	for name, content := range stored.Files {
		files[path.Join(quirk, name)] = content
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
