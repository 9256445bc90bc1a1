package elementwise

import (
	"math"

	"github.com/clconform/clconform/internal/cl"
	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/float"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
	"github.com/clconform/clconform/results"
)

// sweepItems is the floats of one launch: few enough that the results are still in the cache when they are judged.
const sweepItems = 1 << 20

// Sweep judges a function on every float. The device fills one buffer while the host judges the other.
func Sweep(sweep *float.Sweep) {
	kernel := Dev.Program(kernels.Render("math/sweep.cl", sweep.Op)).Kernel("sweep")
	const size = 4 * sweepItems
	over := Items(sweepItems, 1<<int(math.Log2(float64(min(256, kernel.MaxGroup(), Dev.MaxItems[0])))))
	buffers := [2]cl.Mem{}
	for i := range buffers {
		buffers[i] = Own(CL.CreateBuffer(Dev.Context(), cl.MEM_WRITE_ONLY|cl.MEM_ALLOC_HOST_PTR, size, nil))
	}

	type launch struct {
		ran, mapped cl.Event
		memory      []byte
	}
	start := func(n int) (l launch) {
		kernel.SetArgs(Value(buffers[n%2]), Value(uint32(n*sweepItems)))
		OK(CL.EnqueueNDRangeKernel(Dev.Queue(), kernel.Handle, 1, nil, over.Global, over.Local, 0, nil, &l.ran))
		l.memory = Must(CL.EnqueueMapBuffer(Dev.Queue(), buffers[n%2], false, cl.MAP_READ, 0, size, 0, nil, &l.mapped)).Bytes(size)
		OK(CL.Flush(Dev.Queue()))
		return l
	}

	const launches = 1 << 32 / sweepItems
	next := start(0)
	for n := range launches {
		this := next
		Await(this.ran, this.mapped)
		Release(this.ran)
		Release(this.mapped)
		if n+1 < launches {
			next = start(n + 1)
		}
		sweep.Check(uint32(n*sweepItems), cl.View[uint32](this.memory))
		OK(CL.EnqueueUnmapMemObject(Dev.Queue(), buffers[n%2], this.memory, 0, nil, nil))
		Alive()
	}

	worst := []ref.Call{sweep.Worst}
	s := subject{op: sweep.Op, worst: sweep.Verdict.Error}
	if s.worstAt = s.showCall(worst); s.worst > 0 {
		Figure("%s", s.measure())
	}
	if sweep.Verdict.Wrong {
		Failf(results.WrongResult, "%s", s.describe(finding{lanes: worst, verdict: sweep.Verdict}))
	}
}
