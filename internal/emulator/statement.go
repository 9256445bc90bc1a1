package emulator

import "strconv"

// jump says where control goes after a statement: one of these, or to the label of that name.
type jump string

const (
	onward     jump = ""
	breaking   jump = "break"
	continuing jump = "continue"
	returning  jump = "return"
)

type statement func(*frame) jump

// block knows its labels, so goto can leave blocks but not enter one. A case is labelled by its number.
type block struct {
	steps  []statement
	labels map[jump]int
}

func (b block) run(f *frame) jump { return b.runFrom(f, 0) }

func (b block) runFrom(f *frame, at int) jump {
	for at < len(b.steps) {
		to := b.steps[at](f)
		if at++; to == onward {
			continue
		}
		var here bool
		if at, here = b.labels[to]; !here {
			return to
		}
	}
	return onward
}

func caseLabel(n int64) jump { return jump(strconv.FormatInt(n, 10)) }

func (p *parser) block() block {
	defer p.nested()()
	b := block{labels: map[jump]int{}}
	for p.expect("{"); !p.accept("}"); {
		switch {
		case p.accept("case"):
			b.labels[caseLabel(p.conditional().eval(nil).n)] = len(b.steps)
			p.expect(":")
		case p.peek(1) == ":":
			b.labels[jump(p.next())] = len(b.steps)
			p.expect(":")
		default:
			b.steps = append(b.steps, p.statement())
		}
	}
	return b
}

func nothing(*frame) jump { return onward }

func (p *parser) statement() statement {
	switch {
	case p.peek(0) == "{":
		return p.block().run
	case p.startsType(0):
		return p.declaration()
	case p.accept("if"):
		return p.ifStatement()
	case p.accept("switch"):
		return p.switchStatement()
	case p.accept("for"):
		return p.forStatement()
	case p.accept("while"):
		return loop(p.parenthesised(), p.statement(), nothing, false)
	case p.accept("do"):
		body := p.statement()
		p.expect("while")
		condition := p.parenthesised()
		p.expect(";")
		return loop(condition, body, nothing, true)
	case p.accept("return"):
		return p.returnStatement()
	case p.accept("goto"), p.peek(0) == "break", p.peek(0) == "continue":
		to := jump(p.next())
		p.expect(";")
		return func(*frame) jump { return to }
	}
	return p.effects(";")
}

func (p *parser) effects(closing string) statement {
	var effects []expression
	p.list(closing, func() { effects = append(effects, p.assignment()) })
	return func(f *frame) jump {
		for _, effect := range effects {
			effect.eval(f)
		}
		return onward
	}
}

func (p *parser) ifStatement() statement {
	condition, then, otherwise := p.parenthesised(), p.statement(), statement(nothing)
	if p.accept("else") {
		otherwise = p.statement()
	}
	return func(f *frame) jump {
		if condition.holds(f) {
			return then(f)
		}
		return otherwise(f)
	}
}

func (p *parser) switchStatement() statement {
	selector, body := p.parenthesised(), p.block()
	return func(f *frame) jump {
		at, found := body.labels[caseLabel(selector.eval(f).n)]
		if !found {
			if at, found = body.labels["default"]; !found {
				return onward
			}
		}
		if to := body.runFrom(f, at); to != breaking {
			return to
		}
		return onward
	}
}

func (p *parser) forStatement() statement {
	defer p.nested()()
	p.expect("(")
	start, condition := p.statement(), constant(intType, 1)
	if p.peek(0) != ";" {
		condition = p.assignment()
	}
	p.expect(";")
	step := p.effects(")")
	return block{steps: []statement{start, loop(condition, p.statement(), step, false)}}.run
}

func loop(condition expression, body, step statement, testsLast bool) statement {
	return func(f *frame) jump {
		for untested := testsLast; untested || condition.holds(f); untested = false {
			if f.rounds++; f.rounds == f.maxRounds {
				failf("the loops go round too often")
			}
			switch to := body(f); to {
			case onward, continuing:
				step(f)
			case breaking:
				return onward
			default:
				return to
			}
		}
		return onward
	}
}

func (p *parser) returnStatement() statement {
	result := constant(voidType, 0)
	if p.peek(0) != ";" {
		result = p.assignment().as(p.current.result)
	}
	p.expect(";")
	return func(f *frame) jump {
		f.returned = result.eval(f)
		return returning
	}
}
