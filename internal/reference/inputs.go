package reference

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Corners returns the few values of a type that every operand of every operation should take.
func (t Type) Corners() []uint64 {
	if t.IsFloat() {
		return t.BothSigns(0, t.MinNormal()*t.Epsilon(), 1, t.Largest(), math.Inf(1), math.NaN())[:11]
	}
	top := t.TopBit()
	return []uint64{0, 1, 2, top - 1, top, top + 1, 1 << (t.Bits() / 2), t.Wrap(^uint64(1)), t.Wrap(^uint64(0))}
}

// Edges returns the Corners and other values at which behaviour changes: few enough to take every pair.
func (t Type) Edges() []uint64 {
	if t.IsFloat() {
		epsilon := t.Epsilon()
		return append(t.Corners(), t.BothSigns(
			t.MinNormal()*(1-epsilon), t.MinNormal(), 0.5-epsilon/4, 0.5, 1-epsilon/2, 1+epsilon, 1.5, 2, 2.5, 3,
			1/epsilon-0.5, 1/epsilon+1, 2/epsilon,
		)...)
	}
	bits := uint64(t.Bits())
	edges := append(t.Corners(), 3, bits-1, bits, bits+1, t.Wrap(-bits), 1<<(bits/2)-1, 1<<(bits/2-1), t.TopBit()/2,
		t.Wrap(0x5555555555555555), t.Wrap(0xAAAAAAAAAAAAAAAA))
	if bits == 32 {
		edges = append(edges, 1<<23-1, 1<<24-1, 1<<32-1<<23) // the ends of the 24-bit functions' ranges
	}
	return edges
}

// BothSigns returns the floating-point numbers nearest to those, each followed by its negation.
func (t Type) BothSigns(values ...float64) []uint64 {
	bits := make([]uint64, 0, 2*len(values))
	for _, value := range values {
		bits = append(bits, t.Nearest(value), t.Nearest(-value))
	}
	return bits
}

// Around returns the floating-point numbers nearest to those, their negations, and the neighbours of all.
func (t Type) Around(values ...float64) []uint64 {
	var bits []uint64
	for _, centre := range t.BothSigns(values...) {
		bits = append(bits, t.Quiet(t.Wrap(centre-1)), centre, t.Quiet(t.Wrap(centre+1)))
	}
	return bits
}

// Quiet turns a signalling NaN, which no device need support, into a quiet one.
func (t Type) Quiet(bits uint64) uint64 {
	if t.IsFloat() && math.IsNaN(t.Value(bits)) {
		return bits | 1<<(t.Precision()-2)
	}
	return bits
}

// Random returns a seeded value. Integers come in every length. Floating-point numbers come in every size, but more
// often near 1. Both often end in a run of equal bits, which makes carries, ties and exact results.
func (t Type) Random(random *rand.Rand) uint64 {
	bits, choice := t.Wrap(random.Uint64()), random.Uint64()
	length := t.Bits()
	if t.IsFloat() {
		length = t.Precision()
	}
	tail := uint64(1)<<(choice>>32%uint64(length)) - 1
	switch choice & 7 {
	case 0:
		bits &^= tail
	case 1:
		bits |= tail
	}
	switch {
	case t.IsFloat() && choice&24 != 0:
		fraction := bits & (1<<(length-1) - 1)
		exponent := uint64(t.MaxExp()) - 10 + choice>>8&0xFFFF%20
		bits = bits&t.TopBit() | exponent<<(length-1) | fraction
	case !t.IsFloat() && choice&8 != 0:
		bits >>= choice >> 8 & 0xFFFF % uint64(length)
		if choice&16 != 0 {
			bits = t.Wrap(^bits)
		}
	}
	return t.Quiet(bits)
}

// Cross returns every combination of one value from each column.
func Cross(columns ...[]uint64) []Args {
	rows := []Args{{}}
	for operand, column := range columns {
		longer := make([]Args, 0, len(rows)*len(column))
		for _, value := range column {
			for _, row := range rows {
				row[operand] = value
				longer = append(longer, row)
			}
		}
		rows = longer
	}
	return rows
}

// Sample returns the usual Inputs for operands of those types: every combination of their edges, then seeded values.
func Sample(types ...Type) func(*rand.Rand, int) []Args {
	return func(random *rand.Rand, n int) []Args {
		columns := make([][]uint64, len(types))
		for operand, t := range types {
			if columns[operand] = t.Corners(); len(types) < 3 {
				columns[operand] = t.Edges()
			}
		}
		rows := slices.Grow(Cross(columns...), n)
		for range n {
			var row Args
			for operand, t := range types {
				row[operand] = t.Random(random)
			}
			rows = append(rows, row)
		}
		return rows
	}
}

// Every returns each value of a type of at most 16 bits, as the only operand.
func (t Type) Every() []Args {
	rows := make([]Args, 1<<t.Bits())
	for bits := range rows {
		rows[bits][0] = t.Quiet(uint64(bits))
	}
	return rows
}
