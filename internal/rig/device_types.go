package rig

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// NamedType is a value of cl_device_type, with a name for a subcase's key.
type NamedType struct {
	Name string
	Bits cl.DeviceType
}

var (
	// DeviceTypes are valid ways to ask for devices by what they are.
	DeviceTypes = []NamedType{
		{"cpu", cl.DEVICE_TYPE_CPU}, {"gpu", cl.DEVICE_TYPE_GPU}, {"accelerator", cl.DEVICE_TYPE_ACCELERATOR},
		{"custom", cl.DEVICE_TYPE_CUSTOM}, {"cpu+gpu", cl.DEVICE_TYPE_CPU | cl.DEVICE_TYPE_GPU}, {"all", cl.DEVICE_TYPE_ALL},
	}
	// InvalidDeviceTypes name no type.
	InvalidDeviceTypes = []NamedType{{"zero", 0}, {"unknown-bit", 1 << 20}}
)

// DevicesOfType returns the platform's devices that say they have one of those types.
func DevicesOfType(kind cl.DeviceType) []cl.Device {
	if kind == cl.DEVICE_TYPE_CUSTOM {
		// Before 3.1 the list of all devices may leave custom ones out, so only the driver can say which there are.
		Require(CL.Version.AtLeast(1, 2), "OpenCL 1.2")
		custom, _ := CL.Devices(kind)
		return keepType(custom, kind)
	}
	if Dev.ID == 0 {
		return nil
	}
	return keepType(append([]cl.Device{Dev.ID}, Dev.Others...), kind)
}

func keepType(devices []cl.Device, kind cl.DeviceType) []cl.Device {
	return slices.DeleteFunc(devices, func(device cl.Device) bool {
		return Info[cl.DeviceType](CL.DeviceInfo(device, cl.DEVICE_TYPE))&kind == 0
	})
}

// BeTheDevices matches a list of just those devices, in any order. Its message holds no address.
func BeTheDevices(want ...cl.Device) *Matcher[[]cl.Device] {
	return NewMatcher(func(got []cl.Device) *Mismatch {
		missing := slices.DeleteFunc(slices.Clone(want), func(device cl.Device) bool { return slices.Contains(got, device) })
		if len(got) == len(want) && len(missing) == 0 {
			return nil
		}
		return Mismatchf(results.WrongAnswer, "got %d devices, want %d, of which %d are missing", len(got), len(want), len(missing))
	})
}
