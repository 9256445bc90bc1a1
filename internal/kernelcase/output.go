package kernelcase

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
)

// Output is a buffer that is read back after a launch.
type Output struct {
	// Label names it for people and in result files, such as "arg 0 (dst)".
	Label  string
	Launch int
	Buffer *Buffer
	// Expect is nil in a test that expects nothing.
	Expect *data.Expectation
}

// StdoutLabel is the label of what the kernels print.
const StdoutLabel = "stdout"

// Type returns how the output's bytes are read.
func (o Output) Type() *data.Type {
	if o.Expect != nil {
		return o.Expect.Type
	}
	return o.Buffer.Initial.Type
}

// Outputs returns the buffers that have an expectation. In a test that expects nothing,
// it returns each buffer as the last launch that can write to it leaves it.
func (r Run) Outputs() (outputs []Output) {
	expects := r.Expects()
	for l, launch := range r.Launches {
		kernel := r.Outline.Kernel(launch.Kernel)
		for a, arg := range launch.Args {
			label, writable := fmt.Sprintf("arg %d", a), arg.Buffer != nil
			if kernel != nil && a < len(kernel.Params) {
				label, writable = fmt.Sprintf("%s (%s)", label, kernel.Params[a].Name), writable && !kernel.Params[a].ReadOnly
			}
			if len(r.Launches) > 1 {
				label = fmt.Sprintf("launch %d, %s", l+1, label)
			}
			if !expects && writable {
				outputs = slices.DeleteFunc(outputs, func(o Output) bool { return o.Buffer == arg.Buffer })
			} else if arg.Expect == nil {
				continue
			}
			outputs = append(outputs, Output{Label: label, Launch: l, Buffer: arg.Buffer, Expect: arg.Expect})
		}
	}
	return outputs
}

// Settled returns printed text in a form that right drivers agree on: work-items may print their lines in any order.
func (t Test) Settled(printed string) string {
	lines := slices.Collect(strings.Lines(printed))
	if slices.ContainsFunc(t.Launches, func(l Launch) bool { return slices.Max(l.Global) > 1 }) {
		slices.Sort(lines)
	}
	return strings.Join(lines, "")
}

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
