package float

import (
	"math"
	"math/rand/v2"

	ref "github.com/clconform/clconform/internal/reference"
)

// Constants lists the macros of the format's limits and mathematical constants.
func (f Format) Constants() []ref.Op {
	prefix := map[ref.Type]string{ref.Half: "HALF_", ref.Float: "FLT_", ref.Double: "DBL_"}[f.Type]
	suffix := map[ref.Type]string{ref.Half: "_H", ref.Float: "_F"}[f.Type]
	var ops []ref.Op
	macro := func(name string, t ref.Type, value float64) { ops = append(ops, ref.Macro(name, t, t.Nearest(value))) }
	macro(prefix+"MAX", f.Type, f.Largest())
	macro(prefix+"MIN", f.Type, f.MinNormal())
	macro(prefix+"EPSILON", f.Type, f.Epsilon())
	macro(prefix+"MANT_DIG", ref.Int, float64(f.Precision()))
	macro(prefix+"DIG", ref.Int, math.Floor(-math.Log10(f.Epsilon())))
	macro(prefix+"MAX_EXP", ref.Int, float64(f.MaxExp()+1))
	macro(prefix+"MIN_EXP", ref.Int, float64(f.MinExp()+1))
	macro(prefix+"MAX_10_EXP", ref.Int, math.Floor(math.Log10(f.Largest())))
	macro(prefix+"MIN_10_EXP", ref.Int, math.Ceil(math.Log10(f.MinNormal())))
	for _, constant := range []struct {
		name  string
		value float64
	}{
		{"E", math.E}, {"LOG2E", math.Log2E}, {"LOG10E", math.Log10E}, {"LN2", math.Ln2}, {"LN10", math.Ln10}, {"PI", math.Pi},
		{"PI_2", math.Pi / 2}, {"PI_4", math.Pi / 4}, {"1_PI", 1 / math.Pi}, {"2_PI", 2 / math.Pi}, {"2_SQRTPI", 2 / math.SqrtPi},
		{"SQRT2", math.Sqrt2}, {"SQRT1_2", 1 / math.Sqrt2},
	} {
		macro("M_"+constant.name+suffix, f.Type, constant.value)
	}
	switch f.Type {
	case ref.Float:
		macro("MAXFLOAT", f.Type, f.Largest())
		macro("HUGE_VALF", f.Type, inf)
		macro("FLT_RADIX", ref.Int, 2)
	case ref.Double:
		macro("HUGE_VAL", f.Type, inf)
	}
	return ops
}

// IlogbMacros returns a check that ilogb agrees with FP_ILOGB0 and FP_ILOGBNAN.
func (f Format) IlogbMacros() ref.Op {
	return ref.Op{
		Name: "ilogb-macros", Code: "ilogb(x) == (x == 0 ? FP_ILOGB0 : FP_ILOGBNAN)", Widths: []int{1},
		In: []ref.Type{f.Type}, Out: []ref.Type{ref.Int},
		Inputs: func(*rand.Rand, int) []ref.Args { return ref.Cross(f.BothSigns(0, nan)) },
		Judge:  func(call ref.Call) ref.Verdict { return ref.Exactly(call, 1) },
	}
}
