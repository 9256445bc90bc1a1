package kernelcase

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

const kernels = `typedef struct { char tag; float2 at; } point;
kernel void k(global int *dst, int n) {}
kernel void mixed(global point *p, global const half *h, float3 v, local float *t, point origin) {}
kernel void real(global float *x) {}
__attribute__((reqd_work_group_size(4, 1, 1))) kernel void fixed(void) {}
kernel void picture(read_only image2d_t image) {}
`

const plain = `title: plain
source: k.cl
kernel: k
global: [4]
local: [2]
args:
  - {type: int, buffer: [0, 0, 0, 0], expect: [0, 1, null, 1]}
  - {type: int, value: -5}
`

const rich = `source: k.cl
options: -cl-std=CL1.2
requires: [cl_khr_fp16]
kernel: mixed
global: [8]
sweep: {local: [2, [4], auto], defines: {A: [1, 2], B: x}}
stdout: "a: #b\n"
launches:
  - args:
      - {name: p, type: point, buffer: [{tag: 1, at: [2, 3]}, [4, [5, 6]]]}
      - {type: half, buffer: {count: 3, range: {from: 0.5, step: 0.25}}}
      - {type: float3, value: [1, inf, -.inf]}
      - {local_bytes: 64}
      - {type: {tag: char, at: "float2"}, value: {tag: 7, at: [8, 9]}}
  - offset: [1]
    args:
      - {use: p, expect: {fill: {at: [0, null]}}, ulp: 2, rel: 1e-3}
      - {type: half, buffer: {count: 5000, random: {seed: 3}}}
      - {type: float, value: [1, 2, 3, 0]}
      - {local_bytes: 64}
      - {type: point, value: [1, 2, 3]}
`

func save(t testing.TB, files ...string) (last string) {
	dir := t.TempDir()
	for i := 0; i < len(files); i += 2 {
		last = filepath.Join(dir, files[i])
		NewWithT(t).Expect(os.MkdirAll(filepath.Dir(last), 0o755)).To(Succeed())
		NewWithT(t).Expect(os.WriteFile(last, []byte(files[i+1]), 0o644)).To(Succeed())
	}
	return last
}

func load(t testing.TB, text string) (*Case, error) {
	return Load(save(t, "k.cl", kernels, "c.yaml", text))
}

func mustLoad(t testing.TB, text string) *Case {
	c, err := load(t, text)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return c
}

func show(e data.Expectation) string { return (&writer{}).values(e) }

func showInput(arg Arg) string { return show(data.Expectation{Array: *arg.Data()}) }

func TestEverythingACaseCanHold(t *testing.T) {
	g := NewWithT(t)
	runs := mustLoad(t, rich).Runs()
	g.Expect(runs).To(HaveLen(6))
	g.Expect(runs[1]).To(And(HaveField("Key", "A=1/B=x/local=4"), HaveField("Options", "-cl-std=CL1.2 -DA=1 -DB=x")))
	g.Expect(runs[1].Launches).To(HaveEach(HaveField("Local", []int{4})))
	g.Expect(runs[5].Launches).To(HaveEach(HaveField("Local", BeNil())))

	first, second := runs[0].Launches[0].Args, runs[0].Launches[1].Args
	g.Expect(second[0].Buffer).To(BeIdenticalTo(first[0].Buffer))
	g.Expect(first[0].Buffer.Initial.Bytes).To(HaveLen(32))
	g.Expect(showInput(first[0])).To(Equal("[1, 2, 3, 4, 5, 6]"))
	g.Expect(showInput(first[1])).To(Equal("[0.5, 0.75, 1]"))
	g.Expect(showInput(first[2])).To(Equal("[1, inf, -inf]"))
	g.Expect(showInput(first[4])).To(Equal("[7, 8, 9]"))
	g.Expect(show(*second[0].Expect)).To(Equal("[null, 0, null, null, 0, null]"))
	g.Expect(second[0].Expect.Tolerance).To(Equal(data.Tolerance{ULP: 2, Rel: 1e-3}))
	g.Expect(runs[0].Outputs()).To(HaveExactElements(HaveField("Label", "launch 2, arg 0 (p)")))
	second[0].Expect, runs[0].Stdout = nil, nil
	g.Expect(runs[0].Outputs()).To(HaveExactElements(HaveField("Launch", 1)))
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	want := mustLoad(t, plain).Fingerprint()
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	windows := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	for name, text := range map[string]string{
		"windows.yaml": windows(strings.Replace(plain, "k.cl", `.\k.cl`, 1)),
		"utf16.yml":    utf16,
		"c.json": `{"source": "k.cl", "kernel": "k", "global": [4], "local": [2],
	"args": [{"type": "int", "buffer": [0,0,0,0], "expect": [0,1,null,1]}, {"type": "int", "value": -5}]}`,
	} {
		c, err := Load(save(t, "k.cl", windows(kernels), name, text))
		NewWithT(t).Expect(err).NotTo(HaveOccurred(), name)
		NewWithT(t).Expect(c.Fingerprint()).To(Equal(want), name)
	}
	NewWithT(t).Expect(mustLoad(t, strings.Replace(plain, "-5", "-6", 1)).Fingerprint()).NotTo(Equal(want))
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"global:", "globl:", `4: unknown key "globl"; did you mean "global"?`},
		{"k.cl", "none.cl", "2: open "},
		{"kernel: k", "kernel: mixd", `3: unknown kernel "mixd"; did you mean "mixed"?`},
		{"kernel: k", "kernel: fixed", "7: fixed takes 0 arguments"},
		{"global: [4]", "global: [0]", "4: a global size must be from 1"},
		{"[2]", "[3]", "5: local [3] does not divide global [4]"},
		{"[2]", "[2, 1]", "5: local has 2 dimensions"},
		{"  - {type: int, value: -5}\n", "", "7: k takes 2 arguments (global int *dst, int n), and the case gives 1"},
		{"int, value", "itn, value", `8: unknown type "itn"; did you mean "int"?`},
		{"int, value", "long, value", "8: argument 1 of k is `int n`: the case gives long, not int"},
		{"int, buffer", "float, buffer", "7: argument 0 of k is `global int *dst`: the case gives float, not int"},
		{"value: -5", "buffer: [1]", "8: argument 1 of k is `int n`: it takes value, not buffer"},
		{"value: -5", "value: [1, 2]", "8: argument 1 of k is `int n`: it takes 4 bytes"},
		{"value: -5", "value: 2147483648", "8: 2147483648 does not fit in int"},
		{"value: -5", "value: 1.5", `8: "1.5" is not a whole number`},
		{"value: -5", "value: 1, expect: [1]", "8: expect does not go with value"},
		{"type: int, value", "value", `8: "type" is missing`},
		{"type: int, value: -5", "use: dts", `8: unknown buffer "dts"`},
		{"null, 1]", "null]", "7: expect has 3 values, and the buffer has 4"},
		{"null, 1]", "null, 1], ulp: 1", "7: ulp and rel are for floating-point types"},
		{"[0, 1, null, 1]", "[null, null, null, null]", "7: expect checks nothing"},
		{"[0, 0, 0, 0]", "[0, null, 0, 0]", "7: only expect may hold null"},
		{"[0, 0, 0, 0]", "[]", "7: needs at least one value"},
		{"[0, 0, 0, 0]", "{fill: 0}", `7: "count" is missing`},
		{"[0, 0, 0, 0]", "{file: none.bin}", "7: stat "},
		{"[0, 0, 0, 0]", "{count: 9000000000000000000, fill: 0}", "7: the case's data is more than the limit of 256 MiB"},
		{"title: plain", "sweep: {local: [4, 3]}", "5: local [3] does not divide global [4], which takes -cl-std=CL2.0 or later (at local=3 of the sweep)"},
		{"title: plain", "sweep: {local: [4, 4]}", "1: the sweep has local=4 twice"},
		{"title: plain", "sweep: {defines: {A: &a [1,2,3,4,5,6,7], B: *a, C: *a}}", "1: the sweep has more than the limit"},
	} {
		_, err := load(t, strings.Replace(plain, c.old, c.new, 1))
		NewWithT(t).Expect(err).To(MatchError(ContainSubstring("c.yaml:"+c.want)), c.new)
	}
	NewWithT(t).Expect(load(t, "source: k.cl\nkernel: fixed\nglobal: [4]")).Error().To(MatchError(ContainSubstring("requires local to be [4 1 1]")))
}

func TestFindAndIDs(t *testing.T) {
	g := NewWithT(t)
	dir := filepath.Dir(save(t, "a/sum.yaml", "", "b/sum.yaml", "", "b/sum.json", "", "halo/case.yaml", "", "halo/kernel.cl", kernels,
		".git/x.json", "", "out/x.result.json", "", "odd, name.cl", "/*!\n[config]\n!*/"))
	files, err := Find(dir, filepath.Join(dir, "halo", "case.yaml"))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(IDs(files)).To(HaveExactElements("case/a-sum", "case/b-sum", "case/b-sum-2", "case/halo", "case/odd_name"))
	g.Expect(Find(filepath.Join(dir, "out"))).Error().To(MatchError(ContainSubstring("holds no case file")))
}

func TestADraftLoadsForEveryKernel(t *testing.T) {
	g := NewWithT(t)
	path := save(t, "k.cl", kernels)
	for _, name := range []string{"k", "mixed", "real", "fixed"} {
		saved, err := Draft{Source: path, Kernel: name}.Save("")
		g.Expect(err).NotTo(HaveOccurred())
		g.Expect(Load(saved)).To(HaveField("Title", name))
	}
	g.Expect(Draft{Source: path, Kernel: "k"}.Save("")).Error().To(MatchError(ContainSubstring("k-k.yaml exists")))
	g.Expect(Draft{Source: path}.Save("")).Error().To(MatchError(ContainSubstring("--kernel: k, mixed")))
	g.Expect(Draft{Source: path, Kernel: "picture"}.Save("")).Error().To(MatchError(ErrUnsupported))
}

func TestVariationsKeepTheCase(t *testing.T) {
	g := NewWithT(t)
	c := mustLoad(t, "source: k.cl\nkernel: real\nglobal: [6, 10]\nargs: [{type: float, buffer: [0, 1, inf]}]")
	before := c.Fingerprint()
	launch := Variation{MaxGroup: 32, Nudge: 2}.Apply(c.Runs()[0]).Launches[0]
	g.Expect(launch.Local).To(Equal([]int{6, 5}))
	g.Expect(showInput(launch.Args[0])).To(BeElementOf("[0, 1.0000002, inf]", "[0, 0.9999999, inf]"))
	g.Expect(c.Fingerprint()).To(Equal(before))
}

// FuzzLoad holds that any file is refused with its name, or else can be written and read back.
func FuzzLoad(f *testing.F) {
	f.Add(plain)
	f.Add(rich)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(text, "/") {
			t.Skip("only files of the test's own folder are read")
		}
		c, err := load(t, text)
		if err != nil {
			NewWithT(t).Expect(fmt.Sprint(err)).To(MatchRegexp(`c\.yaml|k\.cl`))
			return
		}
		NewWithT(t).Expect(rewritten(t, c).Runs()).To(HaveLen(len(c.Runs())))
	})
}
