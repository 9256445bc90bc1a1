package source

import (
	"maps"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

// Outline is what could be read of a program under one set of build options.
type Outline struct {
	// Kernels is in the order of the source.
	Kernels []Kernel
	Traits  Traits

	// types holds nil for a name whose layout is unknown. A struct's tag is keyed "struct tag".
	types map[string]*data.Type
	words map[string]bool
	// open means that macros or a missing include could make names that are not among the words.
	open bool
}

// Kernel is a kernel's signature.
type Kernel struct {
	Name string
	// Readable is false when macros or conditionals hide the parameters.
	Readable bool
	Params   []Param
	// GroupSize is its reqd_work_group_size, if it has one that could be read.
	GroupSize []int
}

// Passing is how an argument reaches a kernel.
type Passing int

// The ways of passing. The zero value means that it could not be told.
const (
	ByValue Passing = iota + 1
	GlobalPointer
	LocalPointer
	// Handle is an image, sampler, pipe or queue.
	Handle
)

// Param is one parameter of a kernel.
type Param struct {
	Name string
	// Text is the declaration, for messages.
	Text     string
	Passing  Passing
	ReadOnly bool
	// Type is the value's, or that which a pointer points to. Nil means unknown, or void.
	Type *data.Type
}

// Scan reads a program as it would be built with the options.
func Scan(text, options string) *Outline {
	p := preprocess(text, options)
	all := slices.Concat(p.hidden, p.code)
	o := &Outline{types: map[string]*data.Type{}, Traits: traitsOf(all, options)}
	o.Traits.DeviceConditionals = p.undecided || p.incomplete
	o.words, o.open = map[string]bool{}, p.incomplete || slices.Contains(all, "##")
	for _, token := range all {
		o.words[token] = true
	}
	for _, declaration := range declarations(p.code) {
		o.declare(declaration)
	}
	return o
}

// Kernel returns the kernel of that name, or nil if the program surely has none.
func (o *Outline) Kernel(name string) *Kernel {
	if at := slices.IndexFunc(o.Kernels, func(k Kernel) bool { return k.Name == name }); at >= 0 {
		return &o.Kernels[at]
	}
	if o.open || o.words[name] {
		return &Kernel{Name: name}
	}
	return nil
}

// Words returns the tokens of the program, each once.
func (o *Outline) Words() []string { return slices.Sorted(maps.Keys(o.words)) }

// KernelNames lists the kernels that were found.
func (o *Outline) KernelNames() (names []string) {
	for _, kernel := range o.Kernels {
		names = append(names, kernel.Name)
	}
	return names
}

// Type returns a built-in type, or a typedef or struct of the program. Declared is true if only its layout is unknown.
func (o *Outline) Type(name string) (t *data.Type, declared bool) {
	if t, declared = o.types[name]; declared {
		return t, true
	}
	if t, declared = o.types["struct "+name]; declared {
		return t, true
	}
	t, rest := o.specifier(tokenize(name))
	if len(rest) > 0 {
		return nil, false
	}
	return t, t != nil
}

// TypeNames lists the names that Type knows.
func (o *Outline) TypeNames() []string {
	return append(data.BuiltinNames(), slices.Sorted(maps.Keys(o.types))...)
}

// closing returns the index of the bracket that closes tokens[open], or the last index.
func closing(tokens []string, open int) int {
	depth := 0
	for i := open; i < len(tokens); i++ {
		switch tokens[i] {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			if depth--; depth <= 0 {
				return i
			}
		}
	}
	return len(tokens) - 1
}

func opens(token string) bool { return token == "(" || token == "[" || token == "{" }

// split cuts at the separators that are outside all brackets.
func split(tokens []string, separator string) (parts [][]string) {
	start := 0
	for i := 0; i < len(tokens); i++ {
		if opens(tokens[i]) {
			i = closing(tokens, i)
		} else if tokens[i] == separator {
			parts, start = append(parts, tokens[start:i]), i+1
		}
	}
	if start < len(tokens) {
		parts = append(parts, tokens[start:])
	}
	return parts
}

// declarations cuts a program into its top-level declarations. A function keeps the opening brace of its body.
func declarations(tokens []string) (all [][]string) {
	start, aggregate := 0, false
	for i := 0; i < len(tokens); i++ {
		switch token := tokens[i]; {
		case token == ";" || token == perhaps && i == start:
			all, start, aggregate = append(all, tokens[start:i]), i+1, false
		case token == "typedef" || token == "=" || i == start && slices.Contains(aggregates, token):
			aggregate = true
		case token == "{" && (!aggregate || tokens[start] != "typedef" && tokens[i-1] == ")"):
			all = append(all, tokens[start:i+1])
			i = closing(tokens, i)
			start, aggregate = i+1, false
		case opens(token):
			i = closing(tokens, i)
		}
	}
	return all
}

// cutAttributes separates a declaration from the contents of its own attributes.
func cutAttributes(tokens []string) (plain, attributes []string) {
	for i := 0; i < len(tokens); i++ {
		end := i
		if strings.HasPrefix(tokens[i], "__attribute") && i+1 < len(tokens) {
			end = closing(tokens, i+1)
			attributes = append(attributes, tokens[i+1:end+1]...)
		} else {
			if tokens[i] == "{" {
				end = closing(tokens, i)
			}
			plain = append(plain, tokens[i:end+1]...)
		}
		i = end
	}
	return plain, attributes
}

func (o *Outline) declare(tokens []string) {
	plain, attributes := cutAttributes(tokens)
	switch {
	case len(plain) == 0:
	case plain[len(plain)-1] == "{":
		o.declareKernel(plain[:len(plain)-1], attributes)
	case plain[0] == "typedef" || plain[0] == "struct":
		o.declareType(plain, attributes)
	}
}

func (o *Outline) declareKernel(head, attributes []string) {
	void := slices.Index(head, "void")
	if !slices.Contains(head, "kernel") && !slices.Contains(head, "__kernel") || void < 0 || void+3 >= len(head) ||
		!isName(head[void+1]) || head[void+2] != "(" {
		return
	}
	list := head[void+3 : len(head)-1]
	kernel := Kernel{Name: head[void+1], Readable: closing(head, void+2) == len(head)-1 && !slices.Contains(list, unknown) && !slices.Contains(list, perhaps)}
	if at := slices.IndexFunc(o.Kernels, func(k Kernel) bool { return k.Name == kernel.Name }); at >= 0 {
		o.Kernels[at] = Kernel{Name: kernel.Name}
		return
	}
	if kernel.Readable && !slices.Equal(list, []string{"void"}) {
		for _, tokens := range split(list, ",") {
			kernel.Params = append(kernel.Params, o.param(tokens))
		}
	}
	if at := slices.Index(attributes, "reqd_work_group_size"); at >= 0 && at+2 < len(attributes) && !o.Traits.DeviceConditionals {
		kernel.GroupSize = numbers(attributes[at+2 : max(at+2, closing(attributes, at+1))])
	}
	o.Kernels = append(o.Kernels, kernel)
}

// numbers reads three constants, or returns nil.
func numbers(list []string) (values []int) {
	for _, tokens := range split(list, ",") {
		value, known := number(tokens)
		if !known || value < 1 {
			return nil
		}
		values = append(values, value)
	}
	if len(values) != 3 {
		return nil
	}
	return values
}

func (o *Outline) param(tokens []string) Param {
	has := func(words ...string) bool {
		return slices.ContainsFunc(tokens, func(t string) bool { return slices.Contains(words, strings.Trim(t, "_")) })
	}
	param := Param{Text: strings.ReplaceAll(strings.Join(tokens, " "), "* ", "*")}
	t, rest := o.specifier(tokens)
	if at := slices.IndexFunc(rest, isName); at >= 0 {
		param.Name = rest[at]
	}
	pointer := has("*", "[")
	switch {
	case pointer && has("local"):
		param.Passing = LocalPointer
	case pointer && has("global", "constant"):
		param.Passing = GlobalPointer
		param.ReadOnly = has("constant") || slices.Contains(tokens[:max(0, slices.Index(tokens, "*"))], "const")
	case has("sampler_t", "pipe", "queue_t") || slices.ContainsFunc(tokens, isImageType):
		return Param{Name: param.Name, Text: param.Text, Passing: Handle}
	case !pointer && t != nil:
		param.Passing = ByValue
	}
	param.Type = t
	return param
}

func isImageType(token string) bool {
	return strings.HasPrefix(token, "image") && strings.HasSuffix(token, "_t") && strings.ContainsAny(token, "123")
}
