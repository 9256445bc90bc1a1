package context

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("from-list", rule.API("clCreateContext"), func() {
	It("holds the one device that it was given", ID("one-device"), func() {
		Expect(devicesOf(Dev.Context())).To(BeTheDevices(Dev.ID))
	})

	It("holds several devices, and has a working queue on each", ID("several-devices"), needs.TwoDevices, func() {
		devices := []cl.Device{Dev.Others[0], Dev.ID}

		context := Own(ofDevices(devices...))

		Expect(devicesOf(context)).To(BeTheDevices(devices...))
		for _, device := range devices {
			expectWorkingOn(context, device)
		}
	})

	It("takes no more devices than num_devices says", ID("count"), needs.TwoDevices, func() {
		context := Own(CL.CreateContext(PlatformProperties(), 1, []cl.Device{Dev.Others[0], Dev.ID}, cl.Notify{}))

		Expect(devicesOf(context)).To(BeTheDevices(Dev.Others[0]))
	})

	It("ignores a device that is listed again", ID("duplicate-devices"), func() {
		Subcase("a,a", func() {
			context := Own(ofDevices(Dev.ID, Dev.ID))

			Expect(devicesOf(context)).To(BeTheDevices(Dev.ID))
			expectWorkingOn(context, Dev.ID)
		})
		Subcase("a,b,a,b", func() {
			Require(len(Dev.Others) > 0, "a second device on its platform")
			a, b := Dev.ID, Dev.Others[0]

			Expect(devicesOf(Own(ofDevices(a, b, a, b)))).To(BeTheDevices(a, b))
		})
	})

	It("refuses an empty list, and a NULL in the list", ID("bad-list"), func() {
		Subcase("count=0", func() {
			LoaderChecksThis()
			Expect(CL.CreateContext(PlatformProperties(), 0, Dev.Devices, cl.Notify{})).To(BeRefusedWith(cl.INVALID_VALUE))
		})
		Subcase("list=null", func() {
			LoaderChecksThis()
			Expect(CL.CreateContext(PlatformProperties(), 1, nil, cl.Notify{})).To(BeRefusedWith(cl.INVALID_VALUE))
		})
		Subcase("first=null", func() {
			LoaderChecksThis()
			Expect(ofDevices(0)).To(BeRefusedWith(cl.INVALID_DEVICE))
		})
		Subcase("second=null", func() { Expect(ofDevices(Dev.ID, 0)).To(BeRefusedWith(cl.INVALID_DEVICE)) })
	})
})

var _ = Describe("from-type", rule.API("clCreateContextFromType"), func() {
	It("holds devices of the type, and no other", ID("present"), func() {
		for _, kind := range append([]NamedType{{Name: "default", Bits: cl.DEVICE_TYPE_DEFAULT}}, DeviceTypes...) {
			Subcase(kind.Name, func() {
				listed, _ := CL.Devices(kind.Bits) // the platform suite holds this list to account
				Require(len(listed) > 0, "a device of this type on its platform")

				context := Own(ofType(kind.Bits))

				// It may take a subset.
				devices := devicesOf(context)
				Expect(len(devices)).To(BeNumerically(">", 0), "devices in the context")
				Expect(devices).To(BeTheDevices(slices.DeleteFunc(listed, func(d cl.Device) bool { return !slices.Contains(devices, d) })...))
				expectWorkingOn(context, devices[0])
			})
		}
	})

	It("makes no context of a type that the platform lacks", ID("absent"), PlatformLevel, func() {
		for _, kind := range DeviceTypes {
			Subcase(kind.Name, func() {
				Require(len(DevicesOfType(kind.Bits)) == 0, "a platform without this type")
				tolerated := []cl.Status{cl.DEVICE_NOT_AVAILABLE}
				if Dev.ID == 0 {
					tolerated = append(tolerated, cl.INVALID_PLATFORM, cl.INVALID_DEVICE) // an empty platform is hardly specified
				}

				Expect(ofType(kind.Bits)).To(BeRefusedIdeallyWith(cl.DEVICE_NOT_FOUND, tolerated...))
			})
		}
	})

	It("refuses a type that does not exist", ID("invalid-type"), func() {
		for _, kind := range InvalidDeviceTypes {
			Subcase(kind.Name, func() {
				Expect(ofType(kind.Bits)).To(BeRefusedIdeallyWith(cl.INVALID_DEVICE_TYPE, cl.DEVICE_NOT_FOUND, cl.DEVICE_NOT_AVAILABLE))
			})
		}
	})
})

var _ = Describe("callback", rule.API("clCreateContext"), func() {
	listen := func() cl.Notify { return cl.OnContextError(func(cl.Pointer) {}) }

	It("takes a callback with or without user data", ID("accepted"), func() {
		for _, way := range makers {
			Subcase(way.name+"/user-data", func() { Own(way.make(CL, PlatformProperties(), listen())) })
			Subcase(way.name+"/no-user-data", func() { Own(way.make(CL, PlatformProperties(), cl.Notify{Func: listen().Func})) })
		}
	})

	It("refuses user data without a callback", ID("user-data-alone"), func() {
		for _, way := range makers {
			Subcase(way.name, func() {
				Expect(way.make(CL, PlatformProperties(), cl.Notify{UserData: listen().UserData})).To(BeRefusedWith(cl.INVALID_VALUE))
			})
		}
	})
})

var _ = Describe("errcode", rule.API("clCreateContext"), func() {
	It("tells by its result alone when errcode_ret is NULL", ID("null"), func() {
		quiet := CL.WithNullErrcode()
		for _, way := range makers {
			Subcase(way.name+"/valid", func() { Own(way.make(quiet, PlatformProperties(), cl.Notify{})) })
		}
		Subcase("queue/valid", func() { Own(quiet.CreateCommandQueue(Dev.Context(), Dev.ID, 0)) })
		Subcase("queue/invalid", func() { Expect(quiet.CreateCommandQueue(Dev.Context(), 0, 0)).To(BeRefusedWith(cl.Unwritten)) })
	})
})
