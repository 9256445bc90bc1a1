package data

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	"pgregory.net/rapid"
)

func texts(a Array) (all []string) {
	for i := range a.Scalars() {
		all = append(all, a.Text(i))
	}
	return all
}

func TestParse(t *testing.T) {
	g := NewWithT(t)
	for _, c := range []struct {
		scalar Scalar
		text   string
		bits   uint64
	}{
		{Char, "-128", 0x80}, {Int, "0xFFFFFFFF", 0xffffffff}, {Int, "010", 10}, {Int, "+3.0", 3},
		{ULong, "18446744073709551615", math.MaxUint64}, {Long, "9007199254740993", 1<<53 + 1},
		{Float, "1.5f", 0x3fc00000}, {Float, "-.inf", 0xff800000}, {Float, "Infinity", 0x7f800000}, {Float, "0x1f", 0x41f80000},
		{Float, "0x1p-149", 1}, {Float, "-0", 0x80000000}, {Half, "65504", 0x7bff},
		// Just above the midpoint of two halves: rounding to float first would land on it.
		{Half, "1.00048828125001", 0x3c01},
	} {
		g.Expect(c.scalar.Parse(c.text)).To(Equal(c.bits), c.text)
	}
	for text, scalar := range map[string]Scalar{
		"128": Char, "-1": UInt, "1.5": Int, "1e3": Int, "0x100": UChar, "65520": Half, "1e39": Float, "1,5": Float, "--1": Float, "": Int,
	} {
		_, err := scalar.Parse(text)
		g.Expect(err).To(HaveOccurred(), text)
	}
}

func TestEveryValueIsReadBackAsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scalar := rapid.SampledFrom(Scalars).Draw(t, "scalar")
		bits := rapid.Uint64().Draw(t, "bits") * 0x9E3779B97F4A7C15 & scalar.mask()
		back, err := scalar.Parse(scalar.Format(bits))
		if err != nil || back != bits && !(math.IsNaN(scalar.Float(bits)) && math.IsNaN(scalar.Float(back))) {
			t.Fatalf("%s %#x came back as %#x, %v", scalar.Name, bits, back, err)
		}
	})
}

func TestLayout(t *testing.T) {
	g := NewWithT(t)
	shorts, _ := ArrayOf(Short.Type(), 3)
	fields := []Field{{"tag", Char.Type()}, {"pos", Builtin("float3")}, {"w", shorts}}
	padded, _ := StructOf("p", fields, false)
	g.Expect([]int{padded.Size, padded.Align, padded.Slots[1].Offset, padded.Slots[4].Offset}).To(Equal([]int{48, 16, 16, 32}))
	packed, _ := StructOf("p", fields, true)
	g.Expect(packed.Size).To(Equal(23))
	g.Expect(Array{Type: padded}.Path(12)).To(Equal("[1].w[1]"))
	g.Expect(ArrayOf(Long.Type(), math.MaxInt)).Error().To(MatchError(ContainSubstring("limit")))
}

func TestTolerance(t *testing.T) {
	g := NewWithT(t)
	allows := func(tolerance Tolerance, got, want float64) bool {
		return tolerance.Allows(Float, Float.Round(got), Float.Round(want))
	}
	g.Expect(allows(Tolerance{}, math.Copysign(0, -1), 0)).To(BeTrue())
	g.Expect(allows(Tolerance{}, -math.NaN(), math.NaN())).To(BeTrue())
	g.Expect(allows(Tolerance{ULP: 2}, -0x1p-149, 0x1p-149)).To(BeTrue())
	g.Expect(allows(Tolerance{ULP: 1}, 1+0x1p-22, 1)).To(BeFalse())
	g.Expect(allows(Tolerance{ULP: 9, Rel: 1}, math.MaxFloat32, math.Inf(1))).To(BeFalse())
	g.Expect(allows(Tolerance{Abs: 1e9}, math.NaN(), 1)).To(BeFalse())
	g.Expect(allows(Tolerance{Rel: 0.1}, 109, 100)).To(BeTrue())
	g.Expect(allows(Tolerance{Rel: 0.1, Abs: 5}, 111, 100)).To(BeFalse())
	g.Expect(Tolerance{}.Allows(Long, 1<<60, 1<<60+1)).To(BeFalse())
	g.Expect(Tolerance{Abs: 2}.Allows(Char, 0xff, 1)).To(BeTrue())

	expect := Expectation{Array: Of[int32](1, 2, 3), Unchecked: []bool{false, true, false}}
	g.Expect(expect.Compare(Of[int32](1, 9, -4).Bytes).String()).To(Equal("1 of 3 wrong: [2] got -4, want 3"))
}

// A change to these numbers would change the inputs of every case that people have written.
func TestGeneratorsAreStable(t *testing.T) {
	g := NewWithT(t)
	ints, _ := New(Int.Type(), 4)
	g.Expect(ints.Randomize(1, "-5", "5")).To(Succeed())
	g.Expect(texts(ints)).To(HaveExactElements("1", "-5", "2", "-5"))
	floats, _ := New(Float.Type(), 2)
	g.Expect(floats.Randomize(1, "", "")).To(Succeed())
	g.Expect(texts(floats)).To(HaveExactElements("0.59826094", "0.089111775"))
	g.Expect(ints.Ramp("3", "-2")).To(Succeed())
	g.Expect(texts(ints)).To(HaveExactElements("3", "1", "-1", "-3"))
	g.Expect(ints.Ramp("2147483645", "1")).To(MatchError(ErrRange))
}

func TestRandomValuesKeepToTheirBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		array, _ := New(rapid.SampledFrom(Scalars).Draw(t, "scalar").Type(), 32)
		low := rapid.IntRange(0, 100).Draw(t, "low")
		high := rapid.IntRange(low, 127).Draw(t, "high")
		g := NewWithT(t)
		g.Expect(array.Randomize(rapid.Uint64().Draw(t, "seed"), fmt.Sprint(low), fmt.Sprint(high))).To(Succeed())
		for i := range array.Scalars() {
			scalar, bits := array.At(i)
			g.Expect(scalar.Float(bits)).To(And(BeNumerically(">=", low), BeNumerically("<=", high)))
		}
	})
}

func npy(descr, order, shape string, body Array) []byte {
	header := fmt.Sprintf("{'descr': %s, 'fortran_order': %s, 'shape': %s, }   \n", descr, order, shape)
	return append(binary.LittleEndian.AppendUint16([]byte(npyMagic+"\x01\x00"), uint16(len(header))), header+string(body.Bytes)...)
}

func TestReadFile(t *testing.T) {
	g := NewWithT(t)
	read := func(name string, content []byte, typeName string) ([]string, error) {
		path := filepath.Join(t.TempDir(), name)
		g.Expect(os.WriteFile(path, content, 0o644)).To(Succeed())
		array, err := ReadFile(path, Builtin(typeName))
		if err != nil {
			return nil, err
		}
		return texts(array), nil
	}
	six, eight := Of[float32](1, 2, 3, 4, 5, 6), Of[float32](1, 2, 3, 0, 4, 5, 6, 0)
	for _, typeName := range []string{"float", "float2", "float3"} {
		g.Expect(read("a.npy", npy("'<f4'", "False", "(2, 3)", six), typeName)).To(Equal(texts(six)))
	}
	g.Expect(read("a.npy", npy("'<f4'", "False", "(2, 4)", eight), "float3")).To(Equal(texts(six)))
	g.Expect(read("a.bin", eight.Bytes, "float3")).To(Equal(texts(six)))
	g.Expect(read("misnamed.bin", npy("'<f4'", "True", "(6,)", six), "float")).To(Equal(texts(six)))
	for cause, content := range map[string][]byte{
		"holds double values, not float": npy("'<f8'", "False", "(3,)", six),
		"little-endian":                  npy("'>f4'", "False", "(6,)", six),
		"Fortran order":                  npy("'<f4'", "True", "(2, 3)", six),
		"promises 28 bytes":              npy("'<f4'", "False", "(7,)", six),
		"structured array":               npy("[('x', '<f4')]", "False", "(6,)", six),
		"not a NumPy":                    six.Bytes,
	} {
		g.Expect(read("a.npy", content, "float")).Error().To(MatchError(ContainSubstring(cause)))
	}
	g.Expect(read("a.bin", []byte{1, 2, 3}, "int")).Error().To(MatchError(ContainSubstring("3 bytes")))
}

func FuzzNpy(f *testing.F) {
	f.Add(npy("'<f4'", "False", "(2, 3)", Of[float32](1, 2, 3, 4, 5, 6)))
	f.Fuzz(func(t *testing.T, content []byte) {
		if array, err := fromNpy(content, Builtin("float3")); err == nil && (array.Len() == 0 || len(array.Bytes)%16 != 0) {
			t.Fatalf("accepted %d bytes", len(array.Bytes))
		}
	})
}

func TestBoundsHoldAllThatIsAllowed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.SampledFrom(Scalars).Draw(t, "scalar")
		tolerance := Tolerance{rapid.Uint64Range(0, 9).Draw(t, "ulp"), rapid.Float64Range(0, 9).Draw(t, "abs"), rapid.Float64Range(0, 1).Draw(t, "rel")}
		want := rapid.Uint64().Draw(t, "want") * 0x9E3779B97F4A7C15 & s.mask()
		if math.IsNaN(s.Float(want)) {
			t.Skip()
		}
		low, high := tolerance.Bounds(s, want)
		for step := range uint64(3) {
			for _, got := range []uint64{low + step - 1, high + step - 1, want} {
				got &= s.mask()
				if tolerance.Allows(s, got, want) && (s.rank(got) < s.rank(low&s.mask()) || s.rank(got) > s.rank(high&s.mask())) {
					t.Fatalf("%s is allowed, outside %s to %s", s.Format(got), s.Format(low), s.Format(high))
				}
			}
		}
	})
}
