package kernelcase

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/data"
	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/nearest"
)

const maxPiglitArgs = 1024

// piglitArg is "INDEX TYPE VALUES" or "INDEX buffer TYPE[COUNT] VALUES [tolerance N [ulp]]".
var piglitArg = regexp.MustCompile(`^(\d+)\s+(?:(buffer)\s+(\w+)\s*\[\s*(\d+)\s*\]|(\w+))\s*(.*?)(?:\s*\btolerance\s+(\S+)(\s+ulp)?)?$`)

func (f *piglitFile) args(test section, kernel *source.Kernel) (args []Arg, err error) {
	for _, s := range test.settings {
		if !strings.HasPrefix(s.key, "arg_") {
			continue
		}
		match := piglitArg.FindStringSubmatch(s.Text)
		if match == nil {
			return nil, s.Errorf("expected an index, a type and values, as in `0 buffer int[2] 1 2`")
		}
		index, _ := strconv.Atoi(match[1])
		if index >= maxPiglitArgs {
			return nil, s.Errorf("more than the limit of %d arguments", maxPiglitArgs)
		}
		args = append(args, make([]Arg, max(0, index+1-len(args)))...)
		global := kernel != nil && index < len(kernel.Params) && kernel.Params[index].Passing == source.GlobalPointer
		if err := f.arg(&args[index], s, match, global); err != nil {
			return nil, err
		}
	}
	if missing := slices.IndexFunc(args, func(arg Arg) bool { return arg.At.Line == 0 }); missing >= 0 {
		return nil, test.at.Errorf("argument %d is missing", missing)
	}
	return args, nil
}

// arg adds one line to an argument, which may have both an arg_in and an arg_out.
func (f *piglitFile) arg(arg *Arg, s setting, match []string, global bool) error {
	isBuffer, typeName, words := match[2] != "", match[3]+match[5], strings.Fields(match[6])
	t, count := data.Builtin(typeName), 1
	switch {
	case typeName == "image" || typeName == "sampler":
		return s.Errorf("%s arguments are %w", typeName, ErrUnsupported)
	case t == nil:
		return located(s.node, nearest.Unknown("type", typeName, data.BuiltinNames()))
	case isBuffer:
		count, _ = strconv.Atoi(match[4])
	case s.key == "arg_out":
		return s.Errorf("arg_out must be a buffer")
	}
	array, err := f.allocate(t, count, s.node)
	if err != nil {
		return err
	}
	arg.At = s.node
	if s.key == "arg_in" && len(words) == 1 && strings.EqualFold(words[0], "null") {
		if !global {
			arg.LocalBytes = len(array.Bytes)
		}
		return nil
	}
	if err := fillPiglit(array, words); err != nil {
		return located(s.node, err)
	}
	switch {
	case !isBuffer:
		arg.Value = &array
	case arg.Buffer != nil && len(arg.Buffer.Initial.Bytes) != len(array.Bytes):
		return s.Errorf("arg_in and arg_out differ in size: %d and %d bytes", len(arg.Buffer.Initial.Bytes), len(array.Bytes))
	case s.key == "arg_in":
		arg.Buffer = &Buffer{Initial: array}
	default:
		return f.expect(arg, array, match[7], match[8] != "")
	}
	return nil
}

func (f *piglitFile) expect(arg *Arg, want data.Array, tolerance string, inULPs bool) (err error) {
	arg.Expect = &data.Expectation{Array: want}
	// piglit lets any number stand for an infinity or a NaN, and several of its tests expect wrong ones.
	for i := range want.Scalars() {
		if scalar, bits := want.At(i); math.IsNaN(scalar.Float(bits)) || math.IsInf(scalar.Float(bits), 0) {
			arg.Expect.Uncheck(i)
		}
	}
	if inULPs {
		arg.Expect.Tolerance.ULP, err = data.ULong.Parse(tolerance)
	} else if tolerance != "" {
		var bits uint64
		bits, err = data.Double.Parse(tolerance)
		arg.Expect.Tolerance.Abs = data.Double.Float(bits)
	}
	if err != nil || arg.Buffer != nil {
		return located(arg.At, err)
	}
	// An output without an arg_in starts as junk, so that a store that never happened shows.
	junk, err := f.allocate(want.Type, want.Len(), arg.At)
	if err == nil {
		junk.Repeat(data.Of[uint8](0xC5))
		arg.Buffer = &Buffer{Initial: junk}
	}
	return err
}

func fillPiglit(array data.Array, words []string) error {
	if len(words) == 1 && strings.EqualFold(words[0], "random") {
		return array.Randomize(1, "", "")
	}
	if len(words) > 1 && strings.EqualFold(words[0], "repeat") {
		words = words[1:]
	} else if len(words) != array.Scalars() {
		return fmt.Errorf("%d of %s are %d numbers, and there are %d", array.Len(), array.Type, array.Scalars(), len(words))
	}
	scalar, _ := array.Type.Uniform()
	pattern := make([]uint64, len(words))
	for i, word := range words {
		var err error
		// piglit's numbers are C's: one that is too large wraps round.
		if pattern[i], err = scalar.Parse(word); err != nil && !errors.Is(err, data.ErrRange) {
			return err
		}
	}
	for i := range array.Scalars() {
		array.Set(i, pattern[i%len(pattern)])
	}
	return nil
}
