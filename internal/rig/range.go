package rig

import (
	"slices"
	"strconv"
	"strings"
)

// Range is the shape of a launch. Nil Local leaves the group size to the driver.
type Range struct {
	Global, Local, Offset []int
}

// Items returns a one-dimensional range. A local size of 0 leaves it to the driver.
func Items(global, local int) Range {
	if local == 0 {
		return Range{Global: []int{global}}
	}
	return Range{Global: []int{global}, Local: []int{local}}
}

// Count returns how many work-items the range has.
func (r Range) Count() int { return Dims(r.Global).Count() }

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

// leastFitted is the smallest limit that groups are fitted to. Below it they are too small to test an algorithm.
const leastFitted = 16

// Fitted halves the group's longest side until a plain kernel may be launched in it. A spec that samples one
// size would otherwise test nothing on a device with small groups.
func (d Dims) Fitted() Dims {
	fitted := slices.Clone(d)
	for Dev.UsualGroup > 0 && fitted.Count() > max(Dev.UsualGroup, leastFitted) {
		fitted[slices.Index(fitted, slices.Max(fitted))] /= 2
	}
	return fitted
}

// FittedSizes is Fitted for one-dimensional groups. It keeps their order, and drops those that become the same.
func FittedSizes(sizes ...int) (fitted []int) {
	for _, size := range sizes {
		if size = (Dims{size}).Fitted()[0]; !slices.Contains(fitted, size) {
			fitted = append(fitted, size)
		}
	}
	return fitted
}
