// Package integer lists OpenCL C's integer operators and built-ins, with their right answers.
//
// Each answer is computed on integers too wide to overflow, and then cut to the result's type.
package integer

import (
	"slices"
	"strings"

	ref "github.com/clconform/clconform/internal/reference"
)

// operands are the values of one lane.
type operands struct {
	x, y, z wide
	vector  bool
}

// define returns an Op whose result is the low bits of answer.
func define(name, code string, in []ref.Type, out ref.Type, answer func(operands) wide) ref.Op {
	return ref.Op{
		Name: name, Code: code, In: in, Out: []ref.Type{out}, Inputs: ref.Sample(in...),
		Judge: func(call ref.Call) ref.Verdict {
			values := unpack(in, call.In)
			values.vector = call.Vector
			return ref.Exactly(call, out.Wrap(answer(values)[0]))
		},
	}
}

func unpack(types []ref.Type, in ref.Args) operands {
	var values [3]wide
	for i, t := range types {
		values[i] = widen(t, in[i])
	}
	return operands{x: values[0], y: values[1], z: values[2]}
}

// uniform is define for operands and a result that all have the type t. The code tells how many operands there are.
func uniform(t ref.Type, name, code string, answer func(operands) wide) ref.Op {
	count := 1
	for _, operand := range []string{"y", "z"} {
		if strings.Contains(strings.TrimPrefix(code, name), operand) {
			count++
		}
	}
	return define(name, code, slices.Repeat([]ref.Type{t}, count), t, answer)
}

func where(op ref.Op, defined func(operands) bool) ref.Op {
	op.Defined = func(in ref.Args) bool { return defined(unpack(op.In, in)) }
	return op
}

// promoted returns the type in which a scalar of type t is computed.
func promoted(t ref.Type) ref.Type { return max(t, ref.Int) }

// checked is uniform for arithmetic that must not overflow. Scalars narrower than int are computed as int,
// which ushort * ushort can overflow; vectors are not promoted.
func checked(t ref.Type, name, code string, answer func(operands) wide) ref.Op {
	return where(uniform(t, name, code, answer), func(v operands) bool {
		if t.IsSigned() {
			return answer(v).fits(t)
		}
		return t >= ref.Int || answer(v).fits(ref.Int)
	})
}

func dividing(t ref.Type, name, code string, answer func(operands) wide) ref.Op {
	return where(uniform(t, name, code, answer), func(v operands) bool { return v.y != wide{} && v.x.quo(v.y).fits(t) })
}

func predicate(t ref.Type, name, code string, holds func(operands) bool) ref.Op {
	op := uniform(t, name, code, nil)
	return define(name, code, op.In, t.Signed(), func(v operands) wide { return wide{t.Truth(holds(v), v.vector)} })
}

func shiftCount(t ref.Type, v operands) int {
	if !v.vector {
		t = promoted(t)
	}
	return int(v.y[0] % uint64(t.Bits()))
}

// assignable lists the binary operators that have a compound assignment.
func assignable(t ref.Type) []ref.Op {
	return []ref.Op{
		checked(t, "add", "x + y", func(v operands) wide { return v.x.add(v.y) }),
		checked(t, "subtract", "x - y", func(v operands) wide { return v.x.sub(v.y) }),
		checked(t, "multiply", "x * y", func(v operands) wide { return v.x.mul(v.y) }),
		dividing(t, "divide", "x / y", func(v operands) wide { return v.x.quo(v.y) }),
		dividing(t, "remainder", "x % y", func(v operands) wide { return v.x.sub(v.x.quo(v.y).mul(v.y)) }),
		uniform(t, "and", "x & y", func(v operands) wide { return wide{v.x[0] & v.y[0]} }),
		uniform(t, "or", "x | y", func(v operands) wide { return wide{v.x[0] | v.y[0]} }),
		uniform(t, "xor", "x ^ y", func(v operands) wide { return wide{v.x[0] ^ v.y[0]} }),
		uniform(t, "shift-left", "x << y", func(v operands) wide { return wide{v.x[0] << shiftCount(t, v)} }),
		uniform(t, "shift-right", "x >> y", func(v operands) wide { return v.x.shifted(shiftCount(t, v)) }),
	}
}

func comparisons(t ref.Type) []ref.Op {
	return []ref.Op{
		predicate(t, "less", "x < y", func(v operands) bool { return v.x.less(v.y) }),
		predicate(t, "greater", "x > y", func(v operands) bool { return v.y.less(v.x) }),
		predicate(t, "less-equal", "x <= y", func(v operands) bool { return !v.y.less(v.x) }),
		predicate(t, "greater-equal", "x >= y", func(v operands) bool { return !v.x.less(v.y) }),
		predicate(t, "equal", "x == y", func(v operands) bool { return v.x == v.y }),
		predicate(t, "not-equal", "x != y", func(v operands) bool { return v.x != v.y }),
	}
}

// Operators lists the operators that take values of type t and change none.
func Operators(t ref.Type) []ref.Op {
	return slices.Concat(assignable(t), comparisons(t), []ref.Op{
		checked(t, "negate", "-x", func(v operands) wide { return v.x.neg() }),
		uniform(t, "complement", "~x", func(v operands) wide { return wide{^v.x[0]} }),
		predicate(t, "logical-not", "!x", func(v operands) bool { return v.x == wide{} }),
		predicate(t, "logical-and", "x && y", func(v operands) bool { return v.x != wide{} && v.y != wide{} }),
		predicate(t, "logical-or", "x || y", func(v operands) bool { return v.x != wide{} || v.y != wide{} }),
		selecting("conditional", "z ? y : x", t, t.Signed()),
	})
}

// OtherForms lists the operators that assign, and those that take a scalar beside a vector.
func OtherForms(t ref.Type) []ref.Op {
	up, down := func(v operands) wide { return v.x.add(wide{1}) }, func(v operands) wide { return v.x.sub(wide{1}) }
	ops := []ref.Op{
		uniform(t, "plus", "+x", func(v operands) wide { return v.x }),
		checked(t, "pre-increment", "++x", up),
		checked(t, "pre-decrement", "--x", down),
		checked(t, "post-increment", "(x++, x)", up),
		checked(t, "post-decrement", "(x--, x)", down),
	}
	for _, op := range assignable(t) {
		if op.Defined == nil {
			ops = append(ops, op.Broadcast(1))
		}
		op.Name, op.Code = op.Name+"-assign", strings.Replace(op.Code, " y", "= y", 1)
		ops = append(ops, op)
	}
	return append(ops, comparisons(t)[0].Broadcast(0))
}

// common returns the type to which the usual arithmetic conversions bring two scalars.
func common(a, b ref.Type) ref.Type { return promoted(max(a, b)) }

// Mixed lists scalar operators whose operands have different types, and so are converted first.
func Mixed(left, right ref.Type) []ref.Op {
	t := common(left, right)
	converted := func(in ref.Args) ref.Args { return ref.Args{t.Wrap(left.Extend(in[0])), t.Wrap(right.Extend(in[1]))} }
	var ops []ref.Op
	for _, op := range slices.Concat(assignable(t)[:5], comparisons(t)) {
		mixed := op
		mixed.Name, mixed.In, mixed.Widths = op.Name+"-"+right.String(), []ref.Type{left, right}, []int{1}
		mixed.Inputs = ref.Sample(left, right)
		mixed.Defined = func(in ref.Args) bool { return op.Admits(converted(in)) }
		mixed.Judge = func(call ref.Call) ref.Verdict {
			call.In = converted(call.In)
			return op.Judge(call)
		}
		ops = append(ops, mixed)
	}
	return ops
}
