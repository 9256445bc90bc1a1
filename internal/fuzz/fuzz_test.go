//go:build linux

package fuzz_test

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/casespec"
	"github.com/clconform/clconform/internal/faulty"
	"github.com/clconform/clconform/internal/fuzz"
	"github.com/clconform/clconform/internal/fuzz/specimen"
	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/internal/shrink"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

func TestMain(m *testing.M) {
	worker.Serve()
	os.Exit(m.Run())
}

// Oclgrind's optimiser makes instructions that it cannot interpret, and deletes the very accesses that it should check.
func TestGeneratedAndShrunkKernelsAreCleanUnderOclgrind(t *testing.T) {
	g, dir, logs := NewWithT(t), t.TempDir(), t.TempDir()
	write := func(name string, s specimen.Specimen) {
		c, err := s.Case()
		g.Expect(err).NotTo(HaveOccurred())
		c.Options = "-cl-opt-disable"
		g.Expect(kernelcase.Write(filepath.Join(dir, name+".yaml"), c)).To(Succeed())
	}
	for number, name := range strings.Split("abcdefghijklmnopqrstuvwxyzABCD", "") {
		for _, s := range specimen.Program(99, uint64(number))[:2] {
			s = s.Alone()
			write(name+s.Kernel, s)
			// A shrinker that is told yes and no in turn stops at all sorts of places.
			tries := 0
			shrink.Shrink(s.Tree, func() bool { _, err := s.Case(); return tries < 40 && err == nil }, func() bool { tries++; return tries%4 == 0 })
			write(name+s.Kernel+"-shrunk", s)
		}
	}
	checks := []string{"OCLGRIND_DATA_RACES=1", "OCLGRIND_UNIFORM_WRITES=1", "OCLGRIND_UNINITIALIZED=1"}
	drivers, _, err := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{"oclgrind"}, Env: checks}, io.Discard)
	g.Expect(drivers, err).To(HaveLen(1))
	plan := runner.Plan{Drivers: drivers, Known: runner.Unconfirmed, Settings: wire.Settings{Unguarded: true}}
	plan.Specs, err = casespec.List([]string{dir}, &plan.Settings)
	g.Expect(err).NotTo(HaveOccurred())

	run := runner.New(runner.Options{LogDir: logs}).Run(t.Context(), plan)[0]

	g.Expect(run.Specs).To(HaveLen(120))
	for _, spec := range run.Specs {
		g.Expect(spec.Verdict).To(Equal(results.Pass), "%s: %s", spec.ID, spec.Message())
	}
	log, _ := os.ReadFile(runner.LogPath(logs, run)) // there is none if nothing was printed
	g.Expect(string(log)).NotTo(ContainSubstring("Entity:"), "Oclgrind complains")
}

// request searches a PoCL whose compiler turns one text into another.
func request(t *testing.T, when, becomes string) fuzz.Request {
	driver := faulty.Build(t)
	r := fuzz.Request{Seed: 3, Programs: 1, Time: time.Hour, Out: t.TempDir(), Progress: io.Discard}
	r.Drivers, r.Env = []string{"faulty=" + driver.Library}, append(driver.Env, "FAULTY_WHEN="+when, "FAULTY_PRELUDE=", "FAULTY_BECOMES="+becomes)
	return r
}

func TestAMiscompileBecomesASmallCaseThatRunAccepts(t *testing.T) {
	g, r := NewWithT(t), request(t, "out[at]", "out[at] = 7; out[0]")

	outcomes, err := fuzz.Run(t.Context(), r)

	g.Expect(outcomes.Status(), err).To(Equal(harness.News))
	g.Expect(outcomes[0].Findings).To(HaveExactElements(And(HaveField("Kind", results.WrongResult), HaveField("Lines", BeNumerically("<=", 6)))))
	again := harness.Request{Target: r.Target, Cases: []string{r.Out}, Out: t.TempDir(), Stdout: io.Discard, Stderr: io.Discard}
	again.Scope.Tier = results.Quick
	g.Expect(harness.Run(t.Context(), again)).To(Equal(harness.News))
	again.Drivers = []string{"oclgrind"}
	g.Expect(harness.Run(t.Context(), again)).To(Equal(harness.Fine))
}

func TestARefusedBuildIsAFinding(t *testing.T) {
	g := NewWithT(t)

	outcomes, err := fuzz.Run(t.Context(), request(t, "out[at]", "nowhere[at]"))

	g.Expect(outcomes[0].Findings, err).To(HaveExactElements(And(HaveField("Kind", results.BuildFailed), HaveField("Lines", BeNumerically("<=", 6)))))
}

func TestAnInterruptKeepsWhatWasFound(t *testing.T) {
	g, r := NewWithT(t), request(t, "out[at]", "out[at] = 7; out[0]")
	ctx, interrupt := context.WithCancel(t.Context())
	go func() {
		defer interrupt()
		g.Eventually(func() ([]string, error) { return kernelcase.Find(r.Out) }, "2m").ShouldNot(BeEmpty())
	}()

	outcomes, err := fuzz.Run(ctx, r)

	g.Expect(outcomes.Status(), err).To(Equal(harness.News))
	g.Expect(kernelcase.Load(outcomes[0].Findings[0].Case)).Error().NotTo(HaveOccurred())
}
