package reference

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/reference/dd"
)

func TestRoundAgreesWithMathBig(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	modes := []big.RoundingMode{big.ToNearestEven, big.ToZero, big.ToPositiveInf, big.ToNegativeInf}
	for range 20000 {
		to, mode := Floats[random.IntN(3)], Roundings[random.IntN(4)]
		near := to.Value(to.Random(random))
		tie := math.Ldexp(float64(random.IntN(2)), math.Ilogb(near)-to.Precision())
		x := dd.Sum(near, tie).Add(dd.Of(near * float64(random.IntN(3)-1) * 0x1p-90))
		if size := math.Abs(near); !(size > max(2*to.MinNormal(), 1e-250) && size < to.Largest()/2) {
			continue
		}
		want, _ := new(big.Float).SetPrec(uint(to.Precision())).SetMode(modes[mode]).Add(big.NewFloat(x.Hi), big.NewFloat(x.Lo)).Float64()
		if got := to.Round(x, mode); got != want {
			t.Fatalf("%v%s of %x: got %x, want %x", to, mode.Suffix(), x, got, want)
		}
	}
}

func TestRoundAtTheEndsOfTheRange(t *testing.T) {
	g := NewWithT(t)
	inf := math.Inf(1)
	for x, want := range map[float64][4]float64{
		65519:     {65504, 65504, inf, 65504},
		65520:     {inf, 65504, inf, 65504},
		-1e300:    {-inf, -65504, -65504, -inf},
		0x1p-25:   {0, 0, 0x1p-24, 0},
		0x1.8p-24: {0x1p-23, 0x1p-24, 0x1p-23, 0x1p-24},
	} {
		for _, mode := range Roundings {
			g.Expect(Half.Round(dd.Of(x), mode)).To(Equal(want[mode]), "%v%s", x, mode.Suffix())
		}
	}
}

func TestULPs(t *testing.T) {
	g := NewWithT(t)
	inf := math.Inf(1)
	of := func(x float64) dd.Scaled { return dd.Of(x).Scaled() }
	g.Expect(Float.ULPs(1.5+0x1p-22, of(1.5))).To(Equal(2.0))
	g.Expect(Float.ULPs(1+0x1p-23, of(1-0x1p-25))).To(Equal(2.5), "the unit is that of the exact value")
	g.Expect(Double.ULPs(1, dd.Num{Hi: 1, Lo: -0x1p-55}.Scaled())).To(Equal(0.25))
	g.Expect(Double.ULPs(0, dd.Scaled{Num: dd.Of(0.75), Exp: -1074})).To(Equal(0.75))
	g.Expect(Float.ULPs(inf, of(math.MaxFloat32))).To(Equal(1.0))
	g.Expect(Double.ULPs(inf, dd.Scaled{Num: dd.One, Exp: 5000})).To(BeZero())
	g.Expect(Double.ULPs(-inf, dd.Scaled{Num: dd.One, Exp: 5000})).To(Equal(inf))
	g.Expect(Float.ULPs(math.MaxFloat32, of(inf))).To(Equal(inf))
	g.Expect(Float.ULPs(math.NaN(), of(1))).To(Equal(inf))
}

func TestLiteralsKeepTypeAndValue(t *testing.T) {
	g := NewWithT(t)
	g.Expect(Long.Literal(Long.Min())).To(Equal("((long)(-9223372036854775807L - 1))"))
	g.Expect(UInt.Literal(UInt.Max())).To(Equal("((uint)(4294967295U))"))
	g.Expect(Half.Literal(0x8001)).To(Equal("((half)(-0x1p-24f))"))
	g.Expect(Double.Literal(Double.Nearest(math.Inf(-1)))).To(Equal("((double)(-INFINITY))"))
}
