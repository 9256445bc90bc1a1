package harness

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/clconform/clconform/internal/atomicfile"
	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/grid"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

func (s *session) finish(runs []*results.Run, interrupted bool) Status {
	s.progress.Stop()
	s.closeJournals(!interrupted && len(s.troubles) == 0)
	findings := s.known.All(runs)
	if !s.JSON {
		published, _ := recorded.Runs() // they only add versions to a quirk's name
		report.Summary{Runs: runs, Findings: findings, Baseline: s.known, Recorded: published, Again: s.again}.Write(s.Stdout)
	}
	s.writeJUnit(runs)
	s.advise(runs, findings)
	if len(runs) > 0 {
		s.writeGrid(grid.Current{Runs: runs, Findings: findings})
	}

	reasons := slices.Concat(s.troubles, s.untested(runs, interrupted))
	for _, reason := range reasons {
		fmt.Fprintln(s.Stderr, "clconform:", reason)
	}
	switch {
	case len(reasons) > 0:
		return Untested
	case len(findings) > 0 && findings[0].Standing.IsNews():
		return News
	}
	return Fine
}

// untested says what was asked for and not tested.
func (s *session) untested(runs []*results.Run, interrupted bool) []string {
	var reasons []string
	for _, missing := range s.unavailable {
		reasons = append(reasons, strings.TrimPrefix(missing.Driver.Name+": "+missing.Error, ": "))
	}
	tested, devices := false, false
	for _, run := range runs {
		devices = devices || run.Device != nil
		tested = tested || slices.ContainsFunc(run.Specs, func(spec results.Spec) bool { return spec.Verdict.Tested() })
		if run.Error != "" {
			reasons = append(reasons, fmt.Sprintf("%s could not be tested: %s", run.Column(), report.OneLine(run.Error, 300)))
		} else if errors := run.Tally()[results.Error]; errors > 0 {
			reasons = append(reasons, fmt.Sprintf("%d specs could not be tested on %s", errors, run.Column()))
		}
	}
	switch named := len(s.Drivers) > 0 || s.Matrix != ""; {
	case interrupted:
		reasons = append(reasons, "interrupted; what finished is kept, and the same command with --resume does the rest")
	case len(reasons) > 0:
	case !devices && s.Device != "":
		reasons = append(reasons, fmt.Sprintf("no device matches --device %q; `clconform list drivers` shows the devices", s.Device))
	case !devices && !named:
		reasons = append(reasons, "no installed driver offers a device; "+matrix.InstallAdvice+"; `clconform doctor` says more")
	case !tested:
		reasons = append(reasons, "nothing was tested: no chosen spec applies to the chosen devices")
	}
	return reasons
}

func (s *session) writeJUnit(runs []*results.Run) {
	if s.JUnit == "" {
		return
	}
	data, err := report.JUnit(slices.Concat(runs, s.unavailable), s.known)
	if err == nil {
		err = atomicfile.Write(s.JUnit, data)
	}
	if err != nil {
		s.troubles = append(s.troubles, fmt.Sprintf("cannot write %s: %v", s.JUnit, err))
	}
}

// writeGrid leaves the exit status alone: the results are stored, and `clconform grid` can show them later.
func (s *session) writeGrid(current grid.Current) {
	warn := func(err error) { fmt.Fprintln(s.Stderr, "clconform:", results.Printable(err.Error())) }
	fmt.Fprintf(s.Stderr, "Results: %s\n", filepath.Clean(s.Out))
	content := grid.Content{Quirks: s.known.Quirks, Reproducer: recorded.ReproducerOf, ErrorCodes: cl.StatusNumbers(), Current: &current}
	// An interrupted run gets its grid too.
	index, err := grid.Refresh(context.Background(), s.Out, content, func(err error) {
		warn(fmt.Errorf("left out of the grid: %w", err))
	})
	if err != nil {
		warn(err)
		return
	}
	fmt.Fprintf(s.Stderr, "Grid: %s\n", index)
}

func (s *session) advise(runs []*results.Run, findings []baseline.Finding) {
	for _, waiver := range s.known.Stale(runs, findings) {
		fmt.Fprintf(s.Stderr, "%s: stale waiver: nothing in %s fails that way\n", waiver.Source, results.Printable(waiver.Spec))
	}
	var unrecorded []string
	for _, f := range findings {
		if name := f.Run.Driver.Name; !s.Strict && f.Standing.IsNews() && s.known.Of(f.Run) == nil && !slices.Contains(unrecorded, name) {
			unrecorded = append(unrecorded, name)
		}
	}
	if len(unrecorded) > 0 {
		fmt.Fprintf(s.Stderr, "The baseline has no run of %s, so every failure there counts as new.\n"+
			"To keep this run as the baseline, copy %s to a folder of its own, and pass that as --baseline.\n",
			strings.Join(unrecorded, ", "), shellescape.Quote(s.Out))
	}
}

// again returns the command that repeats one spec on one column.
func (s *session) again(run *results.Run, spec string) string {
	return shellescape.QuoteCommand(slices.Concat(
		[]string{"clconform", "run"}, s.Cases, s.Selecting(s.driver(run.Driver.Name), run.Device), run.FlagsFor(run.Spec(spec))))
}
