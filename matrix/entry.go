package matrix

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/nearest"
)

// latest is the version that stands for the newest one on conda-forge.
const latest = "latest"

// drivers returns the plain driver and then its variants, without their library.
func (e entry) drivers() []Driver {
	plain := Driver{
		Name: e.Plain.Name, Vendor: e.Vendor, Package: e.Package, Version: e.Version,
		Env: settings(e.Plain.Env), Suites: e.Plain.Suites, Device: e.Plain.Device, MayBeEmpty: e.Plain.MayBeEmpty,
	}
	all := []Driver{plain}
	for _, variant := range e.Variants {
		d := plain
		d.Name, d.VariantOf = plain.Name+"-"+variant.Name, plain.Name
		d.Env = override(plain.Env, settings(variant.Env))
		d.Device, d.MayBeEmpty = cmp.Or(variant.Device, plain.Device), plain.MayBeEmpty || variant.MayBeEmpty
		if len(variant.Suites) > 0 {
			d.Suites = variant.Suites
		}
		all = append(all, d)
	}
	if e.variantsOnly {
		return all[1:]
	}
	return all
}

// lookUp returns the entry of that name, or its entry cut down to the variant of that name.
func lookUp(name string, entries []entry) (entry, error) {
	var known []string
	for _, e := range slices.Concat(entries, latestEntries()) {
		if e.Plain.Name == name {
			return e, nil
		}
		known = append(known, e.Plain.Name)
		for _, variant := range e.Variants {
			known = append(known, e.Plain.Name+"-"+variant.Name)
			if known[len(known)-1] == name {
				e.Variants, e.variantsOnly = []setup{variant}, true
				return e, nil
			}
		}
	}
	return entry{}, nearest.Unknown("driver", name, known)
}

// newestOf returns the last built-in entry of a conda-forge package.
func newestOf(pkg string) (entry, bool) {
	for _, e := range slices.Backward(builtin()) {
		if e.Source == CondaForge && e.Package == pkg {
			return e, true
		}
	}
	return entry{}, false
}

// latestEntries returns one entry, such as pocl-latest, for each built-in conda-forge package.
func latestEntries() []entry {
	var all []entry
	for _, e := range builtin() {
		if newest, _ := newestOf(e.Package); newest.Plain.Name == e.Plain.Name {
			all = append(all, e.atVersion(latest))
		}
	}
	return all
}

// atVersion returns the entry for another version of the same package, named after it.
func (e entry) atVersion(version string) entry {
	if family, ok := strings.CutSuffix(e.Plain.Name, e.Version); ok {
		e.Plain.Name = family + version
	}
	e.Version = version
	return e
}

// inherit takes from a built-in entry what holds for every version of its package, above all the licence.
func (e *entry) inherit(known entry) {
	e.Vendor = cmp.Or(e.Vendor, known.Vendor)
	e.Licence = cmp.Or(known.Licence, e.Licence)
	e.Megabytes = cmp.Or(e.Megabytes, known.Megabytes)
	e.NoSpaceInPath = e.NoSpaceInPath || known.NoSpaceInPath
}

func checkSetting(key, value string) error {
	if key == "" || strings.ContainsAny(key, "= \x00") || strings.Contains(value, "\x00") {
		return fmt.Errorf("%.80q cannot be set in the environment", key)
	}
	return nil
}

func settings(env map[string]string) []string {
	var all []string
	for _, key := range slices.Sorted(maps.Keys(env)) {
		all = append(all, key+"="+env[key])
	}
	return all
}

// override returns the K=V settings of both lists, sorted, with the last value of each variable.
func override(base, with []string) []string {
	env := map[string]string{}
	for _, setting := range slices.Concat(base, with) {
		key, value, _ := strings.Cut(setting, "=")
		env[key] = value
	}
	return settings(env)
}
