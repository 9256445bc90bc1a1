// Package convert lists OpenCL C's conversions, reinterpretations and half loads and stores, with their right answers.
//
// Every source value is exact as a double-double, so each conversion rounds once.
package convert

import (
	"fmt"
	"math"
	"math/rand/v2"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
	"github.com/clconform/clconform/internal/reference/integer"
)

// Conversion is one conversion between scalar types.
type Conversion struct {
	From, To ref.Type
	Mode     ref.Rounding
	Saturate bool
	// FlushFrom and FlushTo allow a subnormal operand or result to become zero.
	FlushFrom, FlushTo bool
}

// Apply returns the converted value, and whether the specification defines it.
func (c Conversion) Apply(value uint64) (result uint64, defined bool) {
	switch {
	case c.To.IsFloat():
		return c.To.Nearest(c.To.Round(exact(c.From, value), c.Mode)), true
	case c.From.IsFloat():
		result, inRange := toInteger(c.To, c.Mode.Whole(c.From.Value(value)))
		// A fraction beyond the last integer is out of range, whichever way it is rounded.
		_, below := toInteger(c.To, math.Floor(c.From.Value(value)))
		_, above := toInteger(c.To, math.Ceil(c.From.Value(value)))
		return result, c.Saturate || inRange && below && above
	case c.Saturate:
		return integer.Saturate(c.From, c.To, value), true
	}
	// C leaves the value to the implementation if a signed type cannot hold it; with two's complement it wraps.
	return c.To.Wrap(c.From.Extend(value)), true
}

func exact(t ref.Type, value uint64) dd.Num {
	if t.IsFloat() || t.Bits() < 64 {
		return dd.Of(t.Value(value))
	}
	return dd.Sum(t.Value(value&^math.MaxUint32), float64(uint32(value)))
}

// toInteger clamps a whole number or NaN.
func toInteger(t ref.Type, whole float64) (result uint64, inRange bool) {
	switch {
	case math.IsNaN(whole):
		return 0, false
	case whole < t.Value(t.Min()):
		return t.Min(), false
	case whole >= 2*float64(t.Max()/2+1):
		return t.Max(), false
	case whole < 0:
		return t.Wrap(uint64(int64(whole))), true
	}
	return uint64(whole), true
}

func (c Conversion) judge(call ref.Call) ref.Verdict {
	want, _ := c.Apply(call.In[0])
	verdict := ref.Exactly(call, want)
	if verdict.Wrong {
		got, in := c.To.Value(call.Got[0]), c.From.Value(call.In[0])
		flushed := c.FlushFrom && c.From.Subnormal(in) || c.FlushTo && c.To.Subnormal(in)
		verdict.Wrong = !(got == 0 && flushed || math.IsNaN(got) && math.IsNaN(c.To.Value(want)))
	}
	return verdict
}

func (c Conversion) op(name, code string) ref.Op {
	op := ref.Op{Name: name, Code: code, In: []ref.Type{c.From}, Out: []ref.Type{c.To}, Inputs: c.inputs, Judge: c.judge}
	if c.From.IsFloat() && !c.To.IsFloat() && !c.Saturate {
		op.Defined = func(in ref.Args) bool {
			_, defined := c.Apply(in[0])
			return defined
		}
	}
	return op
}

// Device gives the arithmetic of each floating-point type.
type Device map[ref.Type]ref.Arithmetic

func (d Device) conversion(from, to ref.Type) Conversion {
	c := Conversion{From: from, To: to, Mode: ref.TowardZero, FlushFrom: d[from].Flush, FlushTo: d[to].Flush}
	if to.IsFloat() {
		c.Mode = d[to].Rounding
	}
	return c
}

// Explicit lists the convert_ functions from one type to another: first those that name no rounding mode, then
// those that do.
func (d Device) Explicit(from, to ref.Type) (plain, rounded []ref.Op) {
	for _, saturation := range []string{"", "_sat"} {
		c := d.conversion(from, to)
		if c.Saturate = saturation != ""; c.Saturate && to.IsFloat() {
			break
		}
		named := func(suffix string) ref.Op {
			return c.op(fmt.Sprintf("convert_%v%s", to, suffix), fmt.Sprintf("convert_%v#%s(x)", to, suffix))
		}
		plain = append(plain, named(saturation))
		for _, c.Mode = range ref.Roundings {
			rounded = append(rounded, named(saturation+c.Mode.Suffix()))
		}
	}
	return plain, rounded
}

// Cast returns the cast of a scalar to a scalar or vector.
func (d Device) Cast(from, to ref.Type) ref.Op {
	op := d.conversion(from, to).op("cast-"+to.String(), fmt.Sprintf("(%v#)x", to))
	op.Scalar[0] = true
	return op
}

// Reinterpret returns as_type between two types of one size.
func Reinterpret(from, to ref.Type) ref.Op {
	return ref.Op{
		Name: "as_" + to.String(), Code: fmt.Sprintf("as_%v#(x)", to), In: []ref.Type{from}, Out: []ref.Type{to},
		Inputs:  ref.Sample(from),
		Defined: func(in ref.Args) bool { return to.Quiet(in[0]) == in[0] },
		Judge:   func(call ref.Call) ref.Verdict { return ref.Exactly(call, call.In[0]) },
	}
}

// inputs adds to the usual sample the values at the ends of the result's range and those that round from a tie.
func (c Conversion) inputs(random *rand.Rand, n int) []ref.Args {
	var values []uint64
	switch from, to := c.From, c.To; {
	case from.IsFloat() && to.IsFloat():
		tiny := to.MinNormal() * to.Epsilon()
		values = from.Around(tiny/2, tiny, tiny*1.5, to.MinNormal()-tiny/2, to.MinNormal(), to.Largest(),
			math.Ldexp(2-to.Epsilon()/2, to.MaxExp()), math.Ldexp(2, to.MaxExp()))
	case from.IsFloat():
		top := to.Value(to.Max())
		values = from.Around(top-1, top-0.5, top, top+0.5, top+1, top+1.5, top+2, 0x1p31, 0x1p32, 0x1p63, 0x1p64)
	default:
		for _, power := range []int{7, 8, 11, 15, 16, 24, 31, 32, 53, 63} {
			for _, near := range []uint64{1<<power - 1, 1 << power, 1<<power + 1} {
				values = append(values, from.Wrap(near), from.Wrap(-near))
			}
		}
		values = append(values, from.Wrap(65504), from.Wrap(65519), from.Wrap(65520))
	}
	for range n / 2 {
		values = append(values, c.nearTie(random))
	}
	return append(ref.Sample(c.From)(random, n/2), ref.Cross(values)...)
}

// nearTie returns a value at or next to a result, or half way between two. Next to a tie, rounding twice goes wrong.
func (c Conversion) nearTie(random *rand.Rand) uint64 {
	from, to := c.From, c.To
	var centre uint64
	switch {
	case !from.IsFloat() && !to.IsFloat():
		centre = to.Extend(to.Random(random))
	case !from.IsFloat():
		centre = from.Random(random)
		dropped := max(0, math.Ilogb(from.Value(centre))-to.Precision())
		centre = centre >> dropped << dropped
	case to.IsFloat():
		result := to.Random(random)
		low, high := to.Value(result), to.Value(result+uint64(random.IntN(2)))
		centre = from.Nearest(low/2 + high/2)
	default:
		centre = from.Nearest(to.Value(to.Random(random)) + float64(random.IntN(2))/2)
	}
	return from.Quiet(from.Wrap(centre + random.Uint64N(3) - 1))
}
