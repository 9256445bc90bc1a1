// Package pairwise picks combinations of parameters. A combination holds one index for each axis.
// The choice depends on the sizes alone, so subcase keys are the same in every run.
package pairwise

import "slices"

// All returns every combination, the last axis changing fastest.
func All(sizes ...int) [][]int {
	combinations := [][]int{{}}
	for _, size := range sizes {
		var longer [][]int
		for _, prefix := range combinations {
			for value := range size {
				longer = append(longer, append(slices.Clone(prefix), value))
			}
		}
		combinations = longer
	}
	return combinations
}

type setting struct{ axis, value int }

type pair struct{ first, second setting }

// Cover returns few combinations, in the order of All, among which every two values of two axes meet.
func Cover(sizes ...int) [][]int {
	if len(sizes) < 3 || slices.Contains(sizes, 0) {
		return All(sizes...)
	}
	met := map[pair]bool{}
	var chosen [][]int
	for a := range sizes {
		for b := a + 1; b < len(sizes); b++ {
			for _, values := range All(sizes[a], sizes[b]) {
				if wanted := (pair{setting{a, values[0]}, setting{b, values[1]}}); !met[wanted] {
					chosen = append(chosen, complete(wanted, sizes, met, len(chosen)))
				}
			}
		}
	}
	slices.SortFunc(chosen, slices.Compare)
	return chosen
}

// complete fills the other axes greedily. Ties rotate with turn, so that no value is favoured.
func complete(start pair, sizes []int, met map[pair]bool, turn int) []int {
	fixed := []setting{start.first, start.second}
	met[start] = true
	for axis, size := range sizes {
		if axis == start.first.axis || axis == start.second.axis {
			continue
		}
		best, most := setting{}, -1
		for offset := range size {
			candidate, gain := setting{axis, (turn + offset) % size}, 0
			for _, other := range fixed {
				if !met[ordered(candidate, other)] {
					gain++
				}
			}
			if gain > most {
				best, most = candidate, gain
			}
		}
		for _, other := range fixed {
			met[ordered(best, other)] = true
		}
		fixed = append(fixed, best)
	}
	combination := make([]int, len(sizes))
	for _, s := range fixed {
		combination[s.axis] = s.value
	}
	return combination
}

func ordered(a, b setting) pair {
	if a.axis > b.axis {
		return pair{b, a}
	}
	return pair{a, b}
}
