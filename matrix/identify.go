package matrix

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// identify describes a library that was found or given by path: by the built-in entry that it is a build of, and
// by the package that owns it. Failing that, it is named after its .icd file, if it has one, or after itself.
func identify(library, icdFile string, owners map[string]debianPackage) entry {
	if e, ok := condaBuild(library); ok {
		return e
	}
	owner, packaged := owners[library]
	e := entry{Source: Local, Library: library, Package: owner.name, Version: owner.version}
	e.Plain.Name = cmp.Or(wellKnownName(library), nameAfter(icdFile), nameAfter(library), "driver")
	for _, known := range builtin() {
		if known.Library == "" || stem(known.Library) != stem(library) {
			continue
		}
		e.Vendor, e.Simulator, e.Plain.Env = known.Vendor, known.Simulator, map[string]string{}
		for key, value := range known.Plain.Env {
			if users, set := os.LookupEnv(key); set {
				value = users
			}
			e.Plain.Env[key] = value
		}
		if packaged {
			e.Plain.Name, e.Package = known.Plain.Name, known.Package
		}
	}
	return e
}

// stem is a file's name without its folder, extension and version.
func stem(path string) string {
	name, _, _ := strings.Cut(filepath.Base(path), ".")
	return name
}

// nameAfter makes a driver's name of a file's. It is empty if nothing usable is left.
func nameAfter(path string) string {
	name := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || r == '_' {
			return r
		}
		return '-'
	}, strings.TrimPrefix(strings.ToLower(stem(path)), "lib"))
	return strings.Trim(name[:min(len(name), 40)], "-_")
}

// condaBuild recognises the library of a built-in conda-forge package, at any version and in any prefix.
func condaBuild(library string) (entry, bool) {
	prefix := filepath.Dir(library)
	for !exists(filepath.Join(prefix, "conda-meta")) {
		if prefix == filepath.Dir(prefix) {
			return entry{}, false
		}
		prefix = filepath.Dir(prefix)
	}
	inside, _ := filepath.Rel(prefix, library)
	for _, path := range filesIn(filepath.Join(prefix, "conda-meta"), ".json") {
		for _, e := range latestEntries() {
			// The library may belong to a part of the package, such as pocl-core.
			if !strings.HasPrefix(filepath.Base(path), e.Package+"-") {
				continue
			}
			var record struct {
				Version string
				Files   []string
			}
			text, _ := os.ReadFile(path)
			if json.Unmarshal(text, &record) == nil && checkName("version", record.Version) == nil &&
				slices.Contains(record.Files, filepath.ToSlash(inside)) {
				e = e.atVersion(record.Version)
				e.Source, e.Library, e.Variants = Local, library, nil
				return e, true
			}
		}
	}
	return entry{}, false
}
