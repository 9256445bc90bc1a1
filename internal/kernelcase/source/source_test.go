package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
)

func signature(text, options string) string {
	kernel := Scan(text, options).Kernel("k")
	switch {
	case kernel == nil:
		return "absent"
	case !kernel.Readable:
		return "unreadable"
	}
	var params []string
	for _, p := range kernel.Params {
		t := "?"
		if p.Type != nil {
			t = fmt.Sprintf("%s/%d", p.Type, p.Type.Size)
		}
		params = append(params, fmt.Sprint([]string{"?", "value", "global", "local", "handle"}[p.Passing], " ", t, " ", p.Name))
	}
	return strings.Join(params, ", ")
}

var signatures = []struct{ text, options, want string }{
	{"__kernel void k(__global const float4 *restrict a, local unsigned char b[], unsigned n) {}", "",
		"global float4/16 a, local uchar/1 b, value uint/4 n"},
	{"kernel void k(void) {}", "", ""},
	{"// kernel void k(int a) {}\nkernel void other() { printf(\"}\"); }", "", "absent"},
	{"kernel void k(int a);\nkernel __attribute__((vec_type_hint(int))) void k(long b /* , int c */) {}", "", "value long/8 b"},
	{"#define N 3\ntypedef struct { char c; long v[N], w; } s;\nkernel void k(s a) {}", "", "value s/40 a"},
	{"struct __attribute__((packed)) s { char c; int i; };\nkernel void k(struct s a) {}", "", "value struct s/5 a"},
	{"typedef struct { char c; int i __attribute__((aligned(64))); } s;\nkernel void k(global s *a) {}", "", "global ? a"},
	{"typedef union { int i; long l; } u;\ntypedef global int *p;\nkernel void k(u a, p b) {}", "", "? ? a, ? ? b"},
	{"kernel void k(global T *a) {}", "-D T=short2", "global short2/4 a"},
	{"#ifdef WIDE\ntypedef double real;\n#else\ntypedef float real;\n#endif\nkernel void k(real a) {}", "-DWIDE", "value double/8 a"},
	{"#ifdef cl_khr_fp64\ntypedef double real;\n#else\ntypedef float real;\n#endif\nkernel void k(global real *a) {}", "", "global ? a"},
	{"kernel void k(int a\n#if __OPENCL_VERSION__ > 110\n, int b\n#endif\n) {}", "", "unreadable"},
	{"typedef struct { int a;\n#if X > 1\nint b;\n#endif\n} s;\nkernel void k(global s *a) {}", "", "global ? a"},
	{"#if 0\nkernel void k(int a) {}\n#elif !defined(B)\nkernel void k(char a) {}\n#else\nkernel void k() {}\n#endif", "", "value char/1 a"},
	{"#define ARGS(t) t a, t b\nkernel void k(ARGS(int)) {}", "", "unreadable"},
	{"#define MAKE(n) kernel void n##_x() {}\nMAKE(y)", "", "unreadable"},
	{"#include \"missing.h\"", "", "unreadable"},
	{"kernel void k(read_only image2d_t a, sampler_t b) {}", "", "handle ? a, handle ? b"},
	{"struct s { int i; };\nstruct s make(int i) { struct s r = {i}; return r; }\nconstant int t[] = {1};\nkernel void k(int a) {}", "", "value int/4 a"},
}

func TestSignatures(t *testing.T) {
	for _, c := range signatures {
		NewWithT(t).Expect(signature(c.text, c.options)).To(Equal(c.want), c.text)
	}
}

func TestAMacroBombIsUnknownNotSlow(t *testing.T) {
	text := "#define M0 x x\n"
	for i := range 60 {
		text += fmt.Sprintf("#define M%d M%d M%[2]d\n", i+1, i)
	}
	NewWithT(t).Expect(signature(text+"kernel void k(M60) {}", "")).To(Equal("unreadable"))
}

func TestTraits(t *testing.T) {
	g := NewWithT(t)
	traits := func(body, options string) Traits { return Scan("kernel void k() {\n"+body+"\n}", options).Traits }
	g.Expect(traits("r[get_global_id(0)] = a / b; if (f(x)) atomic_inc(p); /* sin(1.0) */", "")).To(BeZero())
	g.Expect(traits("i = (int)atomic_inc(p);", "").Ordered).To(ConsistOf("atomic_inc"))
	g.Expect(traits("x = sin(y) / 2.0f;", "").Inexact).To(ConsistOf("/", "sin"))
	g.Expect(traits("double x = fma(a, b, c) / d;", "")).To(Equal(Traits{Floats: true, Doubles: true}))
	g.Expect(traits("#define F(x) native_exp(x)\nfloat y = F(1);", "-cl-mad-enable").Unbounded).To(ConsistOf("-cl-mad-enable", "native_exp"))
	g.Expect(traits("local int t[4]; get_group_id(0);", "").Grouped).To(ConsistOf("get_group_id", "local"))
	g.Expect(traits("#ifdef cl_khr_fp64\n#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n#endif", "").DeviceConditionals).To(BeFalse())
	g.Expect(traits("#ifdef __ENDIAN_LITTLE__\nx = 1;\n#endif", "").DeviceConditionals).To(BeTrue())
}

func TestIncludes(t *testing.T) {
	g := NewWithT(t)
	dir := t.TempDir()
	for name, text := range map[string]string{
		"k.cl":      "#include \"a.h\" /* a comment\nthat goes on */\n#include <b.h>\n// #include \"a.h\"\nkernel void k(pair p) {}",
		"a.h":       "\ufeff#pragma once\r\n#include \"b.h\"\r\n#include \"a.h\"\r\ntypedef struct { word x, y; } pair;",
		"lib/b.h":   "#pragma once\ntypedef short word;\n",
		"bomb.cl":   strings.Repeat("#include \"bomb1.h\"\n", 100),
		"bomb1.h":   strings.Repeat("#include \"lib/b.h\"\n", 100),
		"absent.cl": "#include \"none.h\"\n",
	} {
		g.Expect(os.MkdirAll(filepath.Join(dir, "lib"), 0o755)).To(Succeed())
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644)).To(Succeed())
	}
	program, err := Load(filepath.Join(dir, "k.cl"), []string{filepath.Join(dir, "lib")})
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(signature(program.Text, "")).To(Equal("value pair/4 p"))
	g.Expect(program.Text).NotTo(ContainSubstring(dir))
	g.Expect(program.Text).To(ContainSubstring("#line 3 \"k.cl\"\n\n// #include"))
	path, text := program.Locate("b.h", 2)
	g.Expect([]string{path, text}).To(HaveExactElements(filepath.Join(dir, "lib", "b.h"), "typedef short word;"))

	g.Expect(Load(filepath.Join(dir, "absent.cl"), nil)).To(HaveField("Text", "#include \"none.h\"\n"))
	g.Expect(Load(filepath.Join(dir, "bomb.cl"), nil)).Error().To(MatchError(ContainSubstring("limit of 4096 includes")))
}

func FuzzScan(f *testing.F) {
	for _, c := range signatures {
		f.Add(c.text, c.options)
	}
	f.Fuzz(func(t *testing.T, text, options string) {
		outline := Scan(text, options)
		for _, name := range outline.TypeNames() {
			if found, _ := outline.Type(name); found != nil && (found.Size < 1 || len(found.Slots) == 0) {
				t.Fatalf("%s has no size", name)
			}
		}
		if program, err := FromText(filepath.Join(t.TempDir(), "k.cl"), strings.ReplaceAll(text, "include", ""), nil); err != nil || program.Text != program.Files[0].Text {
			t.Fatalf("a file without includes was changed: %v", err)
		}
	})
}
