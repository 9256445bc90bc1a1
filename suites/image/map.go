package image

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// view is a mapped window.
type view struct {
	command.Mapping
	pitches pitches
	place   layout.Place
	memory  []byte
}

// mapped maps a window, and asserts that the pitches leave room for it.
func (p *picture) mapped(w window, flags cl.MapFlags, style command.Style) *view {
	v, r := &view{Mapping: command.Mapping{Mem: p.mem}, pitches: pitches{-1, -1}}, p.bytes(w)

	style.Run(mapInto(&v.Mapping, flags, w, &v.pitches.row, &v.pitches.slice))

	if p.shape.dims > 1 {
		Expect(v.pitches.row).To(BeNumerically(">=", r[0]), "the row pitch")
	}
	if p.shape.is(lines) {
		Expect(v.pitches.slice).To(BeNumerically(">=", r[0]), "the slice pitch")
	} else if p.shape.sliced() {
		Expect(v.pitches.slice).To(BeNumerically(">=", v.pitches.row*(r[1]-1)+r[0]), "the slice pitch")
	}
	v.place = p.shape.place(v.pitches)
	v.memory = v.Pointer.Bytes(v.place.End(r))
	return v
}

// expectMap maps a window, looks at it and changes it as the mode allows, and unmaps it.
func (p *picture) expectMap(w window, mode command.MapMode, style command.Style) {
	RequireOpenCL(mode.Since)
	v, changed := p.mapped(w, mode.Flags, style), w
	if mode.Shows() {
		Expect(layout.Gather(v.memory, v.place, p.bytes(w))).To(Hold(p.get(w)), "the mapped bytes")
		changed.region[0] = (w.region[0] + 1) / 2 // the rest must survive
	}
	if mode.Writes() {
		p.set(changed, p.noise(changed))
		v.place.RowPitch, v.place.SlicePitch = v.place.Pitches(p.bytes(w))
		layout.Copy(v.memory, v.place, p.model, p.at(changed), p.bytes(changed))
	}
	v.Unmap().Do()
	p.expectModel()
}

var _ = Describe("map", rule.API("clEnqueueMapImage"), needs.Images, func() {
	It("shows a window at the pitches it returns, and takes back what the host wrote there", ID("windows"), func() {
		modes := Generate(len(command.MapModes), func(i int) string { return command.MapModes[i].Name })
		eachWindow(modes, func(p *picture, w window, mode int) {
			p.expectMap(w, command.MapModes[mode], command.Styles[mode%len(command.Styles)])
		})
	})

	It("maps a host pointer's own memory, brought up to date", ID("host-pointer"), func() {
		for _, s := range shapes {
			Subcase(s.name, func() {
				p, w := usedPadded.make(s, rgbaBytes), s.inner()
				p.expectWrite(s.whole(), pitches{}, command.Styles[0])
				inHost := s.place(p.pitches)
				inHost.RowPitch, inHost.SlicePitch = inHost.Pitches(p.bytes(s.whole()))
				inHost.Origin = p.at(w).Origin

				v := p.mapped(w, cl.MAP_READ, command.Styles[0])

				Expect(layout.Gather(p.host, inHost, p.bytes(w))).To(Hold(p.get(w)), "the host's bytes")
				Expect(v.Pointer == cl.AddressOf(p.host[inHost.Start(p.bytes(w)):])).To(BeTrue(), "the pointer is that of the window in host_ptr")
			})
		}
	})

	It("gives a slice pitch of zero for an image without slices, and needs no room for it", ID("no-slices"), func() {
		for _, s := range []shape{flat, line} {
			Subcase(s.name+"/zero", func() {
				v := copied.make(s, rgbaBytes).mapped(s.inner(), cl.MAP_READ, command.Styles[0])
				Expect(v.pitches.slice).To(BeZero(), "the slice pitch")
			})
			Subcase(s.name+"/null", func() {
				mapInto(&command.Mapping{Mem: copied.make(s, rgbaBytes).mem}, cl.MAP_READ, s.inner(), new(int), nil).Do()
			})
		}
	})

	It("may give any row pitch for an image of one row", ID("one-row"), func() {
		if copied.make(line, rgbaBytes).mapped(line.inner(), cl.MAP_READ, command.Styles[0]).pitches.row == 0 {
			Varies("the row pitch is 0")
		}
	})

	It("refuses bad flags, and no room for a pitch", ID("errors"), func() {
		refused := func(key string, s shape, mode command.MapMode, row, slice *int) {
			Refuses(key, func() Outcome {
				RequireOpenCL(mode.Since)
				return mapInto(&command.Mapping{Mem: copied.make(s, rgbaBytes).mem}, mode.Flags, s.inner(), row, slice).Try()
			}, cl.INVALID_VALUE)
		}
		for _, mode := range command.BadMapModes {
			refused("flags="+mode.Name, flat, mode, new(int), new(int))
		}
		refused("null-row-pitch", flat, command.MapModes[0], nil, new(int))
		for _, s := range []shape{solid, lines, flats} {
			refused("null-slice-pitch/"+s.name, s, command.MapModes[0], new(int), nil)
		}
	})

	It("refuses to map a pixel for writing twice", ID("overlapping-writes"), rule.API("accessing-mapped-regions"), needs.OpenCL(1, 2), func() {
		p := copied.make(flat, rgbaBytes)
		mapWindow(p.mem, cl.MAP_WRITE, flat.whole()).Do()

		Expect(mapWindow(p.mem, cl.MAP_WRITE, flat.inner()).Try()).To(BeRefusedWith(cl.INVALID_OPERATION))
	})
})
