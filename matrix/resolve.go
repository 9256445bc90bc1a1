// Package matrix decides which drivers to test, and gets them. It never loads one.
//
// A Selection becomes a list of entries: from the built-in matrix.yaml, a user's file, names and paths. All of them
// are checked before anything is fetched. Each entry then finds its library: in the cache of conda-forge builds,
// among Debian's packages, or at a path. With nothing selected, the drivers installed on the machine are discovered.
package matrix

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
)

// Selection is what the user asked for.
type Selection struct {
	// Drivers holds NAME or [LABEL=]PATH.
	Drivers []string
	// Matrix is "all" or a file. With neither it nor Drivers, every installed driver is selected.
	Matrix string
	// Env holds K=V settings for every driver, which outrank the declared ones.
	Env []string
	// ViaLoader reaches each driver through the system's ICD loader, which is shown no other.
	ViaLoader bool
	// KnownSuites are the suites that a matrix file may name. Empty allows any.
	KnownSuites []string
}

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

// entries checks the whole selection, and returns what it names.
func (sel Selection) entries(ctx context.Context) (entries []entry, err error) {
	for _, setting := range sel.Env {
		if key, value, ok := strings.Cut(setting, "="); !ok || checkSetting(key, value) != nil {
			return nil, fmt.Errorf("--env %.80q: expected NAME=VALUE", setting)
		}
	}
	if sel.ViaLoader && runtime.GOOS == "windows" {
		return nil, errors.New("--via-loader: Windows's loader cannot be limited to one driver")
	}
	if sel.Matrix != "" {
		if entries, err = readMatrix(sel.Matrix, sel.KnownSuites); err != nil {
			return nil, err
		}
	}
	declared := slices.Concat(entries, builtin())
	if entries = slices.Clone(entries); sel.Matrix != "all" && slices.ContainsFunc(entries, sel.names) {
		entries = nil // naming one of a file's drivers can only mean that the others are not wanted
	}
	for _, arg := range sel.Drivers {
		e, labelled, err := parseDriver(ctx, arg, declared)
		if err != nil {
			return nil, err
		}
		for base, n := e.Plain.Name, 2; slices.ContainsFunc(entries, e.clashes); n++ {
			if labelled {
				return nil, fmt.Errorf("two different drivers are named %q", base)
			}
			e.Plain.Name = fmt.Sprintf("%s-%d", base, n)
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func (sel Selection) names(e entry) bool {
	return slices.ContainsFunc(sel.Drivers, func(name string) bool { return hasName(e.drivers(), name) })
}

// clashes says whether another build has one of this one's names.
func (e entry) clashes(other entry) bool {
	if e.Plain.Name == other.Plain.Name {
		return e.Library != other.Library || e.Package != other.Package || e.Version != other.Version
	}
	return slices.ContainsFunc(e.drivers(), func(d Driver) bool { return hasName(other.drivers(), d.Name) })
}

func hasName(drivers []Driver, name string) bool {
	return slices.ContainsFunc(drivers, func(d Driver) bool { return strings.EqualFold(d.Name, name) })
}

// parseDriver reads NAME or [LABEL=]PATH, and says whether the user chose the name.
func parseDriver(ctx context.Context, arg string, declared []entry) (e entry, labelled bool, err error) {
	label, path, labelled := strings.Cut(arg, "=")
	if !labelled || hasFolder(label) {
		path, labelled = arg, false
	}
	if !labelled && !hasFolder(path) {
		if e, err = lookUp(arg, declared); err == nil {
			if !e.variantsOnly {
				e.Variants = nil
			}
			return e, true, nil
		}
		if library, ok := installedAs(ctx, arg); ok {
			label, path, labelled = arg, library, true
		} else if !looksLikeFile(arg) {
			return e, true, err
		}
	}
	library, err := libraryAt(relativeTo(".", path))
	if err != nil {
		return e, labelled, err
	}
	e = identify(library, "", debianOwners(ctx, library))
	if labelled {
		e.Plain.Name = label
		err = checkName("label", label)
	}
	return e, labelled, err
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
