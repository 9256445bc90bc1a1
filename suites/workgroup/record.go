package workgroup

import (
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
	"github.com/clconform/clconform/results"
)

// function is a work-item function that takes a dimension.
type function struct {
	name string
	want func(item) triple
	// beyond is its answer for a dimension that the launch does not have.
	beyond int
}

var functions = []function{
	{"get_global_id", func(it item) triple { return it.globalID }, 0},
	{"get_local_size", func(it item) triple { return it.localSize }, 1},
	{"get_local_id", func(it item) triple { return it.localID }, 0},
	{"get_group_id", func(it item) triple { return it.groupID }, 0},
	{"get_global_size", func(it item) triple { return it.globalSize }, 1},
	{"get_num_groups", func(it item) triple { return it.numGroups }, 1},
	{"get_global_offset", func(it item) triple { return it.offset }, 0},
}

var enqueuedLocalSize = function{"get_enqueued_local_size", func(it item) triple { return it.enqueuedSize }, 1}

// language is a version of OpenCL C, by its work-item functions.
type language struct {
	functions []function
	// newest adds the linear ids, and allows non-uniform groups.
	newest bool
}

var (
	classic = language{functions: functions}
	newest  = language{functions: append(slices.Clone(functions), enqueuedLocalSize), newest: true}
)

func (l language) program(file string, options ...string) *Program {
	if l.newest {
		options = append(options, Dev.Std(), "-DLINEAR_IDS")
	}
	names := Generate(len(l.functions), func(i int) string { return l.functions[i].name })
	return Dev.Program(kernels.Render("workgroup/"+file, names), options...)
}

// record is what each work-item of a launch is told.
type record struct {
	language
	kernel *Kernel
	over   Range
	// visits counts how often each work-item ran, and last those that ran outside the range.
	visits           *Array[int32]
	workDim, linears *Array[uint64]
	answers          []*Array[uint64]
}

// prepare sets the arguments of the recording kernel for a range.
func (l language) prepare(over Range) *record {
	n := over.Count()
	r := &record{
		language: l, kernel: l.program("items.cl").Kernel("items"), over: over,
		visits: In(make([]int32, n+1)), workDim: Out[uint64](n), linears: Out[uint64](2 * n),
	}
	args := []Arg{ulong4(padded(over.Offset, 0)), ulong4(padded(over.Global, 1)), r.visits, r.workDim}
	for range l.functions {
		answers := Out[uint64](3 * n)
		r.answers, args = append(r.answers, answers), append(args, answers)
	}
	r.kernel.SetArgs(append(args, r.linears)...)
	return r
}

func ulong4(t triple) Arg { return Value([4]int{t[0], t[1], t[2]}) }

// expectItems launches a range, and holds every answer of every work-item to the model.
func (l language) expectItems(over Range) { l.prepare(over).run().expectModel() }

func (r *record) run() *record {
	r.kernel.Run(r.over)
	n := r.over.Count()
	Expect(r.visits).To(Hold(append(slices.Repeat([]int32{1}, n), 0)), "runs of each work-item, and last of any outside the range")
	if r.over.Local == nil {
		r.over.Local = r.chosenLocal()
	}
	return r
}

// chosenLocal returns the local size that the driver picked, once it is known to be legal.
func (r *record) chosenLocal() []int {
	asked := "get_local_size"
	if r.newest {
		asked = enqueuedLocalSize.name
	}
	first := r.answers[slices.IndexFunc(r.functions, func(f function) bool { return f.name == asked })].Values()
	local := Generate(len(r.over.Global), func(d int) int { return int(first[d]) })
	expectLegalLocal(r.kernel, r.over.Global, local, !r.newest || !supportsNonUniform())
	return local
}

func expectLegalLocal(kernel *Kernel, global, local []int, uniform bool) {
	for d, size := range local {
		if size < 1 || size > Dev.MaxItems[d] || uniform && global[d]%size != 0 {
			Failf(results.WrongResult, "the driver chose groups of %v for a range of %v", local, global)
		}
	}
	if padded(local, 1).product() > kernel.MaxGroup() {
		Varies("the driver chose a larger group than CL_KERNEL_WORK_GROUP_SIZE")
	}
}

func (r *record) expectModel() {
	n := r.over.Count()
	items := Generate(n, func(place int) item { return itemAt(r.over, place) })
	Expect(r.workDim).To(Hold(slices.Repeat([]uint64{uint64(len(r.over.Global))}, n)), "get_work_dim")
	for i, f := range r.functions {
		want := Generate(3*n, func(at int) uint64 { return uint64(f.want(items[at/3])[at%3]) })
		Expect(r.answers[i]).To(Hold(want), "%s, at 3 x work-item + dimension", f.name)
	}
	if r.newest {
		var want []uint64
		for place, it := range items {
			want = append(want, uint64(place), uint64(it.localSize.place(it.localID)))
		}
		Expect(r.linears).To(Hold(want), "get_global_linear_id and get_local_linear_id in turn")
	}
}

func supportsNonUniform() bool {
	return Dev.Version.Major == 2 || Dev.Version.AtLeast(3, 0) && Info[uint32](Dev.Query(cl.DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT)) != cl.FALSE
}
