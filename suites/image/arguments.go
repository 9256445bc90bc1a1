package image

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

var _ = Describe("arguments", needs.Images, func() {
	words := pixel.Of(cl.RGBA, cl.UNSIGNED_INT32)
	dot := func(h home) *picture { return h.make(flat.sized([3]int{1, 1, 1}), words) }
	red := func(p *picture) uint32 { return cl.View[uint32](p.model)[0] }
	// most is the device's limit, as far as its room for arguments and the time to compile them allow.
	most := func(param cl.Param) int {
		return min(int(Info[uint32](Dev.Query(param))), limit(cl.DEVICE_MAX_PARAMETER_SIZE)/8-2, ByTier(16, 128))
	}
	kernel := func(name string) *Kernel {
		numbers := func(param cl.Param) []int { return Generate(most(param), func(i int) int { return i }) }
		return Dev.Program(kernels.Render("image/many.cl", struct{ Reads, Writes, Samplers []int }{
			numbers(cl.DEVICE_MAX_READ_IMAGE_ARGS), numbers(cl.DEVICE_MAX_WRITE_IMAGE_ARGS), numbers(cl.DEVICE_MAX_SAMPLERS),
		})).Kernel(name)
	}

	It("keeps many images to read apart", ID("read-images"), rule.API("CL_DEVICE_MAX_READ_IMAGE_ARGS"), func() {
		out := Out[uint32](most(cl.DEVICE_MAX_READ_IMAGE_ARGS))
		args, want := []Arg{out, Value(newSampler(plain))}, []uint32{}
		for range out.Len {
			p := dot(readOnly)
			args, want = append(args, Value(p.mem)), append(want, red(p))
		}

		kernel("gather").Run(Items(1, 1), args...)

		Expect(out).To(Hold(want))
	})

	It("keeps many images to write apart", ID("write-images"), rule.API("CL_DEVICE_MAX_WRITE_IMAGE_ARGS"), func() {
		values := Ints[uint32](most(cl.DEVICE_MAX_WRITE_IMAGE_ARGS), 1, 1<<31)
		args, all := []Arg{In(values)}, Generate(len(values), func(int) *picture { return dot(writeOnly) })
		for i, p := range all {
			args, p.model = append(args, Value(p.mem)), cl.Bytes(slices.Repeat(values[i:i+1], 4))
		}

		kernel("scatter").Run(Items(1, 1), args...)

		for _, p := range all {
			p.expectModel()
		}
	})

	It("keeps many samplers apart", ID("samplers"), rule.API("CL_DEVICE_MAX_SAMPLERS"), func() {
		p, out := dot(readOnly), Out[uint32](most(cl.DEVICE_MAX_SAMPLERS))
		args, want := []Arg{out, Value(p.mem)}, make([]uint32, out.Len)
		for i := range want {
			sampler := pixel.Sampler{Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_NEAREST}
			if i%3 != 1 {
				sampler.Addressing, want[i] = cl.ADDRESS_CLAMP_TO_EDGE, red(p)
			}
			args = append(args, Value(newSampler(sampler)))
		}
		Large() // a border colour may take a sampler of its own

		kernel("survey").Run(Items(1, 1), args...)

		Expect(out).To(Hold(want))
	})
})
