package buffer

import (
	"maps"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// A pitching gives the pitches of one side of a box. Its slack differs between the sides, so that a swap shows.
var pitchings = []struct {
	name    string
	pitches func(r layout.Region, slack int) (row, slice int)
}{
	{"zero", func(layout.Region, int) (int, int) { return 0, 0 }},
	{"tight", func(r layout.Region, _ int) (int, int) { return r[0], r[0] * r[1] }},
	{"row", func(r layout.Region, slack int) (int, int) { return r[0] + slack, 0 }},
	{"slice", func(r layout.Region, slack int) (int, int) { return 0, r[0] * (r[1] + slack) }},
	{"both", func(r layout.Region, slack int) (int, int) { return r[0] + slack, (r[0] + slack) * (r[1] + slack) }},
}

var (
	regions     = []layout.Region{{1, 1, 1}, {7, 1, 1}, {1, 5, 1}, {1, 1, 3}, {5, 3, 1}, {13, 3, 4}, {64, 4, 2}}
	fromOrigins = [][3]int{{0, 0, 0}, {3, 0, 0}, {0, 2, 0}, {0, 0, 1}, {5, 1, 2}}
	toOrigins   = [][3]int{{0, 0, 0}, {4, 0, 0}, {0, 1, 0}, {0, 0, 2}, {2, 3, 1}}
)

// eachBox runs a subcase for regions, origins and pitches in combination. Homes and styles take turns.
func eachBox(body func(box, home, command.Style)) {
	for _, c := range Combinations(len(regions), len(fromOrigins), len(toOrigins), len(pitchings), len(pitchings)) {
		b := box{region: regions[c[0]], from: layout.Place{Origin: fromOrigins[c[1]]}, to: layout.Place{Origin: toOrigins[c[2]]}}
		b.from.RowPitch, b.from.SlicePitch = pitchings[c[3]].pitches(b.region, 6)
		b.to.RowPitch, b.to.SlicePitch = pitchings[c[4]].pitches(b.region, 9)
		turn := c[0] + c[1] + c[2] + c[3] + c[4]
		key := Key("region=%s/from=%s:%s/to=%s:%s", triple(b.region), triple(b.from.Origin), pitchings[c[3]].name, triple(b.to.Origin), pitchings[c[4]].name)
		Subcase(key, func() { body(b, homes[turn%len(homes)], command.Styles[turn%len(command.Styles)]) })
	}
}

func triple(v [3]int) string { return Key("%dx%dx%d", v[0], v[1], v[2]) }

var solid = box{
	region: layout.Region{5, 3, 2},
	from:   layout.Place{Origin: [3]int{3, 1, 2}, RowPitch: 11, SlicePitch: 55},
	to:     layout.Place{Origin: [3]int{2, 2, 1}, RowPitch: 8, SlicePitch: 48},
}

// fewBoxes is for sub-buffers, where a driver that is wrong tends to crash on every box.
func fewBoxes(body func(box, home, command.Style)) {
	shifted := box{region: layout.Region{4, 1, 1}, to: layout.Place{Origin: [3]int{4}}}
	Subcase("row", func() { body(shifted, copied, command.Styles[0]) })
	Subcase("solid", func() { body(solid, copied, command.Styles[1]) })
	Subcase("solid/use", func() { body(solid, used, command.Styles[2]) })
}

// room is the size of memory that holds a side of the box with a slice to spare.
func (b box) room(side layout.Place) int {
	_, slice := side.Pitches(b.region)
	return side.End(b.region) + slice + 7
}

// exact is the size of memory that ends with the last byte of a side.
func (b box) exact(side layout.Place) int { return side.End(b.region) }

var _ = Describe("read-rect", rule.API("clEnqueueReadBufferRect"), needs.OpenCL(1, 1), func() {
	reads := func(newTarget maker, size func(box, layout.Place) int) func(box, home, command.Style) {
		return func(b box, h home, style command.Style) {
			t, host := newTarget(h, size(b, b.from)), scratch(b.room(b.to))
			want := slices.Clone(host)
			b.apply(t.model, want)

			style.Run(readRect(t.mem, host, b))

			Expect(host).To(Hold(want))
		}
	}
	It("follows both origins and all pitches", ID("boxes"), func() { eachBox(reads(home.whole, box.room)) })
	It("counts offsets from a sub-buffer's own origin", ID("from-sub-buffer"), func() { fewBoxes(reads(home.part, box.room)) })
	It("takes a box that ends with the buffer", ID("exact-fit"), func() { fewBoxes(reads(home.whole, box.exact)) })

	It("refuses a bad box, or no pointer", ID("errors"), func() {
		refuseBadBoxes(V31, func(b box, src, dst *target) command.Command { return readRect(src.mem, dst.host, b) }, "from")
		Refuses("null-pointer", func() Outcome { return readRect(padded(small).mem, nil, row(small)).Try() }, cl.INVALID_VALUE)
	})
})

var _ = Describe("write-rect", rule.API("clEnqueueWriteBufferRect"), needs.OpenCL(1, 1), func() {
	writes := func(newTarget maker, size func(box, layout.Place) int) func(box, home, command.Style) {
		return func(b box, h home, style command.Style) {
			host, t := scratch(b.room(b.from)), newTarget(h, size(b, b.to))
			b.apply(host, t.model)

			style.Run(writeRect(host, t.mem, b))

			t.expectModel()
		}
	}
	It("follows both origins and all pitches", ID("boxes"), func() { eachBox(writes(home.whole, box.room)) })
	It("counts offsets from a sub-buffer's own origin", ID("into-sub-buffer"), func() { fewBoxes(writes(home.part, box.room)) })
	It("takes a box that ends with the buffer", ID("exact-fit"), func() { fewBoxes(writes(home.whole, box.exact)) })

	It("refuses a bad box, or no pointer", ID("errors"), func() {
		refuseBadBoxes(V31, func(b box, src, dst *target) command.Command { return writeRect(src.host, dst.mem, b) }, "to")
		Refuses("null-pointer", func() Outcome { return writeRect(nil, padded(small).mem, row(small)).Try() }, cl.INVALID_VALUE)
	})
})

var _ = Describe("copy-rect", rule.API("clEnqueueCopyBufferRect"), needs.OpenCL(1, 1), func() {
	copies := func(newSource, newDestination maker, size func(box, layout.Place) int) func(box, home, command.Style) {
		return func(b box, h home, style command.Style) {
			src, dst := newSource(h, size(b, b.from)), newDestination(h, size(b, b.to))
			b.apply(src.model, dst.model)

			style.Run(copyRect(src.mem, dst.mem, b))

			dst.expectModel()
			src.expectModel()
		}
	}
	It("follows both origins and all pitches", ID("boxes"), func() { eachBox(copies(home.whole, home.whole, box.room)) })
	It("counts offsets from the destination's own origin", ID("into-sub-buffer"), func() { fewBoxes(copies(home.whole, home.part, box.room)) })
	It("takes a box that ends with both buffers", ID("exact-fit"), func() { fewBoxes(copies(home.whole, home.whole, box.exact)) })
	It("counts offsets from the source's own origin", ID("from-sub-buffer"), func() { fewBoxes(copies(home.part, home.whole, box.room)) })

	It("copies between sub-buffers of one parent unless they overlap", ID("between-sub-buffers"), func() {
		betweenSiblings(func(src, dst cl.Mem, from, to, size int) command.Command {
			b := row(size)
			b.from.Origin[0], b.to.Origin[0] = from, to
			return copyRect(src, dst, b)
		})
	})

	It("copies within one buffer when the boxes are apart, however they interleave", ID("same-buffer"), rule.API("check-copy-overlap"), func() {
		eachShift(layout.Apart, func(t *target, b box) {
			b.apply(t.model, t.model)

			Expect(copyRect(t.mem, t.mem, b).Try()).To(BeAccepted(), "from %v to %v", b.from.Origin, b.to.Origin)

			t.expectModel()
		})
	})

	It("refuses boxes in one buffer that share a byte", ID("overlap"), rule.API("check-copy-overlap"), func() {
		eachShift(layout.Overlap, func(t *target, b box) {
			Expect(copyRect(t.mem, t.mem, b).Try()).To(BeRefusedWith(cl.MEM_COPY_OVERLAP), "from %v to %v", b.from.Origin, b.to.Origin)
		})
	})

	It("refuses a bad box", ID("errors"), func() {
		refuseBadBoxes(V12, func(b box, src, dst *target) command.Command { return copyRect(src.mem, dst.mem, b) }, "from", "to")
		unequal := func(since cl.Version, key string, row, slice int) {
			RefusesSince(since, "same-buffer/"+key, func() Outcome {
				t := padded(1024)
				return copyRect(t.mem, t.mem, box{
					region: layout.Region{4, 2, 2},
					from:   layout.Place{RowPitch: 8, SlicePitch: 32}, to: layout.Place{Origin: [3]int{0, 0, 8}, RowPitch: row, SlicePitch: slice},
				}).Try()
			}, cl.INVALID_VALUE)
		}
		unequal(V11, "both-pitches-differ", 16, 64)
		unequal(V31, "row-pitches-differ", 16, 32)
		unequal(V31, "slice-pitches-differ", 8, 64)
	})
})

// eachShift moves a box to every byte of its neighbourhood in one buffer, and runs body where the two places are
// chosen. A subcase holds one geometry, one direction, and either the shifts within the box's extent or those beyond it.
func eachShift(chosen func(a, b layout.Place, r layout.Region) bool, body func(*target, box)) {
	for _, geometry := range []struct {
		name   string
		region layout.Region
		place  layout.Place
	}{
		{"zero-pitches", layout.Region{3, 2, 2}, layout.Place{Origin: [3]int{4, 1, 0}}},
		{"row-gaps", layout.Region{4, 3, 1}, layout.Place{RowPitch: 10}},
		{"wrapping-rows", layout.Region{4, 3, 1}, layout.Place{Origin: [3]int{8, 0, 0}, RowPitch: 10}},
		{"slice-gaps", layout.Region{4, 2, 2}, layout.Place{RowPitch: 4, SlicePitch: 32}},
		{"both-gaps", layout.Region{2, 2, 2}, layout.Place{Origin: [3]int{1, 1, 0}, RowPitch: 5, SlicePitch: 25}},
	} {
		r, first := geometry.region, geometry.place
		row, slice := first.Pitches(r)
		groups := map[string][]box{}
		for start := first.Start(r); start < first.End(r)+slice; start++ {
			second, reach := first, "interleaved"
			second.Origin = [3]int{start % row, start % slice / row, start / slice}
			if start >= first.End(r) {
				reach = "beyond"
			}
			if chosen(first, second, r) {
				groups[reach+"/up"] = append(groups[reach+"/up"], box{from: first, to: second, region: r})
				groups[reach+"/down"] = append(groups[reach+"/down"], box{from: second, to: first, region: r})
			}
		}
		for _, key := range slices.Sorted(maps.Keys(groups)) {
			Subcase(geometry.name+"/"+key, func() {
				t := copied.whole(2*first.End(r) + 2*slice)
				for _, b := range groups[key] {
					copy(t.model, Noise(len(t.model)))
					write(t.mem, 0, t.model).Do()
					body(t, b)
				}
			})
		}
	}
}

// refuseBadBoxes spoils a valid box in each way. Only the sides named are buffers, whose bounds a driver knows.
// Older texts join the two rules of a slice pitch by "and", so each binds alone only from the version given.
func refuseBadBoxes(sliceRules cl.Version, over func(b box, src, dst *target) command.Command, buffers ...string) {
	const size = 256
	refused := func(since cl.Version, key string, spoil func(*box)) {
		RefusesSince(since, key, func() Outcome {
			b := box{region: layout.Region{4, 3, 2}, from: layout.Place{RowPitch: 8, SlicePitch: 32}}
			b.to = b.from
			spoil(&b)
			return over(b, padded(size), padded(size)).Try()
		}, cl.INVALID_VALUE)
	}
	for _, array := range []string{"from", "to", "region"} {
		refused(V30, "null="+array, func(b *box) { RequireOpenCL(V30); b.null = array })
	}
	for axis := range 3 {
		refused(V12, Key("region[%d]=0", axis), func(b *box) { b.region[axis] = 0 })
	}
	for _, side := range []string{"from", "to"} {
		place := func(b *box) *layout.Place { return map[string]*layout.Place{"from": &b.from, "to": &b.to}[side] }
		refused(V11, side+"/row-pitch-short", func(b *box) { place(b).RowPitch, place(b).SlicePitch = 3, 0 })
		refused(V11, side+"/slice-pitch-short-and-odd", func(b *box) { place(b).SlicePitch = 23 })
		refused(sliceRules, side+"/slice-pitch-short", func(b *box) { place(b).SlicePitch = 16 })
		refused(sliceRules, side+"/slice-pitch-odd", func(b *box) { place(b).SlicePitch = 33 })
		if !slices.Contains(buffers, side) {
			continue
		}
		// The box spans 52 bytes, so each of these ends one byte past the buffer.
		for axis, origin := range [][3]int{{205, 0, 0}, {5, 25, 0}, {5, 1, 6}} {
			refused(V11, Key("%s/past-the-end/axis=%d", side, axis), func(b *box) { place(b).Origin = origin })
		}
	}
}
