package workgroup

import (
	"math"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// One range of each dimensionality. In the box, sizes and numbers of groups differ in every dimension.
var (
	line  = shape(dims(21), dims(7))
	plane = shape(dims(6, 20), dims(3, 5))
	box   = shape(dims(8, 9, 10), dims(2, 3, 5))
)

func shifted(over Range, offset ...int) Range {
	over.Offset = offset
	return over
}

func eachRange(ranges []Range, check func(Range)) {
	for _, over := range ranges {
		Subcase(rangeKey(over), func() { check(over) })
	}
}

var _ = Describe("items", rule.C("work-item-functions"), needs.C(1, 1), needs.Long, func() {
	It("tells each work-item its place in 1, 2 and 3 dimensions", ID("shapes"), func() {
		ranges := []Range{
			shape(dims(1), dims(1)), shape(dims(13), dims(1)), shape(dims(7), dims(7)), line, shape(dims(192), dims(64)),
			shape(dims(1, 1), dims(1, 1)), shape(dims(7, 3), dims(7, 1)), shape(dims(3, 5), dims(3, 5)), plane,
			shape(dims(1, 1, 1), dims(1, 1, 1)), shape(dims(2, 3, 5), dims(1, 1, 1)), shape(dims(2, 3, 5), dims(2, 3, 5)), box,
			shape(dims(3, 1, 8), dims(1, 1, 4)),
		}
		if Full() {
			ranges = append(ranges,
				shape(dims(4), dims(2)), shape(dims(45), dims(15)), shape(dims(48), dims(16)), shape(dims(51), dims(17)), shape(dims(66), dims(33)),
				shape(dims(510), dims(255)), shape(dims(2, 62), dims(1, 31)), shape(dims(32, 48), dims(16, 16)), shape(dims(16, 8, 6), dims(8, 4, 2)))
		}
		eachRange(ranges, classic.expectItems)
	})

	It("adds the offset to the global id, and to nothing else", ID("offsets"), rule.API("clEnqueueNDRangeKernel"), func() {
		eachRange([]Range{
			shifted(line, 0), shifted(line, 1), shifted(line, 14), shifted(line, 100003),
			shifted(plane, 11, 0), shifted(plane, 0, 13), shifted(plane, 11, 13),
			shifted(box, 0, 0, 0), shifted(box, 11, 0, 0), shifted(box, 0, 13, 0), shifted(box, 0, 0, 17), shifted(box, 11, 13, 17),
		}, classic.expectItems)
	})

	It("keeps ids whole beyond 16, 31 and 32 bits", ID("large-offsets"), rule.API("clEnqueueNDRangeKernel"), func() {
		for _, power := range []int{16, 31, 32, 40} {
			for dimension := range 3 {
				Subcase(Key("offset=2^%d-3/dimension=%d", power, dimension), func() {
					Require(power < addressBits(), "so wide a size_t")
					offset := dims(0, 0, 0)
					offset[dimension] = 1<<power - 3

					classic.expectItems(shifted(box, offset...))
				})
			}
		}
	})

	It("picks groups that divide the range when given no local size", ID("null-local"), rule.API("clEnqueueNDRangeKernel"), func() {
		ranges := []Range{shape(dims(1), nil), shape(dims(97), nil), shape(dims(8209), nil), shifted(shape(dims(6, 35), nil), 11, 13), shape(dims(5, 1, 12), nil)}
		if Full() {
			ranges = append(ranges, shape(dims(1000), nil), shape(dims(16384), nil), shape(dims(1, 257), nil), shifted(shape(dims(16, 17, 18), nil), 1, 2, 3))
		}
		eachRange(ranges, func(over Range) {
			if over.Count() > 2000 {
				SkipIfSlow()
			}
			classic.expectItems(over)
		})
	})

	It("gives linear ids and the enqueued size in newer OpenCL C", ID("linear-ids"), needs.C(2, 0), func() {
		eachRange([]Range{shifted(line, 5), shifted(plane, 11, 13), shifted(box, 11, 13, 17), shifted(shape(dims(6, 35), nil), 11, 13)}, newest.expectItems)
	})

	It("answers for a dimension that is known only at run time", ID("run-time-dimension"), func() {
		for dimension := range 3 {
			Subcase(Key("dimension=%d", dimension), func() { expectAnswers(classic, "argument", dimension) })
		}
	})

	It("answers 1 for sizes and 0 for ids beyond the third dimension", ID("beyond-third-dimension"), func() {
		Subcase("constant=3", func() { expectAnswers(classic, "3", 3) })
		Subcase("run-time=3", func() { expectAnswers(classic, "argument", 3) })
		if Full() {
			Subcase("constant=max", func() { expectAnswers(classic, "0xffffffffu", math.MaxUint32) })
			Subcase("run-time=7", func() { expectAnswers(classic, "argument", 7) })
			Subcase("newest/run-time=3", func() {
				Require(Dev.CVersion.AtLeast(2, 0), "OpenCL C 2.0")
				expectAnswers(newest, "argument", 3)
			})
		}
	})
})

// expectAnswers asks the last work-item of a box about one dimension, which the kernel gets from the expression.
func expectAnswers(l language, expression string, dimension int) {
	over := shifted(box, 11, 13, 17)
	last, answers := itemAt(over, over.Count()-1), Out[uint32](len(l.functions))
	lastID := [4]uint32{uint32(last.globalID[0]), uint32(last.globalID[1]), uint32(last.globalID[2])}

	l.program("dimension.cl", Define("DIMENSION", expression)).Kernel("dimension").Run(over, answers, Value(uint32(dimension)), Value(lastID))

	names := Generate(len(l.functions), func(i int) string { return l.functions[i].name })
	Expect(answers).To(Hold(Generate(len(l.functions), func(i int) uint32 {
		if dimension >= len(triple{}) {
			return uint32(l.functions[i].beyond)
		}
		return uint32(l.functions[i].want(last)[dimension])
	})), "%v", names)
}
