package emulator

import (
	"strconv"
	"strings"
)

const componentNames = "xyzw"

func init() {
	for _, name := range []string{"uchar", "ushort", "uint", "ulong"} {
		for length := 2; length <= len(componentNames); length++ {
			t := &Type{Kind: Vector, Name: name + strconv.Itoa(length), Elem: builtInTypes[name], length: length, scalars: length}
			builtInTypes[t.Name] = t
		}
	}
}

func vector(t *Type, components func(*frame) []int64) expression {
	return expression{typ: t, eval: func(f *frame) value {
		cells := make([]cell, t.length)
		for i, n := range components(f) {
			cells[i] = cell{value: value{n: t.Elem.Wrap(n)}, set: true}
		}
		return value{ref: cells}
	}}
}

func (e expression) components(f *frame) []int64 {
	cells := e.eval(f).ref
	numbers := make([]int64, len(cells))
	for i, c := range cells {
		if !c.set {
			failf("a %s is read before it is set", e.typ.Name)
		}
		numbers[i] = c.n
	}
	return numbers
}

// vectorLiteral parses what follows the type in (uint4)(a, b, c, d) or (uint4)(a).
func (p *parser) vectorLiteral(t *Type) expression {
	var parts []expression
	p.expect("(")
	p.list(")", func() { parts = append(parts, p.assignment().as(t.Elem)) })
	if len(parts) != 1 && len(parts) != t.length {
		failf("%d values do not make a %s", len(parts), t.Name)
	}
	return vector(t, func(f *frame) []int64 {
		numbers := make([]int64, t.length)
		for i := range numbers {
			numbers[i] = parts[i%len(parts)].eval(f).n
		}
		return numbers
	})
}

func combineVectors(op operator, a, b expression) expression {
	if a.typ != b.typ || op.apply == nil || op.compares {
		failf("vectors only take arithmetic with their own type")
	}
	return vector(a.typ, func(f *frame) []int64 {
		numbers := a.components(f)
		for i, n := range b.components(f) {
			numbers[i] = op.apply(a.typ.Elem, numbers[i], n)
		}
		return numbers
	})
}

func (e expression) convertedTo(t *Type) expression {
	if t == nil || t.Kind != Vector || e.typ.Kind != Vector || t.length != e.typ.length {
		failf("only vectors of one length are converted")
	}
	return vector(t, e.components)
}

// swizzle names an object only where it picks one component of one.
func (e expression) swizzle(names string) expression {
	var picks []int
	for _, name := range names {
		picks = append(picks, strings.IndexRune(componentNames[:e.typ.length], name))
		if picks[len(picks)-1] < 0 || len(picks) > len(componentNames) {
			failf("a %s has no component %s", e.typ.Name, names)
		}
	}
	switch {
	case len(picks) > 1:
		return vector(builtInTypes[e.typ.Elem.Name+strconv.Itoa(len(picks))], func(f *frame) (picked []int64) {
			all := e.components(f)
			for _, pick := range picks {
				picked = append(picked, all[pick])
			}
			return picked
		})
	case e.address == nil:
		return number(e.typ.Elem, func(f *frame) int64 { return e.components(f)[picks[0]] })
	}
	return e.part(e.typ.Elem, picks[0])
}
