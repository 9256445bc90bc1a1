package yamlfile

import (
	"fmt"
	"slices"

	"github.com/goccy/go-yaml/ast"
)

// Kind is the shape of a Node.
type Kind int

// The shapes. The zero Node is Absent.
const (
	Absent Kind = iota
	Null
	Scalar
	List
	Mapping
)

func (k Kind) String() string {
	return [...]string{"nothing", "an empty value", "a single value", "a list", "keys with values"}[k]
}

// Node is one value of a file, with aliases resolved. A field of this type receives its value undecoded.
type Node struct {
	Kind Kind
	File string
	Line int
	// Text is a Scalar as written, without its quotes: "6.0" stays "6.0" and "0x10" stays "0x10".
	Text string
	// Items are the values of a List or a Mapping, and Keys the keys of a Mapping, both in the file's order.
	Items, Keys []Node

	values int // in this tree, with aliases expanded
}

// Key returns the value of a key. One that is missing is Absent, at the line of its mapping.
func (n Node) Key(name string) Node {
	return n.Index(n.indexOf(name))
}

// Index returns an item of a list. One that is missing is Absent, at the line of its list.
func (n Node) Index(i int) Node {
	if i < 0 || i >= len(n.Items) {
		return Node{File: n.File, Line: n.Line}
	}
	return n.Items[i]
}

// Errorf reports a fault in this value as "file:line: cause".
func (n Node) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", n.File, n.Line, fmt.Errorf(format, args...))
}

func (n Node) indexOf(key string) int {
	return slices.IndexFunc(n.Keys, func(k Node) bool { return k.Text == key })
}

// builder turns the parser's tree into Nodes. An alias shares its anchor's Node, so a bomb is counted, not expanded.
type builder struct {
	file    string
	anchors map[string]Node
}

func (b *builder) build(source ast.Node) (Node, error) {
	n := at(b.file, source.GetToken())
	n.values = 1
	switch source := source.(type) {
	case *ast.NullNode:
		n.Kind = Null
	case *ast.LiteralNode:
		n.Kind, n.Text = Scalar, source.Value.Value
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		n.Kind, n.Text = Scalar, source.GetToken().Value
	case *ast.TagNode:
		if tag := source.Start.Value; !slices.Contains([]string{"!!str", "!!int", "!!float", "!!bool", "!!null", "!!seq", "!!map"}, tag) {
			return n, n.Errorf("the tag %q is not supported; quote a value that starts with \"!\"", tag)
		}
		return b.build(source.Value)
	case *ast.MappingKeyNode:
		return b.build(source.Value)
	case *ast.AnchorNode:
		value, err := b.build(source.Value)
		b.anchors[source.Name.GetToken().Value] = value
		return value, err
	case *ast.AliasNode:
		name := source.Value.GetToken().Value
		if value, ok := b.anchors[name]; ok {
			return value, nil
		}
		return n, n.Errorf("no anchor %q comes before this alias; quote a value that starts with \"*\"", name)
	case *ast.SequenceNode:
		return b.list(n, source.Values)
	case *ast.MappingNode:
		if !source.IsFlowStyle && len(source.Values) > 0 {
			n.Line = source.Values[0].Key.GetToken().Position.Line
		}
		return b.mapping(n, source.Values)
	case *ast.MappingValueNode:
		return b.mapping(n, []*ast.MappingValueNode{source})
	default:
		return n, n.Errorf("unexpected %s", source.Type().YAMLName())
	}
	return n, nil
}

func (b *builder) list(n Node, sources []ast.Node) (Node, error) {
	n.Kind, n.Items = List, make([]Node, 0, len(sources))
	for _, source := range sources {
		item, err := b.child(&n, source)
		if err != nil {
			return n, err
		}
		n.Items = append(n.Items, item)
	}
	return n, nil
}

func (b *builder) mapping(n Node, pairs []*ast.MappingValueNode) (Node, error) {
	n.Kind = Mapping
	lines := map[string]int{}
	var merged []Node
	for _, pair := range pairs {
		value, err := b.child(&n, pair.Value)
		if err != nil {
			return n, err
		}
		if pair.Key.IsMergeKey() {
			merged = append(merged, value.AsList()...)
			continue
		}
		key, err := b.build(pair.Key)
		if err != nil {
			return n, err
		}
		if key.Kind != Scalar {
			return n, key.Errorf("a key must be a name, not %s", key.Kind)
		}
		if first, twice := lines[key.Text]; twice {
			return n, key.Errorf("the key %q is already set on line %d", key.Text, first)
		}
		lines[key.Text] = key.Line
		n.Keys, n.Items = append(n.Keys, key), append(n.Items, value)
	}
	for _, other := range merged {
		if other.Kind != Mapping {
			return n, other.Errorf("<< merges %s, not %s", Mapping, other.Kind)
		}
		for i, key := range other.Keys {
			if _, set := lines[key.Text]; !set {
				lines[key.Text] = key.Line
				n.Keys, n.Items = append(n.Keys, key), append(n.Items, other.Items[i])
			}
		}
	}
	return n, nil
}

// child builds one value of parent, and counts it against the limit.
func (b *builder) child(parent *Node, source ast.Node) (Node, error) {
	n, err := b.build(source)
	if parent.values += n.values; err == nil && parent.values > maxValues {
		err = parent.Errorf("aliases expand to more than the limit of %d values", maxValues)
	}
	return n, err
}

// AsList reads a lone value as a list of one, and a missing one as an empty list.
func (n Node) AsList() []Node {
	if n.Kind == List || n.Kind == Absent {
		return n.Items
	}
	return []Node{n}
}
