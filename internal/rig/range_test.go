package rig

import (
	"testing"

	"github.com/onsi/gomega"
)

func TestGroupsAreFittedToThePlainKernelsLimit(t *testing.T) {
	g := gomega.NewWithT(t)
	t.Cleanup(func() { Dev = nil })
	for limit, want := range map[int]struct {
		sizes []int
		tile  Dims
	}{
		0:    {[]int{256, 100, 64, 3}, Dims{32, 8}},
		1024: {[]int{256, 100, 64, 3}, Dims{32, 8}},
		100:  {[]int{64, 100, 3}, Dims{8, 8}},
		32:   {[]int{32, 25, 3}, Dims{4, 8}},
		1:    {[]int{16, 12, 3}, Dims{4, 4}},
	} {
		Dev = &Device{UsualGroup: limit}

		g.Expect(FittedSizes(256, 100, 64, 3)).To(gomega.Equal(want.sizes), "limit %d", limit)
		g.Expect(Dims{32, 8}.Fitted()).To(gomega.Equal(want.tile), "limit %d", limit)
	}
}
