package specimen

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/shrink"
)

const expressionDepth = 2

var assignments = slices.Concat(
	forms(always, 6, "$x $= $w;"),
	forms(arrays, 4, "$a[$w % 4u] $= $w;"),
	forms(structs, 2, "$a[$i & 3] $= $w;", "$b.tag = (uchar)$w;", "$b.last = (ushort)$w;"),
	forms(vectors, 2, "$y $= $v;", "$y.y $= $w;", "$y.w $= $w;"),
)

// statements returns about that many. Depth bounds how deeply they nest.
//
// Between statements, each work-item may write its own cell of the shared memory and reads no other. Whatever reads
// another's cell is fenced in by barriers.
func (g *generator) statements(s scope, count, depth int) (lines []*shrink.Node) {
	type maker func(scope, int) []*shrink.Node
	var makers []maker
	offer := func(possible bool, weight int, make maker) {
		if possible {
			makers = append(makers, slices.Repeat([]maker{make}, weight)...)
		}
	}
	nests, syncs := depth > 1, s.together && g.uses[barriers]
	offer(true, 4, g.assignment)
	offer(nests && g.uses[branches], 3, g.branch)
	offer(nests && g.uses[loops], 3, g.loop)
	offer(g.uses[returns] && s.inKernel, 2, g.untaken)
	offer(syncs, 2, func(scope, int) []*shrink.Node { return g.lines(s, 0, g.barrier) })
	offer(syncs && g.uses[exchanges], 4, g.exchange)
	offer(syncs && nests, 3, g.uniformNest)
	for range count {
		lines = append(lines, pick(g, makers...)(s, depth-1)...)
	}
	return lines
}

func (g *generator) lines(s scope, depth int, texts ...string) []*shrink.Node {
	lines := make([]*shrink.Node, len(texts))
	for i, text := range texts {
		lines[i] = g.fill(nil, text, s, depth)
	}
	return lines
}

func (g *generator) assignment(s scope, _ int) []*shrink.Node {
	choices := assignments
	if s.inKernel {
		choices = slices.Concat(choices, g.calls, forms(always, 2, "out[at] $= $w;"), forms(atomics, 5, g.atomic+"(&sums[$i & 3], $w);"))
		if g.uses[barriers] {
			choices = slices.Concat(choices, forms(exchanges, 2, g.cell("me")+" $= $w;", "$x $= "+g.cell("me")+";"))
		}
	}
	return g.lines(s, expressionDepth, g.choose(usable(choices, s)))
}

func (g *generator) branch(s scope, depth int) []*shrink.Node {
	s.together = false
	return g.lines(s, depth, g.choose(
		forms(always, 5, "if ($c) {\n$S\n}"),
		forms(always, 2, "if ($c) {\n$S\n} else {\n$S\n}"),
		forms(always, 1, "switch ($i & 3) {\ncase 0: {\n$S\n}\ncase 2: {\n$S\n} break;\ndefault: {\n$S\n}\n}")))
}

// counted makes a loop of a form that calls its counter #. Only the bodies see the counter.
func (g *generator) counted(text string, outside scope, depth int, see func(inside *scope, counter string)) []*shrink.Node {
	counter, inside := g.name("j"), outside
	see(&inside, counter)
	head, rest, _ := strings.Cut(strings.ReplaceAll(text, "#", counter), "{\n")
	loop, body := g.fill(nil, head, outside, 1), g.fill(nil, rest, inside, depth)
	loop.Text, loop.Parts = loop.Text+"{\n"+body.Text, append(loop.Parts, body.Parts...)
	return []*shrink.Node{loop}
}

func (g *generator) loop(s scope, depth int) []*shrink.Node {
	s.together = false
	return g.counted(pick(g,
		"for (int # = 0; # < min($i, 5); #++) {\n$S\n}",
		"for (int # = $i & 3; # >= 0; #--) {\n$S\n}",
		"for (uint # = 0; # < $w % 4u; #++) {\n$S\n}",
		fmt.Sprintf("for (int # = $d; # < min($u, %d); # += %d) {\n$S\n}", 4*g.size, g.size),
		"for (int # = 0; # < min($u, 4); #++) {\n$S\n}",
		"for (int # = 0; # < $n; #++) {\n$S\nif ($c) break;\n}",
		"for (int # = 0; # < $n; #++) {\nif ($c) continue;\n$S\n}",
	), s, depth, func(inside *scope, counter string) {
		inside.ids = append(slices.Clone(inside.ids), "(int)"+counter)
	})
}

// uniformNest is control flow that a whole group takes together, so that it may hold barriers.
func (g *generator) uniformNest(s scope, depth int) []*shrink.Node {
	if !g.uses[loops] || g.chance(40) {
		return g.lines(s, depth, pick(g, "if ($C) {\n$S\n}", "if ($C) {\n$S\n} else {\n$S\n}"))
	}
	return g.counted(pick(g,
		"for (int # = 0; # < min($U, 3); #++) {\n$S\n}",
		"for (int # = 0; # < $n; #++) {\n$S\n}",
		fmt.Sprintf("for (int # = 1; # < %d; # *= 2) {\n$S\n}", min(g.size, 16)),
		"for (int # = 4; # > 0; #--) {\n$S\nif ($C) break;\n}",
		"for (int # = 0; # < 3; #++) {\nif ($C) continue;\n$S\n}",
	), s, depth, func(inside *scope, counter string) {
		inside.uniform = append(slices.Clone(inside.uniform), counter, counter)
	})
}

// untaken is a return or a barrier that the argument past keeps every work-item from, or a return of whole groups.
func (g *generator) untaken(s scope, _ int) []*shrink.Node {
	never := pick(g, "me >= past", "at >= past", "past < 0", "past - me <= 0")
	choices := slices.Concat(forms(always, 4, "if ("+never+") return;"), forms(barriers, 1, "if ("+never+") "+g.barrier))
	switch {
	case !g.uses[barriers]:
		choices = slices.Concat(choices, forms(always, 2, "if ($c) return;"))
	case s.together:
		choices = slices.Concat(choices, forms(always, 1, "if ($C) return;"))
	}
	return g.lines(s, 1, g.choose(choices))
}

// exchange has work-items read each other's cells, or count into one.
func (g *generator) exchange(s scope, depth int) []*shrink.Node {
	other := g.cell(pick(g,
		fmt.Sprintf("%d - me", g.size-1), fmt.Sprintf("(me + 1) %% %d", g.size), fmt.Sprintf("(uint)$i %% %du", g.size), fmt.Sprintf("$w %% %du", g.size), "0"))
	half := (g.size + 1) / 2
	switch {
	case g.uses[atomics] && g.chance(40) && strings.Contains(g.barrier, "LOCAL"):
		return g.lines(s, 1, "if (me == 0) count = $k;", g.barrier, g.atomic+"(&count, $w);", g.barrier, "$x $= count;", g.barrier)
	case g.chance(15):
		return g.lines(s, 1, g.barrier, fmt.Sprintf("if (me < %d) %s += %s;", g.size-half, g.cell("me"), g.cell(fmt.Sprint("me + ", half))), g.barrier)
	case g.chance(25):
		return g.lines(s, 1, g.barrier, "if ($c) $x $= "+other+";", g.barrier)
	}
	kept := g.name("got")
	read := g.lines(s, 1, g.barrier, "uint "+kept+" = "+other+";", g.barrier)
	s.words = append(slices.Clone(s.words), kept)
	use := g.lines(s, 1, pick(g, "$x", g.cell("me"))+" $= "+kept+";")
	if depth > 0 && g.chance(30) {
		return slices.Concat(read, g.statements(s, 1, depth), use)
	}
	return slices.Concat(read, use)
}
