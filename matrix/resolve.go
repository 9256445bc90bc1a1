// Package matrix decides which drivers to test, and gets them. It never loads one.
//
// A Selection becomes a list of entries: from the built-in matrix.yaml, a user's file, names and paths. All of them
// are checked before anything is fetched. Each entry then finds its library: in the cache of conda-forge builds,
// among Debian's packages, or at a path. With nothing selected, the drivers installed on the machine are discovered.
package matrix

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
)

// Unavailable is a driver that was asked for and could not be had.
type Unavailable struct {
	Name string
	Err  error
}

// InstallAdvice tells someone with no driver how to get one.
const InstallAdvice = "install one (on Debian or Ubuntu: sudo apt install pocl-opencl-icd) or fetch one with --driver pocl-7.1"

// Resolve returns the selected drivers, fetching those that are missing, and keeps the cache from being cleared until
// ctx ends. An error means bad usage or input, and that nothing was fetched.
func Resolve(ctx context.Context, sel Selection, progress io.Writer) (drivers []Driver, unavailable []Unavailable, err error) {
	entries, err := sel.entries(ctx)
	if err != nil {
		return nil, nil, err
	}
	if len(entries) == 0 {
		if drivers = discover(ctx, progress); len(drivers) == 0 {
			unavailable = []Unavailable{{"OpenCL", errors.New("no driver is installed: " + InstallAdvice + "; `clconform doctor` says more")}}
		}
	} else {
		drivers, unavailable = obtain(ctx, entries, progress)
	}
	for i, d := range drivers {
		drivers[i].Env = override(d.Env, sel.Env)
		if sel.ViaLoader {
			drivers[i] = drivers[i].ThroughLoader()
		}
	}
	return drivers, unavailable, nil
}

// ThroughLoader returns the driver as reached through the system's loader, with every other driver hidden from it.
func (d Driver) ThroughLoader() Driver {
	if d.Loader == "" {
		d.Loader = SystemLoader
		// ocl-icd takes a library in the first variable. Khronos's loader finds no folder there, and takes the second.
		d.HostEnv = override(d.HostEnv, []string{vendorsVariable + "=" + d.Library, filenamesVariable + "=" + d.Library})
	}
	return d
}

func hasName(drivers []Driver, name string) bool {
	return slices.ContainsFunc(drivers, func(d Driver) bool { return strings.EqualFold(d.Name, name) })
}

// obtain finds or fetches each entry's library. A driver that is named twice is returned once.
func obtain(ctx context.Context, entries []entry, progress io.Writer) (drivers []Driver, unavailable []Unavailable) {
	failures := fetchMissing(ctx, entries, progress)
	owners := debianOwnersOf(ctx, entries)
	for i, e := range entries {
		err := failures[i]
		if err == nil {
			e, err = e.locate(owners)
		}
		if err != nil {
			if !slices.ContainsFunc(unavailable, func(u Unavailable) bool { return u.Name == e.Plain.Name }) {
				unavailable = append(unavailable, Unavailable{e.Plain.Name, err})
			}
			continue
		}
		for _, d := range e.drivers() {
			if d.Library = e.Library; !hasName(drivers, d.Name) {
				drivers = append(drivers, d)
			}
		}
	}
	return drivers, unavailable
}

// locate returns the entry with the real path of its library and the version that is there. It fetches nothing.
func (e entry) locate(owners map[string]debianPackage) (entry, error) {
	var err error
	switch e.Source {
	case CondaForge:
		e.Library, err = fetchedLibrary(e)
	case Debian:
		return e.locateDebian(owners)
	case Local:
		e.Library, err = libraryAt(e.Library)
	}
	return e, err
}
