package kernelcase

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

// Fingerprint is the same for two cases that run and check the same things, wherever and however they were saved.
func (c *Case) Fingerprint() string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %v", c.Program.Text, c.MustNotBuild)
	for _, point := range c.Sweep {
		fmt.Fprint(hash, point)
	}
	fmt.Fprintf(hash, "%q", c.Options)
	array := func(a data.Array) { fmt.Fprintf(hash, "%v %x", a.Type.Slots, sha256.Sum256(a.Bytes)) }
	for _, test := range c.Tests {
		fmt.Fprintf(hash, "%q %v", test.Name, test.MustDiffer)
		if test.Stdout != nil {
			fmt.Fprintf(hash, "%q", *test.Stdout)
		}
		var buffers []*Buffer
		for _, launch := range test.Launches {
			fmt.Fprintln(hash, launch.Kernel, launch.Global, launch.Offset)
			for _, point := range append([]Point{{}}, c.Sweep...) {
				fmt.Fprintln(hash, Test{Launches: []Launch{launch}}.grouped(point.Group).Launches[0].Local)
			}
			for _, arg := range launch.Args {
				shared := slices.Index(buffers, arg.Buffer)
				fmt.Fprintln(hash, arg.LocalBytes, arg.Value != nil, shared)
				if arg.Buffer != nil && shared < 0 {
					buffers = append(buffers, arg.Buffer)
				}
				if arg.Data() != nil && shared < 0 {
					array(*arg.Data())
				}
				if arg.Expect != nil {
					array(arg.Expect.Array)
					fmt.Fprint(hash, arg.Expect.Unchecked, arg.Expect.Tolerance)
				}
			}
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
