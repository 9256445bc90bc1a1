package platform

import (
	"math"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

// lister is clGetPlatformIDs, or clGetDeviceIDs for one type.
type lister[T cl.Platform | cl.Device] func(entries int, handles []T, count *uint32) cl.Result

func devicesOfType(kind cl.DeviceType) lister[cl.Device] {
	return func(entries int, devices []cl.Device, count *uint32) cl.Result {
		return CL.GetDeviceIDs(CL.Platform, kind, entries, devices, count)
	}
}

// spareHandles follow each list, to show a driver that writes too many.
const (
	spareHandles = 8
	maxHandles   = 1024
)

func (list lister[T]) count() int {
	count := uint32(math.MaxUint32)
	OK(list(0, nil, &count))
	Expect(count).To(And(BeNumerically(">", 0), BeNumerically("<=", maxHandles)), "the count")
	return int(count)
}

// first returns the handles that are written into that many entries.
func (list lister[T]) first(entries int, count *uint32) []T {
	handles := Poison[T](entries + spareHandles)
	poison := slices.Clone(handles)
	OK(list(entries, handles, count))
	if !slices.Equal(handles[entries:], poison[entries:]) {
		Failf(results.Overrun, "handles were written past num_entries")
	}
	return slices.DeleteFunc(handles, func(handle T) bool { return handle == 0 || slices.Contains(poison, handle) })
}

func (list lister[T]) all() []T { return list.first(list.count(), nil) }

func (list lister[T]) followsProtocol(own T) {
	Subcase("entries=all", func() {
		handles := slices.Sorted(slices.Values(list.all()))

		Expect(slices.Contains(handles, own)).To(BeTrue(), "the handle under test is listed again")
		Expect(len(slices.Compact(handles))).To(Equal(list.count()), "distinct handles written")
	})
	for _, room := range []struct {
		name    string
		entries func() int
	}{{"1", func() int { return 1 }}, {"spare", func() int { return list.count() + 3 }}} {
		Subcase("entries="+room.name, func() {
			var count uint32
			entries := room.entries()

			handles := list.first(entries, &count)

			Expect(int(count)).To(Equal(list.count()), "the count is of all that are available")
			Expect(len(handles)).To(BeNumerically(">=", min(entries, int(count))), "handles written")
		})
	}
}

func (list lister[T]) refusesBadArguments(codes ...cl.Status) {
	room := make([]T, maxHandles)
	Subcase("entries=0", func() { Expect(list(0, room, new(uint32))).To(BeRefusedWith(codes...)) })
	Subcase("both-null", func() { Expect(list(1, nil, nil)).To(BeRefusedWith(codes...)) })
}

var _ = Describe("list-platforms", rule.API("clGetPlatformIDs"), PlatformLevel, func() {
	It("counts the platforms, and fills no more entries than it is given", ID("counts"), func() {
		lister[cl.Platform](CL.GetPlatformIDs).followsProtocol(CL.Platform)
	})

	It("refuses a list without room, and a call that asks for nothing", ID("bad-arguments"), func() {
		lister[cl.Platform](CL.GetPlatformIDs).refusesBadArguments(cl.INVALID_VALUE)
	})
})

var _ = Describe("list-devices", rule.API("clGetDeviceIDs"), func() {
	It("counts the devices, and fills no more entries than it is given", ID("counts"), func() {
		devicesOfType(cl.DEVICE_TYPE_ALL).followsProtocol(Dev.ID)
	})

	It("refuses a list without room, and a call that asks for nothing", ID("bad-arguments"), func() {
		devicesOfType(cl.DEVICE_TYPE_ALL).refusesBadArguments(cl.INVALID_VALUE)
	})

	It("lists just the devices of the types asked for, or finds none", ID("by-type"), PlatformLevel, func() {
		for _, kind := range DeviceTypes {
			Subcase(kind.Name, func() {
				want := DevicesOfType(kind.Bits)
				if len(want) == 0 {
					Expect(devicesOfType(kind.Bits)(0, nil, new(uint32))).To(BeRefusedWith(cl.DEVICE_NOT_FOUND))
					Expect(devicesOfType(kind.Bits)(1, make([]cl.Device, spareHandles), nil)).To(BeRefusedWith(cl.DEVICE_NOT_FOUND))
					return
				}
				Expect(devicesOfType(kind.Bits).all()).To(BeTheDevices(want...))
			})
		}
	})

	It("may leave the count unwritten when it finds none", ID("count-of-none"), PlatformLevel, func() {
		Require(len(DevicesOfType(cl.DEVICE_TYPE_ACCELERATOR)) == 0, "a platform without accelerators")
		count := uint32(math.MaxUint32)

		Expect(devicesOfType(cl.DEVICE_TYPE_ACCELERATOR)(0, nil, &count)).To(BeRefusedWith(cl.DEVICE_NOT_FOUND))

		if count != 0 {
			Varies("num_devices is not set to 0 beside CL_DEVICE_NOT_FOUND")
		}
	})

	It("has one default device, if it has any device", ID("default"), rule.API("CL_DEVICE_TYPE_DEFAULT"), PlatformLevel, func() {
		var count uint32
		counted := devicesOfType(cl.DEVICE_TYPE_DEFAULT)(0, nil, &count)
		switch {
		case Dev.ID == 0:
			Expect(counted).To(BeRefusedWith(cl.DEVICE_NOT_FOUND))
		case !CL.Version.AtLeast(3, 1) && (counted.Status == cl.DEVICE_NOT_FOUND || count > 1): // only a "should" until late in 3.0
			Varies("there is not exactly one default device")
		default:
			defaults := devicesOfType(cl.DEVICE_TYPE_DEFAULT).all()
			Expect(len(defaults)).To(Equal(1), "default devices")
			Expect(slices.Contains(DevicesOfType(cl.DEVICE_TYPE_ALL), defaults[0])).To(BeTrue(), "the default device is among all devices")
		}
	})

	It("refuses a type that does not exist", ID("invalid-type"), PlatformLevel, func() {
		for _, kind := range InvalidDeviceTypes {
			Subcase(kind.Name, func() {
				Expect(devicesOfType(kind.Bits)(0, nil, new(uint32))).To(BeRefusedIdeallyWith(cl.INVALID_DEVICE_TYPE, cl.DEVICE_NOT_FOUND))
			})
		}
	})
})

var _ = Describe("threads", rule.API("shared-opencl-objects"), func() {
	const threads, rounds = 8, 50

	It("lists the devices to each of several threads that are the first to ask", ID("first-listing"), rule.API("clGetDeviceIDs"), func() {
		// A race is not lost every time.
		for range ByTier(2, 8) {
			for _, got := range FirstListing() {
				if got.Status != cl.SUCCESS {
					Failf(results.Refused, "clGetDeviceIDs returned %v on one of the threads", got.Status)
				}
				Expect(got.Devices).To(Equal(1+len(Dev.Others)), "devices that one of the threads was told of")
			}
			Alive()
		}
	})

	It("lists and describes the same devices to several threads at once", ID("listing"), func() {
		want, version := DevicesOfType(cl.DEVICE_TYPE_ALL), InfoText(Dev.Query(cl.DEVICE_VERSION))

		Parallel(threads, func(int) {
			for range rounds {
				Expect(slices.Contains(lister[cl.Platform](CL.GetPlatformIDs).all(), CL.Platform)).To(BeTrue(), "the platform is listed")
				Expect(devicesOfType(cl.DEVICE_TYPE_ALL).all()).To(BeTheDevices(want...))
				Expect(InfoText(Dev.Query(cl.DEVICE_VERSION))).To(Equal(version), "CL_DEVICE_VERSION")
				Expect(without(Dev.Extensions, words(Dev.Query(cl.DEVICE_EXTENSIONS)))).To(BeEmpty(), "extensions that went missing")
			}
		})
	})
})
