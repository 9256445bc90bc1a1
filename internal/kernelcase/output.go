package kernelcase

import (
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
