package rig

import (
	"strconv"
	"strings"
)

// Dims is an extent in each dimension. It prints as "32x8", for keys.
type Dims []int

func (d Dims) String() string {
	return strings.Join(Generate(len(d), func(i int) string { return strconv.Itoa(d[i]) }), "x")
}

// Count returns the product of the extents.
func (d Dims) Count() int {
	count := 1
	for _, extent := range d {
		count *= extent
	}
	return count
}

// Tiles returns how many tiles of that size it takes to cover n.
func Tiles(n, size int) int { return (n + size - 1) / size }

// Covering returns the smallest range of whole groups that covers those extents.
func Covering(local Dims, extents ...int) Range {
	return Range{Local: local, Global: Generate(len(local), func(i int) int { return Tiles(extents[i], local[i]) * local[i] })}
}
