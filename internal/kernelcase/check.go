package kernelcase

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/yamlfile"
)

// check refuses what no driver could run. Untyped cases may pass any bytes of the right size, as piglit's do.
func (c *Case) check(typed bool) error {
	for _, run := range c.Runs() {
		for _, launch := range run.Launches {
			err := c.checkRange(run, launch)
			if err == nil {
				err = checkSignature(run.Outline, launch, typed)
			}
			if err != nil && len(c.Sweep) > 0 {
				return fmt.Errorf("%w (at %s of the sweep)", err, run.Key)
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Case) checkRange(run Run, l Launch) error {
	outside := func(sizes []int, least int) bool {
		return slices.ContainsFunc(sizes, func(size int) bool { return size < least || size > MaxWorkItems })
	}
	switch {
	case len(l.Global) < 1 || len(l.Global) > 3:
		return l.At.Key("global").Errorf("global needs one to three sizes, as in [1024]")
	case l.Local != nil && len(l.Local) != len(l.Global):
		return l.At.Key("local").Errorf("local has %d dimensions, and global has %d", len(l.Local), len(l.Global))
	case l.Offset != nil && len(l.Offset) != len(l.Global):
		return l.At.Key("offset").Errorf("offset has %d dimensions, and global has %d", len(l.Offset), len(l.Global))
	case outside(l.Global, 1):
		return l.At.Key("global").Errorf("a global size must be from 1 to %d", MaxWorkItems)
	case outside(l.Local, 1):
		return l.At.Key("local").Errorf("a local size must be from 1 to %d", MaxWorkItems)
	case outside(l.Offset, 0):
		return l.At.Key("offset").Errorf("an offset must be from 0 to %d", MaxWorkItems)
	case !l.Uniform() && run.Std() < 20 && !c.Requires.ReportedC:
		return l.At.Key("local").Errorf("local %v does not divide global %v, which takes -cl-std=CL2.0 or later", l.Local, l.Global)
	}
	return nil
}

func checkSignature(outline *source.Outline, l Launch, typed bool) error {
	kernel := outline.Kernel(l.Kernel)
	switch {
	case kernel == nil:
		return l.At.Key("kernel").Errorf("%w", nearest.Unknown("kernel", l.Kernel, outline.KernelNames()))
	case !kernel.Readable:
		return nil
	case len(l.Args) != len(kernel.Params):
		at := l.At.Key("args")
		if len(l.Args) > len(kernel.Params) {
			at = l.Args[len(kernel.Params)].At
		}
		return at.Errorf("%s takes %d arguments (%s), and the case gives %d", l.Kernel, len(kernel.Params), describe(kernel.Params), len(l.Args))
	case kernel.GroupSize != nil && !slices.Equal(kernel.GroupSize, append(slices.Clone(l.Local), 1, 1, 1)[:3]):
		return l.At.Key("local").Errorf("%s requires local to be %v", l.Kernel, kernel.GroupSize)
	}
	for i, param := range kernel.Params {
		if err := checkArg(param, l.Args[i], typed); err != nil {
			return l.Args[i].At.Errorf("argument %d of %s is `%s`: %w", i, l.Kernel, param.Text, err)
		}
	}
	return nil
}

func describe(params []source.Param) string {
	texts := make([]string, len(params))
	for i, param := range params {
		texts[i] = param.Text
	}
	return strings.Join(texts, ", ")
}

// Passing returns how the argument is handed over.
func (a Arg) Passing() source.Passing {
	switch {
	case a.Value != nil:
		return source.ByValue
	case a.LocalBytes > 0:
		return source.LocalPointer
	}
	return source.GlobalPointer
}

// Key returns the key that gives an argument in that way.
func Key(passing source.Passing) string {
	return map[source.Passing]string{source.ByValue: "value", source.GlobalPointer: "buffer", source.LocalPointer: "local_bytes"}[passing]
}

func checkArg(param source.Param, arg Arg, typed bool) error {
	given := arg.Data()
	switch {
	case param.Passing == source.Handle:
		return fmt.Errorf("images, samplers, pipes and queues are %w", ErrUnsupported)
	case param.Passing == 0:
		return nil
	case param.Passing != arg.Passing():
		return fmt.Errorf("it takes %s, not %s", Key(param.Passing), Key(arg.Passing()))
	case param.Type == nil || given == nil:
		return nil
	case typed && !fits(given.Type, param):
		return fmt.Errorf("the case gives %s, not %s", given.Type, param.Type)
	case arg.Value != nil && len(given.Bytes) != param.Type.Size:
		return fmt.Errorf("it takes %d bytes, and %d of %s are %d", param.Type.Size, given.Len(), given.Type, len(given.Bytes))
	case typed && len(given.Bytes)%param.Type.Size != 0:
		return fmt.Errorf("%d of %s are %d bytes, which is not a whole number of %s", given.Len(), given.Type, len(given.Bytes), param.Type)
	}
	return nil
}

// fits lets a vector or struct be given as its scalars, and raw bytes stand for a struct or be what a pointer points to.
func fits(given *data.Type, param source.Param) bool {
	want := param.Type
	givenScalar, givenUniform := given.Uniform()
	wantScalar, wantUniform := want.Uniform()
	switch {
	case want.IsScalar() && want.Size == 1 && param.Passing == source.GlobalPointer:
		return true
	case want.Fields != nil && given.IsScalar() && given.Size == 1:
		return true
	case givenUniform && wantUniform:
		return givenScalar.Resembles(wantScalar) || givenScalar == data.UShort && wantScalar == data.Half
	}
	return given.Size == want.Size && slices.EqualFunc(given.Slots, want.Slots, func(a, b data.Slot) bool {
		return a.Offset == b.Offset && a.Scalar.Resembles(b.Scalar)
	})
}

func located(at yamlfile.Node, err error) error {
	if err == nil {
		return nil
	}
	return at.Errorf("%w", err)
}
