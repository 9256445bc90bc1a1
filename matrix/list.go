package matrix

import (
	"context"
	"slices"
)

// State says whether a build is on this machine.
type State string

// The states.
const (
	Fetched      State = "fetched"
	NotFetched   State = "not fetched"
	Present      State = "installed"
	NotInstalled State = "not installed"
)

// Build is one declared or installed driver.
type Build struct {
	// Driver has a Library only if the build is Ready. Its Version is then the one that is there.
	Driver   Driver
	Declared bool
	Source   Source
	State    State
	// Variants holds the full names of its variants.
	Variants []string
	// Megabytes is about what a fetch costs on disk, and Licence is set where the terms need pointing out.
	Megabytes uint32
	Licence   string
	// Advice says how to get a build that is not Ready.
	Advice string
}

// Ready says whether the build can be run as it is.
func (b Build) Ready() bool { return b.State == Fetched || b.State == Present }

// List returns the builds of a matrix ("all" or a file), then the other installed drivers. It fetches nothing.
func List(ctx context.Context, matrix string) ([]Build, error) {
	entries, err := readMatrix(matrix, nil)
	if err != nil {
		return nil, err
	}
	owners := debianOwnersOf(ctx, entries)
	var builds []Build
	for _, e := range entries {
		builds = append(builds, e.build(owners))
	}
	for _, found := range Installed(ctx) {
		if found.Fault == nil && !slices.ContainsFunc(builds, func(b Build) bool { return b.Driver.Library == found.Driver.Library }) {
			builds = append(builds, Build{Driver: found.Driver, Source: Local, State: Present})
		}
	}
	return builds, nil
}

func (e entry) build(owners map[string]debianPackage) Build {
	located, err := e.locate(owners)
	drivers := located.drivers()
	b := Build{Driver: drivers[0], Declared: true, Source: e.Source, Megabytes: e.Megabytes, Licence: e.Licence}
	for _, variant := range drivers[1:] {
		b.Variants = append(b.Variants, variant.Name)
	}
	switch {
	case err == nil && e.Source == CondaForge:
		b.State, b.Driver.Library = Fetched, located.Library
	case err == nil:
		b.State, b.Driver.Library = Present, located.Library
	case e.Source == CondaForge:
		b.State, b.Advice = NotFetched, "fetched when named"+diskCost(int64(e.Megabytes))
	case e.Source == Debian:
		b.State, b.Advice = NotInstalled, "sudo apt install "+e.Package
	default:
		b.State, b.Advice = NotInstalled, err.Error()
	}
	return b
}
