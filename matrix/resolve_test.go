package matrix

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func write(t *testing.T, path, text string) string {
	t.Helper()
	NewWithT(t).Expect(os.MkdirAll(filepath.Dir(path), 0o755)).To(Succeed())
	NewWithT(t).Expect(os.WriteFile(path, []byte(text), 0o755)).To(Succeed())
	return path
}

// resolved is Resolve for a selection that is valid and can be had whole.
func resolved(t *testing.T, sel Selection) []Driver {
	t.Helper()
	drivers, unavailable, err := Resolve(t.Context(), sel, io.Discard)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	NewWithT(t).Expect(unavailable).To(BeEmpty())
	return drivers
}

func names(drivers []Driver) (all []string) {
	for _, d := range drivers {
		all = append(all, d.Name)
	}
	return all
}

func TestBuiltinMatrixIsAValidFileOfThirteenBuilds(t *testing.T) {
	g := NewWithT(t)
	entries, err := readMatrix("matrix.yaml", nil)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(len(entries)).To(BeNumerically(">=", 13))
	for _, e := range entries {
		if e.Source == CondaForge {
			g.Expect(e.Plain.Name).To(HaveSuffix("-" + e.Version))
		}
		if e.Vendor == "PoCL" {
			name := e.Plain.Name
			g.Expect(names(e.drivers())).To(Equal([]string{name, name + "-two-devices", name + "-basic", name + "-no-device"}))
		}
	}
}

func TestUsersMatrix(t *testing.T) {
	g, folder := NewWithT(t), t.TempDir()
	library := write(t, filepath.Join(folder, "build", "libmine.so"), "")
	file := write(t, filepath.Join(folder, "m.yaml"), "\ufeff"+strings.ReplaceAll(`drivers:
  - name: mine
    version: 6.0
    library: build/libmine.so
    env: {A: 1.10, B: 2}
    variants:
      - {name: other, env: {B: 3}, suites: [context], device: gpu}
  - {name: gone, library: build/libgone.so}
  - {name: absent, source: debian, package: absent-icd, library: libabsent.so.1}
  - name: pocl-debian-basic
  - {name: rusticl, env: {A: 1}}
`, "\n", "\r\n"))

	drivers, unavailable, err := Resolve(t.Context(), Selection{Matrix: file, Env: []string{"C=x=y"}}, io.Discard)

	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(names(drivers)).To(Equal([]string{"mine", "mine-other", "pocl-debian-basic", "rusticl"}))
	g.Expect(drivers[3].Env).To(Equal([]string{"A=1", "C=x=y", "RUSTICL_ENABLE=llvmpipe"}))
	g.Expect(drivers[:2]).To(Equal([]Driver{
		{Name: "mine", Version: "6.0", Library: library, Env: []string{"A=1.10", "B=2", "C=x=y"}},
		{
			Name: "mine-other", VariantOf: "mine", Version: "6.0", Library: library, Env: []string{"A=1.10", "B=3", "C=x=y"},
			Suites: []string{"context"}, Device: "gpu",
		},
	}))
	g.Expect(unavailable).To(HaveLen(2))
	g.Expect(unavailable[0].Err).To(MatchError(ErrNoLibrary))
	g.Expect(unavailable[1].Err).To(MatchError(HaveSuffix("sudo apt install absent-icd")))
	g.Expect(names(resolved(t, Selection{Matrix: file, Drivers: []string{"mine-other"}}))).To(Equal([]string{"mine-other"}))
}

func TestBadMatrixFiles(t *testing.T) {
	for entry, want := range map[string]string{
		"{name: a, librry: x}":                                     `unknown key "librry"; did you mean "library"?`,
		"{name: pocl7.1}":                                          `unknown driver "pocl7.1"; did you mean "pocl-7.1"?`,
		"{name: a, source: debain}":                                `did you mean "debian"?`,
		"{name: a, library: x, suites: [bufer]}":                   `did you mean "buffer"?`,
		"{name: a, package: pocl}":                                 `"version" is missing`,
		"{name: ../a, library: x}":                                 `the name "../a" must`,
		"{name: a, package: other::pocl, version: 1}":              `the package "other::pocl" must`,
		"{name: a, package: pocl, version: ../1}":                  `the version "../1" must`,
		"{name: a, library: x, env: {A=B: 1}}":                     `"A=B" cannot be set`,
		"{name: FIRST, library: x}":                                `already taken on line 2`,
		"{name: a, library: x, variants: [{name: b}, {name: b}]}":  `the name "a-b" is already taken`,
		"{name: a, source: debian, package: libpocl2, version: 3}": `"library" is missing`,
	} {
		file := write(t, filepath.Join(t.TempDir(), "m.yaml"), "drivers:\n  - {name: first, library: x}\n  - "+entry+"\n")
		_, _, err := Resolve(t.Context(), Selection{Matrix: file, KnownSuites: []string{"buffer", "join"}}, io.Discard)
		NewWithT(t).Expect(err).To(MatchError(And(HavePrefix(file+":3: "), ContainSubstring(want))), entry)
	}
}

func TestBadSelectionsFetchNothing(t *testing.T) {
	calls := fakeConda(t, installs)
	a, b := write(t, filepath.Join(t.TempDir(), "a.so"), ""), write(t, filepath.Join(t.TempDir(), "b.so"), "")
	for want, sel := range map[string]Selection{
		`did you mean "rusticl"?`:         {Drivers: []string{"pocl-7.1", "rustcl"}},
		`did you mean "pocl-6.0-basic"?`:  {Drivers: []string{"pocl-6.0-basc"}},
		"no such library":                 {Drivers: []string{"pocl-7.1", "mine=/nowhere/libpocl.so"}},
		`the label "a b" must`:            {Drivers: []string{"a b=" + a}},
		"two different drivers are named": {Drivers: []string{"x=" + a, "x=" + b}},
		"name the library itself":         {Drivers: []string{t.TempDir()}},
		"expected NAME=VALUE":             {Matrix: "all", Env: []string{"A"}},
	} {
		_, _, err := Resolve(t.Context(), sel, io.Discard)
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring(want)))
	}
	NewWithT(t).Expect(calls()).To(BeEmpty())
}

func TestPathsGetNamesOfTheirOwn(t *testing.T) {
	g, folder := NewWithT(t), t.TempDir()
	first, second := write(t, filepath.Join(folder, "a=1", "libpocl.so.2"), ""), write(t, filepath.Join(folder, "b", "libpocl.so.2"), "")
	prefix := filepath.Join(folder, "env [1]")
	conda := write(t, filepath.Join(prefix, "lib", "libpocl.so.9"), "")
	write(t, filepath.Join(prefix, "conda-meta", "pocl-core-9.0-h0_1.json"), `{"version": "9.0", "files": ["lib/libpocl.so.9"]}`)
	write(t, filepath.Join(prefix, "etc", "OpenCL", "vendors", "pocl.icd"), conda+"\n")

	drivers := resolved(t, Selection{Drivers: []string{first, second, first, "mine=" + second, conda, prefix}})

	g.Expect(names(drivers)).To(Equal([]string{"pocl", "pocl-2", "mine", "pocl-9.0"}))
	g.Expect(drivers[2]).To(Equal(Driver{Name: "mine", Vendor: "PoCL", Library: second}))
	g.Expect(drivers[3]).To(Equal(Driver{Name: "pocl-9.0", Vendor: "PoCL", Package: "pocl", Version: "9.0", Library: conda}))
}

func TestDebiansDriverIsDebiansBuildAtItsInstalledVersion(t *testing.T) {
	g := NewWithT(t)
	t.Setenv("LD_LIBRARY_PATH", filepath.Dir(write(t, filepath.Join(t.TempDir(), "libpocl.so.2"), "")))
	file := write(t, filepath.Join(t.TempDir(), "m.yaml"),
		"drivers: [{name: p, source: debian, package: pocl-opencl-icd, version: 0.1, library: libpocl.so.2}]")
	installed, err := exec.Command("dpkg-query", "-W", "-f", "${Version}", "pocl-opencl-icd").Output()
	g.Expect(err).NotTo(HaveOccurred())

	d := resolved(t, Selection{Matrix: file})[0]

	g.Expect(d.Library).To(HavePrefix("/usr/lib/"))
	g.Expect(string(installed)).To(HavePrefix(d.Version + "-"))
}
