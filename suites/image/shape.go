package image

import (
	"cmp"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/layout"
	. "github.com/clconform/clconform/internal/rig"
)

// shape is a type of image, and a size for it.
type shape struct {
	name  string
	kind  cl.Enum
	cType string
	// dims leaves out the layers of an array, which come next in extent.
	dims   int
	extent [3]int
}

var (
	flat       = shape{"2d", cl.MEM_OBJECT_IMAGE2D, "image2d_t", 2, [3]int{7, 5, 1}}
	solid      = shape{"3d", cl.MEM_OBJECT_IMAGE3D, "image3d_t", 3, [3]int{6, 5, 4}}
	line       = shape{"1d", cl.MEM_OBJECT_IMAGE1D, "image1d_t", 1, [3]int{13, 1, 1}}
	bufferLine = shape{"1d-buffer", cl.MEM_OBJECT_IMAGE1D_BUFFER, "image1d_buffer_t", 1, [3]int{11, 1, 1}}
	lines      = shape{"1d-array", cl.MEM_OBJECT_IMAGE1D_ARRAY, "image1d_array_t", 1, [3]int{9, 4, 1}}
	flats      = shape{"2d-array", cl.MEM_OBJECT_IMAGE2D_ARRAY, "image2d_array_t", 2, [3]int{5, 6, 4}}

	shapes = []shape{flat, solid, line, bufferLine, lines, flats}
)

func (s shape) is(other shape) bool { return s.kind == other.kind }
func (s shape) layered() bool       { return s.is(lines) || s.is(flats) }
func (s shape) sliced() bool        { return s.layered() || s.is(solid) }
func (s shape) pixels() int         { return layout.Region(s.extent).Bytes() }

// axes counts the coordinates of a pixel.
func (s shape) axes() int {
	if s.layered() {
		return s.dims + 1
	}
	return s.dims
}

func (s shape) sized(extent [3]int) shape {
	s.extent = extent
	return s
}

func (s shape) claimed() bool {
	if s.is(solid) {
		return limit(cl.DEVICE_IMAGE3D_MAX_DEPTH) > 0
	}
	return s.is(flat) || Dev.Version.AtLeast(1, 2)
}

func (s shape) require() { Require(s.claimed(), s.name+" images") }

// kernelsWrite reports whether the device claims write_image for the shape.
func (s shape) kernelsWrite() bool {
	switch {
	case s.is(solid):
		return Dev.Has("cl_khr_3d_image_writes")
	case s.is(flats):
		return !Dev.Embedded || Dev.Has("cles_khr_2d_image_array_writes")
	}
	return true
}

func limit(param cl.Param) int { return Info[int](Dev.Query(param)) }

// limits names the device's limit on each axis.
func (s shape) limits() []cl.Param {
	switch {
	case s.is(solid):
		return []cl.Param{cl.DEVICE_IMAGE3D_MAX_WIDTH, cl.DEVICE_IMAGE3D_MAX_HEIGHT, cl.DEVICE_IMAGE3D_MAX_DEPTH}
	case s.is(bufferLine):
		return []cl.Param{cl.DEVICE_IMAGE_MAX_BUFFER_SIZE}
	case s.is(lines):
		return []cl.Param{cl.DEVICE_IMAGE2D_MAX_WIDTH, cl.DEVICE_IMAGE_MAX_ARRAY_SIZE}
	}
	return []cl.Param{cl.DEVICE_IMAGE2D_MAX_WIDTH, cl.DEVICE_IMAGE2D_MAX_HEIGHT, cl.DEVICE_IMAGE_MAX_ARRAY_SIZE}[:s.axes()]
}

// desc leaves the fields that the shape does not use at zero.
func (s shape) desc() *cl.ImageDesc {
	desc := &cl.ImageDesc{Type: s.kind}
	for axis, size := range []*int{&desc.Width, &desc.Height, &desc.Depth}[:s.dims] {
		*size = s.extent[axis]
	}
	if s.layered() {
		desc.ArraySize = s.extent[s.dims]
	}
	return desc
}

// pitches is the layout of pixels in host memory, as a call takes or gives it.
type pitches struct{ row, slice int }

// padded leaves spare pixels after each row, and spare rows after each slice of a volume.
func (s shape) padded(r layout.Region, pixelSize int) pitches {
	p := pitches{row: r[0] + 3*pixelSize}
	if s.is(lines) {
		p.slice = p.row
	} else if s.sliced() {
		p.slice = p.row * (r[1] + 2)
	}
	return p
}

// place returns where those pitches put a region. The layers of a 1D array are its rows, a slice pitch apart.
func (s shape) place(p pitches) layout.Place {
	if s.is(lines) {
		return layout.Place{RowPitch: cmp.Or(p.slice, p.row)}
	}
	return layout.Place{RowPitch: p.row, SlicePitch: p.slice}
}

// window is a box of pixels in an image.
type window struct{ origin, region [3]int }

func (s shape) whole() window { return window{region: s.extent} }

// inner touches no edge, and has another origin on each axis.
func (s shape) inner() window {
	w := s.whole()
	for axis := range s.axes() {
		w.origin[axis] = []int{3, 1, 2}[axis]
		if s.extent[axis] == 4 {
			w.origin[axis] = 1
		}
		w.region[axis] -= w.origin[axis] + 1
	}
	return w
}

// corner is the last pixel.
func (s shape) corner() window {
	return window{[3]int{s.extent[0] - 1, s.extent[1] - 1, s.extent[2] - 1}, [3]int{1, 1, 1}}
}

var windows = []struct {
	name string
	of   func(shape) window
}{{"whole", shape.whole}, {"inner", shape.inner}, {"corner", shape.corner}}
