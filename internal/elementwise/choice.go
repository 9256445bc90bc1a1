package elementwise

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
	. "github.com/clconform/clconform/internal/rig"
)

func hash(text string) uint64 {
	sum := fnv.New64a()
	sum.Write([]byte(text))
	return sum.Sum64()
}

// turn gives an operation its place in a rotation: consecutive types of one operation get consecutive places.
// It depends on nothing but the operation, so that keys are the same for every seed and device.
func turn(op ref.Op) int { return int(hash(op.Name)>>8%5040) + int(op.In[0]) }

// rotate picks n of the widths, continuing where the type before left off.
func rotate(op ref.Op, widths []int, n int) []int {
	picked := make([]int, min(n, len(widths)))
	for i := range picked {
		picked[i] = widths[(turn(op)*n+i)%len(widths)]
	}
	return picked
}

// narrowed returns the operations, each at the widths that pick returns for the quick tier.
func narrowed(ops []ref.Op, pick func(op ref.Op, widths []int) []int) []ref.Op {
	if Full() {
		return ops
	}
	for i, op := range ops {
		ops[i].Widths = pick(op, op.AllWidths())
	}
	return ops
}

// AtEveryWidth takes each operation at all its widths. The quick tier of a device that works lane by lane takes
// the least, and one of the next three.
func AtEveryWidth(ops []ref.Op) []ref.Op {
	if !laneByLane() {
		return ops
	}
	return narrowed(ops, func(op ref.Op, widths []int) []int {
		return append(rotate(op, widths[1:min(len(widths), 4)], 1), widths[0])
	})
}

// AtScalarAnd takes each operation, in the quick tier, at its least width and n others. Over its types it meets all.
func AtScalarAnd(n int, ops []ref.Op) []ref.Op {
	if laneByLane() {
		return AtOneWidth(ops)
	}
	return narrowed(ops, func(op ref.Op, widths []int) []int { return append(rotate(op, widths[1:], n), widths[0]) })
}

// AtOneWidth takes each operation, in the quick tier, at one width.
func AtOneWidth(ops []ref.Op) []ref.Op {
	if laneByLane() {
		return Narrow(ops)
	}
	return narrowed(ops, func(op ref.Op, widths []int) []int { return rotate(op, widths, 1) })
}

// Narrow takes each operation, in the quick tier, at one of its three least widths: for those that cost much to compile.
func Narrow(ops []ref.Op) []ref.Op {
	return narrowed(ops, func(op ref.Op, widths []int) []int { return rotate(op, widths[:min(len(widths), 3)], 1) })
}

// AsScalars takes each operation at its least width, in both tiers.
func AsScalars(ops []ref.Op) []ref.Op {
	for i, op := range ops {
		ops[i].Widths = op.AllWidths()[:1]
	}
	return ops
}

// OneIn keeps, in the quick tier, each operation for one in n of its types and for those that are always kept.
func OneIn(n int, ops []ref.Op, always ...ref.Type) []ref.Op {
	if Full() {
		return ops
	}
	return slices.DeleteFunc(ops, func(op ref.Op) bool {
		// A rotation of its own, or those kept would all get the same few widths.
		op.Name += " kept"
		return turn(op)%n != 0 && !slices.Contains(always, op.In[0])
	})
}

// Folded returns the operations with constant operands, which a compiler evaluates by code of its own: as scalars, on
// that many ordinary and edge values. The full tier takes more of both, and a vector.
func Folded(ordinary, edges int, ops []ref.Op) (folded []ref.Op) {
	ordinary, edges = ByTier(ordinary, 2), ByTier(edges, 4)
	for _, op := range ops {
		random := rand.New(rand.NewPCG(hash(op.Key(1)), 0))
		edgeRows, rows := op.Rows(random, 0), op.Rows(random, 64)
		pick := func(n int) (picked []ref.Args) {
			for range min(n, len(edgeRows)) {
				picked = append(picked, edgeRows[random.IntN(len(edgeRows))])
			}
			return picked
		}
		seen := map[string]bool{}
		for _, row := range slices.Concat(rows[max(0, len(rows)-ordinary):], pick(edges)) {
			if one := op.Folded(row); !seen[one.Name] {
				seen[one.Name], folded = true, append(folded, one)
			}
		}
		if lanes := pick(4); Full() && len(lanes) == 4 && slices.Contains(op.AllWidths(), 4) {
			folded = append(folded, op.Folded(lanes...))
		}
	}
	return folded
}
