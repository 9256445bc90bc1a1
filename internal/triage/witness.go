package triage

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// witness is what Oclgrind saw.
type witness struct {
	// run is nil if it did not run at all.
	run *results.Run
	// trouble says why its outputs, and its silence, prove nothing.
	trouble string
	// gap says which check did not finish, although the kernel ran.
	gap string
	// faults are the kernel's for certain. Hazards give unspecified values, which may or may not be used.
	// Suspicions may be Oclgrind's mistakes.
	faults, hazards, suspicions []Finding

	// given and unoptimised are its results. reference holds its outputs, and probes those under other roundings.
	given, unoptimised, reference *results.Spec
	probes                        []*results.Spec
}

// Oclgrind gets the limits of a large device, and none of the settings that would make it skip work or stop.
var oclgrindSettings = []string{
	"OCLGRIND_DATA_RACES=1", "OCLGRIND_UNINITIALIZED=0", "OCLGRIND_QUICK=0", "OCLGRIND_INTERACTIVE=0", "OCLGRIND_INST_COUNTS=0",
	"OCLGRIND_MAX_ERRORS=200", "OCLGRIND_MAX_WGSIZE=8192", "OCLGRIND_LOCAL_MEM_SIZE=16777216",
	"OCLGRIND_GLOBAL_MEM_SIZE=1073741824", "OCLGRIND_CONSTANT_MEM_SIZE=16777216",
}

// checked is unoptimised, because an optimiser deletes the very accesses that are wrong. Oclgrind does not look for
// a zero divisor or a float that is too large for its integer. Clang does, and calls a handler, whose store to a
// marked address Oclgrind then reports at the line of the call.
var checked = kernelcase.Variation{
	Name: "checked",
	Options: "-cl-opt-disable -fsanitize-minimal-runtime -fsanitize=integer-divide-by-zero,float-cast-overflow " +
		"-fsanitize-recover=integer-divide-by-zero,float-cast-overflow",
	Prelude: handler("divrem_overflow", zeroDivisorAddress) + handler("float_cast_overflow", castAddress),
}

// grouped is for a launch without a local size. Oclgrind gives that groups of one, which hide a fault among
// the work-items of a group.
var grouped = kernelcase.Variation{Name: "grouped", Options: "-cl-opt-disable", MaxGroup: 64, OnlyUnsized: true, Observe: true}

func handler(check, address string) string {
	return fmt.Sprintf("__attribute__((always_inline, nodebug)) void __ubsan_handle_%s_minimal(void) { *(volatile global char *)%s = 0; }\n", check, address)
}

const nudgeULPs = 4

// probes move the inputs, and the results of inexact functions, by about as much as rounding may.
func (s *subject) probes() []kernelcase.Variation {
	traits := s.traits
	if !traits.Floats {
		return nil
	}
	probes := []kernelcase.Variation{
		{Name: "observed", Observe: true},
		{Name: "unfused", Observe: true, Prelude: "#pragma OPENCL FP_CONTRACT OFF"},
	}
	for _, sign := range []int{1, -1} {
		factor := fmt.Sprintf("%x", 1+float64(sign*nudgeULPs)*0x1p-52)
		if traits.Narrow {
			factor = fmt.Sprintf("%xf", 1+float64(sign*nudgeULPs)*0x1p-23)
		}
		probe := kernelcase.Variation{Name: fmt.Sprintf("nudged%+d", sign), Observe: true, Nudge: sign * nudgeULPs}
		for _, function := range traits.Inexact {
			if function != "/" {
				probe.Prelude += fmt.Sprintf("#define %s(...) (%[1]s(__VA_ARGS__) * %s)\n", function, factor)
			}
		}
		probes = append(probes, probe)
	}
	return probes
}

func (q *inquiry) hearWitness(ctx context.Context) (w witness) {
	if q.lineup.witness == nil {
		return witness{trouble: q.lineup.noWitness}
	}
	driver, probes := *q.lineup.witness, q.probes()
	driver.HostEnv = slices.Concat(driver.HostEnv, oclgrindSettings)
	variations := append([]kernelcase.Variation{checked}, probes...)
	if q.leavesGroupsOpen() {
		variations = append(variations, grouped)
	}
	plan := q.plan(variations)
	plan.Drivers, plan.Settings.Unguarded = []matrix.Driver{driver}, true
	plan.Known = runner.Unconfirmed
	// The check for uninitialised values often fails on its own, so it comes last and apart.
	var firstLog string
	plan.Trials = func(run *results.Run) []results.Trial {
		firstLog = q.readLog(run)
		if spec := run.Spec(checked.ID(q.about.ID)); stopped(spec) == "" {
			return []results.Trial{{Env: []string{"OCLGRIND_DATA_RACES=0", "OCLGRIND_UNINITIALIZED=1"}, Spec: results.Spec{About: spec.About}}}
		}
		return nil
	}
	runs := q.Runner(q.logDir).Run(ctx, plan)
	switch {
	case len(runs) == 0:
		return witness{trouble: "Oclgrind offers no device"}
	case runs[0].Error != "" || runs[0].Interrupted:
		return witness{trouble: "Oclgrind does not work: " + runs[0].Error}
	}
	w = witness{run: runs[0], given: runs[0].Spec(q.about.ID), unoptimised: runs[0].Spec(checked.ID(q.about.ID))}
	w.reference = w.given
	for i, probe := range probes {
		if spec := w.run.Spec(probe.ID(q.about.ID)); i == 0 {
			w.reference = spec
		} else {
			w.probes = append(w.probes, spec)
		}
	}
	w.weigh(q.subject, firstLog, strings.TrimPrefix(q.readLog(w.run), firstLog))
	return w
}

// readLog returns "" for a run that printed nothing.
func (q *inquiry) readLog(run *results.Run) string {
	log, _ := os.ReadFile(runner.LogPath(q.logDir, run))
	return string(log)
}

// weigh reads the log of the first pass, and that of the check for uninitialised values.
func (w *witness) weigh(s *subject, firstLog, lastLog string) {
	first := parseLog(firstLog, checked.ID(s.about.ID), s.kernelcase.Program)
	last := parseLog(lastLog, checked.ID(s.about.ID), s.kernelcase.Program)
	given := parseLog(firstLog, s.about.ID, s.kernelcase.Program)
	inGroups := parseLog(firstLog, grouped.ID(s.about.ID), s.kernelcase.Program)
	for _, finding := range distinct(slices.Concat(first.findings, inGroups.findings, last.findings)) {
		switch finding.weight {
		case fault:
			w.faults = append(w.faults, finding)
		case hazard:
			w.hazards = append(w.hazards, finding)
		default:
			w.suspicions = append(w.suspicions, finding)
		}
	}
	if why := cmp.Or(given.fatal, stopped(w.given), first.fatal, stopped(w.unoptimised)); why != "" {
		w.trouble = "Oclgrind could not run the case: " + report.OneLine(why, lineWidth)
	} else if why := cmp.Or(last.fatal, stopped(&w.run.Trials[0].Spec)); why != "" {
		w.gap = "Oclgrind's check for uninitialised values did not finish: " + report.OneLine(why, lineWidth)
	}
}

// stopped says what kept a spec from running its kernels to their end.
func stopped(spec *results.Spec) string {
	if !spec.Verdict.Tested() {
		return spec.Reason
	}
	for _, failure := range spec.Failures {
		if failure.Kind != results.WrongResult {
			return message(failure)
		}
	}
	return ""
}
