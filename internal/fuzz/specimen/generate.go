package specimen

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/emulator"
	"github.com/clconform/clconform/internal/shrink"
)

// kernelsPerProgram shares out the cost of starting a compiler.
const kernelsPerProgram = 6

// feature is a part of the language that a program may use. Leaving most out makes the rest meet more often.
type feature int

const (
	always feature = iota
	branches
	loops
	barriers
	exchanges
	returns
	atomics
	arrays
	structs
	helpers
	mixedWidths
	vectors
	featureCount
)

var percentOfPrograms = [featureCount]int{
	always: 100, branches: 70, loops: 50, barriers: 55, exchanges: 65, returns: 50,
	atomics: 15, arrays: 20, structs: 20, helpers: 20, mixedWidths: 30, vectors: 15,
}

var groupShapes = [][]int{{1}, {2}, {3}, {4}, {5}, {7}, {8}, {8}, {12}, {16}, {16}, {17}, {24}, {32}, {33}, {64}, {4, 3}, {8, 2}, {3, 5}, {16, 4}, {2, 3, 2}}

// Program returns the kernels of a seed's program with that number. They share one tree.
func Program(seed, number uint64) []Specimen {
	random := rand.New(rand.NewPCG(seed, number))
	var uses [featureCount]bool
	for f, percent := range percentOfPrograms {
		uses[f] = random.IntN(100) < percent
	}
	tree, specimens := list(units), make([]Specimen, kernelsPerProgram)
	for i := range specimens {
		g := generator{Rand: random, uses: uses, suffix: strconv.Itoa(i), inputs: map[string][]int64{}}
		unit := g.unit()
		specimens[i] = Specimen{Tree: unit, Kernel: "k" + g.suffix, over: g.over, inputs: g.inputs, unit: i}
		shrink.Tidy(unit, specimens[i].Parses)
		specimens[i].Tree, tree.Parts = tree, append(tree.Parts, unit)
	}
	return specimens
}

// Parses reports whether the program uses only what it declares.
func (s Specimen) Parses() bool {
	_, err := emulator.Parse(s.Tree.String())
	return err == nil
}

// generator makes one unit: a kernel, with its struct and its helpers.
type generator struct {
	*rand.Rand
	uses [featureCount]bool
	// suffix keeps the unit's names apart from the other units'.
	suffix string
	over   emulator.Range
	inputs map[string][]int64

	// size is the number of work-items in a group.
	size int
	// barrier, atomic and box are the unit's one barrier statement, atomic function and struct type.
	barrier, atomic, box string
	// shared is the cell of the group's shared memory at an index, with %s for that.
	shared   string
	declared int
	calls    []form
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) name(stem string) string {
	g.declared++
	return stem + strconv.Itoa(g.declared)
}

func (g *generator) unit() *shrink.Node {
	g.chooseLaunch()
	g.atomic = "atomic_" + pick(g, "add", "add", "sub", "xor", "or", "and", "min", "max")
	g.box = "box" + g.suffix
	unit := list(units, declaration(fmt.Sprintf("typedef struct { uchar tag; uint row[4]; ushort last; int bound; } %s;", g.box)))
	if g.uses[helpers] {
		unit.Parts = append(unit.Parts, g.helpers()...)
	}
	params, body := g.parameters(), g.body()
	attribute := ""
	if g.chance(15) {
		local := append(slices.Clone(g.over.Local), 1, 1)
		attribute = fmt.Sprintf("__attribute__((reqd_work_group_size(%d, %d, %d))) ", local[0], local[1], local[2])
	}
	unit.Parts = append(unit.Parts, &shrink.Node{Text: attribute + "kernel void k" + g.suffix + "($) {\n$\n}", Parts: []*shrink.Node{params, body}})
	return unit
}

func (g *generator) chooseLaunch() {
	g.size = 1
	for _, size := range pick(g, groupShapes...) {
		g.size *= size
		g.over.Local, g.over.Global = append(g.over.Local, size), append(g.over.Global, size*(1+g.IntN(3-min(1, len(g.over.Local)))))
	}
	g.barrier, g.shared = "barrier(CLK_LOCAL_MEM_FENCE);", "tile[%s]"
	if g.chance(20) {
		g.barrier, g.shared = "barrier(CLK_GLOBAL_MEM_FENCE);", "rows[first + %s]"
	}
}

func (g *generator) items() int {
	items := 1
	for _, size := range g.over.Global {
		items *= size
	}
	return items
}

// words returns values that are mostly arbitrary, so that a wrong one shows, and sometimes at an edge.
func (g *generator) words(n int) []int64 {
	words := make([]int64, n)
	for i := range words {
		if words[i] = int64(g.Uint32()); g.chance(20) {
			words[i] = pick(g, edges...)
		}
	}
	return words
}

var edges = []int64{0, 1, 2, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF, math.MaxInt32, 1 << 31, math.MaxUint32 - 1, math.MaxUint32}

// small returns a bound that may be negative, zero, inside the range of ids or past it.
func (g *generator) small() int64 {
	return int64(pick(g, -1-g.IntN(g.size+2), g.IntN(4), g.IntN(g.size+1), g.IntN(g.size+1), g.IntN(g.items()+3)))
}

func (g *generator) parameters() *shrink.Node {
	box := append(g.words(6), g.small())
	box[0], box[5] = box[0]&0xFF, box[5]&0xFFFF
	maps.Copy(g.inputs, map[string][]int64{
		"out": g.words(g.items()), "in": g.words(g.items()), "rows": g.words(g.items()), "sums": g.words(4), "tile": g.words(g.size),
		"a": {g.small()}, "b": {g.small()}, "c": {g.small()}, "past": {int64(g.items() + g.IntN(3))}, "arg": box,
	})
	params := list(parameters)
	for text := range strings.SplitSeq("global uint *out, global const uint *in, global uint *rows, global uint *sums, int a, int b, int c, int past, "+g.box+" arg", ", ") {
		params.Parts = append(params.Parts, declaration(text))
	}
	if g.chance(30) {
		params.Parts = append(params.Parts, declaration("local uint *tile"))
	} else {
		delete(g.inputs, "tile")
	}
	return params
}

// linear spells out an index that runs over all dimensions, the first fastest.
func linear(function string, sizes []int) string {
	var terms []string
	for dimension, stride := 0, 1; dimension < len(sizes); dimension, stride = dimension+1, stride*sizes[dimension] {
		terms = append(terms, strings.TrimPrefix(fmt.Sprintf("%d * %s(%d)", stride, function, dimension), "1 * "))
	}
	return strings.Join(terms, " + ")
}

// prologue declares the ids and the variables. Me is the place in the group and at the place in a buffer.
func (g *generator) prologue() (*scope, []*shrink.Node) {
	groups := make([]int, len(g.over.Local))
	for d := range groups {
		groups[d] = g.over.Global[d] / g.over.Local[d]
	}
	var lines []*shrink.Node
	if g.inputs["tile"] == nil {
		lines = append(lines, declaration(fmt.Sprintf("local uint tile[%d];", g.size)))
	}
	lines = append(lines,
		declaration("local uint count;"),
		declaration(fmt.Sprintf("int me = %s;", linear("get_local_id", g.over.Local))),
		declaration(fmt.Sprintf("int first = %d * (int)(%s);", g.size, linear("get_group_id", groups))),
		declaration(fmt.Sprintf("int at = %s;", pick(g, linear("get_global_id", g.over.Global), linear("get_global_id", g.over.Global), "first + me"))))

	s := &scope{uniform: []string{"a", "b", "c"}, ids: []string{"me", "at"}, words: []string{"in[at]"}, inKernel: true, together: true}
	for d, size := range g.over.Local {
		s.ids = append(s.ids, fmt.Sprintf("(int)get_local_id(%d)", d), fmt.Sprintf("(int)get_global_id(%d)", d))
		s.groupIDs = append(s.groupIDs, fmt.Sprintf("(int)get_group_id(%d)", d))
		for _, stride := range []string{strconv.Itoa(size), fmt.Sprintf("(int)get_local_size(%d)", d)} {
			id := g.name("id")
			lines = append(lines, declaration(fmt.Sprintf("int %s = %s * (int)get_group_id(%d) + (int)get_local_id(%[3]d);", id, stride, d)))
			s.ids = append(s.ids, id)
		}
	}
	if g.uses[structs] {
		s.uniform, s.boxes = append(s.uniform, "arg.bound"), []string{"arg"}
	}
	return s, append(lines, g.variables(s)...)
}

// variables declares a function's private data, and adds it to the scope.
func (g *generator) variables(s *scope) (lines []*shrink.Node) {
	declare := func(names *[]string, stem, text string) {
		name := g.name(stem)
		line := g.fill(nil, fmt.Sprintf(text, name), *s, 1)
		line.Inert = true
		lines, *names = append(lines, line), append(*names, name)
	}
	for range 1 + g.IntN(2) {
		declare(&s.variables, "x", "uint %s = $w;")
	}
	if g.uses[arrays] {
		declare(&s.arrays, "list", "uint %s[4] = {$w, $w, $k, $k};")
	}
	if g.uses[structs] {
		declare(&s.boxes, "own", g.box+" %s = {(uchar)$w, {$w, $k, $k, $k}, (ushort)$k, 0};")
	}
	if g.uses[vectors] {
		declare(&s.vectors, "v", "uint4 %s = (uint4)($w, $k, $w, $k);")
	}
	return lines
}

// digest returns an expression that depends on all of a function's private data.
func (g *generator) digest(s scope) *shrink.Node {
	var terms []string
	for _, array := range s.allArrays() {
		terms = append(terms, array+"[0]", array+"[1]", array+"[3]")
	}
	for _, vector := range s.vectors {
		terms = append(terms, vector+".x", vector+".w")
	}
	sum := &shrink.Node{Sort: word, Text: s.variables[0]}
	for _, term := range slices.Concat(s.variables[1:], terms) {
		sum = &shrink.Node{Sort: word, Text: "$ * 3u + $", Parts: []*shrink.Node{sum, {Sort: word, Text: term}}, Loose: true}
	}
	return sum
}

func (g *generator) body() *shrink.Node {
	s, lines := g.prologue()
	guarded := !g.uses[barriers] && g.chance(75)
	work := list(block)
	if g.uses[barriers] && g.uses[exchanges] {
		work.Parts = append(work.Parts, g.fill(nil, g.cell("me")+" = $w;", *s, 1))
	}
	if !guarded || g.chance(60) {
		work.Parts = append(work.Parts, g.statements(*s, 2+g.IntN(4), 3)...)
	}
	work.Parts = append(work.Parts, &shrink.Node{Text: "out[at] " + pick(g, "=", "+=") + " $;", Parts: []*shrink.Node{g.digest(*s)}})

	// A guard around all the work is what compilers for CPUs turn into the bounds of their loop over work-items.
	switch {
	case !guarded:
		lines = append(lines, work.Parts...)
	case g.chance(30):
		lines = append(append(lines, g.fill(nil, "if ($g) return;", *s, 2)), work.Parts...)
	default:
		lines = append(lines, &shrink.Node{Text: "if ($) {\n$\n}", Parts: []*shrink.Node{g.guard(*s, 2), work}})
	}
	return list(block, lines...)
}

func (g *generator) cell(index string) string { return fmt.Sprintf(g.shared, index) }

// helpers declares functions, and adds their calls to what the kernel may use.
func (g *generator) helpers() (functions []*shrink.Node) {
	var calls []form
	declare := func(result, params, call string, s scope, needs feature) {
		if !g.uses[needs] {
			return
		}
		name := g.name("f") + "_" + g.suffix
		s.ids, s.uniform, s.variables = []string{"i"}, []string{"3"}, []string{"x"}
		body := list(block, g.statements(s, 1+g.IntN(2), 2)...)
		function := declaration(fmt.Sprintf("%s %s(%s) {\n$\nreturn $;\n}", result, name, params))
		function.Parts = []*shrink.Node{body, g.digest(s)}
		functions, calls = append(functions, function), append(calls, form{text: fmt.Sprintf(call, name), needs: needs, weight: 3})
	}
	declare("uint", "uint x, int i", "$x = %s($w, $i);", scope{}, always)
	declare("uint", g.box+" box, uint x, int i", "$x += %s($b, $w, $i);", scope{boxes: []string{"box"}}, structs)
	declare("uint", g.box+" *box, uint x, int i", "$x += %s(&$b, $w, $i);", scope{boxes: []string{"(*box)"}}, structs)
	g.calls = calls
	return functions
}
