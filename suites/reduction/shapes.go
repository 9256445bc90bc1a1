package reduction

import (
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
)

// shape is a kernel of fold.cl, and how it shares the input out among groups.
type shape struct {
	id, does string
	locals   []int
	// share returns the number of groups, and how many neighbouring values a group takes before the next has its turn.
	share func(n, local int) (groups, block int)
}

const gridGroups = 3

func oneGroup(n, _ int) (groups, block int)         { return 1, n }
func valuePerItem(n, local int) (groups, block int) { return Tiles(n, local), local }
func overGrid(_, local int) (groups, block int)     { return gridGroups, local }

var (
	stridedThenTree = shape{"strided-then-tree", "folds strided shares, then joins them in a tree", powersOfTwo, oneGroup}
	sequentialTree  = shape{"sequential-tree", "folds the upper half of local memory into the lower, again and again", powersOfTwo,
		func(n, local int) (int, int) { return Tiles(n, 2*local), 2 * local }}
	gridStride = shape{"grid-stride", "strides over the whole grid, then folds a group of any size", anySizes, overGrid}

	shapes = []shape{
		stridedThenTree, sequentialTree, gridStride,
		{"butterfly", "swaps partial folds between partners until every item has the whole", powersOfTwo, valuePerItem},
		{"interleaved-tree", "joins neighbours at growing distances", powersOfTwo, valuePerItem},
		{"unrolled-tree", "runs a tree whose levels and barriers are written out", powersOfTwo, overGrid},
		{"chunks-then-serial", "folds a chunk in each item, and the chunks in the last item", anySizes,
			func(n, local int) (int, int) { return gridGroups, Tiles(n, gridGroups*local) * local }},
		{"vector-loads", "loads four values at a time, and joins them in a helper with barriers", powersOfTwo,
			func(_, local int) (int, int) { return gridGroups, 4 * local }},
	}
)

// shares returns the values that each group takes.
func (s shape) shares(values []scalar.Value, local int) [][]scalar.Value {
	groups, block := s.share(len(values), local)
	shares := make([][]scalar.Value, groups)
	for i, value := range values {
		group := i / block % groups
		shares[group] = append(shares[group], value)
	}
	return shares
}
