package subgroup

import (
	"fmt"
	"slices"

	"github.com/clconform/clconform/internal/rig/scalar"
)

var (
	coreOps    = []scalar.Op{scalar.Add, scalar.Min, scalar.Max}
	bitwiseOps = []scalar.Op{scalar.And, scalar.Or, scalar.Xor}
)

// reach says whose values a reduction or scan combines for an item.
type reach struct {
	name     string
	includes func(mine, theirs int) bool
	// more is the rest of the call's arguments, and least the smallest sub-groups for which they are defined.
	more  string
	least int
}

var reduceAndScans = []reach{
	{name: "reduce", includes: func(_, _ int) bool { return true }},
	{name: "scan_inclusive", includes: func(mine, theirs int) bool { return theirs <= mine }},
	{name: "scan_exclusive", includes: func(mine, theirs int) bool { return theirs < mine }},
}

func cluster(size int) reach {
	return reach{"reduce", func(mine, theirs int) bool { return mine/size == theirs/size }, fmt.Sprintf(", %d", size), size}
}

// folds returns prefix_reach_op for each reach and operator, on the items' values.
func folds(prefix string, reaches []reach, ops ...scalar.Op) []function {
	return foldsOf(prefix, "%s_%s_%s(x%s)", reaches, ops, func(_ view, m member) scalar.Value { return m.x })
}

// logicalFolds is the same on their predicates.
func logicalFolds(prefix string, reaches []reach) []function {
	functions := foldsOf(prefix, "(%s_%s_logical_%s(p%s) != 0)", reaches, bitwiseOps, func(v view, m member) scalar.Value { return v.truth(m.p) })
	for i, fn := range functions {
		functions[i].name = "logical_" + fn.name
		functions[i].want = func(v view) scalar.Value { return fn.want(v) & 1 }
	}
	return functions
}

func foldsOf(prefix, format string, reaches []reach, ops []scalar.Op, operand func(view, member) scalar.Value) (functions []function) {
	for _, r := range reaches {
		for _, op := range ops {
			fn := function{r.name + "_" + string(op), fmt.Sprintf(format, prefix, r.name, op, r.more), op, func(v view) scalar.Value {
				fold := op.Identity(v.Type)
				for _, m := range v.callers {
					if r.includes(v.lane, m.lane) {
						fold = op.Apply(v.Type, fold, operand(v, m))
					}
				}
				return fold
			}}
			functions = append(functions, fn.fromSize(r.least))
		}
	}
	return functions
}

// fromSize calls a function on clusters only where sub-groups are as large, and otherwise gives 0.
func (f function) fromSize(least int) function {
	if least == 0 {
		return f
	}
	return function{fmt.Sprintf("%s/cluster=%d", f.name, least), fmt.Sprintf("most >= %d ? %s : 0", least, f.call), f.like, func(v view) scalar.Value {
		if v.most < least {
			return v.Of(0)
		}
		return f.want(v)
	}}
}

func (v view) truth(holds bool) scalar.Value { return v.Of(truth[int64](holds)) }

// test is a function that returns zero for false, and anything else for true.
func test(name, call string, holds func(view) bool) function {
	return function{name: name, call: call + " != 0", want: func(v view) scalar.Value { return v.truth(holds(v)) }}
}

func votes(prefix string) []function {
	all := func(v view) bool { return !slices.ContainsFunc(v.callers, func(m member) bool { return !m.p }) }
	some := func(v view) bool { return slices.ContainsFunc(v.callers, func(m member) bool { return m.p }) }
	return []function{
		test("all/zero-or-one", prefix+"_all(p != 0)", all), test("all/any-int", prefix+"_all(p)", all),
		test("any/zero-or-one", prefix+"_any(p != 0)", some), test("any/any-int", prefix+"_any(p)", some),
	}
}

// move is a function that returns x of another lane. Where there is no such lane the call must give the item's own.
func move(name, call string, source func(view) int) function {
	return function{name: name, call: call, want: func(v view) scalar.Value {
		if lane := source(v); lane >= 0 && lane < v.size {
			return v.team[lane].x
		}
		return v.x
	}}
}

func sameLane(v view) int { return v.same % v.size }

func shuffles(prefix string) []function {
	return []function{
		move("shuffle", prefix+"_shuffle(x, pick % size)", func(v view) int { return v.pick % v.size }),
		move("shuffle/same-lane", prefix+"_shuffle(x, same % size)", sameLane),
		move("shuffle_xor", prefix+"_shuffle_xor(x, lane ^ pick % size)", func(v view) int { return v.pick % v.size }),
		move("shuffle_xor/constant", "KEEP_IF((lane ^ 1) < size, "+prefix+"_shuffle_xor(x, 1))", func(v view) int { return v.lane ^ 1 }),
	}
}

var relativeShuffles = []function{
	move("shuffle_up", "sub_group_shuffle_up(x, pick % (lane + 1))", func(v view) int { return v.lane - v.pick%(v.lane+1) }),
	move("shuffle_down", "sub_group_shuffle_down(x, pick % (size - lane))", func(v view) int { return v.lane + v.pick%(v.size-v.lane) }),
	move("shuffle_up/constant", "KEEP_IF(lane >= 1, sub_group_shuffle_up(x, 1))", func(v view) int { return v.lane - 1 }),
	move("shuffle_down/constant", "KEEP_IF(lane + 2 < size, sub_group_shuffle_down(x, 2))", func(v view) int { return v.lane + 2 }),
}

var rotations = []function{
	move("rotate", "KEEP_IF((lane + same % most) % most < size, sub_group_rotate(x, (int)(same % most)))",
		func(v view) int { return (v.lane + v.same) % v.most }),
	move("clustered_rotate", "KEEP_IF(lane / 4 * 4 + (lane + 3) % 4 < size, sub_group_clustered_rotate(x, 3, 4))",
		func(v view) int { return v.lane/4*4 + (v.lane+3)%4 }).fromSize(4),
}

// twoSourceShuffles read from the x of the team and, past its largest size in either direction, from its y.
var twoSourceShuffles = []function{
	{name: "shuffle_down", call: "KEEP_IF((lane + pick % most) % most < size, intel_sub_group_shuffle_down(x, y, pick % most))",
		want: func(v view) scalar.Value { return v.eitherSource(v.lane + v.pick%v.most) }},
	{name: "shuffle_up", call: "KEEP_IF((lane + most - pick % most) % most < size, intel_sub_group_shuffle_up(y, x, pick % most))",
		want: func(v view) scalar.Value { return v.eitherSource(v.lane - v.pick%v.most) }},
}

func (v view) eitherSource(index int) scalar.Value {
	switch lane := (index + v.most) % v.most; {
	case lane >= v.size:
		return v.x
	case lane == index:
		return v.team[lane].x
	default:
		return v.team[lane].y
	}
}
