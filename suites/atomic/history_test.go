package atomic

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/clconform/clconform/internal/rig/scalar"
)

func someOrderLeads(from, to scalar.Value, steps []step) bool {
	for i, s := range steps {
		if s.found == from && someOrderLeads(s.left, to, slices.Concat(steps[:i], steps[i+1:])) {
			return true
		}
	}
	return len(steps) == 0 && from == to
}

func TestExplainedAgreesWithTryingEveryOrder(t *testing.T) {
	value := rapid.Map(rapid.IntRange(0, 3), func(v int) scalar.Value { return scalar.Value(v) })
	rapid.Check(t, func(t *rapid.T) {
		walk := rapid.SliceOfN(value, 1, 7).Draw(t, "walk")
		var steps []step
		for i := 1; i < len(walk); i++ {
			steps = append(steps, step{walk[i-1], walk[i]})
		}
		stray := step{value.Draw(t, "found"), value.Draw(t, "left")}
		first, last := walk[0], walk[len(walk)-1]
		for _, history := range [][]step{steps, append(steps, stray), append(slices.Clone(steps), step{stray.left, stray.left})} {
			history = rapid.Permutation(history).Draw(t, "order")
			if got := explained(first, last, history); got != someOrderLeads(first, last, history) {
				t.Fatalf("explained is %v for %v", got, history)
			}
		}
	})
}
