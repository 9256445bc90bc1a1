package image

import (
	"cmp"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("info", rule.API("clGetImageInfo"), needs.Images, func() {
	It("describes an image of each type", ID("image"), func() {
		for _, s := range shapes {
			ask := func(name string, since cl.Version, check func(p *picture)) {
				Subcase(Key("%s/%s", s.name, name), func() {
					RequireOpenCL(since)
					if s.is(bufferLine) {
						check(copied.make(s, rgbaFloat))
					} else {
						check(usedPadded.make(s, rgbaFloat))
					}
				})
			}
			desc := s.desc()
			ask("format", V10, func(p *picture) {
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_FORMAT), p.format.ImageFormat)
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_ELEMENT_SIZE), p.format.Size)
			})
			ask("size", V10, func(p *picture) {
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_WIDTH), desc.Width)
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_HEIGHT), desc.Height)
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_DEPTH), desc.Depth)
			})
			ask("layers", V12, func(p *picture) {
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_ARRAY_SIZE), desc.ArraySize)
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_NUM_MIP_LEVELS), uint32(0))
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_NUM_SAMPLES), uint32(0))
			})
			ask("row-pitch", V10, func(p *picture) {
				ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_ROW_PITCH), cmp.Or(p.pitches.row, len(p.model)))
			})
			ask("slice-pitch", V10, func(p *picture) { ExpectValue(CL.ImageInfo(p.mem, cl.IMAGE_SLICE_PITCH), p.pitches.slice) })
			ask("memory-object", V10, func(p *picture) {
				ExpectValue(CL.MemObjectInfo(p.mem, cl.MEM_TYPE), s.kind)
				ExpectHandle(CL.MemObjectInfo(p.mem, cl.MEM_CONTEXT), Dev.Context(), "its context")
				Expect(Info[int](CL.MemObjectInfo(p.mem, cl.MEM_SIZE))).To(BeNumerically(">=", len(p.model)), "CL_MEM_SIZE")
			})
			if !s.is(bufferLine) {
				ask("own-memory", V12, func(p *picture) {
					ExpectHandle(CL.MemObjectInfo(p.mem, cl.MEM_HOST_PTR), cl.AddressOf(p.host), "host_ptr")
					ExpectHandle(CL.MemObjectInfo(p.mem, cl.MEM_ASSOCIATED_MEMOBJECT), cl.Mem(0), "")
					ExpectHandle(CL.ImageInfo(p.mem, cl.IMAGE_BUFFER), cl.Mem(0), "")
				})
			}
		}
	})

	It("follows the protocol of sizes", ID("sizes"), func() {
		follows := func(since cl.Version, protocol *Matcher[cl.Query], params ...cl.Param) {
			for _, param := range params {
				Subcase(param.String(), func() {
					RequireOpenCL(since)
					Expect(CL.ImageInfo(smallImage(&Dev.Session), param)).To(protocol)
				})
			}
		}
		follows(V10, AnswerWith[cl.ImageFormat](), cl.IMAGE_FORMAT)
		follows(V10, AnswerWith[int](), cl.IMAGE_ELEMENT_SIZE, cl.IMAGE_ROW_PITCH, cl.IMAGE_SLICE_PITCH, cl.IMAGE_WIDTH, cl.IMAGE_HEIGHT, cl.IMAGE_DEPTH)
		follows(V12, AnswerWith[int](), cl.IMAGE_ARRAY_SIZE, cl.IMAGE_BUFFER)
		follows(V12, AnswerWith[uint32](), cl.IMAGE_NUM_MIP_LEVELS, cl.IMAGE_NUM_SAMPLES)
	})

	It("refuses a NULL image or an unknown name", ID("errors"), func() {
		LoaderRefuses("null-image", func() Outcome { return Ask(CL.ImageInfo(0, cl.IMAGE_WIDTH)) }, cl.INVALID_MEM_OBJECT)
		Refuses("unknown-name", func() Outcome { return Ask(CL.ImageInfo(smallImage(&Dev.Session), NoSuchParam)) }, cl.INVALID_VALUE)
	})
})
