package atomic

import "github.com/clconform/clconform/internal/rig/scalar"

// step is one call on a cell: the value that it returned, and the value that it must then have left.
type step struct{ found, left scalar.Value }

// explained reports whether the steps can be put in an order that leads from first to last, each finding what the one
// before left. That is an Euler path: every value is left as often as it is found, and all are reached from the first.
func explained(first, last scalar.Value, steps []step) bool {
	balance, onward := map[scalar.Value]int{first: 1}, map[scalar.Value][]scalar.Value{}
	balance[last]--
	for _, s := range steps {
		balance[s.found]--
		balance[s.left]++
		onward[s.found] = append(onward[s.found], s.left)
	}
	for _, surplus := range balance {
		if surplus != 0 {
			return false
		}
	}
	for reached := []scalar.Value{first}; len(reached) > 0; reached = reached[1:] {
		reached = append(reached, onward[reached[0]]...)
		delete(onward, reached[0])
	}
	return len(onward) == 0
}
