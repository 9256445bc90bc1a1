// Package yamlfile is the one reader of the YAML (and JSON) files that people write: matrices, quirks, waivers, cases.
//
// The text becomes a tree of Nodes that keep each scalar as written and know their line, and the
// tree fills the caller's struct strictly. Every error reads "file:line: cause". The caller gets the tree too, to
// report its own objections in the same form:
//
//	doc, err := yamlfile.Read(path, &file)
//	...
//	return doc.Key("args").Index(i).Key("type").Errorf("no such type")
package yamlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/clconform/clconform/internal/textfile"
)

// Limits on one file.
const (
	maxKeys   = 10_000 // the parser's time is quadratic in the keys of one mapping
	maxDepth  = 64
	maxValues = textfile.MaxBytes // with aliases expanded; no file reaches it without them
)

// Read fills the value that into points to from a file, as Node.Decode does, and returns the file's tree.
func Read(path string, into any) (Node, error) {
	text, err := textfile.Read(path)
	if err != nil {
		return Node{}, err
	}
	return parseText(path, text, into)
}

// Parse is Read for bytes at hand, such as an embedded file. The name appears in errors.
func Parse(name string, data []byte, into any) (Node, error) {
	text, err := textfile.Decode(name, data)
	if err != nil {
		return Node{}, err
	}
	return parseText(name, text, into)
}

func parseText(name, text string, into any) (Node, error) {
	var doc Node
	body, err := parseDocument(name, text)
	if err == nil {
		doc, err = (&builder{file: name, anchors: map[string]Node{}}).build(body)
	}
	if err == nil {
		err = doc.Decode(into)
	}
	if err == nil {
		return doc, nil
	}
	// Text that was pasted from a web page has them, and no editor shows them.
	if before, _, found := strings.Cut(text, "\u00a0"); found {
		err = fmt.Errorf("%w; line %d has a no-break space, which YAML does not read as a space", err, 1+strings.Count(before, "\n"))
	}
	return Node{}, err
}

func parseDocument(name, text string) (ast.Node, error) {
	tokens := lexer.Tokenize(text)
	if err := checkLimits(name, tokens); err != nil {
		return nil, err
	}
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, at(name, syntax.GetToken()).Errorf("%s", syntax.GetMessage())
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	var body ast.Node
	for _, doc := range file.Docs {
		switch {
		case doc.Body == nil || doc.Body.Type() == ast.DirectiveType:
		case body != nil:
			return nil, at(name, doc.Body.GetToken()).Errorf("a second document; a file holds one")
		default:
			body = doc.Body
		}
	}
	if body == nil {
		return nil, Node{File: name, Line: 1}.Errorf("the file is empty")
	}
	return body, nil
}

// checkLimits refuses what would make the parser slow, before it runs.
func checkLimits(name string, tokens token.Tokens) error {
	var keys, brackets, dashes int
	for _, tk := range tokens {
		if tk.Type != token.SequenceEntryType && tk.Type != token.MappingKeyType {
			dashes = 0
		}
		switch tk.Type {
		case token.MappingValueType:
			keys++
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		}
		if keys > maxKeys {
			return at(name, tk).Errorf("more than the limit of %d keys", maxKeys)
		}
		if brackets+dashes > maxDepth {
			return at(name, tk).Errorf("nested deeper than the limit of %d levels", maxDepth)
		}
	}
	return nil
}

func at(file string, tk *token.Token) Node {
	return Node{File: file, Line: tk.Position.Line}
}
