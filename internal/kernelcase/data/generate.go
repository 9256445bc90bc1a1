package data

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
)

// The generators take their numbers as text, because each scalar of a struct reads it as its own type.
// Explicit float64 conversions keep a host from fusing operations: every machine must generate the same bytes.

// Repeat fills the array with the pattern, over and over.
func (a Array) Repeat(pattern Array) {
	for done := copy(a.Bytes, pattern.Bytes); done < len(a.Bytes); {
		done += copy(a.Bytes[done:], a.Bytes[:done])
	}
}

// Ramp sets the ith scalar to from + i*step.
func (a Array) Ramp(from, step string) error {
	scalar, uniform := a.Type.Uniform()
	if !uniform {
		return fmt.Errorf("a range needs one kind of number, and %s mixes several", a.Type)
	}
	if scalar.Class == Floating {
		return a.floatRamp(scalar, from, step)
	}
	first, err := scalar.Parse(from)
	if err != nil {
		return err
	}
	stride, err := Long.Parse(step)
	if err != nil {
		return err
	}
	length, room := stride, scalar.mask()-scalar.rank(first)
	if int64(stride) < 0 {
		length, room = -stride, scalar.rank(first)
	}
	if over, span := bits.Mul64(length, uint64(a.Scalars()-1)); over != 0 || span > room {
		return fmt.Errorf("the end of the range %w in %s", ErrRange, scalar.Name)
	}
	for i := range a.Scalars() {
		a.Set(i, first+uint64(i)*stride)
	}
	return nil
}

func (a Array) floatRamp(scalar Scalar, from, step string) error {
	first, stride, err := parsePair(Double, from, step)
	if err != nil {
		return err
	}
	for i := range a.Scalars() {
		a.Set(i, scalar.Round(Double.Float(first)+float64(float64(i)*Double.Float(stride))))
	}
	return nil
}

func parsePair(scalar Scalar, first, second string) (a, b uint64, err error) {
	if a, err = scalar.Parse(first); err == nil {
		b, err = scalar.Parse(second)
	}
	return a, b, err
}

// Randomize draws every scalar evenly from low to high, both included.
// Empty bounds mean an integer type's own, and 0 and 1 for a floating type.
func (a Array) Randomize(seed uint64, low, high string) error {
	draws := make([]func(uint64) uint64, len(a.Type.Slots))
	for i, slot := range a.Type.Slots {
		var err error
		if draws[i], err = slot.Scalar.drawer(low, high); err != nil {
			return err
		}
	}
	source := rand.NewPCG(seed, 0)
	for i := range a.Scalars() {
		a.Set(i, draws[i%len(draws)](source.Uint64()))
	}
	return nil
}

// drawer returns a function that maps 64 random bits into the bounds.
func (s Scalar) drawer(low, high string) (func(uint64) uint64, error) {
	least, most := s.Limits()
	if s.Class == Floating {
		most = s.Round(1)
	}
	if low == "" {
		low = s.Format(least)
	}
	if high == "" {
		high = s.Format(most)
	}
	from, to, err := parsePair(s, low, high)
	switch {
	case err != nil:
		return nil, err
	case s.rank(from) > s.rank(to):
		return nil, fmt.Errorf("min %s is above max %s", low, high)
	case s.Class == Floating:
		x, y := s.Float(from), s.Float(to)
		if math.IsNaN(y-x) || math.IsInf(y-x, 0) {
			return nil, fmt.Errorf("%s to %s is not a finite span", low, high)
		}
		return func(r uint64) uint64 { return s.Round(min(y, x+float64(float64(r>>11)*0x1p-53*(y-x)))) }, nil
	}
	span := s.Distance(from, to)
	return func(r uint64) uint64 {
		if span < math.MaxUint64 {
			r, _ = bits.Mul64(r, span+1)
		}
		return from + r
	}, nil
}

// Limits returns the least and the greatest value of an integer type.
func (s Scalar) Limits() (least, most uint64) {
	if s.Class == Signed {
		return s.signBit(), s.signBit() - 1
	}
	return 0, s.mask()
}
