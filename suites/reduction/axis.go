package reduction

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
)

var _ = Describe("axis", barriers, func() {
	It("sums each row of a matrix in a row of the group", ID("rows"), func() {
		eachMatrix(0, func(m matrix) {
			want := Generate(m.height, func(y int) scalar.Value { return scalar.Add.Fold(m.Type, m.row(y)) })

			Expect(m.run("rows", Covering(m.local, 1, m.height), len(want))).To(m.Hold(want))
		})
	})

	It("sums each column of a matrix in a column of the group", ID("columns"), func() {
		eachMatrix(1, func(m matrix) {
			want := Generate(m.width, func(x int) scalar.Value {
				return scalar.Add.Fold(m.Type, Generate(m.height, func(y int) scalar.Value { return m.row(y)[x] }))
			})

			Expect(m.run("columns", Covering(m.local, m.width, 1), len(want))).To(m.Hold(want))
		})
	})

	It("keeps one fold of a row while the same memory serves the next", ID("two-folds-then-map"), func() {
		eachMatrix(2, func(m matrix) {
			var want []scalar.Value
			for y := range m.height {
				top := scalar.Max.Fold(m.Type, m.row(y))
				distances := Generate(m.width, func(x int) scalar.Value { return m.Sub(top, m.row(y)[x]) })
				total := scalar.Add.Fold(m.Type, distances)
				for _, distance := range distances {
					want = append(want, scalar.Add.Apply(m.Type, total, distance))
				}
			}

			Expect(m.run("two_folds_then_map", Covering(m.local, 1, m.height), len(want))).To(m.Hold(want))
		})
	})
})

// matrix lies at an offset in its values, with other data between its rows.
type matrix struct {
	build
	local                        Dims
	width, height, pitch, offset int
	values                       []scalar.Value
}

func eachMatrix(turn int, body func(matrix)) {
	locals := []Dims{Dims{32, 8}.Fitted(), {2, 4}, Dims{16, 2}.Fitted()}
	for i, b := range (tiered{quick: []build{floatSum}, more: []build{intSum}}).builds() {
		for _, local := range ByTier([]Dims{locals[(turn+i)%len(locals)]}, locals) {
			for _, size := range []Dims{{1, 1}, {3, 3}, {31, 9}, {33, 7}, {2, 65}, {97, 16}} {
				Subcase(Key("%v/%v/local=%v", b, size, local), func() {
					m := matrix{build: b, local: local, width: size[0], height: size[1], pitch: size[0] + 3, offset: 5}
					m.values = b.Wholes(m.offset+m.pitch*(m.height+local[1]), 1000)
					body(m)
				})
			}
		}
	}
}

func (m matrix) row(y int) []scalar.Value { return m.values[m.offset+y*m.pitch:][:m.width] }

func (m matrix) run(kernel string, over Range, outputs int) Arg {
	out, view := m.Out(outputs), [4]int32{int32(m.width), int32(m.height), int32(m.pitch), int32(m.offset)}
	m.kernel("axis.cl", kernel).Run(over, out, m.In(m.values), Value(view), Local(m.local.Count()*m.Bytes))
	return out
}
