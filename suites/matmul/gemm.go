package matmul

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

var (
	prefetched = method{"prefetched", "fetches the next tile while it works on one of two buffers", itemPerElement}
	vectorised = method{"vectorised", "computes four columns an item in vectors, and the edges in scalars",
		func(p problem) Dims { return Dims{Tiles(p.n, 4), p.m} }}
	transposed = method{"transposed", "turns either input on its way into local memory", itemPerElement}
	batched    = method{"batched", "multiplies a batch of matrices in a three-dimensional range",
		func(p problem) Dims { return Dims{p.n, p.m, p.batches} }}

	plainMethods = []method{
		{"naive", "computes one dot product an item", itemPerElement},
		prefetched, vectorised,
		{"local-tiled", "stages tiles of both inputs in local memory", itemPerElement},
		{"register-blocked", "keeps a block of the result in a private array across barriers",
			func(p problem) Dims { return Dims{Tiles(p.n, 3), Tiles(p.m, 2*p.tile) * p.tile} }},
		{"split-k", "shares each dot product among items, and joins the shares in a tree",
			func(p problem) Dims { return Dims{p.n * p.tile, p.m} }},
	}
)

// One container keeps these specs together, so that they share their programs.
var _ = Describe("gemm", rule.C("synchronization-functions"), Heavy, func() {
	for turn, m := range plainMethods {
		It(m.does, ID(m.id), func() {
			for i, b := range m.builds() {
				b.eachSize(b.sizes(turn+i), "", func(s size) {
					p := b.exact(s, form{})

					Expect(p.solve(m)).To(p.Hold(p.want()))
				})
			}
		})
	}

	It(transposed.does, ID(transposed.id), func() {
		for _, b := range transposed.builds() {
			for turn, turned := range []struct {
				name string
				a, b int32
			}{{"a", 1, 0}, {"b", 0, 1}, {"both", 1, 1}} {
				b.eachSize(b.sizes(turn)[ByTier(4, 0):], "/turned="+turned.name, func(s size) {
					p := b.exact(s, form{aTurned: turned.a == 1, bTurned: turned.b == 1})

					Expect(p.solve(transposed, Value(turned.a), Value(turned.b))).To(p.Hold(p.want()))
				})
			}
		}
	})

	It(batched.does, ID(batched.id), func() {
		for turn, b := range batched.builds() {
			b.eachSize(b.sizes(turn), "", func(s size) {
				p := b.exact(s, form{moreBatches: 2})

				Expect(p.solve(batched)).To(p.Hold(p.want()))
			})
		}
	})

	It("stays within the rounding error of a dot product", ID("rounded"), rule.C("relative-error-as-ulps"), func() {
		for _, m := range ByTier([]method{prefetched, vectorised}, plainMethods) {
			for _, b := range fitted(halves, floats, doubles) {
				b.eachSize([]size{{9, 7, 1}, {5, 13, 3}, {3, 5, 97}}, "/"+m.id, func(s size) {
					p := b.problem(s, form{}, b.Reals)

					Expect(p.solve(m)).To(p.HoldBetween(p.bounds()))
				})
			}
		}
	})
})
