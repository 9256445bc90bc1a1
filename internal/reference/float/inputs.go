package float

import (
	"math"
	"math/rand/v2"

	ref "github.com/clconform/clconform/internal/reference"
)

// draw returns seeded operands, which are then rounded to their types.
type draw func(t ref.Type, random *rand.Rand) (x, y, z float64)

func uniform(random *rand.Rand, low, high float64) float64 {
	return low + float64((high-low)*random.Float64())
}

func between(low, high float64) draw {
	return func(_ ref.Type, random *rand.Rand) (x, y, z float64) {
		return uniform(random, low, high), uniform(random, low, high), uniform(random, low, high)
	}
}

// exponents draws the arguments for which base^x runs from below the smallest number to above the largest.
func exponents(base float64) draw {
	return func(t ref.Type, random *rand.Rand) (x, y, z float64) {
		return uniform(random, float64(t.MinExp()-t.Precision()-1), float64(t.MaxExp()+2)) / math.Log2(base), 0, 0
	}
}

// powers draws bases, many of them near 1, with exponents that spread the result over the whole range.
// An error in the logarithm grows with the exponent.
func powers(t ref.Type, random *rand.Rand) (x, y, z float64) {
	x = uniform(random, 0, 16)
	if random.IntN(2) == 0 {
		x = nearOne(t, random)
	}
	twos, _, _ := exponents(2)(t, random)
	if y = twos / math.Log2(x); random.IntN(4) == 0 {
		x, y = -x, math.Round(y)
	}
	if !(math.Abs(y) < math.MaxInt32) {
		y = 3
	}
	return x, y, 0
}

// scalings draws any number, with a small or large integer.
func scalings(t ref.Type, random *rand.Rand) (x, y, z float64) {
	reach := [...]int{8, t.Precision(), 2 * t.MaxExp()}[random.IntN(3)]
	return t.Value(t.Random(random)), float64(random.IntN(2*reach+1) - reach), 0
}

// cancelling draws a product and an addend that nearly cancels it, or that only breaks a tie.
func cancelling(t ref.Type, random *rand.Rand) (x, y, z float64) {
	if random.IntN(2) == 0 {
		x, y = t.Value(t.Random(random)), t.Value(t.Random(random))
		return x, y, -x * y
	}
	// The product of two odd numbers of these lengths is often half way between two results.
	odd := func(bits int) float64 { return float64(1<<(bits-1) | random.Int64N(1<<(bits-1)) | 1) }
	half := t.Precision()/2 + 1
	return odd(half), odd(t.Precision() + 1 - half), math.Ldexp(uniform(random, -1, 1), -random.IntN(3*t.Precision()))
}

// multiples draws an x at or half way between multiples of y.
func multiples(t ref.Type, random *rand.Rand) (x, y, z float64) {
	y = t.Value(t.Random(random))
	return y * float64(random.IntN(1200)-600) / 2, y, 0
}

func nearOne(t ref.Type, random *rand.Rand) float64 {
	return 1 + math.Ldexp(uniform(random, -1, 1), -random.IntN(t.Precision()))
}

// landmarks returns the arguments at which functions of one argument overflow, vanish or change their method.
func landmarks(t ref.Type) []uint64 {
	points := []float64{
		0.25, 0.75, 1, 3.5, 4, 7, 10, 27, 100, 1000, 65536, math.Ln2 / 2, math.Ln2, math.Sqrt2 / 2, math.Sqrt2, math.E,
		math.Sqrt(t.Epsilon()), t.Epsilon(), 1 / t.Epsilon(), math.Sqrt(t.Largest()), math.Sqrt(t.MinNormal()),
		0x1p31, 0x1p63,
		// Where tgamma overflows, and beside its last pole that gives normal floats.
		35.04, 171.62, 34.99635,
		// The float and the double that lie nearest to a multiple of pi/2.
		0x1p72 * 16367173, 0x1p797 * 6381956970095103,
	}
	for _, eighths := range []float64{1, 2, 3, 4, 6, 8, 58, 452, 20000, 1 << 21} {
		points = append(points, eighths*math.Pi/4)
	}
	for _, twos := range []int{t.MaxExp() + 1, t.MaxExp() + 2, t.MinExp(), t.MinExp() - t.Precision()} {
		points = append(points, float64(twos), float64(twos)*math.Ln2, float64(twos)*math.Ln2/math.Ln10)
	}
	return t.Around(points...)
}

func intEdges(t ref.Type) []uint64 {
	edges := []uint64{0, ref.Int.Min()}
	for _, n := range []int{1, 2, 3, 4, t.Precision(), t.MaxExp(), t.MaxExp() + 1, 2*t.MaxExp() + t.Precision(), 1<<24 + 1, math.MaxInt32} {
		edges = append(edges, ref.Int.Nearest(float64(n)), ref.Int.Nearest(float64(-n)))
	}
	return edges
}

// intoSubnormals returns scalings that lose a few bits, where rounding twice shows.
func intoSubnormals(t ref.Type) (rows []ref.Args) {
	for i := range 128 {
		rows = append(rows, ref.Args{t.Nearest(0.5 + float64(i)/257), ref.Int.Nearest(float64(t.MinExp() - 5))})
	}
	return rows
}

// inputs returns the edge cases, then seeded values of every size, and last those of the function's own draw.
func (f Format) inputs(in []ref.Type, own draw, random *rand.Rand, n int) []ref.Args {
	t := f.Type
	var rows []ref.Args
	add := func(count int, from draw) {
		for range count {
			x, y, z := from(t, random)
			var row ref.Args
			for i, operand := range in {
				row[i] = operand.Quiet(operand.Nearest([...]float64{x, y, z}[i]))
			}
			rows = append(rows, row)
		}
	}
	if in[len(in)-1] == ref.Int {
		rows = append(ref.Cross(t.Edges(), intEdges(t)), intoSubnormals(t)...)
		add(n/2, scalings)
	} else {
		rows = ref.Sample(in...)(random, n/2)
	}
	if len(in) == 1 {
		rows = append(rows, ref.Cross(landmarks(t))...)
		add(n/8, func(t ref.Type, random *rand.Rand) (x, y, z float64) {
			return math.Copysign(nearOne(t, random), uniform(random, -1, 2)), 0, 0
		})
	}
	if own == nil {
		own = between(-8, 8)
	}
	add(n/2, own)
	return rows
}
