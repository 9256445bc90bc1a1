package integer

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
)

func larger(a, b wide) wide {
	if a.less(b) {
		return b
	}
	return a
}

func smaller(a, b wide) wide { return larger(a.neg(), b.neg()).neg() }

func count(n int) wide { return wide{uint64(n)} }

func call(t ref.Type, name, args string, answer func(operands) wide) ref.Op {
	return uniform(t, name, name+"("+args+")", answer)
}

// Builtins lists the integer functions that take values of type t.
func Builtins(t ref.Type) []ref.Op {
	size := t.Bits()
	high := func(v operands) wide { return v.x.mul(v.y).shifted(size) }
	ops := append(extremes(t),
		define("abs", "abs(x)", []ref.Type{t}, t.Unsigned(), func(v operands) wide { return v.x.abs() }),
		define("abs_diff", "abs_diff(x, y)", []ref.Type{t, t}, t.Unsigned(), func(v operands) wide { return v.x.sub(v.y).abs() }),
		call(t, "add_sat", "x, y", func(v operands) wide { return v.x.add(v.y).saturated(t) }),
		call(t, "sub_sat", "x, y", func(v operands) wide { return v.x.sub(v.y).saturated(t) }),
		call(t, "hadd", "x, y", func(v operands) wide { return v.x.add(v.y).shifted(1) }),
		call(t, "rhadd", "x, y", func(v operands) wide { return v.x.add(v.y).add(wide{1}).shifted(1) }),
		call(t, "clz", "x", func(v operands) wide { return count(size - bits.Len64(t.Wrap(v.x[0]))) }),
		call(t, "ctz", "x", func(v operands) wide { return count(min(size, bits.TrailingZeros64(v.x[0]))) }),
		call(t, "popcount", "x", func(v operands) wide { return count(bits.OnesCount64(t.Wrap(v.x[0]))) }),
		call(t, "mul_hi", "x, y", high),
		checked(t, "mad_hi", "mad_hi(x, y, z)", func(v operands) wide { return high(v).add(v.z) }),
		call(t, "mad_sat", "x, y, z", func(v operands) wide { return v.x.mul(v.y).add(v.z).saturated(t) }),
		call(t, "rotate", "x, y", func(v operands) wide {
			value, by := t.Wrap(v.x[0]), int(v.y[0]%uint64(size))
			return wide{value<<by | value>>(size-by)}
		}),
	)
	if size < 64 {
		ops = append(ops, define("upsample", "upsample(x, y)", []ref.Type{t, t.Unsigned()}, t+2,
			func(v operands) wide { return wide{v.x[0]<<size | v.y[0]} }))
	}
	if size == 32 {
		ops = append(ops,
			narrowProduct(t, "mul24", "x, y", func(v operands) wide { return v.x.mul(v.y) }),
			narrowProduct(t, "mad24", "x, y, z", func(v operands) wide { return v.x.mul(v.y).add(v.z) }))
	}
	return ops
}

func extremes(t ref.Type) []ref.Op {
	return []ref.Op{
		call(t, "max", "x, y", func(v operands) wide { return larger(v.x, v.y) }),
		call(t, "min", "x, y", func(v operands) wide { return smaller(v.x, v.y) }),
		where(call(t, "clamp", "x, y, z", func(v operands) wide { return smaller(larger(v.x, v.y), v.z) }),
			func(v operands) bool { return !v.z.less(v.y) }),
	}
}

// ScalarBounds lists max, min and clamp with scalar bounds.
func ScalarBounds(t ref.Type) []ref.Op {
	ops := extremes(t)
	return []ref.Op{ops[0].Broadcast(1), ops[1].Broadcast(1), ops[2].Broadcast(1, 2)}
}

// narrowProduct defines a function whose first two operands must fit 24 bits.
func narrowProduct(t ref.Type, name, args string, answer func(operands) wide) ref.Op {
	return where(call(t, name, args, answer), func(v operands) bool {
		scale := wide{1 << 8}
		return v.x.mul(scale).fits(t) && v.y.mul(scale).fits(t) && (!t.IsSigned() || v.x.mul(v.y).fits(t) && answer(v).fits(t))
	})
}

func selecting(name, code string, t, condition ref.Type) ref.Op {
	return define(name, code, []ref.Type{t, t, condition}, t, func(v operands) wide {
		if v.vector && v.z[0]&condition.TopBit() != 0 || !v.vector && v.z[0] != 0 {
			return v.y
		}
		return v.x
	})
}

// Selections lists the relational functions that choose among bits and lanes. The type may be floating-point.
func Selections(t ref.Type) []ref.Op {
	mix := func(x, y, z uint64) uint64 { return x&^z | y&z }
	bitselect := call(t, "bitselect", "x, y, z", func(v operands) wide { return wide{mix(v.x[0], v.y[0], v.z[0])} })
	bitselect.Defined = func(in ref.Args) bool {
		mixed := mix(in[0], in[1], in[2])
		return t.Quiet(mixed) == mixed
	}
	ops := []ref.Op{
		bitselect,
		selecting("select", "select(x, y, z)", t, t.Signed()),
		selecting("select-unsigned", "select(x, y, z)", t, t.Unsigned()),
	}
	if t.IsSigned() {
		ops = append(ops, topBits(t, "any", false), topBits(t, "all", true))
	}
	return ops
}

// topBits defines any or all, which return usual unless the top bit of some lane differs from it.
func topBits(t ref.Type, name string, usual bool) ref.Op {
	return ref.Op{
		Name: name, Code: name + "(x)", In: []ref.Type{t}, Out: []ref.Type{ref.Int}, Reduces: true,
		// One lane in 17 is unusual, so that at every width each lane decides alone, and some vectors have none.
		Inputs: func(random *rand.Rand, _ int) []ref.Args {
			rows := make([]ref.Args, 17*48)
			for i := range rows {
				if rows[i][0] = t.Random(random) &^ t.TopBit(); (i%17 == 0) != usual {
					rows[i][0] |= t.TopBit()
				}
			}
			return rows
		},
		JudgeVector: func(lanes []ref.Call) ref.Verdict {
			differs := slices.ContainsFunc(lanes, func(lane ref.Call) bool { return t.Negative(lane.In[0]) != usual })
			return ref.Exactly(lanes[0], t.Truth(usual != differs, false))
		},
	}
}

// BitOperations lists the extended bit operations. Offset and count share one operand: its low and next byte.
func BitOperations(t ref.Type) []ref.Op {
	size := uint64(t.Bits())
	field := func(name, args string, in []ref.Type, out ref.Type, answer func(v operands, offset, count uint64) uint64) ref.Op {
		last := len(in)
		code := fmt.Sprintf("%s(%s, %[3]c & 255, %[3]c >> 8)", name, args, ref.OperandNames[last])
		op := define(name, code, append(in, ref.UInt), out, func(v operands) wide {
			both := [...]wide{v.x, v.y, v.z}[last][0]
			return wide{answer(v, both&255, both>>8)}
		})
		op.Scalar[last] = true
		op.Inputs = func(random *rand.Rand, n int) []ref.Args {
			rows := ref.Sample(in...)(random, n)
			for i := range rows {
				count := [...]uint64{0, 1, size, random.Uint64N(size), random.Uint64N(size)}[i%5]
				rows[i][last] = count<<8 | min(size-count, random.Uint64N(size+size/4))
			}
			return rows
		}
		return op
	}
	extract := func(v operands, offset, count uint64) uint64 { return v.x[0] >> offset & (1<<count - 1) }
	return []ref.Op{
		call(t, "bit_reverse", "x", func(v operands) wide { return wide{bits.Reverse64(v.x[0]) >> (64 - size)} }),
		field("bitfield_insert", "x, y", []ref.Type{t, t}, t, func(v operands, offset, count uint64) uint64 {
			mask := (uint64(1)<<count - 1) << offset
			return v.x[0]&^mask | v.y[0]<<offset&mask
		}),
		field("bitfield_extract_unsigned", "x", []ref.Type{t}, t.Unsigned(), extract),
		field("bitfield_extract_signed", "x", []ref.Type{t}, t.Signed(), func(v operands, offset, count uint64) uint64 {
			return uint64(int64(extract(v, offset, count)<<(64-count)) >> (64 - count))
		}),
	}
}

// DotProducts lists the dot products of four bytes, which come as vectors or packed in a uint.
func DotProducts(packed bool) []ref.Op {
	var ops []ref.Op
	for _, signs := range []string{"uu", "ss", "us", "su"} {
		byteType := map[byte]ref.Type{'u': ref.UChar, 's': ref.Char}
		left, right, out := byteType[signs[0]], byteType[signs[1]], ref.Int
		if signs == "uu" {
			out = ref.UInt
		}
		for _, saturating := range []bool{false, true} {
			name, in, args := "dot", []ref.Type{ref.UInt, ref.UInt}, fmt.Sprintf("as_%v4(x), as_%v4(y)", left, right)
			if packed {
				args = "x, y"
			}
			if saturating {
				name, in, args = "dot_acc_sat", append(in, out), args+", z"
			}
			if packed {
				name += fmt.Sprintf("_4x8packed_%s_%v", signs, out)
			}
			op := define(name, name+"("+args+")", in, out, func(v operands) wide {
				sum := v.z
				for shift := 0; shift < 32; shift += 8 {
					sum = sum.add(widen(left, v.x[0]>>shift&255).mul(widen(right, v.y[0]>>shift&255)))
				}
				return sum.saturated(out)
			})
			if op.Widths = []int{1}; !packed {
				op.Name += "-" + signs
			}
			ops = append(ops, op)
		}
	}
	return ops
}

// Limits lists the macros that give the range of type t.
func Limits(t ref.Type) []ref.Op {
	name := [...]string{"CHAR", "UCHAR", "SHRT", "USHRT", "INT", "UINT", "LONG", "ULONG"}[t]
	ops := []ref.Op{ref.Macro(name+"_MAX", t, t.Max())}
	if t.IsSigned() {
		ops = append(ops, ref.Macro(name+"_MIN", t, t.Min()))
	}
	if t == ref.Char {
		ops = append(ops, ref.Macro("SCHAR_MAX", t, t.Max()), ref.Macro("SCHAR_MIN", t, t.Min()), ref.Macro("CHAR_BIT", t, 8))
	}
	return ops
}
