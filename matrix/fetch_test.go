package matrix

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	. "github.com/onsi/gomega"
)

// installs is a script that lays out a prefix as conda-forge's packages do.
const installs = `
case "$*" in *--dry-run*) echo '{"actions": {"LINK": [{"name": "llvm", "version": "1"}, {"name": "pocl", "version": "9.0"}]}}'; exit;; esac
mkdir -p "$prefix/etc/OpenCL/vendors" "$prefix/lib" "$CONDA_PKGS_DIRS"
touch "$prefix/lib/libdriver.so" "$CONDA_PKGS_DIRS/archive"
echo "$prefix/lib/libdriver.so" > "$prefix/etc/OpenCL/vendors/driver.icd"
`

// fakeConda gives the test an empty cache and a micromamba that runs script. It returns a reader of the calls so far.
func fakeConda(t *testing.T, script string) (calls func() []string) {
	bin := t.TempDir()
	log := filepath.Join(bin, "log")
	write(t, filepath.Join(bin, "micromamba"), "#!/bin/sh\nprefix=$4\necho \"$*\" >> '"+log+"'\n"+script)
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("CONDA_PKGS_DIRS", "")
	NewWithT(t).Expect(os.Unsetenv("CONDA_PKGS_DIRS")).To(Succeed())
	return func() []string {
		text, _ := os.ReadFile(log)
		return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' })
	}
}

func TestFetchHappensOnceAndSaysWhatItCosts(t *testing.T) {
	g, calls := NewWithT(t), fakeConda(t, installs)
	file := write(t, filepath.Join(t.TempDir(), "m.yaml"), "drivers: [{name: new, package: Intel-OpenCL-RT, version: 2030.0}]")
	sel := Selection{Matrix: file, Drivers: []string{"pocl-6.0", "pocl-6.0-basic"}}
	var progress strings.Builder

	drivers, unavailable, err := Resolve(t.Context(), sel, &progress)

	g.Expect(unavailable, err).To(BeEmpty())
	g.Expect(names(drivers)).To(Equal([]string{"new", "pocl-6.0", "pocl-6.0-basic"}))
	g.Expect(progress.String()).To(And(ContainSubstring("about 1100 MB on disk"), ContainSubstring("new: comes under Intel's")))
	g.Expect(resolved(t, sel)).To(Equal(drivers))
	g.Expect(calls()).To(HaveExactElements(
		HaveSuffix("intel-opencl-rt==2030.0"), HaveSuffix("--override-channels --channel conda-forge pocl==6.0")))
	c, _ := openCache()
	g.Expect(c.downloads()).NotTo(BeAnExistingFile())
}

func TestFailedFetchDoesNotStopTheOthers(t *testing.T) {
	g := NewWithT(t)
	fakeConda(t, installs+`case "$*" in *==5.0) echo 'disk full' >&2; exit 1;; esac`)

	drivers, unavailable, err := Resolve(t.Context(), Selection{Drivers: []string{"pocl-5.0", "pocl-6.0"}}, io.Discard)

	g.Expect(names(drivers), err).To(Equal([]string{"pocl-6.0"}))
	g.Expect(unavailable).To(ConsistOf(And(HaveField("Name", "pocl-5.0"), HaveField("Err", MatchError(ContainSubstring("disk full"))))))
	builds, err := List(t.Context(), "all")
	g.Expect([]State{builds[1].State, builds[2].State}, err).To(Equal([]State{NotFetched, Fetched}))
}

func TestIntelIsNotFetchedWhereItCannotWork(t *testing.T) {
	g, calls := NewWithT(t), fakeConda(t, installs)
	t.Setenv("XDG_CACHE_HOME", filepath.Join(t.TempDir(), "my cache"))

	drivers, unavailable, err := Resolve(t.Context(), Selection{Drivers: []string{"intel-2026.2.0", "pocl-7.1"}}, io.Discard)

	g.Expect(names(drivers), err).To(Equal([]string{"pocl-7.1"}))
	g.Expect(unavailable).To(ConsistOf(HaveField("Err", MatchError(ContainSubstring("set XDG_CACHE_HOME")))))
	g.Expect(calls()).To(HaveLen(1))
}

func TestHalfAFetchNeverLooksWhole(t *testing.T) {
	g := NewWithT(t)
	fakeConda(t, installs+"exec sleep 60")
	e, _ := lookUp("pocl-7.1", builtin())
	c, _ := openCache()
	ctx, interrupt := context.WithCancel(t.Context())
	failure := make(chan error)
	go func() { failure <- fetchMissing(ctx, []entry{e}, io.Discard)[0] }()

	g.Eventually(func() error { _, err := libraryAt(c.prefix(e)); return err }, "30s").Should(Succeed())
	g.Expect(e.needsFetch()).To(BeTrue(), "what a killed process would leave")
	interrupt()
	g.Expect(<-failure).To(MatchError(context.Canceled))
	g.Expect(c.prefix(e)).NotTo(BeAnExistingFile())
}

func TestTwoFetchesAtOnceInstallOnce(t *testing.T) {
	calls := fakeConda(t, "sleep 0.3"+installs)
	var both sync.WaitGroup
	var got [2][]Driver
	for i := range got {
		both.Go(func() { got[i], _, _ = Resolve(t.Context(), Selection{Drivers: []string{"pocl-7.1"}}, io.Discard) })
	}
	both.Wait()
	NewWithT(t).Expect(got).To(HaveEach(HaveLen(1)))
	NewWithT(t).Expect(calls()).To(HaveLen(1))
}

func TestLatestIsRecordedUnderItsVersion(t *testing.T) {
	fakeConda(t, installs)
	drivers := resolved(t, Selection{Drivers: []string{"pocl-latest", "pocl-latest-basic"}})
	NewWithT(t).Expect(names(drivers)).To(Equal([]string{"pocl-9.0", "pocl-9.0-basic"}))
	NewWithT(t).Expect(drivers).To(HaveEach(HaveField("Version", "9.0")))
}

func TestWithoutCondaTheMessageNamesIt(t *testing.T) {
	fakeConda(t, installs)
	for _, variable := range []string{"PATH", "MAMBA_EXE", "CONDA_EXE"} {
		t.Setenv(variable, "")
	}
	_, unavailable, err := Resolve(t.Context(), Selection{Drivers: []string{"pocl-7.1"}}, io.Discard)
	NewWithT(t).Expect(unavailable, err).To(ConsistOf(HaveField("Err", MatchError(ContainSubstring("none of micromamba")))))
}

func TestCacheIsClearedOnlyWhenUnused(t *testing.T) {
	g := NewWithT(t)
	fakeConda(t, installs)
	ctx, finish := context.WithCancel(t.Context())
	drivers, _, _ := Resolve(ctx, Selection{Drivers: []string{"pocl-7.1"}}, io.Discard)

	g.Expect(ClearCache()).Error().To(MatchError(ContainSubstring("another clconform is using")))
	g.Expect(drivers[0].Library).To(BeAnExistingFile())
	finish()
	g.Eventually(ClearCache, "10s").Should(BeZero())
	g.Expect(drivers[0].Library).NotTo(BeAnExistingFile())
}
