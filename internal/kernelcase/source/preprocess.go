package source

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const literals = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'`

var (
	commentOrLiteral = regexp.MustCompile(`(?s)` + literals + `|//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\z)`)
	tokenPattern     = regexp.MustCompile(literals + `|[A-Za-z_]\w*|\.?\d(?:[eEpP][-+]|[\w.])*|##|&&|\|\||\S`)
	defineOption     = regexp.MustCompile(`(?:^|\s)-D\s*(\w+)(\S*)`)
	reservedName     = regexp.MustCompile(`^(_|cl_|cles_|CL_|CLK_|FP_|FLT_|DBL_|HALF_|M_|POCL_)`)
)

// blankComments keeps every line where it was.
func blankComments(text string) string {
	return commentOrLiteral.ReplaceAllStringFunc(text, func(match string) string {
		if match[0] != '/' {
			return match
		}
		return " " + strings.Repeat("\n", strings.Count(match, "\n"))
	})
}

func tokenize(text string) []string { return tokenPattern.FindAllString(text, -1) }

func isName(token string) bool {
	first := token[0] | 0x20
	return token[0] == '_' || first >= 'a' && first <= 'z'
}

// unknown stands for text that only a real preprocessor, or only the device, could supply.
const unknown = "@"

// perhaps starts a line that only some devices compile.
const perhaps = "`"

// maxTokens bounds what macros may expand to. Past it, they are unknown.
const maxTokens = MaxBytes

type truth int

const (
	no truth = iota
	maybe
	yes
)

func (t truth) not() truth { return yes - t }

type macro struct {
	defined truth
	// body is unknown for a macro with parameters, or with a definition that depends on the device.
	body []string
}

type branch struct{ active, taken truth }

// preprocessor reads both arms of a conditional that it cannot decide.
type preprocessor struct {
	macros   map[string]macro
	branches []branch
	// code is the program's tokens, and hidden those of macros that were not expanded into it.
	code, hidden []string
	// incomplete means that an include was not found, so anything may be declared.
	incomplete bool
	// undecided means that some code or macro depends on a conditional that was not decided.
	undecided bool
	steps     int
}

func preprocess(text, options string) *preprocessor {
	p := &preprocessor{macros: map[string]macro{}}
	for _, option := range defineOption.FindAllStringSubmatch(options, -1) {
		rest := option[2]
		if rest == "" {
			rest = "=1"
		}
		p.define(option[1], strings.Replace(rest, "=", " ", 1))
	}
	for line := range strings.Lines(blankComments(strings.ReplaceAll(text, "\\\n", ""))) {
		tokens := tokenize(line)
		switch {
		case len(tokens) > 1 && tokens[0] == "#":
			p.directive(tokens[1], tokens[2:], line)
		case len(tokens) > 0 && tokens[0] != "#" && p.active() != no:
			if p.active() == maybe {
				p.undecided, p.code = true, append(p.code, perhaps)
			}
			p.code = p.expand(p.code, tokens, nil)
		}
	}
	return p
}

func (p *preprocessor) active() truth {
	if len(p.branches) == 0 {
		return yes
	}
	return p.branches[len(p.branches)-1].active
}

func (p *preprocessor) directive(name string, operands []string, line string) {
	switch name {
	case "if":
		p.open(p.condition(operands))
	case "ifdef":
		p.open(p.condition(append([]string{"defined"}, operands...)))
	case "ifndef":
		p.open(p.condition(append([]string{"defined"}, operands...)).not())
	case "elif":
		p.alternative(p.condition(operands))
	case "else":
		p.alternative(yes)
	case "endif":
		p.branches = p.branches[:max(0, len(p.branches)-1)]
	case "include":
		p.incomplete = p.incomplete || p.active() != no
	case "define", "undef":
		if len(operands) == 0 || p.active() == no {
			return
		}
		p.undecided = p.undecided || p.active() == maybe
		if name == "undef" {
			p.macros[operands[0]] = macro{defined: p.active().not(), body: []string{unknown}}
			return
		}
		_, rest, _ := strings.Cut(line, name)
		_, rest, _ = strings.Cut(rest, operands[0])
		p.define(operands[0], rest)
	}
}

func (p *preprocessor) open(condition truth) {
	p.branches = append(p.branches, branch{active: min(p.active(), condition), taken: condition})
}

func (p *preprocessor) alternative(condition truth) {
	if last := len(p.branches) - 1; last >= 0 {
		taken := p.branches[last].taken
		p.branches = p.branches[:last]
		p.open(min(taken.not(), condition))
		p.branches[last].taken = max(taken, condition)
	}
}

func (p *preprocessor) define(name, rest string) {
	body := tokenize(rest)
	if strings.HasPrefix(rest, "(") || p.active() == maybe || slices.Contains(body, "##") {
		p.hidden = append(append(p.hidden, body...), ";")
		body = []string{unknown}
	}
	p.macros[name] = macro{defined: max(p.active(), p.macros[name].defined), body: body}
}

func (p *preprocessor) isDefined(name string) truth {
	if m, seen := p.macros[name]; seen {
		return m.defined
	}
	if p.incomplete || reservedName.MatchString(name) {
		return maybe
	}
	return no
}

// condition decides a lone test, perhaps negated: a number, a macro, or whether one is defined.
func (p *preprocessor) condition(tokens []string) truth {
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t string) bool { return t == "(" || t == ")" })
	switch {
	case len(tokens) > 1 && len(tokens) <= 3 && tokens[0] == "!":
		return p.condition(tokens[1:]).not()
	case len(tokens) == 2 && tokens[0] == "defined":
		return p.isDefined(tokens[1])
	case len(tokens) != 1:
		return maybe
	case isName(tokens[0]) && p.isDefined(tokens[0]) == no:
		return no
	}
	switch value, known := number(p.expand(nil, tokens, nil)); {
	case !known:
		return maybe
	case value == 0:
		return no
	}
	return yes
}

// number reads an integer constant, perhaps in parentheses.
func number(tokens []string) (int, bool) {
	value, err := strconv.ParseInt(strings.TrimRight(strings.Trim(strings.Join(tokens, " "), "( )"), "uUlL"), 0, 32)
	return int(value), err == nil
}

const maxMacroDepth = 64

func (p *preprocessor) expand(out, tokens, within []string) []string {
	for _, token := range tokens {
		m := p.macros[token]
		p.steps++
		switch {
		case m.defined == no || slices.Contains(within, token):
			out = append(out, token)
		case p.steps > maxTokens || len(within) > maxMacroDepth:
			out, p.incomplete = append(out, unknown), true
		default:
			if slices.Contains(m.body, unknown) {
				p.hidden = append(p.hidden, token, ";")
			}
			out = p.expand(out, m.body, append(within, token))
		}
	}
	return out
}
