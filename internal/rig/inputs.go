package rig

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/clconform/clconform/internal/rig/pairwise"
)

// Number is a Go type that OpenCL C also has.
type Number interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~int64 | ~uint64 | ~float32 | ~float64
}

// Rand returns the random numbers of the subcase or spec. They depend on the run's seed, the spec and the key alone.
// They choose data, never keys, sizes or which kernels share a program.
func Rand() *rand.Rand {
	s := current()
	if s.random == nil {
		s.random = rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "%d %s %s", settings.Seed, running.id, s.ending.Subcase))))
	}
	return s.random
}

// Generate returns n values, each computed from its index.
func Generate[T any](n int, value func(i int) T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = value(i)
	}
	return values
}

// Ints returns n seeded whole numbers from low to high, both included.
func Ints[T Number](n int, low, high int64) []T {
	random := Rand()
	return Generate(n, func(int) T { return T(low + random.Int64N(high-low+1)) })
}

// Noise returns n seeded bytes. None is zero, so that none looks like memory that nobody wrote.
func Noise(n int) []byte {
	random, word := Rand(), uint64(0)
	return Generate(n, func(i int) byte {
		if word >>= 8; i%8 == 0 {
			word = random.Uint64()
		}
		return max(byte(word), 1)
	})
}

// Sizes returns, in order, the sizes up to limit at which drivers go wrong: 1, primes, and the neighbours of every
// power of two and of the limit.
func Sizes(limit int) []int {
	sizes := []int{13, 97, 251, 1009, 10007, 100003, limit - 1, limit}
	for power := 2; power <= limit; power *= 2 {
		sizes = append(sizes, power-1, power, power+1)
	}
	slices.Sort(sizes)
	return slices.DeleteFunc(slices.Compact(sizes), func(size int) bool { return size < 1 || size > limit })
}

// Combinations returns indices into axes of those sizes: every pair of values in the quick tier, and every
// combination in the full one. The smallest come first.
func Combinations(sizes ...int) [][]int {
	if Full() {
		return pairwise.All(sizes...)
	}
	return pairwise.Cover(sizes...)
}
