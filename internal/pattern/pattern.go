// Package pattern matches spec IDs, subcase keys and names against what users write.
package pattern

import (
	"fmt"
	"slices"

	"github.com/gobwas/glob"
)

// Set matches whole strings against globs, in which * matches anything, slashes too, and {a,b} either.
type Set []*glob.Pattern

// Compile reads the globs.
func Compile(globs ...string) (Set, error) {
	set := make(Set, len(globs))
	for i, text := range globs {
		var err error
		if set[i], err = glob.Compile(text); err != nil {
			return nil, fmt.Errorf("pattern %q: %w", text, err)
		}
	}
	return set, nil
}

// Match reports whether any glob matches.
func (s Set) Match(text string) bool {
	return slices.ContainsFunc(s, func(p *glob.Pattern) bool { return p.Match(text) })
}

// Allows is Match, but an empty set allows everything.
func (s Set) Allows(text string) bool { return len(s) == 0 || s.Match(text) }

// Quote returns the glob that matches exactly that text.
func Quote(text string) string { return glob.QuoteMeta(text) }
