//go:build linux && matrix

package doctor

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/matrix"
)

func libraries(t *testing.T, sel matrix.Selection) (paths []string) {
	drivers, unavailable, err := matrix.Resolve(t.Context(), sel, io.Discard)
	NewWithT(t).Expect(unavailable, err).To(BeEmpty())
	for _, d := range drivers {
		paths = append(paths, d.Library)
	}
	return paths
}

func withDrivers(t *testing.T, names ...string) *setUp {
	return newSetUp(t, libraries(t, matrix.Selection{Drivers: names})...)
}

func TestEveryDeclaredDriverOffersWhatItShould(t *testing.T) {
	g := NewWithT(t)
	drivers, unavailable, err := matrix.Resolve(t.Context(), matrix.Selection{Matrix: "all"}, io.Discard)
	g.Expect(unavailable, err).To(BeEmpty())
	for _, d := range drivers {
		want, special := map[string]int{"-two-devices": 2, "-no-device": 0}[strings.TrimPrefix(d.Name, d.VariantOf)]
		if !special {
			want = 1
		}
		platforms, err := runner.New(runner.Options{}).List(t.Context(), d)
		g.Expect(devicesOf(summarise(platforms)), err).To(HaveLen(want), d.Name)
	}
}

func TestCondaPoCLWithNoLinkerOnPath(t *testing.T) {
	for _, name := range []string{"pocl-3.1", "pocl-7.1"} {
		t.Run(name, func(t *testing.T) {
			s := withDrivers(t, name)
			t.Setenv("PATH", t.TempDir())
			s.Expect(s.examine()).To(And(find(Warning, NoLinker), HaveField("Working", 0)))
		})
	}
}

func TestPoCLOlderThanTheCPU(t *testing.T) {
	file := filepath.Join(t.TempDir(), "old.yaml")
	NewWithT(t).Expect(os.WriteFile(file, []byte("drivers: [{name: old, package: pocl, version: 1.3}]"), 0o644)).To(Succeed())
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	s := newSetUp(t, libraries(t, matrix.Selection{Matrix: file})...)

	report := s.examine()

	if report.Working > 0 {
		t.Skip("PoCL 1.3 knows this CPU")
	}
	s.Expect(report).To(find(Warning, UnknownCPU))
}

func TestNewestIntelBesideDebian12(t *testing.T) {
	s := withDrivers(t, "intel-2026.2.0")

	report := s.examine()

	if report.Loader.Version != "3.0" {
		t.Skip("the system's loader is not OpenCL 3.0")
	}
	s.Expect(report).To(find(Warning, OldLoader, "clGetKernelSuggestedLocalWorkSize"))
	s.Expect(report.Working).To(Equal(1))
}

func TestManyLLVMsInOneProcess(t *testing.T) {
	s := withDrivers(t, "pocl-debian", "pocl-7.1", "pocl-6.0", "intel-2026.2.0", "rusticl", "clover")
	s.Expect(s.examine()).To(Or(find(Warning, LoaderFails, "not together"), find(Warning, LostPlatform)))
}
