package emulator

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// tokenPattern matches what is skipped (comments, directives and attributes), then words and operators.
var tokenPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`/\*(?s:.*?)\*/|//.*|#.*|__attribute__\(\(\w+(?:\([^)]*\))?\)\)|\w+|<<=?|>>=?|\+\+|--|->|&&|\|\||[-+*/%&|^<>=!]=|\S`)
})

var qualifiers = []string{"kernel", "global", "local", "constant", "private", "const", "volatile", "restrict"}

type variable struct {
	typ  *Type
	slot int
	// constants is the content of a variable of the program's scope.
	constants []cell
}

type parser struct {
	*Program
	tokens []string
	at     int
	types  map[string]*Type
	scope  map[string]*variable
	// current is the function being parsed.
	current *function
}

// Parse reads a source that needs no preprocessor.
func Parse(source string) (program *Program, err error) {
	p := &parser{Program: &Program{functions: map[string]*function{}}, types: maps.Clone(builtInTypes), scope: map[string]*variable{}}
	p.tokens = slices.DeleteFunc(tokenPattern().FindAllString(source, -1), func(token string) bool {
		return token[0] == '#' || strings.HasPrefix(token, "/*") || strings.HasPrefix(token, "//") || strings.HasPrefix(token, "__attribute__")
	})
	defer func() {
		if err != nil {
			err = fmt.Errorf("after %q: %w", strings.Join(p.tokens[max(0, p.at-8):p.at], " "), err)
		}
	}()
	defer catch(&err)
	for p.peek(0) != "" {
		p.definition()
	}
	return p.Program, nil
}

func (p *parser) peek(ahead int) string {
	if p.at+ahead >= len(p.tokens) {
		return ""
	}
	return p.tokens[p.at+ahead]
}

func (p *parser) next() string {
	if p.peek(0) == "" {
		failf("the source ends early")
	}
	p.at++
	return p.tokens[p.at-1]
}

func (p *parser) accept(token string) bool { return p.peek(0) == token && p.next() != "" }

func (p *parser) expect(token string) {
	if !p.accept(token) {
		failf("found %q, want %q", p.peek(0), token)
	}
}

// list parses elements with commas between them, up to and including the closing token.
func (p *parser) list(closing string, element func()) {
	for first := true; !p.accept(closing); first = false {
		if !first {
			p.expect(",")
		}
		element()
	}
}

// nested opens a scope, and returns what closes it.
func (p *parser) nested() func() {
	outer := p.scope
	p.scope = maps.Clone(outer)
	return func() { p.scope = outer }
}

func (p *parser) startsType(ahead int) bool {
	return p.types[p.peek(ahead)] != nil || slices.Contains(qualifiers, p.peek(ahead))
}

// skipQualifiers reports whether local was among them.
func (p *parser) skipQualifiers() (local bool) {
	for slices.Contains(qualifiers, p.peek(0)) {
		local = p.next() == "local" || local
	}
	return local
}

func (p *parser) baseType() (t *Type, local bool) {
	local = p.skipQualifiers()
	if p.accept("struct") {
		return p.structBody(), local
	}
	if t = p.types[p.next()]; t == nil {
		failf("not a type")
	}
	return t, local
}

func (p *parser) structBody() *Type {
	t := &Type{Kind: Struct}
	for p.expect("{"); !p.accept("}"); {
		base, local := p.baseType()
		p.list(";", func() {
			name, member := p.declarator(base, local)
			t.fields = append(t.fields, field{name, member, t.scalars})
			t.scalars += member.Scalars()
		})
	}
	return t
}

func (p *parser) declarator(t *Type, local bool) (string, *Type) {
	if p.accept("*") {
		t = &Type{Kind: Pointer, Elem: t, Local: local}
		p.skipQualifiers()
	}
	name := p.next()
	return name, p.dimensions(t)
}

func (p *parser) dimensions(elem *Type) *Type {
	if !p.accept("[") {
		return elem
	}
	length := p.conditional().eval(nil).n
	p.expect("]")
	return arrayOf(p.dimensions(elem), int(length))
}

func (p *parser) declare(name string, t *Type) *variable {
	p.scope[name] = &variable{typ: t, slot: p.current.slots}
	p.current.slots++
	return p.scope[name]
}

func (p *parser) definition() {
	typedef := p.accept("typedef")
	name, t := p.declarator(p.baseType())
	switch {
	case typedef:
		p.types[name] = t
	case p.accept("="):
		p.scope[name] = &variable{typ: t, constants: make([]cell, t.Scalars())}
		p.initialiser(t)(&frame{}, p.scope[name].constants)
	default:
		p.function(name, t)
		return
	}
	p.expect(";")
}

func (p *parser) function(name string, result *Type) {
	defer p.nested()()
	f := &function{result: result}
	p.current = f
	p.expect("(")
	p.list(")", func() { f.params = append(f.params, p.declare(p.declarator(p.baseType())).typ) })
	f.body = p.statement()
	p.functions[name] = f
}

// initialiser wants braces around every array and struct. Members that it leaves out are zero.
func (p *parser) initialiser(t *Type) func(*frame, []cell) {
	if !p.accept("{") {
		from := p.assignment().as(t)
		return func(f *frame, cells []cell) { f.store(value{ref: cells}, t, from.eval(f)) }
	}
	members := t.members()
	var parts []func(*frame, []cell)
	p.list("}", func() { parts = append(parts, p.initialiser(members[len(parts)].typ)) })
	return func(f *frame, cells []cell) {
		for i := range t.Scalars() {
			cells[i] = cell{set: true}
		}
		for i, part := range parts {
			part(f, cells[members[i].offset:])
		}
	}
}

func (p *parser) declaration() statement {
	base, local := p.baseType()
	var steps []statement
	p.list(";", func() {
		v := p.declare(p.declarator(base, local))
		initialise := func(*frame, []cell) {}
		if p.accept("=") {
			initialise = p.initialiser(v.typ)
		}
		steps = append(steps, func(f *frame) jump {
			f.variables[v.slot] = f.allocate(v, local && v.typ.Kind != Pointer)
			initialise(f, f.variables[v.slot])
			return onward
		})
	})
	return block{steps: steps}.run
}

func (g *group) allocate(v *variable, local bool) []cell {
	if !local {
		return make([]cell, v.typ.Scalars())
	}
	if g.locals[v] == nil {
		g.locals[v] = sharedCells(v.typ.Scalars())
	}
	return g.locals[v]
}
