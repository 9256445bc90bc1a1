package buffer

import (
	"bytes"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// sparse makes a huge buffer that costs little. On a CPU it lies in host pages that nobody has touched, because a
// driver may clear the memory that it allocates itself.
func sparse(size int) cl.Made[cl.Mem] {
	SkipIfSlow()
	Large()
	if Dev.Type&cl.DEVICE_TYPE_CPU == 0 {
		return CL.CreateBuffer(Dev.Context(), 0, size, nil)
	}
	pages, err := cl.Alloc(size)
	Require(err == nil, "less memory than the host can spare")
	Cleanup(func() { _ = cl.Free(pages) }) // a failure only leaks address space
	return CL.CreateBuffer(Dev.Context(), cl.MEM_USE_HOST_PTR, size, pages)
}

var _ = Describe("large", rule.API("CL_DEVICE_MAX_MEM_ALLOC_SIZE"), needs.OpenCL(1, 1), func() {
	It("moves megabytes, which drivers cut into pieces", ID("transfers"), func() {
		s := span{offset: 4099, size: ByTier(4<<20, 16<<20) + 13, after: 77}
		large := func(key string, body func(dst *target, data []byte)) {
			Subcase(key, func() {
				SkipIfSlow()
				Large()
				// The period is prime, so that no piece looks like its neighbour.
				data := bytes.Repeat(Noise(65521), s.total()/65521+1)[:s.total()]
				dst := &target{root: Dev.Buffer(Poison[byte](s.total())), model: Poison[byte](s.total())}
				dst.mem, dst.rootModel = dst.root.Mem, dst.model
				body(dst, data)
				dst.expectModel()
			})
		}
		large("write", func(dst *target, data []byte) {
			copy(s.of(dst.model), data)
			write(dst.mem, s.offset, data[:s.size]).Do()
		})
		large("copy", func(dst *target, data []byte) {
			copy(s.of(dst.model), data[3:])
			copyBytes(Dev.Buffer(data).Mem, dst.mem, 3, s.offset, s.size).Do()
		})
		large("fill", func(dst *target, data []byte) {
			copy(dst.model[4096:], bytes.Repeat(data[:16], s.size/16))
			fill(dst.mem, data[:16], 4096, s.size/16*16).Do()
		})
		large("map", func(dst *target, data []byte) {
			m := mapped(dst.mem, cl.MAP_WRITE, s.offset, s.size)
			copy(m.Pointer.Bytes(s.size), data)
			copy(s.of(dst.model), data)
			m.Unmap().Do()
		})
		for _, region := range []layout.Region{{3, 70001, 1}, {3, 1, 70001}, {70001, 7, 3}} {
			large("copy-rect/region="+triple(region), func(dst *target, data []byte) {
				b := box{region: region, to: layout.Place{Origin: [3]int{1, 1, 0}, RowPitch: region[0] + 2}}
				b.apply(data, dst.model)
				copyRect(Dev.Buffer(data).Mem, dst.mem, b).Do()
			})
		}
	})

	It("makes a buffer of the largest size that the device reports, and no larger", ID("limit"), func() {
		Subcase("size=max", func() { Own(sparse(Dev.MaxAlloc)) })
		Refuses("size=max+1", func() Outcome { return sparse(Dev.MaxAlloc + 1) }, cl.INVALID_BUFFER_SIZE)
		Refuses("size=SIZE_MAX", func() Outcome {
			SkipIfSlow()
			Large()
			return CL.CreateBuffer(Dev.Context(), 0, -1, nil)
		}, cl.INVALID_BUFFER_SIZE)
	})

	// Only a few pages of the buffer are touched.
	It("keeps all the bits of an offset beyond 4 GiB", ID("far-offsets"), func() {
		const far, size = 1 << 32, 64
		Require(Dev.MaxAlloc > far+4*Dev.Align+size, "buffers over 4 GiB")
		mem := Own(sparse(far + 4*Dev.Align + size))
		reaches := func(key string, put func(offset int, data []byte)) {
			Subcase(key, func() {
				near, data, got := Noise(size), bytes.Repeat(Noise(size/2), 2), scratch(2*size)
				write(mem, Dev.Align, near).Do()

				put(far+Dev.Align, data)

				read(mem, Dev.Align, got[:size]).Do()
				read(mem, far+Dev.Align, got[size:]).Do()
				Expect(got).To(Hold(slices.Concat(near, data)))
			})
		}
		reaches("write", func(offset int, data []byte) { write(mem, offset, data).Do() })
		reaches("copy", func(offset int, data []byte) { copyBytes(Dev.Buffer(data).Mem, mem, 0, offset, size).Do() })
		reaches("fill", func(offset int, data []byte) { fill(mem, data[:size/2], offset, size).Do() })
		reaches("write-rect", func(offset int, data []byte) {
			b := row(size)
			b.to = layout.Place{Origin: [3]int{offset - far, 1 << 16, 0}, RowPitch: 1 << 16}
			writeRect(data, mem, b).Do()
		})
		reaches("map", func(offset int, data []byte) {
			m := mapped(mem, cl.MAP_WRITE, offset, size)
			copy(m.Pointer.Bytes(size), data)
			m.Unmap().Do()
		})
		reaches("sub-buffer", func(offset int, data []byte) { write(Own(subBuffer(mem, 0, offset, size)), 0, data).Do() })
	})
})
