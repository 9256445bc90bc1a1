// Command nightly holds the two decisions of the nightly run: what its jobs are, and whether a night is red.
// The targets in publish.mk call it, and docs/ci.md describes them.
//
//	go run ./internal/tools/nightly plan [-shards N] [-json] [BUILD...]
//	go run ./internal/tools/nightly judge -tonight DIR -history DIR [BUILD...]
//
// Without a BUILD, both mean every conda-forge build of the matrix.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/quirks"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 {
		log.Fatal("usage: nightly plan|judge")
	}
	if err := run(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func run(command string, args []string) error {
	flags := flag.NewFlagSet(command, flag.ExitOnError)
	shards := flags.Int("shards", 1, "plan: jobs for each build")
	asJSON := flags.Bool("json", false, "plan: print a JSON list in place of a line a job")
	tonight := flags.String("tonight", "", "judge: folder of tonight's merged results")
	history := flags.String("history", "", "judge: folder of earlier nights, to which tonight is added")
	_ = flags.Parse(args) // it exits on an error
	declared, err := matrix.List(context.Background(), "all")
	if err != nil {
		return err
	}
	builds, err := choose(declared, flags.Args())
	switch {
	case err != nil:
		return err
	case command == "plan" && *shards > 0 && *asJSON:
		return json.NewEncoder(os.Stdout).Encode(plan(builds, *shards))
	case command == "plan" && *shards > 0:
		for _, j := range plan(builds, *shards) {
			fmt.Println(j.Build, j.Shard, j.Drivers)
		}
		return nil
	case command == "judge" && *tonight != "" && *history != "":
		catalogue, err := quirks.BuiltIn()
		if err != nil {
			return err
		}
		red, err := judgeFolders(os.Stdout, *tonight, *history, builds, catalogue)
		if red {
			return cmp.Or(err, errors.New("the night is red"))
		}
		return err
	}
	return errors.New("usage: nightly plan [-shards N] [-json] [BUILD...] | judge -tonight DIR -history DIR [BUILD...]")
}
