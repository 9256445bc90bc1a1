package emulator

import (
	"cmp"
	"math"
	"math/bits"
)

func truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

func promoted(t *Type) *Type {
	if t.Kind == Integer && t.Size < intType.Size {
		return intType
	}
	return t
}

// common applies the usual arithmetic conversions.
func common(a, b *Type) *Type {
	a, b = promoted(a), promoted(b)
	if a.Kind != Integer && a.Kind != Real {
		return a
	}
	if cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Size, b.Size), cmp.Compare(truth(b.Signed), truth(a.Signed))) >= 0 {
		return a
	}
	return b
}

func (t *Type) compare(a, b int64) int {
	if t.Signed {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(uint64(a), uint64(b))
}

// result checks a signed result, and wraps an unsigned one.
func (t *Type) result(n int64, overflowed bool) int64 {
	if !t.Signed {
		return t.Wrap(n)
	}
	if overflowed {
		failf("%s overflows", t.Name)
	}
	return t.exact(n)
}

func (t *Type) add(a, b int64) int64      { return t.result(a+b, (a+b > a) != (b > 0)) }
func (t *Type) subtract(a, b int64) int64 { return t.result(a-b, (a-b < a) != (b > 0)) }

func (t *Type) multiply(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	return t.result(int64(low), int64(high)-a>>63&b-b>>63&a != int64(low)>>63)
}

func (t *Type) divide(a, b int64) int64 {
	if b == 0 || t.Kind == Real {
		failf("a division by zero, or of a real number")
	}
	if !t.Signed {
		return int64(uint64(a) / uint64(b))
	}
	return t.result(a/b, a == math.MinInt64 && b == -1)
}

// OpenCL C takes a shift's count modulo the width, and fills from the left with the sign.
func (t *Type) shiftCount(n int64) int64 { return n & int64(8*t.Size-1) }

func (t *Type) shiftLeft(a, b int64) int64 {
	count := t.shiftCount(b)
	return t.result(a<<count, a < 0 || a<<count>>count != a)
}

func (t *Type) shiftRight(a, b int64) int64 {
	if t.Signed {
		return a >> t.shiftCount(b)
	}
	return int64(uint64(a) >> t.shiftCount(b))
}

type operator struct {
	precedence int
	// apply is nil for && and ||.
	apply    func(t *Type, a, b int64) int64
	compares bool
}

func comparison(precedence int, holds func(order int) bool) operator {
	return operator{precedence, func(t *Type, a, b int64) int64 { return truth(holds(t.compare(a, b))) }, true}
}

var operators = map[string]operator{
	"||": {precedence: 1},
	"&&": {precedence: 2},
	"|":  {precedence: 3, apply: func(_ *Type, a, b int64) int64 { return a | b }},
	"^":  {precedence: 4, apply: func(_ *Type, a, b int64) int64 { return a ^ b }},
	"&":  {precedence: 5, apply: func(_ *Type, a, b int64) int64 { return a & b }},
	"==": comparison(6, func(order int) bool { return order == 0 }),
	"!=": comparison(6, func(order int) bool { return order != 0 }),
	"<":  comparison(7, func(order int) bool { return order < 0 }),
	"<=": comparison(7, func(order int) bool { return order <= 0 }),
	">":  comparison(7, func(order int) bool { return order > 0 }),
	">=": comparison(7, func(order int) bool { return order >= 0 }),
	"<<": {precedence: 8, apply: (*Type).shiftLeft},
	">>": {precedence: 8, apply: (*Type).shiftRight},
	"+":  {precedence: 9, apply: (*Type).add},
	"-":  {precedence: 9, apply: (*Type).subtract},
	"*":  {precedence: 10, apply: (*Type).multiply},
	"/":  {precedence: 10, apply: (*Type).divide},
	"%":  {precedence: 10, apply: func(t *Type, a, b int64) int64 { return a - t.divide(a, b)*b }},
}
