// Package subdevice checks partitioning: each scheme and its errors, what a sub-device says of itself, its use in
// contexts, programs and queues, and how long it lives. Keys name sizes by their role, since machines differ.
package subdevice

import (
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

var (
	needsEqually = Requirement("partitioning equally", func(*Device) bool { return CanPartition(cl.DEVICE_PARTITION_EQUALLY) })
	needsCounts  = Requirement("partitioning by counts", func(*Device) bool { return CanPartition(cl.DEVICE_PARTITION_BY_COUNTS) })
)

func equally(units int) []cl.Property {
	return []cl.Property{cl.DEVICE_PARTITION_EQUALLY, cl.Property(units), 0}
}

func byAffinity(domain uint64) []cl.Property {
	return []cl.Property{cl.DEVICE_PARTITION_BY_AFFINITY_DOMAIN, cl.Property(domain), 0}
}

// split partitions a device until the subcase ends.
func split(device cl.Device, properties []cl.Property) []cl.Device {
	parts := Partition(device, properties)
	for _, part := range parts {
		Adopt(part)
	}
	return parts
}

// attempt asks for a partition of Dev, with room for whatever a driver that wrongly agrees might return.
func attempt(properties []cl.Property) cl.Result {
	room := make([]cl.Device, 2*Dev.MaxUnits+8)
	return CL.CreateSubDevices(Dev.ID, properties, len(room), room, new(uint32))
}

func countOf(device cl.Device, param cl.Param) int {
	return int(Info[uint32](CL.DeviceInfo(device, param)))
}

func maxSubDevices() int { return countOf(Dev.ID, cl.DEVICE_PARTITION_MAX_SUB_DEVICES) }

func unitsOf(devices []cl.Device) []int {
	return Generate(len(devices), func(i int) int { return countOf(devices[i], cl.DEVICE_MAX_COMPUTE_UNITS) })
}

func expectParent(device, parent cl.Device) {
	ExpectHandle(CL.DeviceInfo(device, cl.DEVICE_PARENT_DEVICE), parent, "the device that was partitioned")
}

// expectParts asserts that the parts are distinct children of Dev that remember how they were made.
func expectParts(parts []cl.Device, how []cl.Property) {
	Expect(len(slices.Compact(slices.Sorted(slices.Values(append(parts, Dev.ID)))))).To(Equal(len(parts)+1), "distinct handles, the parent's included")
	for _, part := range parts {
		expectParent(part, Dev.ID)
		// The zeros at the end are optional.
		got := InfoList[cl.Property](CL.DeviceInfo(part, cl.DEVICE_PARTITION_TYPE))
		Expect(unterminated(got)).To(Equal(unterminated(how)), "CL_DEVICE_PARTITION_TYPE")
	}
}

func unterminated(properties []cl.Property) []cl.Property {
	for len(properties) > 0 && properties[len(properties)-1] == 0 {
		properties = properties[:len(properties)-1]
	}
	return properties
}

// expectComputing passes one array through a kernel on each of the devices in turn.
func expectComputing(s *Session, devices ...cl.Device) {
	want := Ints[uint32](1024, 1, 1<<20)
	values, program := ArrayOn(s, want), s.Program(kernels.Source("subdevice/tag.cl"))
	for turn, device := range devices {
		tag, on := uint32(7+turn), s
		if device != s.ID {
			on = s.On(device, 0)
		}
		on.WrapKernel(program.Kernel("tag").Handle).Run(Items(len(want), 1), values, Value(tag))
		for i := range want {
			want[i] = want[i]*3 + tag
		}
	}
	Expect(values).To(Hold(want))
}
