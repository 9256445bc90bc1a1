// Package nearest finds the name that a mistyped one was meant to be.
package nearest

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// maxCompared bounds the work on an absurdly long name.
const maxCompared = 200

// Name returns the known name that takes the fewest edits to reach, ignoring case.
// The first wins a tie, and the result is empty when nothing is known.
func Name(typed string, known []string) string {
	typed = strings.ToLower(typed[:min(len(typed), maxCompared)])
	best, fewest := "", 0
	for _, name := range known {
		if edits := distance(typed, strings.ToLower(name)); best == "" || edits < fewest {
			best, fewest = name, edits
		}
	}
	return best
}

// distance counts an abbreviation as close, however much it leaves out.
func distance(typed, name string) int {
	edits := levenshtein.ComputeDistance(typed, name)
	if len(typed) >= 3 && strings.HasPrefix(name, typed) {
		return min(edits, 1)
	}
	return edits
}

// Unknown is the error for a name that is not among the known ones: unknown suite "bufer"; did you mean "buffer"?
func Unknown(what, typed string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("unknown %s %.*q", what, maxCompared, typed)
	}
	return fmt.Errorf("unknown %s %.*q; did you mean %q?", what, maxCompared, typed, Name(typed, known))
}
