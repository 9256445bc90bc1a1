// Package workgroup checks how a range is cut into work-groups: what the work-item functions answer, that every
// reported limit launches and nothing beyond it does, required sizes, and the queries about a kernel's groups.
//
// The host's model of a range is in this file. Some drivers compile a kernel anew for each local size, so the specs
// share a few sizes, which differ in every dimension so that no two can be mixed up unseen.
package workgroup

import (
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

// triple is a size or an id in three dimensions.
type triple [3]int

// padded fills the dimensions that a launch does not use.
func padded(values []int, rest int) triple {
	t := triple{rest, rest, rest}
	copy(t[:], values)
	return t
}

func (t triple) product() int { return t[0] * t[1] * t[2] }

// place numbers a position within a box of size t, the first dimension fastest.
func (t triple) place(at triple) int { return (at[2]*t[1]+at[1])*t[0] + at[0] }

func (t triple) position(place int) triple {
	return triple{place % t[0], place / t[0] % t[1], place / (t[0] * t[1])}
}

// item is what a work-item should be told about itself.
type item struct {
	globalID, localID, groupID                             triple
	globalSize, localSize, enqueuedSize, numGroups, offset triple
}

// itemAt models the work-item at a place of a range that has a local size. The last group of a dimension may be short.
func itemAt(over Range, place int) item {
	it := item{globalSize: padded(over.Global, 1), enqueuedSize: padded(over.Local, 1), offset: padded(over.Offset, 0)}
	for d, at := range it.globalSize.position(place) {
		size := it.enqueuedSize[d]
		it.globalID[d], it.localID[d], it.groupID[d] = at+it.offset[d], at%size, at/size
		it.localSize[d] = min(size, it.globalSize[d]-at/size*size)
		it.numGroups[d] = Tiles(it.globalSize[d], size)
	}
	return it
}

func sizesKey(sizes []int) string {
	if sizes == nil {
		return "null"
	}
	return Dims(sizes).String()
}

func rangeKey(over Range) string {
	key := "global=" + sizesKey(over.Global) + "/local=" + sizesKey(over.Local)
	if over.Offset != nil {
		key += "/offset=" + sizesKey(over.Offset)
	}
	return key
}

func shape(global, local []int) Range { return Range{Global: global, Local: local} }

func dims(sizes ...int) []int { return sizes }

// along returns sizes that are 1 but in one dimension, the last.
func along(dimension, size int) []int { return append(slices.Repeat([]int{1}, dimension), size) }

func groupSource() string { return kernels.Render("workgroup/groups.cl", "") }

// groupKernel returns a kernel of the program that most specs share. It is OpenCL C 1.x, so its groups are uniform.
func groupKernel(name string) *Kernel {
	return Dev.Program(groupSource()).Kernel(name)
}

// launch enqueues a kernel whose arguments are set, whatever the range.
func launch(kernel *Kernel, over Range) cl.Result {
	return CL.EnqueueNDRangeKernel(Dev.Queue(), kernel.Handle, len(over.Global), over.Offset, over.Global, over.Local, 0, nil, nil)
}

// tally counts how often each work-item of a launch runs, as far as it has places.
type tally struct{ counts *Array[int32] }

const tallyPlaces = 1200

// tallying sets the first arguments of a kernel that keeps a tally.
func tallying(kernel *Kernel) (*Kernel, tally) {
	t := tally{In(make([]int32, tallyPlaces))}
	kernel.SetArgs(t.counts, Value(uint32(tallyPlaces)))
	return kernel, t
}

func counter() (*Kernel, tally) { return tallying(groupKernel("count")) }

// expect asserts that just so many work-items ran, each once.
func (t tally) expect(items int) {
	Expect(t.counts).To(Hold(append(slices.Repeat([]int32{1}, items), make([]int32, tallyPlaces-items)...)), "runs of each work-item")
}

func addressBits() int { return int(Info[uint32](Dev.Query(cl.DEVICE_ADDRESS_BITS))) }
