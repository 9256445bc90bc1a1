package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"al.essio.dev/pkg/shellescape"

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

// driverFlags choose the run's driver. A result file holds no path, so the reader has to fill one in.
func driverFlags(run *results.Run) []string {
	flags := []string{"--driver", run.Driver.Name}
	if run.Driver.Package == "" {
		flags[1] += "=/path/to/" + cmp.Or(run.Driver.Library, "library")
	}
	for _, setting := range run.Driver.Env {
		flags = append(flags, "--env", setting)
	}
	if run.Driver.ViaLoader {
		flags = append(flags, "--via-loader")
	}
	return flags
}

// repeat returns the command that repeats a run, or if spec is not nil that spec of it.
func repeat(run *results.Run, spec *results.Spec) string {
	command, scope := []string{"clconform", "run"}, run.Scope
	if spec != nil {
		scope.Suites, scope.Shard, scope.Focus = nil, results.Shard{}, append(slices.Clone(spec.After), spec.ID)
	}
	if spec != nil && spec.Suite() == caseSuite || !slices.ContainsFunc(run.Specs, func(s results.Spec) bool { return s.Suite() != caseSuite }) && len(run.Specs) > 0 {
		command = append(command, "/path/to/cases")
	}
	command = append(command, driverFlags(run)...)
	for _, suite := range scope.Suites {
		command = append(command, "--suite", suite)
	}
	for _, focus := range scope.Focus {
		command = append(command, "--focus", focus)
	}
	if spec != nil && len(spec.After) > 0 {
		command = append(command, "--jobs", "1")
	}
	if scope.Shard.Count > 0 {
		command = append(command, "--shard", scope.Shard.String())
	}
	if scope.Tier != results.Quick {
		command = append(command, "--tier", string(scope.Tier))
	}
	if scope.Exhaustive {
		command = append(command, "--exhaustive")
	}
	return shellescape.QuoteCommand(append(command, "--seed", strconv.FormatUint(scope.Seed, 10)))
}
