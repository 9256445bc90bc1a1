package convert

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"
	"github.com/x448/float16"

	ref "github.com/clconform/clconform/internal/reference"
)

func TestLongsRoundOnceAsMathBigDoes(t *testing.T) {
	modes := []big.RoundingMode{big.ToNearestEven, big.ToZero, big.ToPositiveInf, big.ToNegativeInf}
	for _, from := range []ref.Type{ref.Int, ref.Long, ref.ULong} {
		for _, to := range []ref.Type{ref.Float, ref.Double} {
			for _, mode := range ref.Roundings {
				c := Conversion{From: from, To: to, Mode: mode}
				for _, in := range c.inputs(rand.New(rand.NewPCG(1, 2)), 400) {
					exact, _ := new(big.Int).SetString(from.Show(in[0]), 10)
					want, _ := new(big.Float).SetPrec(uint(to.Precision())).SetMode(modes[mode]).SetInt(exact).Float64()
					if got, _ := c.Apply(in[0]); to.Value(got) != want {
						t.Fatalf("%+v of %v: got %v, want %v", c, exact, to.Value(got), want)
					}
				}
			}
		}
	}
}

func TestHalvesRoundAsTheFloat16LibraryDoes(t *testing.T) {
	c := Conversion{From: ref.Float, To: ref.Half}
	for _, in := range c.inputs(rand.New(rand.NewPCG(1, 2)), 20000) {
		want := float16.Fromfloat32(math.Float32frombits(uint32(in[0]))).Bits()
		if c.judge(ref.Call{In: in, Got: ref.Results{uint64(want)}}).Wrong {
			t.Fatalf("%s should become %#x", ref.Float.Show(in[0]), want)
		}
	}
}

func TestFloatsBecomeIntegers(t *testing.T) {
	g := NewWithT(t)
	for _, c := range []struct {
		x       float64
		to      ref.Type
		mode    ref.Rounding
		want    string
		inRange bool
	}{
		{2.5, ref.Int, ref.ToNearest, "2", true},
		{-2.5, ref.Int, ref.Downward, "-3", true},
		{-128, ref.Char, ref.TowardZero, "-128", true},
		{127.5, ref.Char, ref.ToNearest, "127", false},
		{-0.5, ref.UInt, ref.TowardZero, "0", false},
		{0x1p63, ref.Long, ref.TowardZero, "9223372036854775807", false},
		{0x1p63, ref.ULong, ref.TowardZero, "9223372036854775808", true},
		{0x1p64, ref.ULong, ref.TowardZero, "18446744073709551615", false},
		{math.Inf(-1), ref.Short, ref.Upward, "-32768", false},
		{math.NaN(), ref.Long, ref.Upward, "0", false},
	} {
		conversion := Conversion{From: ref.Double, To: c.to, Mode: c.mode}
		_, defined := conversion.Apply(math.Float64bits(c.x))
		conversion.Saturate = true
		got, _ := conversion.Apply(math.Float64bits(c.x))
		g.Expect(c.to.Show(got)).To(Equal(c.want), "%+v", c)
		g.Expect(defined).To(Equal(c.inRange), "%+v", c)
	}
}

func TestOnlyTheEmbeddedProfileMayFlushStoredHalves(t *testing.T) {
	g := NewWithT(t)
	flushed := ref.Call{In: ref.Args{1}}
	g.Expect(Device{ref.Half: {Flush: true}, ref.Float: {Flush: true}}.HalfLoads()[0].Judge(flushed).Wrong).To(BeTrue())
	g.Expect(Device{ref.Float: {Embedded: true}}.HalfLoads()[0].Judge(flushed).Wrong).To(BeFalse())
}
