package triage

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

func TestMain(m *testing.M) {
	worker.Serve()
	m.Run()
}

func on(drivers ...string) harness.Target {
	return harness.Target{Selection: matrix.Selection{Drivers: drivers}}
}

func triage(t *testing.T, request Request) *Report {
	request.Progress = io.Discard
	r, err := Run(t.Context(), request)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return r
}

// saveCase writes a kernel k, with that body, and its case.
func saveCase(t *testing.T, params, body, launch string) string {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"k.cl":   fmt.Sprintf("kernel void k(%s) {\n  int i = get_global_id(0);\n%s\n}\n", params, body),
		"k.yaml": "source: k.cl\nkernel: k\nglobal: [4]\n" + launch,
	} {
		NewWithT(t).Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)).To(Succeed())
	}
	return filepath.Join(dir, "k.yaml")
}

func where(findings []Finding) (all []string) {
	for _, finding := range findings {
		text := finding.Kind
		for _, place := range finding.Places {
			text += fmt.Sprintf(" %s:%d", filepath.Base(place.File), place.Line)
		}
		all = append(all, text)
	}
	return all
}

const fourInts = "args: [{type: int, buffer: [0, 1, 2, 3]}]"

func TestFaultyKernelsAreBlamedAtTheirLines(t *testing.T) {
	for path, want := range map[string]string{
		"../../examples/faulty/race.yaml":              "race race.cl:4 race.cl:5",
		"../../examples/faulty/out-of-bounds.yaml":     "out-of-bounds out-of-bounds.cl:3",
		"../../examples/faulty/divergent-barrier.yaml": "divergence divergent-barrier.cl:4",
		saveCase(t, "global int *v", "int sum;\nfor (int j = 0; j < 2; j++) sum += j;\nv[i] = sum;", fourInts): "uninitialised k.cl:5",
		// Only groups of several show this race, and the case names no local size.
		saveCase(t, "global int *v", "local int t;\nt = i;\nv[i] = t;", fourInts): "race k.cl:4",
	} {
		r := triage(t, Request{Case: path, Target: on(oclgrind)})
		NewWithT(t).Expect(r.Blame).To(Equal(Kernel), want)
		NewWithT(t).Expect(where(r.Findings)).To(ContainElement(want))
		NewWithT(t).Expect(r.Status()).To(Equal(harness.News))
	}
}

func TestAWrongExpectationAndABuildErrorAreNotTheDriversFault(t *testing.T) {
	g := NewWithT(t)
	r := triage(t, Request{Target: on("rusticl"), Case: saveCase(t, "global int *v", "v[i] += 1;",
		"args: [{type: int, buffer: [0, 1, 2, 3], expect: [1, 2, 3, 5]}]")})
	g.Expect(r).To(And(HaveField("Blame", Kernel), HaveField("Summary", ContainSubstring("in the same way"))))

	r = triage(t, Request{Target: on("rusticl"), Case: saveCase(t, "global int *v", "v[i] = nowhere;", fourInts)})
	g.Expect(where(r.Findings)).To(HaveExactElements("build k.cl:3"))
}

func TestResultsFromAnotherMachineAreOneMoreColumn(t *testing.T) {
	g := NewWithT(t)
	path := saveCase(t, "global float *v", "v[i] = exp(v[i]) * 3 + 1;", "args: [{type: float, buffer: [0.1, 1.2, 2.3, 3.4]}]")
	theirs := harness.Request{Target: on("rusticl"), Cases: []string{path}, Out: t.TempDir(), Stdout: io.Discard, Stderr: io.Discard}
	theirs.Scope.Tier = results.Quick
	g.Expect(harness.Run(t.Context(), theirs)).To(Equal(harness.Fine))

	r := triage(t, Request{Case: path, Target: on(oclgrind), Results: []string{theirs.Out}})
	g.Expect(r.Blame).To(Equal(None), r.Summary)
	g.Expect(r.Columns).To(HaveExactElements(HaveField("Driver", oclgrind), HaveField("Driver", "theirs/rusticl")))

	other := saveCase(t, "global int *v", "", fourInts)
	g.Expect(Run(t.Context(), Request{Case: other, Results: []string{theirs.Out}})).Error().To(MatchError(ContainSubstring("no result for this kernel")))
}

func TestWithoutOclgrindNobodyIsBlamed(t *testing.T) {
	g := NewWithT(t)
	q := &inquiry{Request: Request{Case: "../../examples/faulty/race.yaml", Target: on("rusticl"), Progress: io.Discard}}
	g.Expect(q.prepare(t.Context())).Error().NotTo(HaveOccurred())
	q.lineup.witness = nil
	q.witness = q.hearWitness(t.Context())
	g.Expect(q.with(answer{"a", data.Of[int32](0, 0, 0, 0, 0, 0, 0, 0)})).To(
		And(HaveField("Blame", Unclear), HaveField("Summary", ContainSubstring("apt install oclgrind"))))
}

// witnessed has Oclgrind really run a case, so that a test can hold made-up drivers against it.
func witnessed(t *testing.T, path string) *inquiry {
	q := &inquiry{Request: Request{Case: path, Target: on(oclgrind), Progress: io.Discard}, logDir: t.TempDir(), progress: report.NewProgress(io.Discard)}
	NewWithT(t).Expect(q.prepare(t.Context())).Error().NotTo(HaveOccurred())
	q.witness = q.hearWitness(t.Context())
	return q
}

// answer is what a made-up driver leaves in the first output. Its name is "VENDOR" or "VENDOR-VERSION".
type answer struct {
	driver string
	output data.Array
}

func (q *inquiry) with(answers ...answer) *Report {
	q.runs = nil
	for _, a := range answers {
		output := q.subcases[0].Outputs()[0]
		spec := results.Spec{About: q.about, Passed: results.Keys(kernelcase.PlainKey)}
		kept := []results.Output{{Subcase: kernelcase.PlainKey, Label: output.Label, Bytes: a.output.Bytes, Digest: fmt.Sprintf("%.16x", sha256.Sum256(a.output.Bytes))}}
		if output.Expect == nil {
			spec.Outputs, spec.Outcomes = kept, []results.Note{{}}
		} else if output.Expect.Compare(a.output.Bytes).Wrong > 0 {
			spec = results.Spec{About: q.about, Outputs: kept, Failures: []results.Failure{{Subcase: kernelcase.PlainKey, Kind: results.WrongResult}}}
		}
		spec.Judge()
		vendor, version, _ := strings.Cut(a.driver, "-")
		q.runs = append(q.runs, &results.Run{
			Driver: results.Driver{Name: a.driver, Version: version}, Platform: results.Platform{Vendor: vendor},
			Device: &results.Device{Key: "cpu", Type: "cpu"}, Specs: []results.Spec{spec},
		})
	}
	r, _ := q.report() // nothing is saved without Out
	return r
}

func TestAMajorityIsEvidenceNotProof(t *testing.T) {
	g := NewWithT(t)
	q := witnessed(t, saveCase(t, "global int *v", "v[i] *= 2;", fourInts))
	right, wrong := data.Of[int32](0, 2, 4, 6), data.Of[int32](0, 2, 4, 7)
	g.Expect(q.with(answer{"a", right}).Blame).To(Equal(None))
	g.Expect(q.with(answer{"a", wrong}).Blame).To(Equal(Unclear), "one against one")
	g.Expect(q.with(answer{"a", right}, answer{"b", wrong}, answer{"c", wrong}).Blame).To(Equal(Unclear), "two vendors against two")
	g.Expect(q.with().Status()).To(Equal(harness.Untested))

	r := q.with(answer{"a-1", right}, answer{"a-2", wrong}, answer{"a-3", wrong}, answer{"a-4", right})
	g.Expect(r.Drivers).To(HaveExactElements("a-2", "a-3"))
	g.Expect(r.Families).To(HaveExactElements(And(HaveField("FirstBad", "2"), HaveField("FirstFixed", "4"))))
}

func TestLegalRoundingIsNeverBlamed(t *testing.T) {
	g := NewWithT(t)
	// The last value cancels, so that whether the product is fused decides all of its digits.
	q := witnessed(t, saveCase(t, "global float *v", "v[i] = v[i] * v[i] - 1.21f;",
		"args: [{type: float, buffer: [2, 3, 4, 1.1], expect: [2.79, 7.79, 14.79, 0], abs: 1e-7}]"))
	g.Expect(q.with(answer{"a", data.Of[float32](2.79, 7.79, 14.79, 0)}).Blame).To(Equal(None))
	g.Expect(q.with(answer{"a", data.Of[float32](2.79, 7.790001, 14.79, 3e-7)}).Summary).To(ContainSubstring("tolerance"))
	g.Expect(q.with(answer{"a", data.Of[float32](2.79, 7.8, 14.79, 0)}).Blame).To(Equal(Driver))

	// An error of a few ULPs in sin decides which way these are cut.
	q = witnessed(t, saveCase(t, "global int *v", "v[i] = (int)(sin((float)(i + 1)) * 1e8f);", fourInts))
	reference := data.Array{Type: data.Int.Type(), Bytes: q.witness.reference.Outputs[0].Bytes}
	moved := data.Array{Type: reference.Type, Bytes: slices.Clone(reference.Bytes)}
	moved.Bytes[0] ^= 8
	g.Expect(q.with(answer{"a", reference}, answer{"b", moved}).Blame).To(Equal(Unclear))
}

func TestWhatOpenCLLeavesOpenIsNeverBlamedOnADriver(t *testing.T) {
	for _, c := range []struct {
		body  string
		blame Blame
		why   string
	}{
		{"v[i] = get_local_size(0);", Unclear, "set local"},
		{"local int n; if (get_local_id(0) == 0) n = 0; barrier(CLK_LOCAL_MEM_FENCE); v[i] = atomic_inc(&n);", Unclear, "order in which"},
		{"v[i] = 6 / v[i];", Kernel, "leaves open"},
		{"v[i] = v[i] + 2147483647 > v[i];", Unclear, "signed overflow"},
	} {
		q := witnessed(t, saveCase(t, "global int *v", c.body, fourInts))
		reference := data.Array{Type: data.Int.Type(), Bytes: q.witness.reference.Outputs[0].Bytes}
		r := q.with(answer{"a", reference}, answer{"b", data.Of[int32](9, 9, 9, 9)})
		NewWithT(t).Expect(r.Summary).To(ContainSubstring(c.why))
		NewWithT(t).Expect(r.Blame).To(Equal(c.blame), c.body)
	}
}

func TestOclgrindsOwnErrorBlamesNobody(t *testing.T) {
	q := witnessed(t, saveCase(t, "global int *v", "v[i] = __builtin_readcyclecounter() != 0;", fourInts))
	r := q.with(answer{"a", data.Of[int32](1, 1, 1, 1)}, answer{"b", data.Of[int32](9, 9, 9, 9)})
	NewWithT(t).Expect(r).To(And(HaveField("Blame", Unclear), HaveField("Summary", ContainSubstring("Oclgrind could not run"))))
}
