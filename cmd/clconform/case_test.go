//go:build linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// TestTriageTutorial runs the commands of the manual's console blocks. Each other line there must be in their output.
func TestTriageTutorial(t *testing.T) {
	g := NewWithT(t)
	drivers, _, _ := matrix.Resolve(t.Context(), matrix.Selection{Drivers: []string{"pocl-debian"}}, os.Stderr)
	if len(drivers) > 0 && drivers[0].Version >= "7" {
		t.Skip("this PoCL no longer has the tutorial's bug")
	}
	page, err := os.ReadFile("../../docs/triage.md")
	g.Expect(err).NotTo(HaveOccurred())
	self, err := os.Executable()
	g.Expect(err).NotTo(HaveOccurred())
	bin, dir := t.TempDir(), t.TempDir()
	g.Expect(os.Symlink(self, filepath.Join(bin, "clconform"))).To(Succeed())
	g.Expect(os.CopyFS(dir, os.DirFS("../../examples/tutorial"))).To(Succeed())

	blocks := regexp.MustCompile("(?s)```console\n(.*?)\n```").FindAllStringSubmatch(string(page), -1)
	g.Expect(blocks).NotTo(BeEmpty())
	for _, block := range blocks {
		var output []byte
		for line := range strings.SplitSeq(block[1], "\n") {
			command, isCommand := strings.CutPrefix(line, "$ ")
			if !isCommand {
				g.Expect(string(output)).To(ContainSubstring(line))
				continue
			}
			shell := exec.Command("sh", "-c", command)
			shell.Dir, shell.Env = dir, append(os.Environ(), asMain+"=1", "PATH="+bin+":"+os.Getenv("PATH"))
			output, _ = shell.CombinedOutput() // the status is checked next
			g.Expect(shell.ProcessState.ExitCode()).To(BeElementOf(0, 1), "%s\n%s", command, output)
		}
	}
}

func TestRunGivesEachKindOfCaseItsVerdict(t *testing.T) {
	g := NewWithT(t)
	examples, _ := filepath.Abs("../../examples/cases")
	cases, _ := filepath.Abs("testdata/cases")
	lines := clconform(t, nil, "run", examples, cases, "--driver", "oclgrind", "--json").expect(t, 3).lines(t)
	for name, want := range map[string]struct {
		verdict results.Verdict
		message string
	}{
		"wave": {results.Pass, ""}, "particles": {results.Pass, ""}, "two-pass": {results.Pass, ""},
		"sweep":        {results.Fail, "STEP=2: arg 0 (v): 2 of 2 wrong: [0] got 2, want 1"},
		"struct":       {results.Fail, "arg 0 (p): [0].weight got 1.5, want 1.25"},
		"overrun":      {results.Fail, "byte 8 was written, past the end of its 8"},
		"prints":       {results.Pass, ""},
		"unchecked":    {results.Varies, "outputs"},
		"requires":     {results.Skip, "cl_none_such"},
		"hidden":       {results.Error, "line 5 of the case: argument 0 of made takes buffer, not value"},
		"must-differ":  {results.Pass, ""},
		"must-refuse":  {results.Pass, ""},
		"with-sampler": {results.Error, "sampler arguments are not supported"},
	} {
		g.Expect(lines["case/"+name]).To(And(HaveField("Verdict", want.verdict), HaveField("Message", ContainSubstring(want.message))), name)
	}
	g.Expect(lines["case/sweep"].Passed).To(Equal(1))
}

func TestABadCaseStopsTheRunBeforeAnyDriver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bad.yaml")
	NewWithT(t).Expect(os.WriteFile(path, []byte("title: x\nsorce: k.cl\n"), 0o644)).To(Succeed())
	for _, command := range []string{"run", "triage"} {
		call := clconform(t, nil, command, path, "--driver", "no-such-driver").expect(t, 2)
		NewWithT(t).Expect(call.stderr.String()).To(ContainSubstring(`bad.yaml:2: unknown key "sorce"; did you mean "source"?`))
	}
}
