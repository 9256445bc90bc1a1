// Package reduction checks folds, scans and histograms, written in the ways that libraries write them.
//
// A spec is one algorithm. Its subcases vary the element type, the length and the group size; the type also picks
// how the kernel is spelled (see build). Inputs make every order of evaluation exact, so any difference from the
// host's answer is the driver's. Only sum/rounded has a tolerance, which scalar.Enclose derives.
package reduction

import (
	"slices"
	"strings"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
)

// build is one spelling of a file's kernels.
type build struct {
	*scalar.Type
	op scalar.Op
	// index is the type of ids and loop counters.
	index   string
	scratch scratch
}

// scratch says where local memory comes from.
type scratch bool

const (
	declared scratch = true
	passed   scratch = false

	// largestDeclared is the largest group that declared local memory has room for.
	largestDeclared = 256
)

// tiered holds the builds of the quick tier, and those that the full tier adds.
type tiered struct{ quick, more []build }

func (t tiered) builds() []build { return ByTier(t.quick, slices.Concat(t.quick, t.more)) }

func (b build) options(more ...string) []string {
	options := append(more, b.op.Option(), Define("INDEX", b.index))
	if b.scratch == declared {
		options = append(options, Define("DECLARED_GROUP", largestDeclared))
	}
	return options
}

func (b build) program(file string, options ...string) *Program {
	return b.Program("reduction/"+file, b.options(options...)...)
}

func (b build) kernel(file, name string) *Kernel {
	return b.Kernel("reduction/"+file, name, b.options()...)
}

// kernelOf returns the name of the kernel that a spec is named after.
func kernelOf(id string) string { return strings.ReplaceAll(id, "-", "_") }

// Group sizes, for kernels that need a power of two and for those that do not.
var (
	powersOfTwo = []int{4, 64, 256, 2, 16}
	anySizes    = []int{3, 64, 100, 1, 13}
)

// launch is one subcase: a build, a length and a group size.
type launch struct {
	build
	n, local int
}

// eachLaunch runs body as a subcase for every build, on lengths around the group size and on a share of Sizes.
// A driver may compile anew for each group size, so each build takes few; turn moves specs on to different ones.
func eachLaunch(builds []build, locals []int, turn int, body func(launch)) {
	for i, b := range builds {
		for _, local := range sample(locals, turn+i, ByTier(1, 2)) {
			eachLength(b, local, lengths(local, turn+3*i), body)
		}
	}
}

func eachLength(b build, local int, lengths []int, body func(launch)) {
	for _, n := range lengths {
		Subcase(Key("%v/n=%d/local=%d", b, n, local), func() {
			if n > 520 {
				SkipIfSlow()
			}
			body(launch{b, n, local})
		})
	}
}

// sample returns count neighbours from a list of group sizes that wraps round, smallest first.
func sample(list []int, first, count int) []int {
	return slices.Sorted(slices.Values(FittedSizes(Generate(count, func(i int) int { return list[(first+i)%len(list)] })...)))
}

func lengths(local, turn int) []int {
	chosen := []int{1, max(1, local-1), local + 1}
	every := ByTier(11, 3)
	for i, n := range Sizes(4100) {
		if (i+turn)%every == 0 {
			chosen = append(chosen, n)
		}
	}
	slices.Sort(chosen)
	return slices.Compact(chosen)
}

// room returns local memory for that many of the largest things that a kernel keeps for each item.
func (l launch) room(bytesPerItem int) Local { return Local(l.local * bytesPerItem) }

// inputs returns exact inputs. For min and max every other length ends with the answer, since the end is what gets lost.
func (l launch) inputs() []scalar.Value {
	values := l.op.Inputs(l.Type, l.n)
	if at := slices.Index(values, l.op.Fold(l.Type, values)); at >= 0 && l.n%2 == 1 {
		values[at], values[l.n-1] = values[l.n-1], values[at]
	}
	return values
}

// run launches a kernel of fold.cl or scan.cl in that many groups, and returns its output of that length.
func (l launch) run(kernel *Kernel, groups int, values []scalar.Value, outputs int) Arg {
	out := l.Out(outputs)
	kernel.Run(Items(groups*l.local, l.local), out, l.In(values), Value(uint32(l.n)), l.room(3*l.Bytes))
	return out
}
