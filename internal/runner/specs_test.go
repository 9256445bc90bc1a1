package runner_test

import (
	"fmt"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
)

func readBack(size int) {
	content := Noise(size)
	Expect(Dev.Buffer(content)).To(Hold(content))
}

// These specs are the runner's subjects. A size is what sets off a mishap of the faulty driver.
var _ = Describe("read", InSuite("subject"), func() {
	for first := 10; first < 400; first += 10 {
		It("reads several sizes", ID(fmt.Sprint(first)), func() {
			for size := first; size < first+6; size++ {
				Subcase(Key("size=%d", size), func() { readBack(size) })
			}
		})
	}
	It("reads in its body", ID("body"), func() { readBack(1000) })
	It("reads an array with its guard zone, 2256 bytes in all", ID("array"), func() {
		content := Noise(1000)
		Expect(In(content)).To(Hold(content))
	})
})

var _ = Describe("build", InSuite("subject"), func() {
	It("shares each of two programs among its subcases", ID("shared"), func() {
		for first, option := range []string{"-DFATAL", "-DHARMLESS"} {
			for size := 10 * (first + 1); size%10 < 6; size++ {
				Subcase(Key("size=%d", size), func() {
					Dev.Program("kernel void k(void) {}", option)
					readBack(size)
				})
			}
		}
	})
})

var _ = Describe("ours", InSuite("subject"), func() {
	It("dereferences nil", ID("panic"), func() {
		readBack(1)
		Subcase("nil", func() {
			var nowhere *int
			*nowhere = 1
		})
	})
	It("panics on a goroutine of its own", ID("stray-panic"), func() {
		go func() { panic("ours") }()
		select {}
	})
	It("fails on several threads", ID("threads"), func() {
		Subcase("all", func() { Parallel(3, func(thread int) { Expect(thread).To(BeNumerically(">", 5)) }) })
	})
	It("fails with its gate shut", ID("gate"), func() {
		gates := []cl.Event{Dev.Gate()}
		OK(CL.EnqueueMarkerWithWaitList(Dev.Queue(), 1, gates, nil))
		Expect(1).To(Equal(2))
	})
	It("needs what nobody has", ID("skip"), needs.Any("cl_nobody_has_this"), func() { readBack(1) })
	It("abandons its context", ID("abandons"), Heavy, func() {
		readBack(11)
		Abandon()
	})
	It("may go either way", ID("varies"), func() { Varies("this way") })
	It("fills", ID("fill"), func() {
		OK(CL.EnqueueFillBuffer(Dev.Queue(), Dev.Buffer(Noise(4)).Mem, []byte{1}, 1, 0, 4, 0, nil, nil))
	})
	It("calls what is newer than the platform", ID("too-new"), func() {
		CL.GetKernelSuggestedLocalWorkSize(0, 0, 1, nil, nil, nil)
	})
	It("asks for too much", ID("large"), func() {
		Large()
		OK(cl.Result{Status: cl.OUT_OF_RESOURCES})
	})
	It("writes past an array", ID("overrun"), func() {
		out := Out[int32](4)
		Dev.Program("kernel void k(global int *v) { v[get_global_id(0)] = 1; }").Kernel("k").Run(Items(5, 1), out)
		Expect(out).To(Hold([]int32{1, 1, 1, 1}))
	})
})
