package atomic

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
	"github.com/clconform/clconform/kernels"
)

// function is an atomic function that reads, modifies and writes.
type function struct {
	name string
	// like is the operator whose inputs suit it, and "" where the order of calls changes the outcome.
	like scalar.Op
	next func(t *scalar.Type, old, operand, compared scalar.Value) scalar.Value
}

func fetch(op scalar.Op) function {
	return function{string(op), op, func(t *scalar.Type, old, operand, _ scalar.Value) scalar.Value { return op.Apply(t, old, operand) }}
}

func stepBy(name string, amount int64) function {
	return function{name, scalar.Add, func(t *scalar.Type, old, _, _ scalar.Value) scalar.Value {
		return scalar.Add.Apply(t, old, t.Of(amount))
	}}
}

func exchange(name string) function {
	return function{name: name, next: func(_ *scalar.Type, _, operand, _ scalar.Value) scalar.Value { return operand }}
}

func compareExchange(name string) function {
	return function{name: name, next: func(_ *scalar.Type, old, operand, compared scalar.Value) scalar.Value {
		if old == compared {
			return operand
		}
		return old
	}}
}

var (
	arithmetic = []function{
		fetch(scalar.Add), fetch(scalar.Min), fetch(scalar.Max),
		{"sub", scalar.Add, func(t *scalar.Type, old, operand, _ scalar.Value) scalar.Value { return t.Sub(old, operand) }},
	}
	bitwise  = []function{fetch(scalar.And), fetch(scalar.Or), fetch(scalar.Xor)}
	c11Swaps = []function{exchange("exchange"), compareExchange("compare_exchange_strong"), compareExchange("compare_exchange_weak")}

	legacyFunctions = slices.Concat(arithmetic, bitwise, []function{stepBy("inc", 1), stepBy("dec", -1), exchange("xchg"), compareExchange("cmpxchg")})
	c11Functions    = slices.Concat(arithmetic, bitwise, c11Swaps)
)

type space string

const (
	global space = "global"
	local  space = "local"
)

// dialect is a family of functions, on one type in one address space.
type dialect struct {
	*scalar.Type
	space space
	// name tells it from others of the same type and space.
	name      string
	functions []function
	// acrossGroups is whether different groups may use the same cell.
	acrossGroups bool
	// prepare skips unless the device claims the dialect, and returns its build options.
	prepare func() []string
}

func legacy(t *scalar.Type, in space) dialect {
	d := dialect{t, in, "atomic", legacyFunctions, in == global, func() []string { return []string{"-DDIALECT_ATOMIC"} }}
	if t.Floating() {
		d.functions = []function{exchange("xchg")}
	}
	return d
}

// extension is the atom_ functions.
func extension(t *scalar.Type, in space) dialect {
	return dialect{t, in, "atom", legacyFunctions, in == global, func() []string {
		if t.Bytes == 4 {
			requireAll("cl_khr_global_int32_base_atomics", "cl_khr_global_int32_extended_atomics",
				"cl_khr_local_int32_base_atomics", "cl_khr_local_int32_extended_atomics")
		}
		return []string{"-DDIALECT_ATOM"}
	}}
}

// c11 is the explicit functions with that order and scope, or with no order the plain ones.
func c11(t *scalar.Type, in space, order, scope string, features ...string) dialect {
	d := dialect{Type: t, space: in, name: order + "/" + scope, functions: c11Functions, acrossGroups: in == global && scope != "work_group"}
	options := []string{Define("ORDER", "memory_order_"+order), Define("SCOPE", "memory_scope_"+scope)}
	if order == "" {
		d.name, options = "implicit", nil
	}
	if t.Floating() {
		d.functions = c11Swaps
	}
	d.prepare = func() []string {
		requireC11(features...)
		return append(options, Dev.Std())
	}
	return d
}

// floating is the arithmetic of cl_ext_float_atomics.
func floating(t *scalar.Type, in space) dialect {
	d := c11(t, in, "relaxed", "work_group")
	prepare, query := d.prepare, cl.DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT
	if t == scalar.Double {
		query = cl.DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
	}
	needed := uint64(cl.DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT | cl.DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT)
	if in == local {
		needed = cl.DEVICE_LOCAL_FP_ATOMIC_ADD_EXT | cl.DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT
	}
	d.functions, d.prepare = arithmetic, func() []string {
		Require(Info[uint64](Dev.Query(query))&needed == needed, Key("atomic arithmetic on %s %v", in, t))
		return prepare()
	}
	return d
}

func requireAll(names ...string) {
	for _, name := range names {
		Require(Dev.Has(name), name)
	}
}

func (d dialect) program() *Program {
	if d.Bytes == 8 {
		requireAll("cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics")
	}
	options := append(d.prepare(), Define("GROUP", groupSize))
	if d.space == local {
		options = append(options, "-DIN_LOCAL")
	}
	names := Generate(len(d.functions), func(i int) string { return d.functions[i].name })
	return d.Build(kernels.Render("atomic/modify.cl", names), options...)
}
