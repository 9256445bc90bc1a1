//go:build linux

package main

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/results"
)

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
