package scalar

import (
	"math/rand/v2"
	"strings"

	"github.com/clconform/clconform/internal/rig"
)

// Op is an associative and commutative operator, named as in OpenCL C's collective functions.
type Op string

// The operators. And, Or and Xor take integers only.
const (
	Add Op = "add"
	Mul Op = "mul"
	Min Op = "min"
	Max Op = "max"
	And Op = "and"
	Or  Op = "or"
	Xor Op = "xor"
)

// Option is the build option that gives the prelude's COMBINE and IDENTITY this meaning: Add, Mul, Min or Max.
func (o Op) Option() string { return "-DOP_" + strings.ToUpper(string(o)) }

// Identity returns the value that the operator leaves others unchanged by.
func (o Op) Identity(t *Type) Value {
	switch o {
	case Mul:
		return t.Of(1)
	case Min:
		return t.Highest()
	case Max:
		return t.Lowest()
	case And:
		return t.Of(-1)
	}
	return t.Of(0)
}

// Apply combines two values. Integers wrap; floating point is not rounded to the type, so it must be exact.
func (o Op) Apply(t *Type, a, b Value) Value {
	switch {
	case o == Add && t.Floating():
		return OfReal(a.Real() + b.Real())
	case o == Mul && t.Floating():
		return OfReal(a.Real() * b.Real())
	case o == Add:
		return t.Of(int64(a + b))
	case o == Mul:
		return t.Of(int64(a * b))
	case o == And:
		return a & b
	case o == Or:
		return a | b
	case o == Xor:
		return a ^ b
	case t.Less(a, b) == (o == Min):
		return a
	}
	return b
}

// Fold combines all the values.
func (o Op) Fold(t *Type, values []Value) Value { return o.Scan(t, values)[len(values)] }

// Scan returns the fold of every prefix, the empty one first. Less its last value it is the exclusive scan,
// and less its first the inclusive one.
func (o Op) Scan(t *Type, values []Value) []Value {
	prefixes := append(make([]Value, 0, len(values)+1), o.Identity(t))
	for i, value := range values {
		prefixes = append(prefixes, o.Apply(t, prefixes[i], value))
	}
	return prefixes
}

// Inputs returns n seeded values of which any subset, combined in any order, is exact and does not overflow a signed type.
func (o Op) Inputs(t *Type, n int) []Value { return o.inputs(rig.Rand(), t, n) }

func (o Op) inputs(random *rand.Rand, t *Type, n int) []Value {
	values := t.anyValues(random, n)
	switch {
	case o == Add && !t.Unsigned:
		return addends(random, t, n)
	case o == Mul && !t.Unsigned:
		return factors(random, t, n)
	case o == Mul:
		// Odd factors never wrap to zero, which would hide a lost one.
		return convert(values, func(v Value) Value { return v | 1 })
	case o == And, o == Or:
		// One bit each, so that the result is not soon all zeros or all ones.
		return convert(values, func(v Value) Value { return o.Identity(t) ^ t.Of(1<<(v%Value(8*t.Bytes))) })
	}
	return values
}

// addends have magnitudes that sum to no more than the type holds. They are zero only where it holds less than n.
func addends(random *rand.Rand, t *Type, n int) []Value {
	values := make([]Value, n)
	for _, at := range random.Perm(n)[:min(int64(n), t.Exact())] {
		values[at] = t.Of(nonZero(random, max(1, t.Exact()/int64(n))))
	}
	return values
}

// factors are 1 and -1, with as many threes as the product has room for.
func factors(random *rand.Rand, t *Type, n int) []Value {
	values, room := make([]Value, n), t.Exact()
	for _, at := range random.Perm(n) {
		factor := nonZero(random, 1)
		if room /= 3; room > 0 {
			factor *= 3
		}
		values[at] = t.Of(factor)
	}
	return values
}

func (t *Type) anyValues(random *rand.Rand, n int) []Value {
	return rig.Generate(n, func(int) Value {
		if t.Floating() {
			return t.Of(nonZero(random, t.Exact()))
		}
		return t.Of(int64(random.Uint64()))
	})
}

func nonZero(random *rand.Rand, limit int64) int64 {
	return (1 + random.Int64N(limit)) * (2*random.Int64N(2) - 1)
}

// Sub returns a minus b, on the terms of Apply.
func (t *Type) Sub(a, b Value) Value { return Add.Apply(t, a, Mul.Apply(t, b, t.Of(-1))) }
