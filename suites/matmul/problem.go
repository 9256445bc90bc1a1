package matmul

import (
	"math"
	"slices"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
)

// matrices is a batch of matrices in one buffer.
type matrices struct {
	values                    []scalar.Value
	offset, pitch, batchPitch int
	// turned means stored in columns.
	turned bool
}

func layOut(rows, columns, batches int, turned bool, draw func(n int) []scalar.Value) matrices {
	if turned {
		rows, columns = columns, rows
	}
	m := matrices{offset: 3, pitch: columns + rows%3, turned: turned}
	m.batchPitch = m.pitch*rows + 5
	m.values = draw(m.offset + batches*m.batchPitch)
	return m
}

func (m matrices) index(batch, row, column int) int {
	if m.turned {
		row, column = column, row
	}
	return m.offset + batch*m.batchPitch + row*m.pitch + column
}

func (m matrices) placed(values Arg) []Arg {
	return []Arg{values, Value(int32(m.offset)), Value(int32(m.pitch)), Value(int32(m.batchPitch))}
}

// form is what a spec may vary besides the size. The zero form is one product of matrices stored in rows.
type form struct {
	moreBatches      int
	aTurned, bTurned bool
}

// problem is C = alpha A B + beta C for each matrix of a batch.
type problem struct {
	build
	size
	batches     int
	a, b, c     matrices
	alpha, beta int64
}

func (b build) problem(s size, f form, draw func(n int) []scalar.Value) problem {
	batches := 1 + f.moreBatches
	return problem{
		build: b, size: s, batches: batches, alpha: 1,
		a: layOut(s.m, s.k, batches, f.aTurned, draw), b: layOut(s.k, s.n, batches, f.bTurned, draw), c: layOut(s.m, s.n, batches, false, draw),
	}
}

// exact draws whole numbers up to x, where 2 k x^2 + 3 x fits the type: then nothing rounds or overflows.
func (b build) exact(s size, f form) problem {
	largest := int64(math.Sqrt(float64(b.Exact() / int64(2*s.k+4))))
	p := b.problem(s, f, func(n int) []scalar.Value { return b.Wholes(n, largest) })
	if (s.m+s.n+s.k)%2 == 0 {
		p.alpha, p.beta = 2, -3
	}
	return p
}

// eachElement visits each element of C, with the row of A and the column of B that make it.
func (p problem) eachElement(visit func(at int, row, column []scalar.Value)) {
	row, column := make([]scalar.Value, p.k), make([]scalar.Value, p.k)
	for batch := range p.batches {
		for element := range p.m * p.n {
			y, x := element/p.n, element%p.n
			for i := range p.k {
				row[i], column[i] = p.a.values[p.a.index(batch, y, i)], p.b.values[p.b.index(batch, i, x)]
			}
			visit(p.c.index(batch, y, x), row, column)
		}
	}
}

// want returns C's buffer after an exact problem.
func (p problem) want() []scalar.Value {
	want := slices.Clone(p.c.values)
	p.eachElement(func(at int, row, column []scalar.Value) {
		want[at] = p.dot(p.OfAll(p.alpha, p.beta), []scalar.Value{p.dot(row, column), want[at]})
	})
	return want
}

func (b build) dot(x, y []scalar.Value) scalar.Value {
	sum := b.Of(0)
	for i := range x {
		sum = scalar.Add.Apply(b.Type, sum, scalar.Mul.Apply(b.Type, x[i], y[i]))
	}
	return sum
}

// bounds returns the range of C's buffer after a problem with alpha 1 and beta 0, whose scaling is exact.
// Each term is rounded once as a product, and in at most k-1 additions.
func (p problem) bounds() (low, high []scalar.Value) {
	low, high = slices.Clone(p.c.values), slices.Clone(p.c.values)
	p.eachElement(func(at int, row, column []scalar.Value) { low[at], high[at] = p.Enclose(row, column, p.k) })
	return low, high
}

// solve runs the kernel, and returns C's buffer.
func (p problem) solve(m method, more ...Arg) Arg {
	kernel, c, items := p.kernel(m), p.In(p.c.values), m.items(p)
	kernel.Run(Covering(Dims{p.tile, p.tile, 1}[:len(items)], items...), slices.Concat(
		p.c.placed(c), p.a.placed(p.In(p.a.values)), p.b.placed(p.In(p.b.values)),
		[]Arg{Value(int32(p.m)), Value(int32(p.n)), Value(int32(p.k)), Value(int32(p.alpha)), Value(int32(p.beta))}, more)...)
	return c
}
