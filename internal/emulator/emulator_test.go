package emulator_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/emulator"
)

func parse(g Gomega, source string) *emulator.Program {
	program, err := emulator.Parse(source)
	g.Expect(err).NotTo(HaveOccurred())
	return program
}

func TestFunctionsGiveWhatCSays(t *testing.T) {
	for body, want := range map[string]int64{
		"return 2 + 3 * 4 - 10 / 3 % 2;":                                 13,
		"return -7 / 2 * 10 + -7 % 2;":                                   -31,
		"return -1 < 1u;":                                                0,
		"return -1L < 1u;":                                               1,
		"return (uchar)200 + (uchar)100;":                                300,
		"return 0xFFFFFFFF + 1;":                                         0,
		"return 4294967295 + 1;":                                         1 << 32,
		"return -8 >> 33;":                                               -4,
		"return 1 ? -1 : 0u;":                                            math.MaxUint32,
		"return as_char((uchar)200);":                                    -56,
		"bool b = 256; return b;":                                        1,
		"return 0 && 1 / 0 || 7;":                                        1,
		"int k = 3, j = k--; return j * 10 + --k;":                       31,
		"float f = 3; return fma(f, -f, 1);":                             -8,
		"int a[2][3] = {{1}, {4, 5}}; return a[0][2] + a[1][1];":         5,
		"int a[3] = {1, 2, 3}; int *p = a + 1; p[1] += *p; return a[2];": 5,
		"int s = 0; for (int k = 0; k < 9; k++) { if (k == 1) continue; if (k > 3) break; s += k; } return s;":       5,
		"int k = 5; do k++; while (k < 3); return k;":                                                                6,
		"int s = 0; switch (1) { case 0: s += 1; case 1: s += 2; case 2: s += 4; break; default: s = 9; } return s;": 6,
		"int k = 0; again: k++; while (1) { if (k < 3) goto again; goto out; } k = 9; out: return k;":                3,
		"uint4 v = (uint4)(1, 2, 3, 4); v.y += 5; v = v.wzyx * (uint4)(2); return v.x * 100 + v.z;":                  814,
		"uchar2 v = convert_uchar2((uint2)(300, 200)); return (v + v).y * 1000 + (v << (uchar2)(9)).x;":              144088,
		"box a = {1, {2, 3}}, b = a; b.v[1] = 9; return a.v[1] * 100 + spoil(a) * 10 + a.tag;":                       371,
	} {
		t.Run(body, func(t *testing.T) {
			g := NewWithT(t)
			const helpers = "typedef struct { char tag; int v[2]; } box; int spoil(box b) { b.tag = 7; return b.tag; }"
			g.Expect(parse(g, helpers+"long f() {"+body+"}").Call("f")).To(Equal(want))
		})
	}
}

func TestArithmeticMatchesBigIntegers(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	exact := map[string]func(z, a, b *big.Int) *big.Int{"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo}
	for _, name := range []string{"int", "uint", "long", "ulong"} {
		typ := emulator.Scalar(name)
		operand := func() int64 {
			return typ.Wrap(int64(random.Uint64())>>random.IntN(64)<<random.IntN(64) - random.Int64N(2))
		}
		widen := func(n int64) *big.Int {
			if typ.Signed {
				return big.NewInt(n)
			}
			return new(big.Int).SetUint64(uint64(n))
		}
		for _, symbol := range []string{"+", "-", "*", "/"} {
			program := parse(g, fmt.Sprintf("%[1]s f(%[1]s a, %[1]s b) { return a %s b; }", name, symbol))
			for range 2000 {
				a, b := operand(), operand()
				got, err := program.Call("f", a, b)
				if symbol == "/" && b == 0 {
					g.Expect(err).To(HaveOccurred())
					continue
				}
				want := exact[symbol](new(big.Int), widen(a), widen(b))
				wrapped := typ.Wrap(int64(new(big.Int).And(want, new(big.Int).SetUint64(math.MaxUint64)).Uint64()))
				if typ.Signed && widen(wrapped).Cmp(want) != 0 {
					g.Expect(err).To(HaveOccurred(), "%s %d %s %d", name, a, symbol, b)
				} else {
					g.Expect(got, err).To(Equal(wrapped), "%s %d %s %d", name, a, symbol, b)
				}
			}
		}
	}
}

func run(g Gomega, body string) ([][]int64, error) {
	source := "kernel void k(global int *out) { local int row[2]; int me = get_local_id(0), at = get_global_id(0);" + body + "}"
	return parse(g, source).Run("k", emulator.Range{Global: []int{4}, Local: []int{2}}, []int64{10, 20, 30, 40})
}

func TestBarriersOrderAGroup(t *testing.T) {
	g := NewWithT(t)
	g.Expect(run(g, "row[me] = out[at]; barrier(CLK_LOCAL_MEM_FENCE); out[at] = row[1 - me];")).To(Equal([][]int64{{20, 10, 40, 30}}))
}

func TestAtomicsOfOneKindNeedNoOrder(t *testing.T) {
	g := NewWithT(t)
	g.Expect(run(g, "atomic_add(&out[0], at); atomic_min(&out[1], -at);")).To(Equal([][]int64{{16, -3, 30, 40}}))
}

func TestUndefinedBehaviourIsAnError(t *testing.T) {
	for _, c := range []struct{ body, complaint string }{
		{"out[at] = 2147483647 + at;", "out of the range of int"},
		{"char c = 126 + at;", "out of the range of char"},
		{"float f = 16777217;", "out of the range of float"},
		{"out[at + 1] = 0;", "outside an object"},
		{"int a[2][2]; a[0][2] = 1;", "outside an object"},
		{"int unset; out[at] = unset;", "before it is set"},
		{"row[me] = 1; out[at] = row[0];", "races"},
		{"row[me] = 1; barrier(CLK_LOCAL_MEM_FENCE); out[at] = row[0]; if (me == 1) row[0] = 2;", "races"},
		{"if (me == 0) out[0] = 1;", "races"},
		{"atomic_add(&out[0], 1); atomic_xor(&out[0], 1);", "races"},
		{"atomic_add(&out[0], 1); int seen = out[0];", "races"},
		{"if (me == 1) return; barrier(CLK_LOCAL_MEM_FENCE);", "same barrier"},
		{"if (me == 1) barrier(CLK_LOCAL_MEM_FENCE); else barrier(CLK_LOCAL_MEM_FENCE);", "same barrier"},
	} {
		t.Run(c.body, func(t *testing.T) {
			g := NewWithT(t)
			_, err := run(g, c.body)
			g.Expect(err).To(MatchError(ContainSubstring(c.complaint)))
		})
	}
}

func TestASyntaxErrorSaysWhere(t *testing.T) {
	_, err := emulator.Parse("int f() { return 1 + nobody; }")
	NewWithT(t).Expect(err).To(MatchError(ContainSubstring(`return 1 + nobody"`)))
}

func TestStructsAreEncodedWithPadding(t *testing.T) {
	g := NewWithT(t)
	box := parse(g, "typedef struct { char tag; float weight; short last; } box; void f(box b) {}").Params("f")[0]
	g.Expect(box.Encode([]int64{-1, 1, 0x0102})).To(Equal([]byte{0xFF, 0xD7, 0xD7, 0xD7, 0, 0, 0x80, 0x3F, 2, 1, 0xD7, 0xD7}))
}
