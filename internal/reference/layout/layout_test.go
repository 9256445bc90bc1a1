package layout

import (
	"bytes"
	"math/rand/v2"
	"testing"

	. "github.com/onsi/gomega"
)

func draw(random *rand.Rand) (a, b Place, r Region) {
	r = Region{1 + random.IntN(4), 1 + random.IntN(3), 1 + random.IntN(3)}
	a.RowPitch = (r[0] + random.IntN(6)) * random.IntN(2)
	row, _ := a.Pitches(r)
	a.SlicePitch = row * (r[1] + random.IntN(4)) * random.IntN(2)
	b = a
	for i := range 3 {
		a.Origin[i], b.Origin[i] = random.IntN(9-3*i), random.IntN(9-3*i)
	}
	return a, b, r
}

// marks sets the region's bytes one at a time, by the specification's formula.
func marks(p Place, r Region) []byte {
	row, slice := p.Pitches(r)
	memory := make([]byte, 1024)
	for i := range r.Bytes() {
		x, y, z := i%r[0], i/r[0]%r[1], i/r[0]/r[1]
		memory[(p.Origin[2]+z)*slice+(p.Origin[1]+y)*row+p.Origin[0]+x] = byte(i + 1)
	}
	return memory
}

func TestCopyMovesEachByteToItsPlace(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 1))
	for range 500 {
		from, to, r := draw(random)
		to.RowPitch, to.SlicePitch = 0, 0
		got := make([]byte, 1024)

		Copy(got, to, marks(from, r), from, r)

		g.Expect(bytes.Equal(got, marks(to, r))).To(BeTrue(), "%v to %v, %v", from, to, r)
		g.Expect(to.Start(r)).To(Equal(bytes.IndexByte(got, 1)))
		g.Expect(to.End(r)).To(Equal(len(bytes.TrimRight(got, "\x00"))))
		g.Expect(Gather(got, to, r)).To(Equal(marks(Place{}, r)[:r.Bytes()]))
	}
}

func TestOverlapIsExactAndApartIsSafe(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(2, 2))
	for range 3000 {
		a, b, r := draw(random)
		shared, other := false, marks(b, r)
		for i, mark := range marks(a, r) {
			shared = shared || mark != 0 && other[i] != 0
		}

		g.Expect(Overlap(a, b, r)).To(Equal(shared), "%v and %v, %v", a, b, r)
		g.Expect(Apart(a, b, r) && shared).To(BeFalse(), "%v and %v, %v", a, b, r)
	}
}

func TestInterleavedRegionsAreApart(t *testing.T) {
	g := NewWithT(t)
	at := func(x, row, slice int) Place { return Place{[3]int{x}, row, slice} }

	g.Expect(Apart(at(0, 16, 0), at(8, 16, 0), Region{4, 4, 1})).To(BeTrue(), "between rows")
	g.Expect(Apart(at(0, 4, 32), at(8, 4, 32), Region{4, 2, 2})).To(BeTrue(), "between slices")
	g.Expect(Apart(at(0, 4, 32), at(7, 4, 32), Region{4, 2, 2})).To(BeFalse(), "one byte shared")
}
