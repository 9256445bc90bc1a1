package elementwise

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	ref "github.com/clconform/clconform/internal/reference"
	. "github.com/clconform/clconform/internal/rig"
)

var extensions = map[ref.Type]string{ref.Half: "cl_khr_fp16", ref.Double: "cl_khr_fp64"}

// Has reports whether the device can compute in that type.
func Has(t ref.Type) bool {
	if extension, optional := extensions[t]; optional {
		return Dev.Has(extension)
	}
	return t.Bits() < 64 || Dev.HasLong()
}

// Each joins the operations for those of the types that the device has.
func Each(types []ref.Type, list func(ref.Type) []ref.Op) (ops []ref.Op) {
	for _, t := range types {
		if Has(t) {
			ops = append(ops, list(t)...)
		}
	}
	return ops
}

// Without drops the operations of those names.
func Without(ops []ref.Op, names ...string) []ref.Op {
	return slices.DeleteFunc(ops, func(op ref.Op) bool { return slices.Contains(names, op.Name) })
}

// Only keeps the operations of those names.
func Only(ops []ref.Op, names ...string) []ref.Op {
	return slices.DeleteFunc(ops, func(op ref.Op) bool { return !slices.Contains(names, op.Name) })
}

func partition(ops []ref.Op, second func(ref.Op) bool) (no, yes []ref.Op) {
	for _, op := range ops {
		if second(op) {
			yes = append(yes, op)
		} else {
			no = append(no, op)
		}
	}
	return no, yes
}

// Config returns the device's capability bits for a floating-point type. Where the query is refused, which is the
// platform suite's business, it assumes the least that the full profile allows.
func Config(t ref.Type) uint64 {
	param := map[ref.Type]cl.Param{
		ref.Half: cl.DEVICE_HALF_FP_CONFIG, ref.Float: cl.DEVICE_SINGLE_FP_CONFIG, ref.Double: cl.DEVICE_DOUBLE_FP_CONFIG,
	}[t]
	config, err := cl.Value[uint64](CL.DeviceInfo(Dev.ID, param))
	if err != nil || config == 0 {
		return cl.FP_ROUND_TO_NEAREST | cl.FP_INF_NAN
	}
	return config
}

// Arithmetic returns what the device promises of a floating-point type.
func Arithmetic(t ref.Type) ref.Arithmetic {
	config := Config(t)
	arithmetic := ref.Arithmetic{Flush: config&cl.FP_DENORM == 0, Finite: config&cl.FP_INF_NAN == 0, Embedded: Dev.Embedded}
	if config&cl.FP_ROUND_TO_NEAREST == 0 {
		arithmetic.Rounding = ref.TowardZero
	}
	return arithmetic
}

// laneByLane reports whether the device has no vector instructions. Its compiler then makes a vector operation from
// one scalar operation for each lane, so that wide vectors cost much and show little. The compilers of OpenCL 1.1
// devices are as slow, whatever width they claim.
func laneByLane() bool {
	width, err := cl.Value[uint32](CL.DeviceInfo(Dev.ID, cl.DEVICE_NATIVE_VECTOR_WIDTH_FLOAT))
	return (err == nil && width == 1 || !Dev.Version.AtLeast(1, 2)) && !Dev.Slow()
}
