package matrix

import (
	"context"
	"errors"
	"fmt"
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
