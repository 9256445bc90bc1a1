package integer

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	ref "github.com/clconform/clconform/internal/reference"
)

func find(name string, ops ...[]ref.Op) ref.Op {
	all := slices.Concat(ops...)
	return all[slices.IndexFunc(all, func(op ref.Op) bool { return op.Name == name })]
}

func TestAnswersAgreeWithMathBig(t *testing.T) {
	for _, of := range ref.Integers {
		n, size := func() *big.Int { return new(big.Int) }, uint(of.Bits())
		number := func(bits uint64) *big.Int {
			value, _ := n().SetString(of.Show(bits), 10)
			return value
		}
		clamp := func(v *big.Int) *big.Int {
			three := []*big.Int{number(of.Min()), v, number(of.Max())}
			slices.SortFunc(three, (*big.Int).Cmp)
			return three[1]
		}
		for name, answer := range map[string]func(x, y, z *big.Int) *big.Int{
			"multiply":  func(x, y, _ *big.Int) *big.Int { return n().Mul(x, y) },
			"divide":    func(x, y, _ *big.Int) *big.Int { return n().Quo(x, y) },
			"remainder": func(x, y, _ *big.Int) *big.Int { return n().Rem(x, y) },
			"abs_diff":  func(x, y, _ *big.Int) *big.Int { return n().Abs(n().Sub(x, y)) },
			"add_sat":   func(x, y, _ *big.Int) *big.Int { return clamp(n().Add(x, y)) },
			"sub_sat":   func(x, y, _ *big.Int) *big.Int { return clamp(n().Sub(x, y)) },
			"hadd":      func(x, y, _ *big.Int) *big.Int { return n().Rsh(n().Add(x, y), 1) },
			"mad_hi":    func(x, y, z *big.Int) *big.Int { return n().Add(n().Rsh(n().Mul(x, y), size), z) },
			"mad_sat":   func(x, y, z *big.Int) *big.Int { return clamp(n().Add(n().Mul(x, y), z)) },
			"min":       func(x, y, _ *big.Int) *big.Int { return slices.MinFunc([]*big.Int{x, y}, (*big.Int).Cmp) },
		} {
			op := find(name, Operators(of), Builtins(of))
			for _, in := range op.Rows(rand.New(rand.NewPCG(1, 2)), 200) {
				want := answer(number(in[0]), number(in[1]), number(in[2]))
				low := want.Mod(want, n().Lsh(big.NewInt(1), size)).Uint64()
				if op.Judge(ref.Call{In: in, Got: ref.Results{low}}).Wrong || !op.Judge(ref.Call{In: in, Got: ref.Results{low ^ 1}}).Wrong {
					t.Fatalf("%s(%s) should be %s", op.Key(1), op.ShowArgs(in), of.Show(low))
				}
			}
		}
	}
}

func TestScalarsAndVectorsFollowTheirOwnRules(t *testing.T) {
	g := NewWithT(t)
	for _, c := range []struct {
		op             ref.Op
		in             ref.Args
		scalar, vector uint64
	}{
		{find("shift-left", Operators(ref.UChar)), ref.Args{1, 9}, 0, 2},
		{find("shift-right", Operators(ref.Char)), ref.Args{0x80, 33}, 0xC0, 0xC0},
		{find("less", Operators(ref.Short)), ref.Args{0xFFFF, 0}, 1, 0xFFFF},
		{find("select", Selections(ref.Int)), ref.Args{5, 6, 1}, 6, 5},
		{find("rotate", Builtins(ref.Char)), ref.Args{0x81, 0xFF}, 0xC0, 0xC0},
		{find("upsample", Builtins(ref.Char)), ref.Args{0xFF, 0x80}, 0xFF80, 0xFF80},
		{find("bitfield_extract_signed", BitOperations(ref.UChar)), ref.Args{0x30, 2<<8 | 4}, 0xFF, 0xFF},
		{find("dot-su", DotProducts(false)), ref.Args{0x02FF, 0x03FF}, 0xFFFFFF07, 0xFFFFFF07},
	} {
		g.Expect(c.op.Judge(ref.Call{In: c.in}).Want[0]).To(Equal(c.scalar), c.op.Name)
		g.Expect(c.op.Judge(ref.Call{In: c.in, Vector: true}).Want[0]).To(Equal(c.vector), c.op.Name)
	}
}

func TestMixedOperandsAreConvertedFirst(t *testing.T) {
	g := NewWithT(t)
	minusOneAndOne := ref.Call{In: ref.Args{0xFF, 1}}
	g.Expect(find("less-ushort", Mixed(ref.Char, ref.UShort)).Judge(minusOneAndOne).Want[0]).To(BeEquivalentTo(1))
	g.Expect(find("less-uint", Mixed(ref.Char, ref.UInt)).Judge(minusOneAndOne).Want[0]).To(BeZero())
}

func TestNoInputHasUndefinedBehaviour(t *testing.T) {
	g := NewWithT(t)
	g.Expect(find("add", Operators(ref.Int)).Admits(ref.Args{ref.Int.Max(), 1})).To(BeFalse())
	g.Expect(find("add", Operators(ref.UInt)).Admits(ref.Args{ref.UInt.Max(), 1})).To(BeTrue())
	g.Expect(find("multiply", Operators(ref.UShort)).Admits(ref.Args{0xFFFF, 0xFFFF})).To(BeFalse())
	g.Expect(find("remainder", Operators(ref.Long)).Admits(ref.Args{ref.Long.Min(), ref.ULong.Max()})).To(BeFalse())
	g.Expect(find("divide", Operators(ref.UChar)).Admits(ref.Args{1, 0})).To(BeFalse())
	g.Expect(find("mul24", Builtins(ref.Int)).Admits(ref.Args{1 << 23, 1})).To(BeFalse())
}
