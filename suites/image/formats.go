package image

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

func inTypes(order cl.Enum, types ...cl.Enum) []pixel.Format {
	return Generate(len(types), func(i int) pixel.Format { return pixel.Of(order, types[i]) })
}

// required returns the formats that a full-profile device must list.
func required(s shape, access cl.MemFlags) []pixel.Format {
	basic := []cl.Enum{
		cl.UNORM_INT8, cl.SIGNED_INT8, cl.SIGNED_INT16, cl.SIGNED_INT32, cl.UNSIGNED_INT8, cl.UNSIGNED_INT16, cl.UNSIGNED_INT32, cl.HALF_FLOAT, cl.FLOAT,
	}
	if access == cl.MEM_KERNEL_READ_AND_WRITE {
		return slices.Concat(inTypes(cl.R, basic...), inTypes(cl.RGBA, basic...))
	}
	basic = append(basic, cl.UNORM_INT16)
	formats := append(inTypes(cl.RGBA, basic...), pixel.Of(cl.BGRA, cl.UNORM_INT8))
	if Dev.Version.Major != 2 {
		return formats
	}
	snorms := []cl.Enum{cl.SNORM_INT8, cl.SNORM_INT16}
	basic = append(basic, snorms...)
	formats = slices.Concat(formats, inTypes(cl.RGBA, snorms...), inTypes(cl.R, basic...), inTypes(cl.RG, basic...))
	if s.dims == 2 {
		formats = append(formats, inTypes(cl.DEPTH, cl.UNORM_INT16, cl.FLOAT)...)
	}
	if access == cl.MEM_READ_ONLY && !s.is(bufferLine) {
		formats = append(formats, pixel.Of(cl.SRGBA, cl.UNORM_INT8))
	}
	return formats
}

func hasReadWriteImages() bool {
	return Dev.Version.AtLeast(2, 0) && Info[uint32](Dev.Query(cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS)) > 0
}

var _ = Describe("formats", rule.API("clGetSupportedImageFormats"), needs.Images, func() {
	It("lists the formats that every full-profile device must have", ID("required"), rule.API("minimum-list-of-supported-image-formats"), func() {
		Require(!Dev.Embedded, "the full profile")
		for _, s := range shapes {
			for _, access := range []cl.MemFlags{cl.MEM_READ_ONLY, cl.MEM_WRITE_ONLY, cl.MEM_KERNEL_READ_AND_WRITE} {
				Subcase(Key("%s/%s", s.name, command.Spell(access)), func() {
					s.require()
					Require(access == cl.MEM_READ_ONLY || s.kernelsWrite(), "writes to "+s.name+" images")
					Require(access != cl.MEM_KERNEL_READ_AND_WRITE || hasReadWriteImages(), "read-write images")
					claimed := listed(s, access)

					missing := slices.DeleteFunc(required(s, access), func(f pixel.Format) bool { return slices.Contains(claimed, f.ImageFormat) })

					if len(missing) > 0 {
						Failf(results.WrongAnswer, "the list lacks %v", missing)
					}
				})
			}
		}
	})

	It("makes an image of each format that it lists", ID("creatable"), func() {
		for _, s := range ownMemory {
			for _, access := range command.KernelAccess[1:] {
				Subcase(Key("%s/%s", s.name, command.Spell(access)), func() {
					s.require()
					for _, f := range modelled(s, access) {
						made := create(&Dev.Session, access, f, s.desc(), nil)
						Expect(made).To(BeAccepted(), "%v", f)
						Expect(Info[int](CL.ImageInfo(Adopt(made.Handle), cl.IMAGE_ELEMENT_SIZE))).To(Equal(f.Size), "the element size of %v", f)
					}
				})
			}
		}
	})

	It("fills only the room that it is given, and counts all formats", ID("short-list"), func() {
		all, room := listed(flat, cl.MEM_READ_ONLY), Poison[cl.ImageFormat](4096)
		Require(len(all) > 2, "three formats")
		var count uint32

		OK(CL.GetSupportedImageFormats(Dev.Context(), cl.MEM_READ_ONLY, flat.kind, 2, room, &count))

		Expect(room[2:]).To(Hold(Poison[cl.ImageFormat](4096)[2:]), "the entries past num_entries")
		Expect(all).To(ContainElements(room[:2]), "the whole list")
		Expect(int(count)).To(Equal(len(all)), "num_image_formats")
	})

	It("refuses no context, bad flags, a bad type, or a list without room", ID("errors"), func() {
		refused := func(key string, flags cl.MemFlags, kind cl.Enum, entries int) {
			Refuses(key, func() Outcome {
				return CL.GetSupportedImageFormats(Dev.Context(), flags, kind, entries, make([]cl.ImageFormat, 4096), new(uint32))
			}, cl.INVALID_VALUE)
		}
		LoaderRefuses("null-context", func() Outcome {
			return CL.GetSupportedImageFormats(0, cl.MEM_READ_ONLY, flat.kind, 0, nil, new(uint32))
		}, cl.INVALID_CONTEXT)
		refused("flags=unknown", command.NoSuchFlag, flat.kind, 4096)
		refused("type=buffer", cl.MEM_READ_ONLY, cl.MEM_OBJECT_BUFFER, 4096)
		refused("entries=0", cl.MEM_READ_ONLY, flat.kind, 0)
	})
})
