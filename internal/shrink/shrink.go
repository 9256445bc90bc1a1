package shrink

import "slices"

// Shrink changes the tree until no step keeps it interesting. Interesting looks at the tree as it stands, and is
// dear; valid is cheap, and is asked first.
func Shrink(root *Node, valid, interesting func() bool) {
	s := shrinker{root: root, valid: valid, interesting: interesting, tried: map[string]bool{}}
	for before := ""; before != root.String(); {
		before = root.String()
		s.tidy()
		s.walk(root, s.dropElements)
		s.tidy()
		s.walk(root, s.unwrapElements)
		s.walk(root, s.simplifyParts)
	}
}

// Tidy drops the declarations without which the tree is still valid.
func Tidy(root *Node, valid func() bool) {
	for i := len(root.Parts) - 1; i >= 0; i-- {
		Tidy(root.Parts[i], valid)
		if all := root.Parts; root.isList() && all[i].Inert {
			if root.Parts = slices.Concat(all[:i], all[i+1:]); !valid() {
				root.Parts = all
			}
		}
	}
}

type shrinker struct {
	root               *Node
	valid, interesting func() bool
	// tried holds the text of every candidate so far.
	tried map[string]bool
}

// try gives a node those parts, and takes them back unless that is a step forward.
func (s *shrinker) try(n *Node, parts ...[]*Node) bool {
	before := n.Parts
	n.Parts = slices.Concat(parts...)
	text := s.root.String()
	good := !s.tried[text] && s.valid() && s.interesting()
	if s.tried[text] = true; !good {
		n.Parts = before
	}
	return good
}

// tidy drops all unused declarations for the price of one candidate.
func (s *shrinker) tidy() {
	before := s.root.Clone().Parts
	Tidy(s.root, s.valid)
	after := s.root.Parts
	s.root.Parts = before
	s.try(s.root, after)
}

func (s *shrinker) walk(n *Node, step func(*Node)) {
	step(n)
	for i := len(n.Parts) - 1; i >= 0; i-- {
		s.walk(n.Parts[i], step)
	}
}

// dropElements works from the end, where the uses are, and tries long runs first.
func (s *shrinker) dropElements(list *Node) {
	if !list.isList() {
		return
	}
	for run := (len(list.Parts) + 1) / 2; run > 0; run /= 2 {
		for end := len(list.Parts); end >= run; end -= run {
			s.try(list, list.Parts[:end-run], list.Parts[end:])
		}
	}
}

func (s *shrinker) unwrapElements(list *Node) {
	for i := len(list.Parts) - 1; list.isList() && i >= 0; i-- {
		for _, body := range list.Parts[i].Parts {
			if body.Sort == list.Sort && s.try(list, list.Parts[:i], body.Parts, list.Parts[i+1:]) {
				break
			}
		}
	}
}

func (s *shrinker) simplifyParts(n *Node) {
	for i := range n.Parts {
		for slices.ContainsFunc(simpler(n.Parts[i]), func(other *Node) bool { return s.try(n, n.Parts[:i], []*Node{other}, n.Parts[i+1:]) }) {
		}
	}
}

// simpler lists what could take an expression's place: the simplest of its sort, then its outermost parts of that sort.
func simpler(n *Node) (others []*Node) {
	if n.Sort == nil || n.isList() || slices.Contains(n.Sort.Simplest, n.Text) {
		return nil
	}
	for _, text := range n.Sort.Simplest {
		others = append(others, &Node{Sort: n.Sort, Text: text})
	}
	return append(others, n.outermost(n.Sort)...)
}

func (n *Node) outermost(sort *Sort) (found []*Node) {
	for _, part := range n.Parts {
		if part.Sort == sort {
			found = append(found, part)
		} else {
			found = append(found, part.outermost(sort)...)
		}
	}
	return found
}
