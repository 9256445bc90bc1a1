package atomic

import (
	"cmp"
	"slices"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
	"github.com/clconform/clconform/results"
)

// A group fills no SIMD width, and there are enough items for every pair of edge values.
const (
	groupSize = 13
	items     = 7 * groupSize
)

// calls is one launch of modify.cl, seen from one function: the cells, and each item's call.
type calls struct {
	dialect
	function function
	// stride separates the groups' cells, and is 0 where they share them.
	stride                      int
	cells, operands, comparands []scalar.Value
	targets                     []uint32
}

// draw makes calls on that many cells of each group. Half of them compare with what the cell holds at first.
func (d dialect) draw(f function, cellsInUse int) calls {
	// Drawing more than are used leaves room for two calls from every item, so that no signed sum overflows.
	values := cmp.Or(f.like, scalar.Min).Inputs(d.Type, 4*items)
	c := calls{dialect: d, function: f, stride: groupSize, cells: values[:items], operands: values[items : 2*items]}
	if d.acrossGroups && cellsInUse < groupSize {
		c.stride = 0
	}
	c.targets = Ints[uint32](items, 0, int64(cellsInUse-1))
	c.compareWithCells()
	return c
}

// drawApart gives each item a cell of its own. Where the function cannot overflow, the edges of the range meet.
func (d dialect) drawApart(f function) calls {
	c := d.draw(f, groupSize)
	c.targets = Generate(items, func(item int) uint32 { return uint32(item % groupSize) })
	if !d.Floating() && (d.Unsigned || f.like != scalar.Add) {
		top, middle := d.Exact(), int64(1)<<(4*d.Bytes)
		edges := d.OfAll(0, 1, -1, top, ^top, top-1, middle, middle-1, -middle)
		for i := range len(edges) * len(edges) {
			c.cells[i], c.operands[i] = edges[i/len(edges)], edges[i%len(edges)]
		}
	}
	c.compareWithCells()
	return c
}

// compareWithCells makes half the comparands match. The others miss by one bit, in either half of the word.
func (c *calls) compareWithCells() {
	c.comparands = Generate(items, func(item int) scalar.Value {
		held := c.cells[c.cellOf(item)]
		switch {
		case Rand().IntN(2) == 0:
			return held
		case c.Floating():
			return scalar.OfReal(-held.Real())
		}
		return held ^ c.Of(1<<Rand().IntN(8*c.Bytes))
	})
}

func (c calls) cellOf(item int) int { return item/groupSize*c.stride + int(c.targets[item]) }

func (c calls) next(old scalar.Value, item int) scalar.Value {
	return c.function.next(c.Type, old, c.operands[item], c.comparands[item])
}

// inOrder returns the cells after each item has called that many times, one item after another.
func (c calls) inOrder(times func(item int) int) []scalar.Value {
	cells := slices.Clone(c.cells)
	for item := range items {
		for range times(item) {
			cells[c.cellOf(item)] = c.next(cells[c.cellOf(item)], item)
		}
	}
	return cells
}

// run launches a kernel, and returns the function's arrays. The kernel's other functions share a spare pair.
func (c calls) run(kernel string) (cells, olds Arg) {
	program := c.program()
	cells, olds = c.In(c.cells), c.Out(items)
	args := slices.Repeat([]Arg{c.In(c.cells), c.Out(items)}, len(c.functions))
	at := slices.IndexFunc(c.functions, func(f function) bool { return f.name == c.function.name })
	args[2*at], args[2*at+1] = cells, olds
	program.Kernel(kernel).RunBriefly(Items(items, groupSize), append(args, c.In(c.operands), c.In(c.comparands), In(c.targets), Value(uint32(c.stride)))...)
	return cells, olds
}

// expectSomeOrder asserts that for each cell some order of its calls explains what they returned and what it holds.
func (c calls) expectSomeOrder(cells, olds Arg, times func(item int) int) {
	last, found, steps := c.Read(cells), c.Read(olds), make([][]step, items)
	for item, untouched := range c.Poison(items) {
		if times(item) > 0 {
			steps[c.cellOf(item)] = append(steps[c.cellOf(item)], step{found[item], c.next(found[item], item)})
		} else if found[item] != untouched {
			Failf(results.WrongResult, "item %d has a result, but made no call", item)
		}
	}
	for cell := range steps {
		if !explained(c.cells[cell], last[cell], steps[cell]) {
			Failf(results.WrongResult, "no order of the %d calls on cell %d explains what they returned and what it holds", len(steps[cell]), cell)
		}
	}
}
