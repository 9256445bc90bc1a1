package matrix

import (
	"context"
	"fmt"
	"os/exec"
	"strings"
)

// debianPackage is an installed package, with its upstream version.
type debianPackage struct{ name, version string }

// debianOwners returns the package of each file that has one. A machine without dpkg has none.
func debianOwners(ctx context.Context, paths ...string) map[string]debianPackage {
	var system []string
	for _, path := range paths {
		// Asking costs a read of every package's file list, so spare it where no package installs.
		if strings.HasPrefix(path, "/usr/") || strings.HasPrefix(path, "/opt/") || strings.HasPrefix(path, "/lib") {
			system = append(system, path)
		}
	}
	packageOf := map[string]string{}
	var packages []string
	for pkg, path := range dpkgQuery(ctx, []string{"--search"}, system) {
		packageOf[path], packages = pkg, append(packages, pkg)
	}
	owners := map[string]debianPackage{}
	for pkg, version := range dpkgQuery(ctx, []string{"--show", "--showformat", "${binary:Package}: ${source:Upstream-Version}\n"}, packages) {
		for path, owner := range packageOf {
			if owner == pkg {
				name, _, _ := strings.Cut(pkg, ":")
				owners[path] = debianPackage{name, version}
			}
		}
	}
	return owners
}

// dpkgQuery yields the two halves of each "package: answer" line.
func dpkgQuery(ctx context.Context, options, subjects []string) func(yield func(pkg, answer string) bool) {
	return func(yield func(string, string) bool) {
		if len(subjects) == 0 {
			return
		}
		// One unknown subject fails the command, which still answers for the others.
		out, _ := exec.CommandContext(ctx, "dpkg-query", append(options, subjects...)...).Output()
		for line := range strings.Lines(string(out)) {
			if pkg, answer, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && !strings.Contains(pkg, " ") && !yield(pkg, answer) {
				return
			}
		}
	}
}

func debianOwnersOf(ctx context.Context, entries []entry) map[string]debianPackage {
	var paths []string
	for _, e := range entries {
		if e.Source == Debian {
			paths = append(paths, candidates(e.Library)...)
		}
	}
	return debianOwners(ctx, paths...)
}

// locateDebian passes over other builds of the library, which must not be reported under Debian's name.
func (e entry) locateDebian(owners map[string]debianPackage) (entry, error) {
	for _, path := range candidates(e.Library) {
		if owner, ok := owners[path]; ok && checkArchitecture(path) == nil {
			e.Library, e.Version = path, owner.version
			return e, nil
		}
	}
	return e, fmt.Errorf("no Debian package has installed %s; on Debian or Ubuntu run: sudo apt install %s", e.Library, e.Package)
}
