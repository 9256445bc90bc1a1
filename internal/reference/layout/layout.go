// Package layout models how OpenCL addresses a box of bytes in linear memory, for rect transfers and images.
//
// A Region is a size, and a Place says where a region lies in one piece of memory. Copy is what every transfer
// between two places must do. Overlap and Apart judge a copy within one buffer.
package layout

import (
	"cmp"
	"iter"
)

// Region is a width in bytes, a height in rows and a depth in slices.
type Region [3]int

// Bytes returns how many bytes the region holds.
func (r Region) Bytes() int { return r[0] * r[1] * r[2] }

// Place is an origin in bytes, rows and slices, with its pitches. A pitch of zero packs the region tightly.
type Place struct {
	Origin               [3]int
	RowPitch, SlicePitch int
}

// Pitches returns the pitches in effect for that region.
func (p Place) Pitches(r Region) (row, slice int) {
	row = cmp.Or(p.RowPitch, r[0])
	return row, cmp.Or(p.SlicePitch, r[1]*row)
}

// Start returns the offset of the region's first byte.
func (p Place) Start(r Region) int { return p.offset(r, 0, 0) }

// End returns the offset after the region's last byte: the size of the smallest memory that holds it.
func (p Place) End(r Region) int { return p.offset(r, r[1]-1, r[2]-1) + r[0] }

func (p Place) offset(r Region, y, z int) int {
	row, slice := p.Pitches(r)
	return p.Origin[0] + (p.Origin[1]+y)*row + (p.Origin[2]+z)*slice
}

func (r Region) rows() iter.Seq2[int, int] {
	return func(yield func(y, z int) bool) {
		for i := range r[1] * r[2] {
			if !yield(i%r[1], i/r[1]) {
				return
			}
		}
	}
}

// Copy copies a region from its place in src to its place in dst.
func Copy(dst []byte, to Place, src []byte, from Place, r Region) {
	for y, z := range r.rows() {
		copy(dst[to.offset(r, y, z):][:r[0]], src[from.offset(r, y, z):][:r[0]])
	}
}

// Gather returns the bytes of a region, tightly packed.
func Gather(src []byte, from Place, r Region) []byte {
	packed := make([]byte, r.Bytes())
	Copy(packed, Place{}, src, from, r)
	return packed
}

// Overlap reports whether a region has a byte in common with itself at another place.
func Overlap(a, b Place, r Region) bool {
	for ay, az := range r.rows() {
		for by, bz := range r.rows() {
			if distance := a.offset(r, ay, az) - b.offset(r, by, bz); -r[0] < distance && distance < r[0] {
				return true
			}
		}
	}
	return false
}

// Apart reports whether a driver must see that two places with the same pitches do not overlap: one ends before
// the other starts, or fits between the other's rows, or between its slices. The specification asks for no finer test.
func Apart(a, b Place, r Region) bool {
	row, slice := a.Pitches(r)
	distance := max(a.Start(r), b.Start(r)) - min(a.Start(r), b.Start(r))
	fitsBetween := func(length, period int) bool { return distance%period >= length && distance%period+length <= period }
	return distance >= a.End(r)-a.Start(r) || fitsBetween(r[0], row) || fitsBetween((r[1]-1)*row+r[0], slice)
}
