package main

import (
	"os"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
	fake "github.com/clconform/clconform/results/resultstest"
)

func TestThePlanFollowsTheMatrix(t *testing.T) {
	g := NewWithT(t)
	declared := []matrix.Build{
		{Source: matrix.CondaForge, Driver: matrix.Driver{Name: "a-10.0", Version: "10.0"}, Variants: []string{"a-10.0-two"}},
		{Source: matrix.CondaForge, Driver: matrix.Driver{Name: "a-9.0", Version: "9.0"}, Licence: "proprietary"},
		{Source: matrix.Debian, Driver: matrix.Driver{Name: "b"}},
	}
	builds, err := choose(declared, nil)
	g.Expect(err).NotTo(HaveOccurred())
	const newest = "--driver a-10.0 --driver a-10.0-two --driver a-latest --driver a-latest-two"
	g.Expect(plan(builds, 2)).To(Equal([]job{
		{"a-10.0", "1/2", newest, true}, {"a-10.0", "2/2", newest, true},
		{"a-9.0", "1/2", "--driver a-9.0", false}, {"a-9.0", "2/2", "--driver a-9.0", false},
	}))
	g.Expect(choose(declared, []string{"b"})).Error().To(HaveOccurred())
}

func TestSuccessiveNights(t *testing.T) {
	g := NewWithT(t)
	history, builds := t.TempDir(), []build{{Driver: results.Driver{Name: "a-1", Version: "1"}, Newest: true}}
	const good, bad = "k", "k:wrong-result"
	for day, night := range []struct {
		cpu     string
		runs    map[string]string
		red     bool
		summary string
		kept    int
	}{
		{"x", map[string]string{"a-1": good}, false, "a new column", 1},
		{"x", map[string]string{"a-1": good}, false, "0 changes", 2},
		{"x", map[string]string{"a-1": good}, false, "0 changes", 2},
		{"x", nil, true, "Missing", 2},
		{"y", map[string]string{"a-1": bad}, false, "another CPU model", 3},
		{"x", map[string]string{"a-1": bad}, true, "Regressions", 3},
		{"x", map[string]string{"a-1": good}, false, "Fixes", 3},
		{"x", map[string]string{"a-1": good, "a-2": bad}, true, "a new release", 5},
		{"x", map[string]string{"a-1": good, "a-2": bad}, false, "0 changes", 6},
		{"x", map[string]string{"a-1": good, "a-3": good}, false, "a new release", 7},
	} {
		tonight := t.TempDir()
		for driver, subcase := range night.runs {
			run := fake.Run(driver, fake.Spec("suite/spec", subcase))
			run.Host.CPU, run.Started = night.cpu, time.Date(2030, 1, 1+day, 0, 0, 0, 0, time.UTC)
			g.Expect(run.Save(tonight)).To(BeARegularFile())
		}
		var summary strings.Builder
		g.Expect(judgeFolders(&summary, tonight, history, builds, nil)).To(Equal(night.red), "night %d: %s", day, &summary)
		g.Expect(summary.String()).To(ContainSubstring(night.summary), "night %d", day)
		g.Expect(os.ReadDir(history)).To(HaveLen(night.kept), "night %d", day)
	}
}
