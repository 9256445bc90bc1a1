package emulator

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

type expression struct {
	typ  *Type
	eval func(*frame) value
	// address is nil unless the expression names an object.
	address func(*frame) value
}

func number(t *Type, eval func(*frame) int64) expression {
	return expression{typ: t, eval: func(f *frame) value { return value{n: eval(f)} }}
}

func constant(t *Type, n int64) expression { return number(t, func(*frame) int64 { return n }) }

// object makes an array decay to a pointer that can reach that array alone.
func object(t *Type, address func(*frame) value) expression {
	if t.Kind == Array {
		return expression{typ: &Type{Kind: Pointer, Elem: t.Elem}, eval: func(f *frame) value { return value{ref: address(f).cells(t)} }}
	}
	return expression{t, func(f *frame) value { return f.load(address(f), t) }, address}
}

func (e expression) holds(f *frame) bool { return e.eval(f).n != 0 }

func (e expression) as(t *Type) expression {
	switch {
	case e.typ == t || t.Kind == Pointer && e.typ.Kind == Pointer:
		return expression{typ: t, eval: e.eval}
	case t.Size == 0 || e.typ.Size == 0:
		failf("no conversion between these types")
	}
	return number(t, func(f *frame) int64 { return t.convert(e.eval(f).n, e.typ) })
}

func (e expression) place() func(*frame) value {
	if e.address == nil {
		failf("not an object")
	}
	return e.address
}

func (e expression) pointee() expression {
	if e.typ.Kind != Pointer {
		failf("not a pointer")
	}
	return object(e.typ.Elem, e.eval)
}

func (p *parser) parenthesised() expression {
	p.expect("(")
	inner := p.assignment()
	p.expect(")")
	return inner
}

func (p *parser) assignment() expression {
	target := p.conditional()
	if p.accept("=") {
		return assign(target, p.assignment())
	}
	if symbol, compound := strings.CutSuffix(p.peek(0), "="); compound {
		p.next()
		return assign(target, combine(symbol, target, p.assignment()))
	}
	return target
}

// assign evaluates a compound assignment's target twice, so that must have no side effect.
func assign(target, from expression) expression {
	address, from := target.place(), from.as(target.typ)
	return expression{typ: target.typ, eval: func(f *frame) value {
		v := from.eval(f)
		f.store(address(f), target.typ, v)
		return v
	}}
}

func (p *parser) conditional() expression {
	condition := p.binary(1)
	if !p.accept("?") {
		return condition
	}
	then := p.assignment()
	p.expect(":")
	return choose(condition, then, p.conditional())
}

func choose(condition, then, otherwise expression) expression {
	t := common(then.typ, otherwise.typ)
	then, otherwise = then.as(t), otherwise.as(t)
	return expression{typ: t, eval: func(f *frame) value {
		if condition.holds(f) {
			return then.eval(f)
		}
		return otherwise.eval(f)
	}}
}

func (p *parser) binary(precedence int) expression {
	left := p.unary()
	for operators[p.peek(0)].precedence >= precedence {
		symbol := p.next()
		left = combine(symbol, left, p.binary(operators[symbol].precedence+1))
	}
	return left
}

func combine(symbol string, a, b expression) expression {
	op, t := operators[symbol], common(a.typ, b.typ)
	switch {
	case a.typ.Kind == Vector || b.typ.Kind == Vector:
		return combineVectors(op, a, b)
	case symbol == "&&":
		return choose(a, b.as(boolType), constant(intType, 0))
	case symbol == "||":
		return choose(a, constant(intType, 1), b.as(boolType))
	case t.Kind == Pointer && b.typ.Kind == Integer:
		return expression{typ: t, eval: func(f *frame) value {
			at := a.eval(f)
			at.n = op.apply(longType, at.n, b.eval(f).n*int64(t.Elem.Scalars()))
			return at
		}}
	case symbol == "<<" || symbol == ">>":
		t = promoted(a.typ)
	default:
		a, b = a.as(t), b.as(t)
	}
	result := t
	if op.compares {
		result = intType
	}
	return number(result, func(f *frame) int64 { return op.apply(t, a.eval(f).n, b.eval(f).n) })
}

func (p *parser) unary() expression {
	switch {
	case p.accept("-"):
		return combine("-", constant(intType, 0), p.unary())
	case p.accept("~"):
		return combine("^", constant(intType, -1), p.unary())
	case p.accept("!"):
		return combine("==", constant(intType, 0), p.unary())
	case p.accept("*"):
		return p.unary().pointee()
	case p.accept("&"):
		target := p.unary()
		return expression{typ: &Type{Kind: Pointer, Elem: target.typ}, eval: target.place()}
	case p.peek(0) == "++" || p.peek(0) == "--":
		return stepped(p.next(), p.unary())
	case p.peek(0) == "(" && p.startsType(1):
		p.next()
		t, _ := p.baseType()
		p.expect(")")
		if t.Kind == Vector {
			return p.vectorLiteral(t)
		}
		return p.unary().as(t)
	}
	return p.postfix(p.primary())
}

func stepped(symbol string, target expression) expression {
	return assign(target, combine(symbol[:1], target, constant(intType, 1)))
}

func (p *parser) postfix(e expression) expression {
	switch {
	case p.accept("["):
		index := p.assignment()
		p.expect("]")
		return p.postfix(combine("+", e, index).pointee())
	case p.accept("."):
		return p.postfix(e.member(p.next()))
	case p.accept("->"):
		return p.postfix(e.pointee().member(p.next()))
	case p.peek(0) == "++" || p.peek(0) == "--":
		step := stepped(p.next(), e)
		return expression{typ: e.typ, eval: func(f *frame) value {
			before := e.eval(f)
			step.eval(f)
			return before
		}}
	}
	return e
}

func (e expression) member(name string) expression {
	if e.typ.Kind == Vector {
		return e.swizzle(name)
	}
	index := slices.IndexFunc(e.typ.fields, func(f field) bool { return f.name == name })
	if index < 0 {
		failf("no such member")
	}
	return e.part(e.typ.fields[index].typ, e.typ.fields[index].offset)
}

// part returns the object that starts that many scalars into another.
func (e expression) part(t *Type, offset int) expression {
	whole := e.place()
	return object(t, func(f *frame) value {
		at := whole(f)
		at.n += int64(offset)
		return at
	})
}

func (p *parser) primary() expression {
	if p.peek(0) == "(" {
		return p.parenthesised()
	}
	word := p.next()
	switch v := p.scope[word]; {
	case p.accept("("):
		return p.call(word)
	case v != nil && v.constants != nil:
		return object(v.typ, func(*frame) value { return value{ref: v.constants} })
	case v != nil:
		return object(v.typ, func(f *frame) value { return value{ref: f.variables[v.slot]} })
	case strings.HasSuffix(word, "_MEM_FENCE"):
		return constant(uintType, 0)
	}
	return literal(word)
}

func literal(word string) expression {
	word = strings.ToLower(word)
	digits := strings.TrimRight(word, "ul")
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		failf("neither a variable nor a whole number")
	}
	unsigned, long := strings.Contains(word, "u"), strings.Contains(word, "l")
	t := ulongType
	switch {
	case n <= math.MaxInt32 && !unsigned && !long:
		t = intType
	case n <= math.MaxUint32 && !long && (unsigned || digits[0] == '0'):
		t = uintType
	case n <= math.MaxInt64 && !unsigned:
		t = longType
	}
	return constant(t, int64(n))
}
