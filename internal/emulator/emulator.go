// Package emulator works out on the host what a kernel must compute, so that a template can be varied freely
// without a second model of every variant.
//
// It knows a part of OpenCL C: integers, unsigned vectors in private memory, pointers, arrays and structs, every
// statement, helper functions, the work-item functions, barrier, and atomics whose result is unused. A float or a
// double may hold only a whole number that it represents exactly, so no answer depends on rounding. Parse turns the
// source into closures, and Run gives each work-item a coroutine that yields at barriers.
//
// What C leaves undefined or to the implementation is an error, never an answer: signed overflow, a conversion out
// of range, an index out of bounds, a read of an unset variable, a data race, and a barrier that only some reach.
package emulator

import (
	"fmt"
	"iter"
)

// Program is a parsed source.
type Program struct {
	// MaxRounds, if set, makes it an error for one work-item's loops to go round more often than that in all.
	MaxRounds int

	functions map[string]*function
	// barriers is false where work-items need no coroutines.
	barriers bool
}

type function struct {
	result *Type
	params []*Type
	slots  int
	body   statement
}

// Range is the shape of a launch, with as many local sizes as global ones. Offset may be nil.
type Range struct {
	Global, Local, Offset []int
}

type group struct {
	size, count, offset, id [3]int
	locals                  map[*variable][]cell
	// number counts groups from 1, and phase the barriers that this one has passed.
	number, phase int32
	maxRounds     int
}

type item struct {
	*group
	local  [3]int
	number int32
	rounds int
	// wait yields at the barrier with that position in the source.
	wait func(site int) bool
}

type frame struct {
	*item
	variables [][]cell
	returned  value
}

// fault is the panic that carries an error to the package's edge.
type fault struct{ error }

func failf(format string, args ...any) { panic(fault{fmt.Errorf(format, args...)}) }

func catch(err *error) {
	switch cause := recover().(type) {
	case nil:
	case fault:
		*err = cause.error
	default:
		panic(cause)
	}
}

// Params returns the types of a function's parameters.
func (p *Program) Params(name string) []*Type { return p.functions[name].params }

// Call returns what a function gives for scalar arguments.
func (p *Program) Call(name string, args ...int64) (result int64, err error) {
	defer catch(&err)
	values := make([]value, len(args))
	for i, arg := range args {
		values[i].n = arg
	}
	return p.functions[name].call(&item{group: &group{}}, values).n, nil
}

// Run launches a kernel, and returns its arguments as they are afterwards. An argument lists the scalars of a value
// or of a buffer, and each is wrapped to its type. For a local pointer only their number counts.
func (p *Program) Run(kernel string, over Range, args ...[]int64) (after [][]int64, err error) {
	defer catch(&err)
	f := p.functions[kernel]
	if len(args) != len(f.params) {
		failf("%s takes %d arguments, not %d", kernel, len(f.params), len(args))
	}
	values := make([]value, len(args))
	for i, arg := range args {
		values[i] = f.params[i].argument(arg)
	}
	shape := group{size: [3]int{1, 1, 1}, count: [3]int{1, 1, 1}, maxRounds: p.MaxRounds}
	copy(shape.offset[:], over.Offset)
	for d, size := range over.Local {
		shape.size[d], shape.count[d] = size, over.Global[d]/size
	}
	for number, id := range points(shape.count) {
		g := shape
		g.id, g.number, g.locals = id, number, map[*variable][]cell{}
		for i, param := range f.params {
			if param.Local {
				values[i].ref = sharedCells(len(args[i]))
			}
		}
		if p.barriers {
			g.interleave(f, values)
			continue
		}
		for number, local := range points(g.size) {
			f.call(&item{group: &g, local: local, number: number}, values)
		}
	}
	after = make([][]int64, len(args))
	for i, v := range values {
		for _, c := range v.ref {
			after[i] = append(after[i], c.n)
		}
	}
	return after, nil
}

// points counts from 1 through a box, the first dimension fastest.
func points(size [3]int) iter.Seq2[int32, [3]int] {
	return func(yield func(int32, [3]int) bool) {
		for i := range size[0] * size[1] * size[2] {
			if !yield(int32(i+1), [3]int{i % size[0], i / size[0] % size[1], i / size[0] / size[1]}) {
				return
			}
		}
	}
}

func (g *group) interleave(f *function, args []value) {
	var items []func() (int, bool)
	for number, local := range points(g.size) {
		resume, stop := iter.Pull(func(wait func(int) bool) {
			f.call(&item{group: g, local: local, number: number, wait: wait}, args)
		})
		defer abandon(stop)
		items = append(items, resume)
	}
	for waiting := true; waiting; g.phase++ {
		var site int
		site, waiting = items[0]()
		for _, resume := range items[1:] {
			if other, _ := resume(); other != site {
				failf("the work-items of group %v do not all reach the same barrier", g.id)
			}
		}
	}
}

// abandon ends a work-item that another's fault has left waiting at a barrier.
func abandon(stop func()) {
	var ignored error
	defer catch(&ignored)
	stop()
}

func (f *function) call(it *item, args []value) value {
	fr := &frame{item: it, variables: make([][]cell, f.slots)}
	for i, param := range f.params {
		fr.variables[i] = make([]cell, param.Scalars())
		it.store(value{ref: fr.variables[i]}, param, args[i])
	}
	if f.body(fr) != returning && f.result.Kind != Void {
		failf("a function ends without a result")
	}
	return fr.returned
}
