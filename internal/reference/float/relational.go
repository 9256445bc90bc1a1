package float

import (
	"math"

	ref "github.com/clconform/clconform/internal/reference"
)

func oneIf(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func test(holds condition) result {
	return result{
		kind:  truth,
		value: plain(func(o operands) float64 { return oneIf(holds(o)) }),
		also:  func(o operands, _ float64) bool { return o.Finite && (math.IsNaN(o.x) || math.IsNaN(o.y)) },
	}
}

// comparisons are the relational functions that an operator mirrors.
var comparisons = []struct {
	name, operator string
	holds          condition
}{
	{"equal", "==", func(o operands) bool { return o.x == o.y }},
	{"notequal", "!=", func(o operands) bool { return o.x != o.y }},
	{"greater", ">", func(o operands) bool { return o.x > o.y }},
	{"greaterequal", ">=", func(o operands) bool { return o.x >= o.y }},
	{"less", "<", func(o operands) bool { return o.x < o.y }},
	{"lessequal", "<=", func(o operands) bool { return o.x <= o.y }},
}

func relational() []function {
	unordered := func(o operands) bool { return math.IsNaN(o.x) || math.IsNaN(o.y) }
	functions := []function{
		builtin("islessgreater", "x, y", test(func(o operands) bool { return o.x < o.y || o.x > o.y })),
		builtin("isordered", "x, y", test(func(o operands) bool { return !unordered(o) })),
		builtin("isunordered", "x, y", test(unordered)),
		builtin("isfinite", "x", test(func(o operands) bool { return finite(o.x) })),
		builtin("isinf", "x", test(func(o operands) bool { return math.IsInf(o.x, 0) })),
		builtin("isnan", "x", test(unordered)),
		builtin("isnormal", "x", test(func(o operands) bool { return !special(o.x) && !o.Subnormal(o.x) })),
		builtin("signbit", "x", test(func(o operands) bool { return math.Signbit(o.x) })).within(func(o operands) bool { return !unordered(o) }),
	}
	for _, c := range comparisons {
		functions = append(functions, builtin("is"+c.name, "x, y", test(c.holds)))
	}
	return functions
}

// Relational lists the relational functions that test numbers.
func (f Format) Relational() []ref.Op { return f.ops(relational()...) }

// Comparisons lists the relational and equality operators.
func (f Format) Comparisons() []ref.Op {
	var ops []ref.Op
	for _, c := range comparisons {
		ops = append(ops, f.op(function{name: c.name, code: "x " + c.operator + " y", results: []result{test(c.holds)}}))
	}
	return ops
}
