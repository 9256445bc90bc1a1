package kernelcase

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

// Variation is a change to a case that shows what its result depends on. The keys of its runs stay as they were.
type Variation struct {
	// Name is empty for the case as it was given.
	Name    string `json:",omitempty"`
	Options string `json:",omitempty"`
	// Prelude goes before the source, whose lines keep their numbers.
	Prelude string `json:",omitempty"`
	// MaxGroup, if set, gives every launch the largest groups of at most that many work-items that fill its range.
	// With OnlyUnsized, a launch that names its local size keeps it.
	MaxGroup    int  `json:",omitempty"`
	OnlyUnsized bool `json:",omitempty"`
	// Nudge moves every floating-point input by that many ULPs, some up and some down.
	Nudge int `json:",omitempty"`
	// Observe records the outputs in place of checking them.
	Observe bool `json:",omitempty"`
}

// ID returns the spec ID of the variation of the case with that ID.
func (v Variation) ID(id string) string {
	if v.Name == "" {
		return id
	}
	return id + "~" + v.Name
}

// Source returns the text to compile.
func (v Variation) Source(c *Case) string {
	if v.Prelude == "" {
		return c.Program.Text
	}
	return v.Prelude + "\n#line 1\n" + c.Program.Text
}

// Apply returns the run, varied.
func (v Variation) Apply(run Run) Run {
	run.Options = strings.TrimSpace(run.Options + " " + v.Options)
	run.Launches = slices.Clone(run.Launches)
	buffers, random := map[*Buffer]*Buffer{}, rand.NewPCG(1, 1)
	for l := range run.Launches {
		launch := &run.Launches[l]
		if v.MaxGroup > 0 && (launch.Local == nil || !v.OnlyUnsized) {
			launch.Local = largestGroup(launch.Global, v.MaxGroup)
		}
		launch.Args = slices.Clone(launch.Args)
		for a := range launch.Args {
			arg := &launch.Args[a]
			switch {
			case v.Nudge != 0 && arg.Value != nil:
				arg.Value = new(nudged(*arg.Value, v.Nudge, random))
			case v.Nudge != 0 && arg.Buffer != nil:
				if buffers[arg.Buffer] == nil {
					buffers[arg.Buffer] = &Buffer{Initial: nudged(arg.Buffer.Initial, v.Nudge, random)}
				}
				arg.Buffer = buffers[arg.Buffer]
			}
		}
	}
	return run
}

func largestGroup(global []int, room int) []int {
	local := make([]int, len(global))
	for dimension, items := range global {
		size := min(room, items)
		for items%size != 0 {
			size--
		}
		local[dimension], room = size, room/size
	}
	return local
}

// nudged leaves zeros, infinities and NaNs alone: no rounding error makes or unmakes them.
func nudged(array data.Array, ulps int, random rand.Source) data.Array {
	array.Bytes = slices.Clone(array.Bytes)
	for i := range array.Scalars() {
		scalar, bits := array.At(i)
		moved := bits + uint64(ulps*(1-2*int(random.Uint64()&1)))
		if ratio := scalar.Float(moved) / scalar.Float(bits); scalar.Class == data.Floating && math.Abs(ratio-1) < 0.5 {
			array.Set(i, moved)
		}
	}
	return array
}
