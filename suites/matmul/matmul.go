// Package matmul checks matrix multiplication, written in the ways that BLAS libraries write it.
//
// Most specs use whole numbers so small that every product and sum is exact in the element type, and allow no error.
// The spec gemm/rounded uses the whole significand, and allows the error that scalar.Enclose derives for a dot
// product. Matrices lie at an offset in their buffers with other data between their rows, and all of C's buffer is
// compared.
package matmul

import (
	"slices"
	"strings"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/pairwise"
	"github.com/clconform/clconform/internal/rig/scalar"
)

// build is an element type, with the side of the tiles and groups that its kernels get.
type build struct {
	*scalar.Type
	tile int
	// alone gives each kernel a program of its own.
	alone bool
}

var (
	floats  = build{Type: scalar.Float, tile: 16}
	doubles = build{Type: scalar.Double, tile: 8, alone: true}
	halves  = build{Type: scalar.Half, tile: 4, alone: true}

	quickBuilds = []build{{Type: scalar.Int, tile: 3}, floats}
	moreBuilds  = []build{{Type: scalar.Long, tile: 2}, {Type: scalar.Short, tile: 7}}
)

// builds returns those that a method runs with.
func (m method) builds() []build {
	switch {
	case Full():
		return fitted(slices.Concat(quickBuilds, []build{doubles, halves}, moreBuilds)...)
	case m.id == prefetched.id || m.id == vectorised.id:
		return fitted(slices.Concat(quickBuilds, []build{doubles, halves})...)
	}
	return fitted(quickBuilds...)
}

// fitted shrinks the tiles that are too large for the device's groups.
func fitted(builds ...build) []build {
	builds = slices.Clone(builds)
	for i, b := range builds {
		builds[i].tile = slices.Min(Dims{b.tile, b.tile}.Fitted())
	}
	return builds
}

// method is a kernel of gemm.cl.
type method struct {
	id, does string
	// items returns the extent of the launch, before it is rounded up to whole groups.
	items func(p problem) Dims
}

func itemPerElement(p problem) Dims { return Dims{p.n, p.m} }

func (b build) kernel(m method) *Kernel {
	name, options := strings.ReplaceAll(m.id, "-", "_"), []string{Define("TILE", b.tile)}
	if b.alone {
		options = append(options, scalar.Alone(name))
	}
	return b.Kernel("matmul/gemm.cl", name, options...)
}

// size is that of a product: A is m by k, and B is k by n.
type size struct{ m, n, k int }

func (s size) String() string { return Dims{s.m, s.n, s.k}.String() }

// sizes puts each extent below, at and past the tile. The quick tier takes one in four of the pairs, by turn.
func (b build) sizes(turn int) []size {
	extents := slices.Compact([]int{1, b.tile - 1, b.tile, b.tile + 1, 3*b.tile + 2})
	chosen := []size{{1, 1, 1}}
	for i, pick := range pairwise.Cover(len(extents), len(extents), len(extents))[1:] {
		if Full() || (i+turn)%4 == 0 {
			chosen = append(chosen, size{extents[pick[0]], extents[pick[1]], extents[pick[2]]})
		}
	}
	return append(chosen, size{2, 3, 257}, size{67, 61, 31})
}

// eachSize runs body as a subcase for each size.
func (b build) eachSize(sizes []size, suffix string, body func(size)) {
	for _, s := range sizes {
		Subcase(Key("%v/%v/tile=%d%s", b, s, b.tile, suffix), func() {
			if b.tile*b.tile*b.tile*Tiles(s.m, b.tile)*Tiles(s.n, b.tile)*Tiles(s.k, b.tile) > 1<<13 {
				SkipIfSlow()
			}
			body(s)
		})
	}
}
