package shrink_test

import (
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/shrink"
)

var (
	block  = &shrink.Sort{Separator: " "}
	number = &shrink.Sort{Simplest: []string{"0"}}
)

func node(sort *shrink.Sort, text string, parts ...*shrink.Node) *shrink.Node {
	return &shrink.Node{Sort: sort, Text: text, Parts: parts, Loose: strings.HasPrefix(text, "$ ")}
}

func sample() *shrink.Node {
	sum := node(number, "$ + $", node(number, "1"), node(number, "$ / $", node(number, "x"), node(number, "7")))
	return node(block, "",
		&shrink.Node{Text: "int x;", Inert: true}, &shrink.Node{Text: "int y;", Inert: true},
		node(nil, "y = $;", node(number, "2")),
		node(nil, "if ($) { $ }", node(number, "3"), node(block, "", node(nil, "f();"), node(nil, "g($);", sum))))
}

func TestBracketsGoOnlyWhereTheyAreNeeded(t *testing.T) {
	NewWithT(t).Expect(sample().String()).To(Equal("int x; int y; y = 2; if (3) { f(); g(1 + (x / 7)); }"))
}

func TestOnlyWhatMattersIsLeft(t *testing.T) {
	g, tree := NewWithT(t), sample()
	declared := func() bool {
		text := tree.String()
		return (strings.Count(text, "x") == 0 || strings.Contains(text, "int x;")) && (strings.Count(text, "y") == 0 || strings.Contains(text, "int y;"))
	}

	shrink.Shrink(tree, declared, func() bool {
		g.Expect(declared()).To(BeTrue(), "an invalid candidate was tried")
		return strings.Contains(tree.String(), "x /")
	})

	g.Expect(tree.String()).To(Equal("int x; g(x / 0);"))
}
