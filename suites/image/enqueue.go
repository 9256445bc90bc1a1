package image

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// use is a command over a window of an image of four-byte pixels, whose other operand is large enough for anything.
type use struct {
	name          string
	since         cl.Version
	reads, writes bool
	over          func(mem cl.Mem, w window) command.Command
}

func roomy() cl.Mem { return copied.make(flat.sized([3]int{16, 8, 1}), rgbaBytes).mem }

func white() []byte { return colourBytes(rgbaBytes, pixel.Colour{255, 255, 255, 255}) }

var uses = []use{
	{name: "read", reads: true, over: func(m cl.Mem, w window) command.Command { return read(m, w, pitches{}, scratch()) }},
	{name: "write", writes: true, over: func(m cl.Mem, w window) command.Command { return write(m, w, pitches{}, scratch()) }},
	{name: "map-read", reads: true, over: func(m cl.Mem, w window) command.Command { return mapWindow(m, cl.MAP_READ, w) }},
	{name: "copy-from", over: func(m cl.Mem, w window) command.Command { return copyPixels(m, roomy(), w, [3]int{}) }},
	{name: "copy-to", over: func(m cl.Mem, w window) command.Command {
		return copyPixels(roomy(), m, window{region: w.region}, w.origin)
	}},
	{name: "to-buffer", over: func(m cl.Mem, w window) command.Command { return toBuffer(m, scratchBuffer(&Dev.Session), w, 0) }},
	{name: "from-buffer", over: func(m cl.Mem, w window) command.Command { return fromBuffer(scratchBuffer(&Dev.Session), m, 0, w) }},
	{name: "fill", since: V12, over: func(m cl.Mem, w window) command.Command { return fill(m, white(), w) }},
}

// cushioned makes an image at the start of much more host memory, where a bad window that is wrongly accepted does no harm.
func cushioned(s shape) cl.Mem {
	s.require()
	if s.is(bufferLine) {
		desc := s.desc()
		desc.Mem = scratchBuffer(&Dev.Session)
		return Own(create(&Dev.Session, 0, rgbaBytes, desc, nil))
	}
	return Own(create(&Dev.Session, cl.MEM_USE_HOST_PTR, rgbaBytes, s.desc(), scratch()))
}

func smallImage(s *Session) cl.Mem {
	return Own(create(s, cl.MEM_COPY_HOST_PTR, rgbaBytes, flat.desc(), scratch()))
}

var samples = command.Samples{
	{Name: "read", Delivers: true, Operands: []command.Operand{smallImage},
		Make: func(m []cl.Mem) command.Command { return read(m[0], flat.whole(), pitches{}, scratch()) }},
	{Name: "write", Operands: []command.Operand{smallImage},
		Make: func(m []cl.Mem) command.Command { return write(m[0], flat.whole(), pitches{}, scratch()) }},
	{Name: "map", Delivers: true, Operands: []command.Operand{smallImage},
		Make: func(m []cl.Mem) command.Command { return mapWindow(m[0], cl.MAP_READ, flat.whole()) }},
	{Name: "fill", Since: V12, Operands: []command.Operand{smallImage},
		Make: func(m []cl.Mem) command.Command { return fill(m[0], white(), flat.whole()) }},
	{Name: "copy", Operands: []command.Operand{smallImage, smallImage},
		Make: func(m []cl.Mem) command.Command { return copyPixels(m[0], m[1], flat.whole(), [3]int{}) }},
	{Name: "to-buffer", Operands: []command.Operand{smallImage, scratchBuffer},
		Make: func(m []cl.Mem) command.Command { return toBuffer(m[0], m[1], flat.whole(), 0) }},
	{Name: "from-buffer", Operands: []command.Operand{scratchBuffer, smallImage},
		Make: func(m []cl.Mem) command.Command { return fromBuffer(m[0], m[1], 0, flat.whole()) }},
}

var _ = Describe("enqueue", rule.API("clEnqueueReadImage"), needs.Images, needs.OpenCL(1, 1), func() {
	It("refuses a NULL image or buffer", ID("null-objects"), samples.RefuseNullObjects)
	It("refuses an image or a buffer of another context", ID("other-context"), samples.RefuseOtherContexts)
	It("returns from a blocking read or map only when it is done", ID("blocking"), samples.BlockUntilDone)

	refused := func(since cl.Version, key string, u use, s shape, w window) {
		RefusesSince(since, u.name+"/"+key, func() Outcome {
			RequireOpenCL(u.since)
			return u.over(cushioned(s), w).Try()
		}, cl.INVALID_VALUE)
	}

	It("refuses a window that leaves the image on any axis", ID("out-of-bounds"), func() {
		for i, u := range uses {
			for j, s := range shapes {
				for axis := range 3 {
					// Each command meets each axis of a 2D and a 3D image. The other types take turns.
					if Full() || j < 2 || (i+j+axis)%3 == 0 {
						w := window{region: [3]int{1, 1, 1}}
						w.origin[axis] = s.extent[axis]
						if axis == 0 {
							w.origin[0], w.region[0] = s.extent[0]-1, 2
						}
						refused(V11, Key("%s/axis=%d", s.name, axis), u, s, w)
					}
				}
			}
		}
	})

	It("refuses a window of no pixels", ID("empty-window"), func() {
		for i, u := range uses {
			w := window{region: [3]int{1, 1, 1}}
			w.region[i%3] = 0
			refused(V20, Key("region[%d]=0", i%3), u, solid, w)
		}
	})

	It("refuses a NULL origin or region", ID("null-window"), needs.OpenCL(3, 0), func() {
		for _, u := range uses {
			// Before 3.1 the rule is not given for these.
			since := V30
			if strings.HasPrefix(u.name, "copy") || u.name == "fill" || u.name == "map-read" {
				if since = V31; !Dev.Version.AtLeast(3, 1) {
					continue
				}
			}
			refused(since, "origin", u, flat, window{null, flat.extent})
			refused(since, "region", u, flat, window{region: null})
		}
	})

	It("refuses a NULL pointer, a slice pitch without slices, and a range that leaves the buffer", ID("other-side"), func() {
		all := flat.whole()
		bad := func(since cl.Version, key string, over func(image cl.Mem) command.Command) {
			RefusesSince(since, key, func() Outcome { return over(cushioned(flat)).Try() }, cl.INVALID_VALUE)
		}
		tooFar := 4096 - 4*flat.pixels() + 4
		bad(V11, "read/null-pointer", func(m cl.Mem) command.Command { return read(m, all, pitches{}, nil) })
		bad(V11, "write/null-pointer", func(m cl.Mem) command.Command { return write(m, all, pitches{}, nil) })
		bad(V11, "fill/null-colour", func(m cl.Mem) command.Command { return fill(m, nil, all) })
		bad(V31, "read/slice-pitch", func(m cl.Mem) command.Command { return read(m, all, pitches{slice: 280}, scratch()) })
		bad(V31, "write/slice-pitch", func(m cl.Mem) command.Command { return write(m, all, pitches{slice: 280}, scratch()) })
		cushionedBuffer := func() cl.Mem { return Own(CL.CreateBuffer(Dev.Context(), cl.MEM_USE_HOST_PTR, 4096, scratch())) }
		bad(V11, "to-buffer/past-the-end", func(m cl.Mem) command.Command { return toBuffer(m, cushionedBuffer(), all, tooFar) })
		bad(V11, "from-buffer/past-the-end", func(m cl.Mem) command.Command { return fromBuffer(cushionedBuffer(), m, tooFar, all) })
	})

	It("refuses just the commands that the image's flags forbid the host", ID("host-access"), rule.API("memory-flags-table"), needs.OpenCL(1, 2), func() {
		mapWrite := use{name: "map-write", writes: true, over: func(m cl.Mem, w window) command.Command { return mapWindow(m, cl.MAP_WRITE, w) }}
		for _, access := range command.HostAccess[1:] {
			for _, u := range append(slices.Clone(uses), mapWrite) {
				Subcase(Key("%s/%s", command.Spell(access), u.name), func() {
					use := command.HostUse{Reads: u.reads, Writes: u.writes, Make: func(m cl.Mem) command.Command { return u.over(m, flat.whole()) }}
					use.ExpectAccess(copied.with(access).make(flat, rgbaBytes).mem, access)
				})
			}
		}
	})

	It("keeps an image's pixels when it migrates", ID("migrate"), rule.API("clEnqueueMigrateMemObjects"), needs.OpenCL(1, 2), func() {
		for _, to := range command.Migrations[:2] {
			for _, h := range homes[:2] {
				Subcase(to.Name+"/"+h.name, func() {
					p := h.make(solid, rgbaBytes)
					p.expectWrite(solid.inner(), pitches{}, command.Styles[0])

					OK(CL.EnqueueMigrateMemObjects(Dev.Queue(), 1, []cl.Mem{p.mem}, to.Flags, 0, nil, nil))

					p.expectModel()
				})
			}
		}
	})
})
