package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/maruel/natural"

	"github.com/clconform/clconform/results"
)

// capabilities describes what changed in a device's claims, and whether it claims less of anything.
func capabilities(old, now *results.Device) (changes []string, lost bool) {
	if old == nil || now == nil {
		return nil, false
	}
	for _, version := range [][3]string{
		{"OpenCL", results.VersionNumber(old.Version), results.VersionNumber(now.Version)},
		{"OpenCL C", old.CVersion, now.CVersion},
	} {
		if what, from, to := version[0], version[1], version[2]; from != to {
			changes = append(changes, fmt.Sprintf("%s %s → %s", what, from, to))
			lost = lost || natural.Less(to, from)
		}
	}
	had, has := slices.Concat(old.Extensions, old.Features), slices.Concat(now.Extensions, now.Features)
	if gone := without(had, has); len(gone) > 0 {
		changes, lost = append(changes, "lost "+strings.Join(gone, ", ")), true
	}
	if gained := without(has, had); len(gained) > 0 {
		changes = append(changes, "gained "+strings.Join(gained, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(old.Limits)) {
		if to, known := now.Limits[name]; known && to != old.Limits[name] {
			changes = append(changes, fmt.Sprintf("%s %d → %d", name, old.Limits[name], to))
			lost = lost || to < old.Limits[name]
		}
	}
	return changes, lost
}

func without(all, others []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(name string) bool { return slices.Contains(others, name) })
}
