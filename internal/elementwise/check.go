// Package elementwise runs the operations of package reference on the device, for the integer, conversion and math
// suites. Each operation at each width is one subcase, such as "sin/float4".
//
// Compiling is the cost, so many operations share a kernel and many kernels a program. Building the program and
// running each kernel are subcases of their own, under "shared/". Where one of them fails or crashes, what it would
// have served falls back on a smaller program, down to a single operation. So a missing built-in is blamed on itself
// and hides no other.
package elementwise

import (
	"math/rand/v2"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
	. "github.com/clconform/clconform/internal/rig"
)

// Setup says how to build and feed operations.
type Setup struct {
	Options string
	// Uncontracted turns FP_CONTRACT off.
	Uncontracted bool
	// Seeded is how many seeded inputs each operation gets in the quick tier. Zero means a few hundred.
	Seeded int
	// Measured records each operation's worst error.
	Measured bool
}

const (
	// localSize is one SIMD register of work-items, so that a driver that vectorises across them runs that code.
	localSize = 16
	// blocksPerProgram bounds the memory that rows take, and the time of one build.
	blocksPerProgram = 900
	blocksPerKernel  = 64
	// The time of a compiler that works lane by lane grows faster than the size of kernels and programs.
	narrowBlocksPerProgram = 64
	narrowLanesPerKernel   = 8
)

// Check judges the operations, built with no options.
func Check(ops ...[]ref.Op) { Setup{}.Check(ops...) }

// Check judges each operation at each of its widths.
func (p Setup) Check(lists ...[]ref.Op) {
	seed, limit := Rand().Uint64(), blocksPerProgram
	if laneByLane() {
		limit = narrowBlocksPerProgram
	}
	all := slices.Concat(lists...)
	if !Dev.Version.AtLeast(1, 2) {
		// The oldest compilers take ten times as long as others.
		all = OneIn(3, all, ref.Float)
	}
	// Half is where built-ins go missing, so it has programs of its own.
	others, halves := partition(all, func(op ref.Op) bool {
		return Has(ref.Half) && (op.In[0] == ref.Half || op.Out[0] == ref.Half)
	})
	for _, ops := range [][]ref.Op{others, halves} {
		start, blocks := 0, 0
		for i, op := range ops {
			if blocks += len(op.AllWidths()); blocks >= limit || i == len(ops)-1 {
				p.checkTogether(p.subjects(seed, ops[start:i+1]))
				start, blocks = i+1, 0
			}
		}
	}
}

func (p Setup) subjects(seed uint64, ops []ref.Op) (subjects []*subject) {
	seeded := max(p.Seeded, 192) * ByTier(1, 8)
	if Dev.Slow() {
		seeded /= 8
	}
	for _, op := range ops {
		if Exhaustive() && len(op.In) == 1 && op.In[0].Bits() <= 16 && op.Judge != nil && !op.Constant {
			op.Inputs = func(*rand.Rand, int) []ref.Args { return op.In[0].Every() }
		}
		if rows := op.Rows(rand.New(rand.NewPCG(seed, hash(op.Key(1)))), seeded); len(rows) > 0 {
			subjects = append(subjects, &subject{op: op, rows: rows})
		}
	}
	return subjects
}

func (p Setup) checkTogether(subjects []*subject) {
	local, narrow := min(localSize, Dev.MaxGroup), laneByLane()
	var all []*kernel
	for _, width := range ref.Widths {
		size := blocksPerKernel
		if narrow {
			size = max(1, narrowLanesPerKernel/width)
		}
		here := slices.DeleteFunc(slices.Clone(subjects), func(s *subject) bool { return !slices.Contains(s.op.AllWidths(), width) })
		for some := range slices.Chunk(here, size) {
			all = append(all, newKernel(len(all), width, local, some))
		}
	}
	if len(all) == 0 {
		return
	}

	var shared *Program
	Subcase("shared/program/"+all[0].Blocks[0].Key, func() { shared = Dev.Program(p.source(local, all...), p.Options) })
	for _, k := range all {
		p.checkKernel(k, shared, local)
	}
	for _, s := range subjects {
		if p.Measured && s.worst > 0 {
			Figure("%s", s.measure())
		}
	}
}

func (p Setup) checkKernel(k *kernel, shared *Program, local int) {
	var output []byte
	Subcase("shared/kernel/"+k.Blocks[0].Key, func() { output = p.run(k, shared, local) })
	for i := range k.Blocks {
		p.checkBlock(k, &k.Blocks[i], output, local)
	}
}

// checkBlock judges a block's part of its kernel's output, or without that runs the block alone.
func (p Setup) checkBlock(k *kernel, b *block, output []byte, local int) {
	var tallies *[2]tally
	check := func(part int) {
		if output == nil {
			k = newKernel(0, k.width, local, []*subject{b.subject})
			b = &k.Blocks[0]
			output = p.run(k, nil, local)
		}
		if tallies == nil {
			tallies = new(k.judge(b, output))
		}
		b.fail(tallies[part], output)
	}
	Subcase(b.Key, func() { check(ordinary) })
	if b.op.Edge != nil {
		Subcase(b.Key+"/edges", func() { check(edges) })
	}
}

// run launches a kernel of the program, or without one builds the kernel alone.
func (p Setup) run(k *kernel, program *Program, local int) []byte {
	if program == nil {
		program = Dev.Program(p.source(local, k), p.Options)
	}
	out := Out[byte](k.outBytes + spareBytes)
	program.Kernel(k.Name).Run(Items(k.items, local), In(k.input()), out)
	return out.Values()
}
