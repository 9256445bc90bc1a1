package subgroup

import (
	"slices"

	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
	"github.com/clconform/clconform/kernels"
)

// function is a call in calls.cl, and its right answer.
type function struct {
	name, call string
	// like is the operator whose inputs it needs, if any.
	like scalar.Op
	want func(view) scalar.Value
}

// member is an item's inputs, named as in calls.cl.
type member struct {
	x, y      scalar.Value
	p, active bool
	pick      int
	lane      int
}

// view is a call as one item sees it.
type view struct {
	*scalar.Type
	member
	// team holds the members by lane, and callers those of them that are active.
	team, callers []member
	size, most    int
	same          int
	bits          [4]uint32
}

// family is functions that share a kernel.
type family struct {
	functions []function
	// quick are the types of the quick tier, and more those that the full one adds.
	quick, more []*scalar.Type
	wholeGroup  bool
	divergent   bool
	required    requiredSize
	// locals are the sizes of groups, if not the usual ones. Masks have room for sub-groups of 128.
	locals []Dims
}

func types(list ...*scalar.Type) []*scalar.Type { return list }

// whenDivergent is the family called by some of the items only.
func (f family) whenDivergent() family {
	f.divergent, f.locals = true, []Dims{{20}}
	return f
}

// check runs a subcase for each type, group size and function.
func (f family) check() {
	locals := f.locals
	if locals == nil {
		locals = []Dims{{67}, {5, 3}, {32}, {3}}
	}
	for turn, t := range ByTier(f.quick, slices.Concat(f.quick, f.more)) {
		for step := range min(len(locals), ByTier(1, 3)) {
			local := locals[(turn+step)%len(locals)]
			for index, fn := range f.functions {
				Subcase(Key("%v/%s/local=%v", t, fn.name, local), func() { f.expectAnswers(t, index, local) })
			}
		}
	}
}

// expectAnswers asserts that one function gives each item that calls it the right answer for its team.
func (f family) expectAnswers(t *scalar.Type, index int, local Dims) {
	fn, size := f.functions[index], local.Count()
	kernel, in := f.program(t).Kernel("calls"), draw(t, fn.like, size, f.divergent)
	out, places := t.Out(len(in.xs)), Out[place](len(in.xs))
	outs := slices.Repeat([]Arg{t.Out(len(in.xs))}, len(f.functions))
	outs[index] = out

	kernel.Run(inRow(len(patterns), local), append(outs, places,
		t.In(in.xs), t.In(in.ys), In(in.predicates), In(in.picks), In(in.active), Value(in.same), Value(in.bits))...)

	want, reported := t.Poison(len(in.xs)), places.Values()
	for first := 0; first < len(want); first += size {
		for _, items := range expectTeams(reported[first:][:size]) {
			team := Generate(len(items), func(lane int) member { return in.member(first+items[lane], lane) })
			callers := slices.DeleteFunc(slices.Clone(team), func(m member) bool { return !m.active })
			for _, m := range callers {
				want[first+items[m.lane]] = fn.want(view{t, m, team, callers, len(team), int(reported[first].Most), int(in.same), in.bits})
			}
		}
	}
	Expect(out).To(t.Hold(want))
}

func (f family) program(t *scalar.Type) *Program {
	options := f.required.options()
	if f.wholeGroup {
		options = append(options, "-DWHOLE_GROUP")
	}
	if f.divergent {
		options = append(options, "-DDIVERGENT")
	}
	return t.Build(kernels.Render("subgroup/calls.cl", Generate(len(f.functions), func(i int) string { return f.functions[i].call })), options...)
}

// inputs are the arguments of calls.cl.
type inputs struct {
	xs, ys             []scalar.Value
	predicates, active []int32
	picks              []uint32
	same               uint32
	bits               [4]uint32
}

// patterns say whether an item's predicate holds, one for each group. odd is one item of the group.
var patterns = []func(odd bool) bool{
	func(bool) bool { return true },
	func(bool) bool { return false },
	func(odd bool) bool { return odd },
	func(odd bool) bool { return !odd },
	func(bool) bool { return Rand().IntN(2) == 0 },
}

func draw(t *scalar.Type, like scalar.Op, size int, divergent bool) inputs {
	n := len(patterns) * size
	in := inputs{ys: t.Any(n), picks: Ints[uint32](n, 0, 1<<16), same: 1 + Rand().Uint32N(1<<16), bits: [4]uint32(Ints[uint32](4, 0, 1<<32-1))}
	// Lane 0 is in every team, so there is always a bit to find.
	in.bits[0] |= 1
	for _, holds := range patterns {
		in.xs = append(in.xs, like.Inputs(t, size)...)
		odd := Rand().IntN(size)
		for item := range size {
			// True is any bit, and seldom the same one.
			in.predicates = append(in.predicates, truth[int32](holds(item == odd))<<Rand().IntN(32))
			in.active = append(in.active, truth[int32](!divergent || Rand().IntN(3) > 0))
		}
	}
	return in
}

func (in inputs) member(item, lane int) member {
	return member{in.xs[item], in.ys[item], in.predicates[item] != 0, in.active[item] != 0, int(in.picks[item]), lane}
}

func truth[T int32 | int64](holds bool) T {
	if holds {
		return 1
	}
	return 0
}
