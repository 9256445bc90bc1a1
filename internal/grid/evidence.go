package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// item is what one spec showed.
type item struct {
	results.About
	Verdict state
	Impact  results.Impact
	// On are the columns that showed it.
	On     []link
	Lines  []string
	Notes  []string
	Quirks []link
	Again  string
	// Anchored makes it the target of the links to this spec.
	Anchored bool
}

const linesShown = 3

func whole(spec *results.Spec) quirks.Evidence {
	return quirks.Evidence{Spec: spec, Failures: spec.Failures, Outcomes: spec.Outcomes}
}

func (c *column) item(found quirks.Evidence) item {
	spec := found.Spec
	it := item{About: spec.About, Verdict: state(spec.Verdict), On: []link{c.link()}}
	if hasEvidence(spec) {
		it.On[0].Page = c.evidenceOf(spec.ID)
	}
	if len(found.Failures) > 0 {
		part := results.Spec{Failures: found.Failures}
		if part.Judge(); spec.Verdict != results.Error {
			it.Verdict = state(part.Verdict)
		}
		it.Impact = results.Worst(found.Failures).Kind.Impact()
		it.Lines = firstLines(slices.SortedStableFunc(slices.Values(found.Failures), func(a, b results.Failure) int {
			return a.Kind.Impact().Compare(b.Kind.Impact())
		}))
	} else {
		it.Lines = firstLines(found.Outcomes)
	}
	if more := cmp.Or(len(found.Failures), len(found.Outcomes)) - len(it.Lines); more > 0 {
		it.Notes = append(it.Notes, fmt.Sprintf("And %s.", count(more, "more subcase")))
	}
	if len(spec.After) > 0 {
		it.Notes = append(it.Notes, excerpt("Only after "+strings.Join(spec.After, ", ")+"."))
	}
	if spec.Reason != "" && !spec.Verdict.Tested() {
		it.Lines = append(it.Lines, excerpt(spec.Reason))
	}
	return it
}

func firstLines[T fmt.Stringer](all []T) []string {
	var lines []string
	for _, each := range all[:min(len(all), linesShown)] {
		lines = append(lines, excerpt(each.String()))
	}
	return lines
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
