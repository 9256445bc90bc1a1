package convert

import (
	"fmt"

	ref "github.com/clconform/clconform/internal/reference"
)

// storage returns a conversion to or from half as a storage format, where only the embedded profile may flush it.
func (d Device) storage(from, to ref.Type, mode ref.Rounding) Conversion {
	flush := func(t ref.Type) bool {
		if t == ref.Half {
			return d[ref.Float].Embedded
		}
		return d[t].Flush
	}
	return Conversion{From: from, To: to, Mode: mode, FlushFrom: flush(from), FlushTo: flush(to)}
}

// layouts returns the Op in its packed form and in its aligned form, which has an "a" in its name.
func layouts(define func(aligned string) ref.Op) []ref.Op {
	packed, aligned := define(""), define("a")
	packed.Packed, aligned.Widths = true, ref.Widths[1:]
	return []ref.Op{packed, aligned}
}

// HalfLoads lists the loads from global memory.
func (d Device) HalfLoads() []ref.Op {
	return layouts(func(aligned string) ref.Op {
		name := "vload" + aligned + "_half"
		return d.storage(ref.Half, ref.Float, ref.ToNearest).op(name, name+"#(i, src)")
	})
}

// HalfStores lists the stores to global memory from float or double, in every rounding mode.
func (d Device) HalfStores(from ref.Type) []ref.Op {
	store := func(suffix string, mode ref.Rounding) []ref.Op {
		return layouts(func(aligned string) ref.Op {
			name := "vstore" + aligned + "_half"
			return d.storage(from, ref.Half, mode).op(name+suffix, name+"#"+suffix+"(x, i, dst)")
		})
	}
	ops := store("", d[from].Rounding)
	for _, mode := range ref.Roundings {
		ops = append(ops, store(mode.Suffix(), mode)...)
	}
	return ops
}

// HalfRoundTrips lists a store followed by a load, in private or local memory.
func (d Device) HalfRoundTrips(space ref.Space) []ref.Op {
	store := d.storage(ref.Float, ref.Half, ref.ToNearest)
	return layouts(func(aligned string) ref.Op {
		code := fmt.Sprintf("(vstore%[1]s_half#_rte(x, 0, (%[2]s half *)p), vload%[1]s_half#(0, (const %[2]s half *)p))", aligned, space)
		op := store.op(fmt.Sprintf("vstore%s_half-%s", aligned, space), code)
		op.Out, op.Pointer = []ref.Type{ref.Float}, ref.Pointer{Space: space, To: ref.UShort}
		op.Judge = func(call ref.Call) ref.Verdict {
			loaded := ref.Float.Value(call.Got[0])
			call.Got[0] = ref.Half.Nearest(loaded)
			verdict := store.judge(call)
			verdict.Wrong = verdict.Wrong || !ref.Same(loaded, ref.Half.Value(call.Got[0]))
			verdict.Want[0] = ref.Float.Nearest(ref.Half.Value(verdict.Want[0]))
			return verdict
		}
		return op
	})
}
