package check

import (
	"slices"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Probes returns few specs that between them show the quirk in every recorded run that has it.
// For a quirk that comes and goes, or that no run shows, it returns all that the quirk claims.
func Probes(q *quirks.Quirk, recorded []*results.Run, specs []string) []string {
	claimed := slices.DeleteFunc(slices.Clone(specs), func(id string) bool { return !q.Concerns(id) })
	var unshown [][]quirks.Evidence
	for _, run := range recorded {
		if evidence := q.Evidence(run); len(evidence) > 0 {
			unshown = append(unshown, evidence)
		}
	}
	if len(unshown) == 0 || q.Unstable {
		return claimed
	}
	shownBy := func(id string) func([]quirks.Evidence) bool {
		return func(all []quirks.Evidence) bool {
			return slices.ContainsFunc(all, func(e quirks.Evidence) bool { return e.Spec.ID == id })
		}
	}
	var chosen []string
	for len(unshown) > 0 {
		best, left := "", unshown
		for _, id := range claimed {
			if rest := slices.DeleteFunc(slices.Clone(unshown), shownBy(id)); len(rest) < len(left) {
				best, left = id, rest
			}
		}
		if best == "" {
			return claimed
		}
		chosen, unshown = append(chosen, best), left
	}
	return chosen
}
