package rig

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// recordedLimits are the numbers that a result file keeps. Those that follow the host's free memory are left out.
var recordedLimits = []struct {
	since        cl.Version
	narrow, wide []cl.Param
}{
	{
		since: V10,
		narrow: []cl.Param{
			cl.DEVICE_ADDRESS_BITS, cl.DEVICE_MAX_COMPUTE_UNITS, cl.DEVICE_MEM_BASE_ADDR_ALIGN, cl.DEVICE_MAX_CONSTANT_ARGS,
			cl.DEVICE_IMAGE_SUPPORT, cl.DEVICE_MAX_READ_IMAGE_ARGS, cl.DEVICE_MAX_WRITE_IMAGE_ARGS, cl.DEVICE_MAX_SAMPLERS,
			cl.DEVICE_COMPILER_AVAILABLE, cl.DEVICE_NATIVE_VECTOR_WIDTH_FLOAT,
		},
		wide: []cl.Param{
			cl.DEVICE_MAX_WORK_GROUP_SIZE, cl.DEVICE_LOCAL_MEM_SIZE, cl.DEVICE_MAX_CONSTANT_BUFFER_SIZE, cl.DEVICE_MAX_PARAMETER_SIZE,
			cl.DEVICE_IMAGE2D_MAX_WIDTH, cl.DEVICE_IMAGE3D_MAX_DEPTH, cl.DEVICE_SINGLE_FP_CONFIG, cl.DEVICE_QUEUE_PROPERTIES,
		},
	},
	{
		since:  V12,
		narrow: []cl.Param{cl.DEVICE_PARTITION_MAX_SUB_DEVICES, cl.DEVICE_LINKER_AVAILABLE},
		wide:   []cl.Param{cl.DEVICE_DOUBLE_FP_CONFIG, cl.DEVICE_PRINTF_BUFFER_SIZE},
	},
	{since: V20, wide: []cl.Param{cl.DEVICE_SVM_CAPABILITIES}},
	{since: V21, narrow: []cl.Param{cl.DEVICE_MAX_NUM_SUB_GROUPS}},
	{since: V30, narrow: []cl.Param{cl.DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, cl.DEVICE_PIPE_SUPPORT}},
}

// Record returns the device as a result file describes it, but for its key and speed.
func (d *Device) Record() results.Device {
	limits := map[string]uint64{}
	for _, group := range recordedLimits {
		if d.Version.Compare(group.since) < 0 {
			continue
		}
		for _, param := range group.narrow {
			limits[param.String()] = uint64(Claimed[uint32](d, param))
		}
		for _, param := range group.wide {
			limits[param.String()] = Claimed[uint64](d, param)
		}
	}
	return results.Device{
		Type: d.typeName(), Name: d.text(cl.DEVICE_NAME), Vendor: d.text(cl.DEVICE_VENDOR),
		Version: d.text(cl.DEVICE_VERSION), DriverVersion: d.text(cl.DRIVER_VERSION), CVersion: d.CVersion.String(),
		Profile: d.text(cl.DEVICE_PROFILE), Extensions: d.Extensions, Features: d.Features, Limits: limits,
	}
}

func (d *Device) typeName() string {
	switch {
	case d.Type&cl.DEVICE_TYPE_CPU != 0:
		return "cpu"
	case d.Type&cl.DEVICE_TYPE_GPU != 0:
		return "gpu"
	case d.Type&cl.DEVICE_TYPE_ACCELERATOR != 0:
		return "accelerator"
	}
	return "custom"
}
