package scalar

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/onsi/gomega"
	"pgregory.net/rapid"
)

func seeded(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

func TestRangesAndWrapping(t *testing.T) {
	g := gomega.NewWithT(t)
	g.Expect(int64(Char.Lowest())).To(gomega.BeEquivalentTo(math.MinInt8))
	g.Expect(int64(Long.Lowest())).To(gomega.BeEquivalentTo(math.MinInt64))
	g.Expect(Ushort.Lowest()).To(gomega.BeZero())
	g.Expect(Uint.Highest()).To(gomega.Equal(Value(math.MaxUint32)))
	g.Expect(Add.Apply(Uchar, 200, 100)).To(gomega.Equal(Value(44)))
	g.Expect(Add.Apply(Int, Int.Highest(), 1)).To(gomega.Equal(Int.Lowest()))
	g.Expect(Min.Apply(Int, Int.Of(-1), 1)).To(gomega.Equal(Int.Of(-1)))
	g.Expect(Min.Apply(Uint, Uint.Of(-1), 1)).To(gomega.Equal(Value(1)))
	g.Expect(Max.Scan(Float, Float.OfAll(-3, 2, 1))).To(gomega.Equal(append([]Value{Float.Lowest()}, Float.OfAll(-3, 2, 2)...)))
	g.Expect(halves.encode(Half.Of(-2))).To(gomega.BeEquivalentTo(0xC000))
	g.Expect(Short.Poison(1)).To(gomega.Equal([]Value{Short.Of(0xE0C1)}))
}

func TestInputsCannotOverflowOrRound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		of := rapid.SampledFrom([]*Type{Char, Short, Int, Long, Half, Float, Double}).Draw(t, "type")
		n, random := rapid.IntRange(1, 3000).Draw(t, "n"), seeded(t)
		size := func(v Value) *big.Int {
			if of.Floating() {
				return big.NewInt(int64(math.Abs(v.Real())))
			}
			return new(big.Int).Abs(big.NewInt(int64(v)))
		}
		sum, product := big.NewInt(0), big.NewInt(1)
		for _, value := range Add.inputs(random, of, n) {
			sum.Add(sum, size(value))
		}
		for _, value := range Mul.inputs(random, of, n) {
			product.Mul(product, size(value))
		}
		for _, worst := range []*big.Int{sum, product} {
			if worst.Sign() == 0 || worst.Cmp(big.NewInt(of.Exact())) > 0 {
				t.Fatalf("a subset can reach %v", worst)
			}
		}
	})
}

// dot evaluates a dot product at a precision, joining neighbours in a random order. It also returns the most
// roundings that a term met.
func dot(random *rand.Rand, a, b []Value, precision int, mode big.RoundingMode) (sum *big.Float, roundings int) {
	sum = new(big.Float).SetPrec(uint(precision)).SetMode(mode)
	if len(a) == 1 {
		return sum.Mul(big.NewFloat(a[0].Real()), big.NewFloat(b[0].Real())), 1
	}
	split := 1 + random.IntN(len(a)-1)
	left, inLeft := dot(random, a[:split], b[:split], precision, mode)
	right, inRight := dot(random, a[split:], b[split:], precision, mode)
	return sum.Add(left, right), max(inLeft, inRight) + 1
}

func within(sum *big.Float, low, high Value) bool {
	got, _ := sum.Float64()
	return low.Real() <= got && got <= high.Real()
}

func TestEncloseAdmitsEveryOrderAndRounding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		of := rapid.SampledFrom([]*Type{Half, Float, Double}).Draw(t, "type")
		mode := rapid.SampledFrom([]big.RoundingMode{big.ToNearestEven, big.ToZero}).Draw(t, "mode")
		n, random := rapid.IntRange(1, 200).Draw(t, "n"), seeded(t)
		a, b := of.reals(random, n), of.reals(random, n)
		sum, roundings := dot(random, a, b, of.Precision, mode)
		if low, high := of.Enclose(a, b, roundings); roundings > n || !within(sum, low, high) {
			t.Fatalf("%v after %d roundings is outside %v to %v", sum, roundings, low.Real(), high.Real())
		}
	})
}

func TestEncloseIsReachedByTheWorstCase(t *testing.T) {
	g := gomega.NewWithT(t)
	// Rounding towards zero loses each of these small terms whole, which is nearly u of the sum every time.
	const small = 100
	terms := append([]Value{Float.Of(1)}, slices.Repeat([]Value{OfReal(0x1p-23 - 0x1p-46)}, small)...)
	low, _ := Float.Enclose(terms, nil, small)
	g.Expect(low.Real()).To(gomega.BeNumerically("<=", 1))
	low, _ = Float.Enclose(terms, nil, small-1)
	g.Expect(low.Real()).To(gomega.BeNumerically(">", 1))
}

func TestEncloseRejectsLostTermsAndLostPrecision(t *testing.T) {
	g := gomega.NewWithT(t)
	random := rand.New(rand.NewPCG(1, 2))
	const n = 13
	for _, of := range []*Type{Half, Float, Double} {
		a, b := of.reals(random, n), of.reals(random, n)
		low, high := of.Enclose(a, b, n)
		short, _ := dot(random, a[1:], b[1:], of.Precision, big.ToNearestEven)
		coarse, _ := dot(random, a, b, of.Precision/4, big.ToZero)
		g.Expect(within(short, low, high)).To(gomega.BeFalse(), "%v without a term", of)
		g.Expect(within(coarse, low, high)).To(gomega.BeFalse(), "%v at a lower precision", of)
	}
}
