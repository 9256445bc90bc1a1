package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// build is one that every night must test.
type build struct {
	results.Driver
	Variants []string
	// Newest marks the last declared version of its family. Whatever conda-forge has since runs beside it.
	Newest bool
	// Cacheable is false where a licence forbids passing the files on, as a CI cache might.
	Cacheable bool
}

// choose returns the named conda-forge builds, or all of them.
func choose(declared []matrix.Build, names []string) ([]build, error) {
	var all []build
	var known []string
	for _, b := range declared {
		if b.Source == matrix.CondaForge {
			all = append(all, build{Driver: results.Driver{Name: b.Driver.Name, Version: b.Driver.Version}, Variants: b.Variants, Cacheable: b.Licence == ""})
			known = append(known, b.Driver.Name)
		}
	}
	for i, b := range all {
		all[i].Newest = !slices.ContainsFunc(all, func(other build) bool { return other.Family() == b.Family() && natural.Less(b.Version, other.Version) })
	}
	for _, name := range names {
		if !slices.Contains(known, name) {
			return nil, nearest.Unknown("conda-forge build", name, known)
		}
	}
	return slices.DeleteFunc(all, func(b build) bool { return len(names) > 0 && !slices.Contains(names, b.Name) }), nil
}

func (b build) drivers() []string { return append([]string{b.Name}, b.Variants...) }

// job is one entry of the workflow's matrix.
type job struct {
	Build string `json:"build"`
	Shard string `json:"shard"`
	// Drivers are flags for `clconform run`.
	Drivers string `json:"drivers"`
	Cache   bool   `json:"cache"`
}

func plan(builds []build, shards int) []job {
	var jobs []job
	for _, b := range builds {
		names := b.drivers()
		if b.Newest {
			for _, name := range b.drivers() {
				names = append(names, b.Family()+"-latest"+strings.TrimPrefix(name, b.Name))
			}
		}
		for i := range shards {
			jobs = append(jobs, job{b.Name, fmt.Sprintf("%d/%d", i+1, shards), "--driver " + strings.Join(names, " --driver "), b.Cacheable})
		}
	}
	return jobs
}
