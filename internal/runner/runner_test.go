//go:build linux

package runner_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/faulty"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

func TestMain(m *testing.M) {
	worker.Serve()
	os.Exit(m.Run())
}

// planFor runs the named subject specs on the faulty driver.
func planFor(t *testing.T, mishaps string, specs ...string) runner.Plan {
	driver := faulty.Build(t)
	driver.HostEnv = []string{"FAULTY_MISHAPS=" + mishaps, "FAULTY_MARK=" + filepath.Join(t.TempDir(), "mark")}
	plan := runner.Plan{Drivers: []matrix.Driver{driver}, Scope: results.Scope{Tier: results.Quick, Seed: 1}}
	for _, spec := range specs {
		plan.Specs = append(plan.Specs, wire.Listing{About: results.About{ID: "subject/" + spec}})
	}
	return plan
}

func runOne(t *testing.T, options runner.Options, plan runner.Plan) *results.Run {
	runs := runner.New(options).Run(t.Context(), plan)
	NewWithT(t).Expect(runs).To(HaveLen(1))
	return runs[0]
}

// outcomes gives each spec as "verdict kind@subcase ...".
func outcomes(run *results.Run) map[string]string {
	all := map[string]string{}
	for _, spec := range run.Specs {
		text := string(spec.Verdict)
		for _, failure := range spec.Failures {
			text += fmt.Sprintf(" %s@%s", failure.Kind, failure.Subcase)
		}
		all[strings.TrimPrefix(spec.ID, "subject/")] = text
	}
	return all
}

func TestEachMishapCostsOneSubcase(t *testing.T) {
	g := NewWithT(t)
	want := map[string]string{
		"read/10":   "crash crash@size=11",
		"read/20":   "crash crash@size=21",
		"read/30":   "crash crash@size=31",
		"read/40":   "crash crash@size=41",
		"read/50":   "fail wrong-result@size=51",
		"read/60":   "fail crash@size=61 wrong-result@size=63",
		"read/70":   "flaky wrong-result@size=71",
		"read/80":   "error",
		"read/90":   "pass",
		"read/100":  "pass",
		"read/110":  "fail refused@size=111",
		"read/body": "crash crash@",
	}
	plan := planFor(t, "segfault:11,segfault-on-thread:21,abort:31,exit:41,corrupt:51,segfault:61,corrupt:63,corrupt-once:71,killed:81,flood:91,lose-device:111,abort:1000")
	for id := range want {
		plan.Specs = append(plan.Specs, wire.Listing{About: results.About{ID: "subject/" + id}})
	}
	logs := t.TempDir()

	run := runOne(t, runner.Options{Jobs: 2, LogDir: logs}, plan)

	g.Expect(outcomes(run)).To(Equal(want))
	g.Expect(run.Spec("subject/read/10").Passed).To(Equal(results.Keys("size=10", "size=12", "size=13", "size=14", "size=15")))
	g.Expect(run.Spec("subject/read/10").Message()).To(ContainSubstring("SIGSEGV"))
	g.Expect(run.Spec("subject/read/30").Message()).To(HaveSuffix("SIGABRT; it printed: assertion failed in ~/driver.c"))
	g.Expect(run.Spec("subject/read/40").Message()).To(ContainSubstring("status 0"))
	g.Expect(run.Spec("subject/read/80").Reason).To(ContainSubstring("killed from outside"))
	log, err := os.ReadFile(runner.LogPath(logs, run))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(len(log)).To(BeNumerically("<", 2<<20), "a gigabyte was printed")
	g.Expect(strings.Contains(string(log), wire.Marker+"subject/read/90\n"+`\x1b`)).To(BeTrue(), "the flood follows its spec's name, as text")
}

func TestHangsAreFoundAndLeaveNoProcess(t *testing.T) {
	g := NewWithT(t)
	plan := planFor(t, "fork-and-sleep:11,spin:21,endless-flood:31", "read/10", "read/20", "read/30", "read/40")

	run := runOne(t, runner.Options{Jobs: 2, Timeout: 2 * time.Second}, warm(t, plan))

	g.Expect(outcomes(run)).To(Equal(map[string]string{
		"read/10": "hang hang@size=11", "read/20": "hang hang@size=21", "read/30": "hang hang@size=31", "read/40": "pass",
	}))
	g.Eventually(func() []string { return faulty.Processes(plan.Drivers[0]) }, "10s").Should(BeEmpty())
}

func TestSleepersAreConfirmedWhileOthersRun(t *testing.T) {
	g := NewWithT(t)
	plan := planFor(t, "sleep:11,sleep:21,sleep:31", "read/10", "read/20", "read/30")

	run := runOne(t, runner.Options{Timeout: 2 * time.Second}, warm(t, plan))

	g.Expect(outcomes(run)).To(Equal(map[string]string{"read/10": "hang hang@size=11", "read/20": "hang hang@size=21", "read/30": "hang hang@size=31"}))
}

// warm shares one kernel cache between the workers, where a test is not about compiling.
func warm(t *testing.T, plan runner.Plan) runner.Plan {
	plan.Drivers[0].HostEnv = append(plan.Drivers[0].HostEnv, "POCL_CACHE_DIR="+t.TempDir())
	return plan
}

func TestAFailureThatNeedsAnEarlierSpecNamesIt(t *testing.T) {
	g := NewWithT(t)

	run := runOne(t, runner.Options{Jobs: 1}, planFor(t, "poison:11,corrupt-if-poisoned:21", "read/10", "read/20"))

	g.Expect(outcomes(run)).To(Equal(map[string]string{"read/10": "pass", "read/20": "fail wrong-result@size=21"}))
	g.Expect(run.Spec("subject/read/20").After).To(Equal([]string{"subject/read/10"}))
}

func TestAWorkerThatLeaksIsReplaced(t *testing.T) {
	run := runOne(t, runner.Options{Jobs: 1}, planFor(t, "leak:11,poison:11,corrupt-if-poisoned:21", "read/10", "read/20"))

	NewWithT(t).Expect(outcomes(run)).To(Equal(map[string]string{"read/10": "pass", "read/20": "pass"}))
}

func TestAnAbandonedContextHarmsNoLaterSpec(t *testing.T) {
	run := runOne(t, runner.Options{Jobs: 1}, planFor(t, "poison:11,corrupt-if-poisoned:21", "ours/abandons", "read/20"))

	NewWithT(t).Expect(outcomes(run)).To(Equal(map[string]string{"ours/abandons": "pass", "read/20": "pass"}))
}

func TestAWrongResultDoesNotConfirmACrash(t *testing.T) {
	run := runOne(t, runner.Options{}, planFor(t, "exit-once:11,corrupt:11", "read/10"))

	NewWithT(t).Expect(outcomes(run)).To(HaveKeyWithValue("read/10", "fail wrong-result@size=11"))
}

func TestAKnownFailureIsNotReplayed(t *testing.T) {
	plan := planFor(t, "corrupt-once:11", "read/10")
	plan.Known = runner.Unconfirmed

	NewWithT(t).Expect(outcomes(runOne(t, runner.Options{}, plan))).To(HaveKeyWithValue("read/10", "fail wrong-result@size=11"))
}

func TestAProgramThatCrashesTheCompilerHidesNoOther(t *testing.T) {
	g := NewWithT(t)

	run := runOne(t, runner.Options{}, planFor(t, "fatal-builds,segfault:20,corrupt:23", "build/shared"))

	g.Expect(outcomes(run)).To(HaveKeyWithValue("build/shared", "fail crash@size=10 crash@size=20 wrong-result@size=23"))
	g.Expect(run.Specs[0].Passed).To(Equal(results.Keys("size=21", "size=22", "size=24", "size=25")))
	g.Expect(run.Specs[0].Skipped).To(Equal(results.OverBudget))
}

func TestBudgetsShowWhatTheyLeaveOut(t *testing.T) {
	g := NewWithT(t)
	var mishaps, specs []string
	for first := 10; first <= 170; first += 10 {
		specs = append(specs, fmt.Sprint("read/", first))
		for size := first; size < first+4; size++ {
			mishaps = append(mishaps, fmt.Sprint("exit:", size))
		}
	}
	plan := planFor(t, strings.Join(mishaps, ","), specs...)
	plan.Known = runner.Unconfirmed

	run := runOne(t, runner.Options{Jobs: 1}, plan)

	g.Expect(run.Tally()).To(Equal(map[results.Verdict]int{results.Crash: 15, results.Skip: 2}))
	g.Expect(run.Specs).To(HaveEach(HaveField("Skipped", results.OverBudget)))
	g.Expect(run.Spec("subject/read/10").Failures).To(HaveLen(4))
	g.Expect(run.Spec("subject/read/10").Ran("size=14")).To(BeFalse())
}

func TestOurOwnFaultsAreNeverTheDrivers(t *testing.T) {
	want := map[string]string{
		"ours/panic": "error", "ours/stray-panic": "error", "ours/unknown": "error",
		"ours/threads": "fail wrong-answer@all", "ours/gate": "fail wrong-answer@", "ours/overrun": "fail overrun@",
		"ours/skip": "skip", "ours/too-new": "skip", "ours/large": "skip", "ours/varies": "varies", "ours/fill": "fail refused@",
	}
	var specs []string
	for id := range want {
		specs = append(specs, id)
	}

	NewWithT(t).Expect(outcomes(runOne(t, runner.Options{}, warm(t, planFor(t, "no-fill", specs...))))).To(Equal(want))
}

func TestAReadThatWritesNothingIsNoOverrun(t *testing.T) {
	run := runOne(t, runner.Options{}, planFor(t, "skip-read:2256", "read/array"))

	NewWithT(t).Expect(outcomes(run)).To(HaveKeyWithValue("read/array", "fail wrong-result@"))
}

func TestABrokenSetUpIsOneError(t *testing.T) {
	for mishap, cause := range map[string]string{"no-builds": "no linker here", "crash-at-start": "SIGSEGV"} {
		g := NewWithT(t)

		run := runOne(t, runner.Options{}, planFor(t, mishap, "read/10"))

		g.Expect(run.Error).To(ContainSubstring(cause))
		g.Expect(run.Specs).To(BeEmpty())
	}
}

func TestHostileClaimsAreKeptAsText(t *testing.T) {
	g := NewWithT(t)

	run := runOne(t, runner.Options{}, planFor(t, "hostile-strings,absurd-limits", "read/10"))

	g.Expect(run.Device.Name).To(Equal(`\x1b]0;owned\a\x1b[2J<script>` + "\uFFFD\uFFFD"))
	g.Expect(outcomes(run)).To(HaveKeyWithValue("read/10", "pass"))
}

func TestAnInterruptKeepsWhatHasFinished(t *testing.T) {
	g := NewWithT(t)
	ctx, interrupt := context.WithCancel(t.Context())
	plan := planFor(t, "spin:21", "read/10", "read/20", "read/30")
	plan.OnSpec = func(*results.Run, *results.Spec) { interrupt() }

	runs := runner.New(runner.Options{Jobs: 1}).Run(ctx, plan)

	g.Expect(runs[0].Interrupted).To(BeTrue())
	g.Expect(outcomes(runs[0])).To(Equal(map[string]string{"read/10": "pass"}))
	g.Expect(faulty.Processes(plan.Drivers[0])).To(BeEmpty())
}

func TestDeviceFilter(t *testing.T) {
	device := results.Device{Key: "gpu-2", Type: "gpu", Name: "NVIDIA GeForce 4090 (cpu-less)"}
	picks := []runner.DeviceFilter{"", "gpu", "GPU", "gpu-2", "1", "geforce", "4090", "nv*4090"}
	for _, filter := range append(picks, "cpu", "0", "gpu-3", "radeon") {
		NewWithT(t).Expect(filter.Picks(device, 1)).To(Equal(slices.Contains(picks, filter)), string(filter))
	}
}
