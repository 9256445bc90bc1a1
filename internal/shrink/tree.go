// Package shrink makes a program smaller for as long as something about it stays true.
//
// A program is a tree of pieces of text. Shrink knows no language: it drops the elements of lists, puts a statement's
// body in its place, and puts a part or a constant in the place of an expression. Its caller judges each candidate.
package shrink

import (
	"slices"
	"strings"
)

// Hole stands in a node's text for its next part.
const Hole = "$"

// Sort says which nodes can stand in for each other.
type Sort struct {
	// Simplest are the texts to try in the place of an expression. A list has none.
	Simplest []string
	// Separator goes between the elements of a list.
	Separator string
}

// Node is a piece of a program: a list of its parts, or a text with a Hole for each.
type Node struct {
	// Sort is nil for a statement, and for anything else that can only be dropped.
	Sort  *Sort
	Text  string
	Parts []*Node
	// Loose marks an expression that needs brackets inside another.
	Loose bool
	// Inert marks a declaration, which does nothing unless it is used.
	Inert bool
}

func (n *Node) isList() bool { return n.Sort != nil && n.Sort.Simplest == nil }

// Clone returns a copy that shares no node with the original.
func (n *Node) Clone() *Node {
	copied := *n
	copied.Parts = slices.Clone(n.Parts)
	for i, part := range copied.Parts {
		copied.Parts[i] = part.Clone()
	}
	return &copied
}

func (n *Node) String() string {
	var text strings.Builder
	n.write(&text)
	return text.String()
}

func (n *Node) write(to *strings.Builder) {
	if n.isList() {
		for i, part := range n.Parts {
			if i > 0 {
				to.WriteString(n.Sort.Separator)
			}
			part.write(to)
		}
		return
	}
	pieces := strings.Split(n.Text, Hole)
	to.WriteString(pieces[0])
	for i, part := range n.Parts {
		bracketed := part.Loose && !setOff(pieces[i], pieces[i+1])
		if bracketed {
			to.WriteByte('(')
		}
		part.write(to)
		if bracketed {
			to.WriteByte(')')
		}
		to.WriteString(pieces[i+1])
	}
}

// setOff reports whether the text around a hole already keeps an expression together.
func setOff(before, after string) bool {
	opens := slices.ContainsFunc([]string{"(", "[", "{", ", ", "= ", "return "}, func(end string) bool { return strings.HasSuffix(before, end) })
	return opens && strings.IndexAny(after, ")]},;") == 0
}
