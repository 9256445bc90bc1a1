// Command reproducers writes the archive of the quirks' C reproducers. It keeps one only if it fails on the build
// that it was traced on, and passes on a build that passed the same subcase, where there is one.
// Those already stored stay, unless they are named or -all is given.
//
//	go run ./internal/tools/reproducers [-all] [QUIRK...]
package main

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"log"
	"maps"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/lookup"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/worker"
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

	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i, stored := range found {
		if stored != nil {
			add(archive, knowledge.Quirks[i].ID, stored)
		}
	}
	check(archive.Close())
	check(atomicfile.Write(filepath.Join(*to, recorded.Archive), out.Bytes()))
}

func add(archive *zip.Writer, quirk string, stored *recorded.Reproducer) {
	about, err := json.Marshal(stored)
	check(err)
	files := map[string][]byte{recorded.AboutFile: about}
	maps.Copy(files, stored.Files)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(quirk + "/" + name)
		check(err)
		_, err = file.Write(files[name])
		check(err)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
