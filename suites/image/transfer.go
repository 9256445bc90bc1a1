package image

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// eachWindow runs a subcase for shapes, pixel sizes, windows and homes in combination, and for one more axis.
func eachWindow(variants []string, body func(p *picture, w window, variant int)) {
	for _, c := range Combinations(len(shapes), len(bySize), len(windows), len(homes), len(variants)) {
		s, f, w, h := shapes[c[0]], bySize[c[1]], windows[c[2]], homes[c[3]]
		Subcase(Key("%s/pixel=%d/%s/%s/%s", s.name, f.Size, w.name, h.name, variants[c[4]]), func() { body(h.make(s, f), w.of(s), c[4]) })
	}
}

// hostLayouts pair the pitches of a transfer with command.Styles.
var hostLayouts = []string{"zero-pitches", "padded", "padded-rows"}

func (p *picture) hostLayout(w window, variant int) pitches {
	padded := p.shape.padded(p.bytes(w), p.format.Size)
	if p.shape.is(lines) && variant == 2 {
		variant = 1 // versions disagree on the slice pitch that zero stands for here
	}
	return []pitches{{}, padded, {row: padded.row}}[variant]
}

// expectRead reads a window into poisoned memory, of which nothing else may change.
func (p *picture) expectRead(w window, with pitches, style command.Style) {
	host := hostFor(p.shape.place(with), p.bytes(w))
	want := slices.Clone(host)
	layout.Copy(want, p.shape.place(with), p.model, p.at(w), p.bytes(w))

	style.Run(read(p.mem, w, with, host))

	Expect(host).To(Hold(want), "the host's bytes")
}

// expectWrite writes new pixels to a window.
func (p *picture) expectWrite(w window, with pitches, style command.Style) {
	host := hostFor(p.shape.place(with), p.bytes(w))
	p.set(w, p.noise(w))
	layout.Copy(host, p.shape.place(with), p.model, p.at(w), p.bytes(w))

	style.Run(write(p.mem, w, with, host))

	p.expectModel()
}

// spacedLayers are pitches that put the layers of a 1D array further apart than its rows are long.
func spacedLayers(p *picture, w window) pitches { return pitches{p.bytes(w)[0], 5 * p.bytes(w)[0]} }

var _ = Describe("read", rule.API("clEnqueueReadImage"), needs.Images, func() {
	It("delivers just the window, at the host's pitches", ID("windows"), func() {
		eachWindow(hostLayouts, func(p *picture, w window, variant int) {
			p.expectRead(w, p.hostLayout(w, variant), command.Styles[variant])
		})
	})

	It("puts the layers of a 1D array a slice pitch apart", ID("layer-pitch"), func() {
		p := copied.make(lines, rgbaBytes)
		p.expectRead(lines.inner(), spacedLayers(p, lines.inner()), command.Styles[0])
	})
})

var _ = Describe("write", rule.API("clEnqueueWriteImage"), needs.Images, func() {
	It("changes just the window, from the host's pitches", ID("windows"), func() {
		eachWindow(hostLayouts, func(p *picture, w window, variant int) {
			p.expectWrite(w, p.hostLayout(w, variant), command.Styles[variant])
		})
	})

	It("takes the layers of a 1D array a slice pitch apart", ID("layer-pitch"), func() {
		p := copied.make(lines, rgbaBytes)
		p.expectWrite(lines.inner(), spacedLayers(p, lines.inner()), command.Styles[0])
	})

	It("lets the host reuse the source of a blocking write at once", ID("source-reused"), needs.OpenCL(1, 1), func() {
		p := copied.make(flat, rgbaBytes)
		p.model = p.noise(flat.whole())
		host := Host(p.model)

		write(p.mem, flat.whole(), pitches{}, host).DoHeldBack(func() { clear(host) })

		p.expectModel()
	})
})

var _ = Describe("formats", rule.API("clGetSupportedImageFormats"), needs.Images, func() {
	It("moves the pixels of each claimed format unchanged through every command", ID("transfers"), func() {
		eachFormat(cl.MEM_READ_WRITE, nil, func(s shape, f pixel.Format) {
			first, second, w := copied.make(s, f), copied.make(s, f), s.inner()
			first.expectWrite(w, pitches{}, command.Styles[0])
			expectCopy(first, second, w, [3]int{})
			buffer := Dev.Buffer(Noise(len(second.model)))
			second.expectToBuffer(w, buffer, buffer, 0, f.Size)
			fromBuffer(first.bufferFor(w, f.Size).Mem, first.mem, f.Size, w).Do()
			first.expectMap(w, command.MapModes[2], command.Styles[0])
		})
	})
})
