package specimen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/shrink"
)

// The sorts of nodes. A word is a uint, and an index is an int that is small enough never to overflow.
var (
	units      = &shrink.Sort{Separator: "\n"}
	block      = &shrink.Sort{Separator: "\n"}
	parameters = &shrink.Sort{Separator: ", "}
	word       = &shrink.Sort{Simplest: []string{"1u"}}
	index      = &shrink.Sort{Simplest: []string{"1"}}
	condition  = &shrink.Sort{Simplest: []string{"1"}}
	vector     = &shrink.Sort{Simplest: []string{"(uint4)(1u)"}}
)

func list(sort *shrink.Sort, parts ...*shrink.Node) *shrink.Node {
	return &shrink.Node{Sort: sort, Parts: parts}
}

func declaration(text string) *shrink.Node { return &shrink.Node{Text: text, Inert: true} }

// scope holds what can be named at a place in a function.
type scope struct {
	// These are indices. Within a group, only ids differ between work-items.
	uniform, groupIDs, ids []string
	// Words can only be read. Variables are words too.
	words, variables, arrays, boxes, vectors []string

	inKernel bool
	// together means that a whole group gets here, or none of it.
	together bool
}

func (s scope) allArrays() []string {
	arrays := slices.Clone(s.arrays)
	for _, box := range s.boxes {
		arrays = append(arrays, box+".row")
	}
	return arrays
}

// form is one way to write a node. Each $ in its text, with the letter after it, is a part: see fill.
type form struct {
	text   string
	needs  feature
	weight int
}

func forms(needs feature, weight int, texts ...string) []form {
	all := make([]form, len(texts))
	for i, text := range texts {
		all[i] = form{text, needs, weight}
	}
	return all
}

func (g *generator) choose(choices ...[]form) string {
	var weighted []string
	for _, f := range slices.Concat(choices...) {
		if g.uses[f.needs] {
			weighted = append(weighted, slices.Repeat([]string{f.text}, f.weight)...)
		}
	}
	return pick(g, weighted...)
}

// fill makes a node of a form. Depth bounds how deeply its parts nest.
func (g *generator) fill(sort *shrink.Sort, text string, s scope, depth int) *shrink.Node {
	pieces := strings.Split(text, shrink.Hole)
	n := &shrink.Node{Sort: sort, Text: pieces[0]}
	for _, piece := range pieces[1:] {
		if plain := g.plain(piece[0], s); plain != "" {
			n.Text += plain + piece[1:]
		} else {
			n.Text, n.Parts = n.Text+shrink.Hole+piece[1:], append(n.Parts, g.part(piece[0], s, depth))
		}
	}
	// A minus sign counts, so that two never meet.
	n.Loose = sort != nil && (hasOuterSpace(n.Text) || strings.HasPrefix(n.Text, "-"))
	return n
}

func hasOuterSpace(text string) bool {
	depth := 0
	for _, c := range text {
		switch {
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			depth--
		case c == ' ' && depth == 0:
			return true
		}
	}
	return false
}

// plain returns the text for the letters that do not become nodes.
func (g *generator) plain(letter byte, s scope) string {
	switch letter {
	case 'x':
		return pick(g, s.variables...)
	case 'a':
		return pick(g, s.allArrays()...)
	case 'b':
		return pick(g, s.boxes...)
	case 'y':
		return pick(g, s.vectors...)
	case '<':
		return pick(g, "<", "<", "<=", ">", ">=", ">=", "==", "!=")
	case '=':
		return pick(g, "=", "+=", "+=", "-=", "^=", "*=")
	case 'n':
		return strconv.Itoa(pick(g, 2, 2, 3, 4, 5, 8))
	}
	return ""
}

func (g *generator) part(letter byte, s scope, depth int) *shrink.Node {
	switch letter {
	case 'w':
		return g.word(s, depth)
	case 'k':
		return g.constant()
	case 'v':
		return g.vector(s, depth)
	case 'i':
		return g.index(s, min(depth, 2), s.ids)
	case 'd':
		return &shrink.Node{Sort: index, Text: pick(g, s.ids...)}
	case 'u':
		return g.index(s, min(depth, 1), s.uniform)
	case 'U':
		return g.index(s, min(depth, 1), slices.Concat(s.uniform, s.groupIDs))
	case 'g':
		return g.guard(s, depth)
	case 'c':
		return g.condition(s, depth)
	case 'C':
		return g.fill(condition, pick(g, "$U $< $u", "$U $< $u", "$U & 1"), s, 1)
	case 'S':
		return list(block, g.statements(s, 1+g.IntN(2), depth)...)
	}
	panic(fmt.Sprintf("a form has the hole $%c", letter))
}

func (g *generator) constant() *shrink.Node {
	return &shrink.Node{Sort: word, Text: fmt.Sprintf("%du", pick(g, 2+g.Int64N(30), 2+g.Int64N(30), g.words(1)[0]))}
}

var wordForms = slices.Concat(
	forms(always, 3, "$w + $w", "$w - $w", "$w * $w", "$w ^ $w", "(uint)$i"),
	forms(always, 1, "$w & $w", "$w | $w", "$w << $w", "$w >> $w", "$w / ($w | 1u)", "$w % $nu", "min($w, $w)", "max($w, $w)", "~$w", "$c ? $w : $w"),
	forms(mixedWidths, 2,
		"(uint)(uchar)$w", "(uint)(ushort)$w", "(uint)as_char((uchar)$w)", "(uint)as_short((ushort)$w)", "(uint)(as_int($w) >> $w)",
		"(uint)((uchar)$w * (ushort)$w)", "(uint)(as_char((uchar)$w) / $n)", "(uint)(as_int($w) % $n)", "(uint)((ulong)$w * $w >> 32)",
		"(uint)((long)as_int($w) * as_short((ushort)$w) >> 13)", "(uint)(((ulong)$w << 32 | $w) / $nul >> 7)", "(uint)max(as_int($w), as_int($w))"),
	forms(arrays, 8, "$a[$w % 4u]"),
	forms(structs, 4, "$a[$w % 4u]", "(uint)$b.tag", "(uint)$b.last"),
	forms(vectors, 3, "($v).x", "($v).z", "($v).w"),
)

// usable leaves out the forms that name something which the scope lacks.
func usable(all []form, s scope) []form {
	return slices.DeleteFunc(slices.Clone(all), func(f form) bool {
		lacks := func(hole string, names []string) bool { return len(names) == 0 && strings.Contains(f.text, hole) }
		return lacks("$a", s.allArrays()) || lacks("$b", s.boxes) || lacks("$y", s.vectors)
	})
}

func (g *generator) word(s scope, depth int) *shrink.Node {
	switch {
	case depth > 0 && g.chance(65):
		return g.fill(word, g.choose(usable(wordForms, s)), s, depth-1)
	case g.chance(25):
		return g.constant()
	}
	return &shrink.Node{Sort: word, Text: pick(g, slices.Concat(s.words, s.variables, s.variables)...)}
}

func (g *generator) vector(s scope, depth int) *shrink.Node {
	if depth <= 0 || g.chance(30) {
		return g.fill(vector, g.choose(usable(forms(always, 1, "$y", "$y.wzyx", "$y.yzwx", "$y.xxzz", "(uint4)($w)"), s)), s, 0)
	}
	return g.fill(vector, pick(g,
		"$v + $v", "$v - $v", "$v * $v", "$v ^ $v", "$v >> $v", "$v << $v", "(uint4)($w, $w, $k, $w)",
		"convert_uint4(convert_uchar4($v) + convert_uchar4($v))", "convert_uint4(convert_ushort4($v) >> convert_ushort4($v))",
		"convert_uint4(convert_ulong4($v) * convert_ulong4($v) >> (ulong4)(29ul))"), s, depth-1)
}

// index returns an expression of one of those names, which it may shift, scale or negate by uniform values.
func (g *generator) index(s scope, depth int, names []string) *shrink.Node {
	if depth <= 0 || g.chance(35) {
		if slices.Equal(names, s.uniform) && g.chance(35) {
			return g.fill(index, strconv.FormatInt(pick(g, 0, g.small()), 10), s, 0)
		}
		return &shrink.Node{Sort: index, Text: pick(g, names...)}
	}
	text := g.choose(forms(always, 4, "@ + $u", "@ - $u", "$u - @"), forms(always, 1, "-@", "$n * @", "-1 * @", "@ / $n", "@ % $n", "@ & $n", "min(@, $u)", "max(@, $u)"))
	n := g.fill(index, text, s, 0)
	at := strings.Count(n.Text[:strings.Index(n.Text, "@")], shrink.Hole)
	n.Text, n.Parts = strings.Replace(n.Text, "@", shrink.Hole, 1), slices.Insert(n.Parts, at, g.index(s, depth-1, names))
	return n
}

// guard returns a condition on a work-item's place.
func (g *generator) guard(s scope, depth int) *shrink.Node {
	if depth > 1 && g.chance(25) {
		return g.fill(condition, pick(g, "$g && $g", "$g && $g", "$g || $g", "!$g"), s, depth-1)
	}
	return g.fill(condition, g.choose(forms(always, 4, "$i $< $u", "$i $< 0"), forms(always, 1, "$u $< $i", "(uint)$i $< (uint)$u", "(long)$i $< $u")), s, max(depth, 1))
}

var dataConditions = slices.Concat(
	forms(always, 2, "$w $< $w", "$w & 1u", "as_int($w) $< $i"),
	forms(mixedWidths, 2, "(long)as_int($w) $< $u", "(uchar)$w $< $u", "as_short((ushort)$w) $< $w", "(ulong)$w $< (ulong)$i"),
)

func (g *generator) condition(s scope, depth int) *shrink.Node {
	if g.chance(60) {
		return g.guard(s, depth)
	}
	return g.fill(condition, g.choose(dataConditions), s, min(depth, 1))
}
