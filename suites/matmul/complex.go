package matmul

import (
	"math/cmplx"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var _ = Describe("complex", rule.C("synchronization-functions"), func() {
	It("multiplies complex matrices with fma, and keeps a scale for each element across the barriers", ID("scaled-product"), func() {
		for turn, of := range ByTier(fitted(floats), fitted(floats, doubles)) {
			of.eachSize(of.sizes(turn), "", func(s size) {
				a, b, scales := gaussians(s.m*s.k), gaussians(s.k*s.n), gaussians(s.m*s.n)
				want := Generate(s.m*s.n, func(at int) (sum complex128) {
					for i := range s.k {
						sum += a[at/s.n*s.k+i] * b[i*s.n+at%s.n]
					}
					return sum * cmplx.Conj(scales[at]) * scales[at]
				})
				c := of.In(parts(scales))

				of.Program("matmul/complex.cl", Define("TILE", of.tile)).Kernel("scaled_product").Run(Covering(Dims{of.tile, of.tile}, s.n, s.m),
					c, of.In(parts(a)), of.In(parts(b)), Value(int32(s.m)), Value(int32(s.n)), Value(int32(s.k)))

				Expect(c).To(of.Hold(parts(want)))
			})
		}
	})
})

// gaussians draws numbers whose parts are whole and at most 7, so that no step of a product with k up to 400 leaves
// the whole numbers that a float holds: 2*7*7*k times (2*7)^2 is below 2^24.
func gaussians(n int) []complex128 {
	values := scalar.Double.Wholes(2*n, 7)
	return Generate(n, func(i int) complex128 { return complex(values[2*i].Real(), values[2*i+1].Real()) })
}

func parts(numbers []complex128) (values []scalar.Value) {
	for _, number := range numbers {
		values = append(values, scalar.OfReal(real(number)), scalar.OfReal(imag(number)))
	}
	return values
}
