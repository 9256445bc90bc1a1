package command

import . "github.com/clconform/clconform/internal/rig"

// PatternSizes are those of the scalar and vector types.
var PatternSizes = []int{1, 2, 4, 8, 16, 32, 64, 128}

// Pattern returns a seeded fill pattern. It skips the subcase if the device has no type of that size.
func Pattern(size int) []byte {
	Require(size < 128 || Dev.HasLong(), "a type of 128 bytes")
	return Noise(size)
}

// BadFill is the arguments of a fill that is not valid, although it lies within 1024 bytes.
type BadFill struct {
	Name                      string
	PatternSize, Offset, Size int
	null                      bool
}

// BadFills has one for each rule.
var BadFills = []BadFill{
	{Name: "null-pattern", PatternSize: 4, Size: 16, null: true},
	{Name: "pattern=0", Size: 16},
	{Name: "pattern=3", PatternSize: 3, Size: 12},
	{Name: "pattern=12", PatternSize: 12, Size: 48},
	{Name: "pattern=256", PatternSize: 256, Size: 512},
	{Name: "offset-not-a-multiple", PatternSize: 8, Offset: 4, Size: 16},
	{Name: "size-not-a-multiple", PatternSize: 8, Size: 20},
}

// Pattern returns the pattern to pass.
func (b BadFill) Pattern() []byte {
	if b.null {
		return nil
	}
	return Noise(256)
}
