package rig

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// CanPartition reports whether Dev claims that scheme, and at least two sub-devices.
func CanPartition(scheme cl.Property) bool {
	if !Dev.Version.AtLeast(1, 2) || Dev.MaxUnits < 2 || Claimed[uint32](Dev, cl.DEVICE_PARTITION_MAX_SUB_DEVICES) < 2 {
		return false
	}
	schemes, _ := cl.Values[cl.Property](Dev.Query(cl.DEVICE_PARTITION_PROPERTIES))
	return slices.Contains(schemes, scheme)
}

// ByCounts returns the properties that ask for a sub-device of each of those numbers of compute units.
func ByCounts(units ...int) []cl.Property {
	counts := Generate(len(units), func(i int) cl.Property { return cl.Property(units[i]) })
	return slices.Concat([]cl.Property{cl.DEVICE_PARTITION_BY_COUNTS}, counts, []cl.Property{cl.DEVICE_PARTITION_BY_COUNTS_LIST_END, 0})
}

const maxSubDevices = 1 << 16

// Partition asserts that a device is split, and leaves releasing the parts to the spec.
func Partition(device cl.Device, properties []cl.Property) []cl.Device {
	var count uint32
	OK(CL.CreateSubDevices(device, properties, 0, nil, &count))
	if count == 0 || count > maxSubDevices {
		Failf(results.WrongAnswer, "clCreateSubDevices counts %d sub-devices", count)
	}
	parts := make([]cl.Device, count+1)
	OK(CL.CreateSubDevices(device, properties, int(count), parts, nil))
	if written := slices.Index(parts, 0); written < 0 {
		Failf(results.Overrun, "clCreateSubDevices wrote past num_devices")
	} else if written != int(count) {
		Failf(results.WrongAnswer, "clCreateSubDevices counted %d sub-devices and returned %d", count, written)
	}
	return parts[:count]
}

var siblings []cl.Device

// Siblings returns two sub-devices of Dev, of one compute unit each, or skips the subcase. They are never released,
// so that a driver that frees them too early fails only the spec about that.
func Siblings() []cl.Device {
	if siblings == nil {
		Require(CanPartition(cl.DEVICE_PARTITION_BY_COUNTS), "partitioning by counts")
		parts := Partition(Dev.ID, ByCounts(1, 1))
		if len(parts) != 2 {
			Failf(results.WrongAnswer, "clCreateSubDevices made %d sub-devices, want 2", len(parts))
		}
		siblings = parts
	}
	return slices.Clone(siblings)
}

// Pairs are the ways to come by two devices of one platform. Devices skips the subcase where its way is closed.
var Pairs = []struct {
	Name    string
	Devices func() []cl.Device
}{
	{"root-devices", func() []cl.Device {
		Require(len(Dev.Others) > 0, "a second device on its platform")
		return []cl.Device{Dev.ID, Dev.Others[0]}
	}},
	{"sub-devices", Siblings},
}
