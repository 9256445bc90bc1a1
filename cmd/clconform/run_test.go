//go:build linux

package main

import (
	"encoding/xml"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/jstemmer/go-junit-report/v2/junit"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/faulty"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// subject runs the subject suite on the faulty driver.
type subject struct {
	*testing.T
	driver matrix.Driver
	cache  string
}

func newSubject(t *testing.T) subject { return subject{t, faulty.Build(t), t.TempDir()} }

func (s subject) prepare(mishaps, out string, args ...string) *invocation {
	return prepare(s.T, append([]string{"FAULTY_MISHAPS=" + mishaps}, s.driver.Env...), slices.Concat(
		[]string{"run", "--driver", "faulty=" + s.driver.Library, "--env", "POCL_CACHE_DIR=" + s.cache, "--suite", "subject", "--out", out}, args)...)
}

func (s subject) start(mishaps, out string, args ...string) *invocation {
	call := s.prepare(mishaps, out, args...)
	NewWithT(s).Expect(call.Start()).To(Succeed())
	return call
}

func (s subject) run(mishaps, out string, args ...string) *invocation {
	return s.start(mishaps, out, args...).finish()
}

func verdictsIn(t *testing.T, dir string) []results.Spec {
	runs, err := results.Load(dir)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	specs := results.Newest(runs)[0].Specs
	for i := range specs {
		specs[i].Seconds = 0
	}
	return specs
}

func TestASecondFaultInAFailingSpecIsNew(t *testing.T) {
	g, s, known, later := NewWithT(t), newSubject(t), t.TempDir(), t.TempDir()
	first := s.run("corrupt:10", known).expect(t, 1)
	g.Expect(first.stdout.String()).To(MatchRegexp(`FAIL  subject/read/10   faulty · cpu   silently wrong result\n +size=10: 1 of 10 wrong: \[0\] got`))
	g.Expect(first.stdout.String()).To(ContainSubstring("--focus subject/read/10 --seed 1"))
	g.Expect(first.stderr.String()).To(ContainSubstring("--baseline"))

	report := filepath.Join(t.TempDir(), "junit.xml")
	s.run("corrupt:10", t.TempDir(), "--baseline", known, "--junit", report).expect(t, 0)
	var suites junit.Testsuites
	data, _ := os.ReadFile(report)
	g.Expect(xml.Unmarshal(data, &suites)).To(Succeed())
	g.Expect([]int{suites.Tests, suites.Failures, suites.Skipped}).To(Equal([]int{9, 0, 1}))

	second := s.run("corrupt:10,corrupt:11", later, "--baseline", known, "--json").expect(t, 1).lines(t)["subject/read/10"]
	g.Expect(second.Standing).To(Equal(baseline.New))
	g.Expect(second.Failures).To(HaveExactElements(HaveField("Subcase", "size=10"), HaveField("Subcase", "size=11")))

	g.Expect(clconform(t, nil, "diff", known, later).expect(t, 1).stdout.String()).To(MatchRegexp(`(?s)Regressions \(1\).*size=11`))
	g.Expect(clconform(t, nil, "diff", later, known).expect(t, 0).stdout.String()).To(ContainSubstring("Fixes (1)"))
}

func TestASkippedSpecNeverReachesTheDriver(t *testing.T) {
	g, s, out := NewWithT(t), newSubject(t), t.TempDir()
	s.run("corrupt:10", out).expect(t, 1)

	lines := s.run("corrupt:10", out, "--skip", "read/10", "--json").expect(t, 0).lines(t)

	g.Expect(lines).To(And(HaveLen(9), HaveKeyWithValue("subject/read/10", HaveField("Verdict", results.Skip))))
	runs, err := results.Load(out)
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(results.Latest(runs)[0].Spec("subject/read/10").Verdict).To(Equal(results.Fail), "the earlier verdict still shows")
	s.run("", t.TempDir(), "--skip", "subject").expect(t, 3)
}

func TestNoDriverSaysWhatToInstall(t *testing.T) {
	call := clconform(t, []string{"OCL_ICD_VENDORS=" + t.TempDir(), "OCL_ICD_FILENAMES="}, "run", "--suite", "subject")
	if call.status == 0 {
		t.Skip("this machine has a driver that no .icd file registers")
	}
	NewWithT(t).Expect(call.expect(t, 3).stderr.String()).To(ContainSubstring("install"))
}

func TestWhatCannotBeTestedOutranksFailures(t *testing.T) {
	g, s := NewWithT(t), newSubject(t)
	s.run("corrupt:10,killed:20", t.TempDir()).expect(t, 3)
	g.Expect(s.run("", t.TempDir(), "--device", "gpu").expect(t, 3).stderr.String()).To(ContainSubstring("no device matches"))
	g.Expect(s.run("no-builds", t.TempDir(), "--json").expect(t, 3).lines(t)).To(ConsistOf(HaveField("Verdict", results.Error)))
}

func TestBadInputNamesItsCause(t *testing.T) {
	for cause, args := range map[string][]string{
		`did you mean "subject"`:   {"run", "--suite", "subjct"},
		"matches no spec":          {"run", "--focus", "nothing-like-it"},
		`--skip "no-such" matches`: {"run", "--skip", "no-such", "--suite", "subject"},
		`did you mean "quick"`:     {"run", "--tier", "quik"},
		"is not I/N":               {"run", "--shard", "3/2"},
		"cannot be negative":       {"run", "--jobs", "-1"},
		"holds no result file":     {"run", "--baseline", "."},
		"cannot write to /proc/no": {"run", "--driver", "pocl-debian", "--out", "/proc/no"},
		"no file or folder":        {"diff", "pocl-0", "pocl-7.1"},
		"unknown quirk":            {"check", "nothing"},
		"unknown command":          {"list", "spex"},
	} {
		NewWithT(t).Expect(clconform(t, nil, args...).expect(t, 2).stderr.String()).To(ContainSubstring(cause))
	}
}

func journalLines(out string) int {
	files, _ := filepath.Glob(filepath.Join(out, ".journal", "*"))
	lines := 0
	for _, file := range files {
		data, _ := os.ReadFile(file)
		lines += len(slices.DeleteFunc(data, func(b byte) bool { return b != '\n' }))
	}
	return lines
}

func TestCtrlCKeepsWhatHasFinished(t *testing.T) {
	g, s, out := NewWithT(t), newSubject(t), t.TempDir()
	call := s.start("spin:40", out, "--jobs", "1")
	g.Eventually(func() int { return journalLines(out) }, "60s").Should(Equal(3))

	g.Expect(call.Process.Signal(os.Interrupt)).To(Succeed())

	call.finish().expect(t, 3)
	g.Expect(faulty.Processes(s.driver)).To(BeEmpty())
	g.Expect(verdictsIn(t, out)).To(HaveLen(3))
	// The driver now crashes in a finished spec, so running that again would show.
	s.run("segfault:10", out, "--resume").expect(t, 0)
	g.Expect(verdictsIn(t, out)).To(HaveLen(9))
}

func TestAKilledRunResumesToTheSameResults(t *testing.T) {
	const mishaps = "corrupt:11,exit:30,abort:51,corrupt:80"
	g, s, unbroken, out, temporary := NewWithT(t), newSubject(t), t.TempDir(), t.TempDir(), t.TempDir()
	s.run(mishaps, unbroken).expect(t, 1)
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		call := s.prepare(mishaps, out, "--resume")
		call.Env = append(call.Env, "TMPDIR="+temporary)
		g.Expect(call.Start()).To(Succeed())
		time.Sleep(time.Duration(random.IntN(1200)) * time.Millisecond)
		_ = call.Process.Kill() // it may have finished
		call.finish()
		g.Eventually(func() []string { return faulty.Processes(s.driver) }, "20s").Should(BeEmpty())
	}

	s.run(mishaps, out, "--resume").expect(t, 1)

	g.Expect(verdictsIn(t, out)).To(Equal(verdictsIn(t, unbroken)))
}

func TestTwoRunsShareAFolder(t *testing.T) {
	s, out := newSubject(t), t.TempDir()
	first, second := s.start("", out), s.start("", out)

	first.finish().expect(t, 0)
	second.finish().expect(t, 0)

	NewWithT(t).Expect(results.Load(out)).To(And(HaveLen(2), HaveEach(HaveField("Specs", HaveLen(9)))))
}

func TestMergedShardsEqualAnUnshardedRun(t *testing.T) {
	g, s, whole, parts, merged := NewWithT(t), newSubject(t), t.TempDir(), t.TempDir(), t.TempDir()
	s.run("corrupt:11", whole)
	s.run("corrupt:11", parts, "--shard", "1/2")
	g.Expect(clconform(t, nil, "merge", parts, "--out", merged).expect(t, 3).stderr.String()).To(ContainSubstring("lacks shard 2/2"))
	s.run("corrupt:11", parts, "--shard", "2/2")

	clconform(t, nil, "merge", parts, "--out", merged).expect(t, 0)

	g.Expect(verdictsIn(t, merged)).To(Equal(verdictsIn(t, whole)))
}

func smallDisk(t *testing.T, size string) string {
	dir := t.TempDir()
	if err := syscall.Mount("tmpfs", dir, "tmpfs", 0, "size="+size); err != nil {
		t.Skipf("cannot mount a small disk: %v", err)
	}
	t.Cleanup(func() { NewWithT(t).Expect(syscall.Unmount(dir, 0)).To(Succeed()) })
	return dir
}

func TestAFullDiskLosesNothingAndBlamesNobody(t *testing.T) {
	g, s, temporary := NewWithT(t), newSubject(t), t.TempDir()
	call := s.prepare("", smallDisk(t, "4k"))
	call.Env = append(call.Env, "TMPDIR="+temporary)
	g.Expect(call.Start()).To(Succeed())
	g.Expect(call.finish().expect(t, 3).stderr.String()).To(ContainSubstring("it is in " + temporary))
	g.Expect(verdictsIn(t, temporary)).To(HaveLen(9))

	call = s.prepare("abort:10", t.TempDir(), "--json")
	call.Env = append(call.Env, "TMPDIR="+smallDisk(t, "1m"))
	g.Expect(call.Start()).To(Succeed())
	g.Expect(call.finish().expect(t, 3).lines(t)).To(HaveKeyWithValue("subject/read/10", HaveField("Verdict", results.Error)))
}

func TestNoFileNamesTheMachineOrItsUser(t *testing.T) {
	g, s, out := NewWithT(t), newSubject(t), t.TempDir()
	host, _ := os.Hostname()
	home := filepath.Join(t.TempDir(), "private-home")
	call := s.prepare("abort:10", out, "--env", "SOME_PATH="+home+"/lib", "--env", "SOME_HOST="+host+":1", "--junit", filepath.Join(out, "junit.xml"))
	call.Env = append(call.Env, "HOME="+home)
	g.Expect(call.Start()).To(Succeed())
	call.finish().expect(t, 1)

	g.Expect(filepath.WalkDir(out, func(path string, entry fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(path); err == nil && !entry.IsDir() {
			g.Expect(string(data)).NotTo(Or(ContainSubstring("private-home"), ContainSubstring("="+host+":1")), path)
		}
		return err
	})).To(Succeed())
}
