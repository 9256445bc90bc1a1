package family

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/pairwise"
)

// Set is the variants of the quick tier, and those that the full tier adds. They never share a program,
// so a key means the same program in both tiers.
type Set struct {
	quick, more []Variant
}

// Cross returns every combination of the axes. An axis is named alone for all its values, or as "type=int,long".
func (f *Family) Cross(axes ...string) Set {
	choices, sizes := f.choices(axes)
	return Set{quick: f.variants(choices, pairwise.All(sizes...))}
}

// Sample returns variants among which every two values meet. The full tier adds up to twice as many others.
func (f *Family) Sample(axes ...string) Set {
	choices, sizes := f.choices(axes)
	cover := pairwise.Cover(sizes...)
	others, random := make([][]int, 2*len(cover)), rand.New(rand.NewPCG(1, 1))
	for i := range others {
		others[i] = rig.Generate(len(sizes), func(axis int) int { return random.IntN(sizes[axis]) })
	}
	slices.SortFunc(others, slices.Compare)
	return Set{quick: f.variants(choices, cover)}.AndInFull(Set{quick: f.variants(choices, others)})
}

func (f *Family) choices(axes []string) (choices [][]string, sizes []int) {
	for _, axis := range axes {
		axis, list, narrowed := strings.Cut(axis, "=")
		values := f.valuesOf(axis)
		if narrowed {
			values = strings.Split(list, ",")
		}
		sizes = append(sizes, len(values))
		choices = append(choices, rig.Generate(len(values), func(i int) string {
			if !slices.Contains(f.values[axis], values[i]) {
				panic(fmt.Sprintf("%s has no %s=%s", f.file, axis, values[i]))
			}
			return axis + "=" + values[i]
		}))
	}
	return choices, sizes
}

func (f *Family) variants(choices [][]string, combinations [][]int) []Variant {
	return rig.Generate(len(combinations), func(i int) Variant {
		chosen := rig.Generate(len(choices), func(axis int) string { return choices[axis][combinations[i][axis]] })
		return Variant{f, strings.Join(chosen, "/")}
	})
}

// AndInFull adds the other's quick variants to the full tier.
func (s Set) AndInFull(other Set) Set {
	s.more = slices.Clone(s.more)
	for _, v := range other.quick {
		if !slices.Contains(s.quick, v) && !slices.Contains(s.more, v) {
			s.more = append(s.more, v)
		}
	}
	return s
}

// Every keeps each nth variant in the quick tier, and leaves up to three times as many to the full one.
func (s Set) Every(n int) Set {
	const fullShare = 4
	var thinned Set
	for i, v := range s.quick {
		if i%n == 0 {
			thinned.quick = append(thinned.quick, v)
		} else if i%n < fullShare {
			thinned.more = append(thinned.more, v)
		}
	}
	return thinned
}

// Alone gives each variant a program of its own.
func (s Set) Alone() []Member {
	return s.members("alone", func(v Variant) string { return v.key })
}

// SharedBy puts the variants with the same value of an axis into one program, which costs far less.
func (s Set) SharedBy(axis string) []Member {
	return s.members("shared", func(v Variant) string { return v.Value(axis) })
}

// Shared puts variants into programs as they come.
func (s Set) Shared() []Member { return s.members("shared", func(Variant) string { return "" }) }

// After puts the variants into one program for each bystander, which comes first and is never launched.
func (s Set) After(bystanders Set) []Member {
	var members []Member
	for _, bystander := range slices.Concat(bystanders.tiers()...) {
		p := &program{}
		p.add(bystander, "")
		for _, v := range s.quick {
			members = append(members, p.add(v, "after/"+bystander.key))
		}
	}
	return members
}

func (s Set) tiers() [][]Variant {
	return rig.ByTier([][]Variant{s.quick}, [][]Variant{s.quick, s.more})
}

// kernelsPerProgram bounds what one kernel that breaks the compiler can take with it.
const kernelsPerProgram = 16

func (s Set) members(sharing string, programOf func(Variant) string) []Member {
	type programKey struct {
		name   string
		double bool
	}
	var members []Member
	for _, variants := range s.tiers() {
		open := map[programKey]*program{}
		for _, v := range variants {
			key := programKey{programOf(v), usesDouble(v.Source("k"))}
			if open[key] == nil || open[key].kernels == kernelsPerProgram {
				open[key] = &program{}
			}
			members = append(members, open[key].add(v, sharing))
		}
	}
	return members
}
