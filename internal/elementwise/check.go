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
	// A compiler that works lane by lane is slow on long kernels: this bounds their lanes.
	lanesPerKernel = 8
)

// Check judges the operations, built with no options.
func Check(ops ...[]ref.Op) { Setup{}.Check(ops...) }

// Check judges each operation at each of its widths.
func (p Setup) Check(lists ...[]ref.Op) {
	seed := Rand().Uint64()
	var batch []ref.Op
	blocks := 0
	ops := slices.Concat(lists...)
	for i, op := range ops {
		batch = append(batch, op)
		if blocks += len(op.AllWidths()); blocks >= blocksPerProgram || i == len(ops)-1 {
			p.checkTogether(p.subjects(seed, batch))
			batch, blocks = nil, 0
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
			size = max(1, lanesPerKernel/width)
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
