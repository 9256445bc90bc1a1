package join

import (
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/scalar"
)

const maxRank = 4

// point is a position or an extent in every dimension.
type point [maxRank]int

// layout says where an array's elements lie in a buffer.
type layout struct {
	extent, stride point
	offset         int
}

// strided lays an array out with that many spare elements after each row, and spare rows after each plane.
func strided(extent point, gap int) layout {
	l := layout{extent: extent, offset: 2 * gap, stride: point{1}}
	for d := 1; d < maxRank; d++ {
		l.stride[d] = l.stride[d-1] * extent[d-1]
		if d < 3 {
			l.stride[d] += gap * l.stride[d-1]
		}
	}
	return l
}

func (l layout) index(p point) int {
	at := l.offset
	for d := range p {
		at += p[d] * l.stride[d]
	}
	return at
}

// room is the length of a buffer in which a group that ignored the array's edges would still do no damage.
func (l layout) room(local Dims) int {
	return l.index(point{local[0], local[1], 0, l.extent[3]})
}

// place copies an array into the window that starts at that corner of another.
func place(out []scalar.Value, to layout, in []scalar.Value, from layout, corner point) {
	for flat := range Dims(from.extent[:]).Count() {
		var source, target point
		for d, extent := range from.extent {
			source[d], target[d] = flat%extent, flat%extent+corner[d]
			flat /= extent
		}
		out[to.index(target)] = in[from.index(source)]
	}
}
