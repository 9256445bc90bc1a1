package source

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

var (
	aggregates = []string{"struct", "union", "enum"}
	qualifiers = []string{
		"const", "volatile", "restrict", "global", "local", "constant", "private", "read_only", "write_only", "read_write",
	}
	integerWords = []string{"signed", "unsigned", "char", "short", "int", "long"}
)

func withoutQualifiers(tokens []string) []string {
	return slices.DeleteFunc(slices.Clone(tokens), func(t string) bool { return slices.Contains(qualifiers, strings.Trim(t, "_")) })
}

// specifier reads the type that a declaration starts with, and returns the declarators. The type is nil if unknown.
func (o *Outline) specifier(tokens []string) (t *data.Type, rest []string) {
	tokens = withoutQualifiers(tokens)
	words := 0
	for words < len(tokens) && slices.Contains(integerWords, tokens[words]) {
		words++
	}
	switch {
	case words > 0:
		return integer(tokens[:words]), tokens[words:]
	case len(tokens) == 0:
		return nil, nil
	case len(tokens) > 1 && slices.Contains(aggregates, tokens[0]):
		return o.types[tokens[0]+" "+tokens[1]], tokens[2:]
	}
	if t, declared := o.types[tokens[0]]; declared {
		return t, tokens[1:]
	}
	return data.Builtin(strings.TrimPrefix(tokens[0], "atomic_")), tokens[1:]
}

func integer(words []string) *data.Type {
	name := "int"
	for _, word := range words {
		switch {
		case word == name && word == "long":
			return nil
		case word == "char" || word == "short" || word == "long":
			name = word
		}
	}
	if slices.Contains(words, "unsigned") {
		name = "u" + name
	}
	return data.Builtin(name)
}

// declarator reads a name and its array bounds. The type is nil for anything else, such as a pointer or a bit-field.
func declarator(base *data.Type, tokens []string) data.Field {
	at := slices.IndexFunc(tokens, isName)
	if at < 0 {
		return data.Field{}
	}
	if at > 0 {
		return data.Field{Name: tokens[at]}
	}
	var counts []int
	for rest := tokens[1:]; len(rest) > 0; {
		end := closing(rest, 0)
		count, known := number(rest[1:max(1, end)])
		if rest[0] != "[" || !known {
			return data.Field{Name: tokens[0]}
		}
		counts, rest = append(counts, count), rest[end+1:]
	}
	for _, count := range slices.Backward(counts) {
		if base != nil {
			base, _ = data.ArrayOf(base, count)
		}
	}
	return data.Field{Name: tokens[0], Type: base}
}

// declareType records a typedef, a struct's tag, or both.
func (o *Outline) declareType(tokens, attributes []string) {
	typedef := tokens[0] == "typedef"
	if typedef {
		tokens = tokens[1:]
	}
	attributes = slices.DeleteFunc(attributes, func(t string) bool { return !isName(t) })
	packed := len(attributes) == 1 && strings.Trim(attributes[0], "_") == "packed"
	t, rest := o.specifier(tokens)
	if open := slices.Index(tokens, "{"); open >= 0 {
		end := max(open+1, closing(tokens, open))
		t, rest = nil, tokens[min(end+1, len(tokens)):]
		if tokens[0] == "struct" && open <= 2 && (packed || len(attributes) == 0) {
			t = o.layOut(tokens[open+1:end], packed)
		}
		if open == 2 {
			o.record(tokens[0]+" "+tokens[1], t)
		}
	} else if len(attributes) > 0 {
		t = nil
	}
	if typedef {
		for _, tokens := range split(rest, ",") {
			if field := declarator(t, tokens); field.Name != "" {
				o.record(field.Name, field.Type)
			}
		}
	}
}

// record forgets a name that is declared twice: a conditional chooses between the two.
func (o *Outline) record(name string, t *data.Type) {
	if _, twice := o.types[name]; twice {
		t = nil
	}
	if t != nil && t.Name == "" {
		t.Name = name
	}
	o.types[name] = t
}

func (o *Outline) layOut(body []string, packed bool) *data.Type {
	var fields []data.Field
	for _, member := range split(body, ";") {
		base, rest := o.specifier(member)
		if len(rest) == 0 {
			return nil
		}
		for _, tokens := range split(rest, ",") {
			field := declarator(base, tokens)
			if field.Type == nil {
				return nil
			}
			fields = append(fields, field)
		}
	}
	t, _ := data.StructOf("", fields, packed)
	return t
}
