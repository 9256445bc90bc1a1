package data

import (
	"fmt"
	"math"
	"strings"
)

// Tolerance is how far a result may lie from what is expected. Meeting one bound is enough; the zero value is exact.
// Any NaN equals any other, and the two zeros are equal.
type Tolerance struct {
	ULP      uint64
	Abs, Rel float64
}

// Allows reports whether got is close enough to want. For integers only Abs counts.
func (t Tolerance) Allows(s Scalar, got, want uint64) bool {
	if got == want {
		return true
	}
	if s.Class != Floating {
		return float64(s.Distance(got, want)) <= t.Abs
	}
	x, y := s.Float(got), s.Float(want)
	if math.IsNaN(x-y) || math.IsInf(x, 0) || math.IsInf(y, 0) {
		return math.IsNaN(x) && math.IsNaN(y)
	}
	return s.Distance(got, want) <= t.ULP || math.Abs(x-y) <= max(t.Abs, t.Rel*math.Abs(y))
}

// Bounds returns values between which lies all that Allows, and hardly more. Want must not be a NaN.
func (t Tolerance) Bounds(s Scalar, want uint64) (low, high uint64) {
	y := s.Float(want)
	if s.Class != Floating {
		steps := uint64(min(t.Abs, 1<<63))
		return want - min(steps, s.rank(want)), want + min(steps, s.mask()-s.rank(want))
	}
	if math.IsInf(y, 0) {
		return want, want
	}
	bound := func(sign float64) uint64 {
		steps, infinity := t.ULP, s.Round(sign*math.Inf(1))
		if reach := max(t.Abs, t.Rel*math.Abs(y)); reach > 0 {
			steps = max(steps, s.Distance(want, s.Round(y+sign*reach*(1+0x1p-50)))+1) // Allows rounds its difference
		}
		rank := s.rank(want) + uint64(int64(sign))*min(steps, s.Distance(want, infinity))
		if rank < s.signBit() {
			return (s.signBit() - rank) | s.signBit()
		}
		return rank ^ s.signBit()
	}
	return bound(-1), bound(1)
}

// Expectation is what an array must hold.
type Expectation struct {
	Array
	// Unchecked marks the scalars that may hold anything. Nil means none.
	Unchecked []bool
	Tolerance Tolerance
}

// Checks reports whether the ith scalar is compared.
func (e Expectation) Checks(i int) bool { return e.Unchecked == nil || !e.Unchecked[i] }

// Uncheck lets the ith scalar hold anything.
func (e *Expectation) Uncheck(i int) {
	if e.Unchecked == nil {
		e.Unchecked = make([]bool, e.Scalars())
	}
	e.Unchecked[i] = true
}

// Checked returns the canonical form of got, with what is expected in the places that are not checked.
func (e Expectation) Checked(got Array) Array {
	got = got.Canonical()
	for i, unchecked := range e.Unchecked {
		if _, want := e.At(i); unchecked {
			got.Set(i, want)
		}
	}
	return got
}

// Compare reads memory, which is as long as the expectation, and returns how it differs.
func (e Expectation) Compare(memory []byte) Difference {
	got := Array{e.Type, memory}
	return Differ(got, e.Array, func(i int, s Scalar, x, y uint64) bool { return !e.Checks(i) || e.Tolerance.Allows(s, x, y) })
}

// Difference is how two arrays differ. The zero value means that they do not.
type Difference struct {
	Wrong, Of int
	// First describes the first few wrong scalars.
	First []string
}

const shownDifferences = 4

// Differ collects the scalars of two arrays, of one type and length, whose bits differ and that allowed rejects.
func Differ(got, want Array, allowed func(i int, s Scalar, got, want uint64) bool) (d Difference) {
	for i := range want.Scalars() {
		scalar, x := got.At(i)
		if _, y := want.At(i); x != y && !allowed(i, scalar, x, y) {
			if d.Wrong, d.Of = d.Wrong+1, want.Scalars(); d.Wrong <= shownDifferences {
				d.First = append(d.First, fmt.Sprintf("%s got %s, want %s", want.Path(i), got.Text(i), want.Text(i)))
			}
		}
	}
	return d
}

func (d Difference) String() string {
	return fmt.Sprintf("%d of %d wrong: %s", d.Wrong, d.Of, strings.Join(d.First, "; "))
}
