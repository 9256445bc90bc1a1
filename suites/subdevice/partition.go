package subdevice

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var affinityDomains = []struct {
	name string
	bit  uint64
}{
	{"numa", cl.DEVICE_AFFINITY_DOMAIN_NUMA}, {"l4", cl.DEVICE_AFFINITY_DOMAIN_L4_CACHE}, {"l3", cl.DEVICE_AFFINITY_DOMAIN_L3_CACHE},
	{"l2", cl.DEVICE_AFFINITY_DOMAIN_L2_CACHE}, {"l1", cl.DEVICE_AFFINITY_DOMAIN_L1_CACHE},
	{"next", cl.DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE},
}

var _ = Describe("partition", rule.API("clCreateSubDevices"), needs.OpenCL(1, 2), func() {
	It("makes as many parts of one size as fit", ID("equally"), needsEqually, func() {
		for _, size := range []struct {
			name  string
			units int
		}{{"1", 1}, {"3", 3}, {"half", Dev.MaxUnits / 2}} {
			Subcase("units="+size.name, func() {
				count := Dev.MaxUnits / size.units
				Require(count >= 2 && count <= maxSubDevices(), "room for two or more such sub-devices")

				parts := split(Dev.ID, equally(size.units))

				Expect(unitsOf(parts)).To(Equal(slices.Repeat([]int{size.units}, count)), "compute units of the parts")
				expectParts(parts, equally(size.units))
			})
		}
	})

	It("makes one part of all the units, or says that it cannot", ID("whole"), needsEqually, func() {
		if counted := CL.CreateSubDevices(Dev.ID, equally(Dev.MaxUnits), 0, nil, new(uint32)); counted.Status != cl.SUCCESS {
			Expect(counted).To(BeRefusedWith(cl.DEVICE_PARTITION_FAILED))
			return
		}
		Expect(unitsOf(split(Dev.ID, equally(Dev.MaxUnits)))).To(Equal([]int{Dev.MaxUnits}), "compute units of the parts")
		Varies("partitioning equally by all the units gives one sub-device")
	})

	It("makes a part for each count", ID("by-counts"), needsCounts, func() {
		for _, list := range []struct {
			name  string
			units []int
		}{
			{"1", []int{1}}, {"1,1", []int{1, 1}}, {"1,rest", []int{1, Dev.MaxUnits - 1}}, {"rest,1", []int{Dev.MaxUnits - 1, 1}},
			{"most-parts", slices.Repeat([]int{1}, min(maxSubDevices(), Dev.MaxUnits))},
		} {
			Subcase("units="+list.name, func() {
				parts := split(Dev.ID, ByCounts(list.units...))

				Expect(unitsOf(parts)).To(ConsistOf(list.units), "compute units of the parts")
				expectParts(parts, ByCounts(list.units...))
			})
		}
	})

	It("splits along the affinity domains that it claims, and no other", ID("by-affinity"), func() {
		claimed := Info[uint64](Dev.Query(cl.DEVICE_PARTITION_AFFINITY_DOMAIN))
		for _, domain := range affinityDomains {
			Subcase(domain.name, func() {
				if claimed&domain.bit == 0 {
					Expect(attempt(byAffinity(domain.bit))).To(BeRefusedWith(cl.INVALID_VALUE, cl.DEVICE_PARTITION_FAILED))
					return
				}
				counted := CL.CreateSubDevices(Dev.ID, byAffinity(domain.bit), 0, nil, new(uint32))
				Require(counted.Status != cl.DEVICE_PARTITION_FAILED, "several such domains")

				parts := split(Dev.ID, byAffinity(domain.bit))

				total := 0
				for i, units := range unitsOf(parts) {
					expectParent(parts[i], Dev.ID)
					total += units
				}
				Expect(total).To(BeNumerically("<=", Dev.MaxUnits), "compute units of all the parts")
				if domain.bit != cl.DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE {
					expectParts(parts, byAffinity(domain.bit))
				}
			})
		}
	})

	It("splits a part again", ID("nested"), needsCounts, func() {
		middle := split(Dev.ID, ByCounts(2))[0]
		schemes := InfoList[cl.Property](CL.DeviceInfo(middle, cl.DEVICE_PARTITION_PROPERTIES))
		Require(slices.Contains(schemes, cl.DEVICE_PARTITION_BY_COUNTS), "partitioning a sub-device by counts")
		Subcase("within", func() {
			leaves := split(middle, ByCounts(1, 1))

			Expect(unitsOf(leaves)).To(Equal([]int{1, 1}), "compute units of the parts")
			expectParent(leaves[1], middle)
		})
		Subcase("beyond", func() {
			Expect(CL.CreateSubDevices(middle, ByCounts(2, 1), 0, nil, new(uint32))).To(beTooMany())
		})
	})

	It("takes room for just the parts or for more, and refuses less", ID("room"), needsCounts, func() {
		Subcase("spare", func() {
			parts, count := make([]cl.Device, 5), uint32(0)

			OK(CL.CreateSubDevices(Dev.ID, ByCounts(1, 1), len(parts), parts, &count))

			Expect(count).To(BeEquivalentTo(2), "num_devices_ret")
			Expect(unitsOf([]cl.Device{Adopt(parts[0]), Adopt(parts[1])})).To(Equal([]int{1, 1}), "compute units of the parts")
		})
		for _, room := range []int{0, 1} {
			Subcase(Key("entries=%d", room), func() {
				Expect(CL.CreateSubDevices(Dev.ID, ByCounts(1, 1), room, make([]cl.Device, 2), nil)).To(BeRefusedWith(cl.INVALID_VALUE))
			})
		}
	})

	It("refuses more units or parts than there are", ID("too-many"), func() {
		for _, request := range []struct {
			name       string
			properties []cl.Property
		}{
			{"equally/all+1", equally(Dev.MaxUnits + 1)},
			{"counts/all+1", ByCounts(Dev.MaxUnits + 1)},
			{"counts/all,1", ByCounts(Dev.MaxUnits, 1)},
			{"counts/parts+1", ByCounts(slices.Repeat([]int{1}, maxSubDevices()+1)...)},
			{"counts/negative", ByCounts(-1)},
			{"counts/negative-in-a-fitting-sum", ByCounts(2, -1)},
		} {
			Subcase(request.name, func() {
				Require(CanPartition(request.properties[0]), "this way to partition")

				Expect(CL.CreateSubDevices(Dev.ID, request.properties, 0, nil, new(uint32))).To(beTooMany())
			})
		}
	})

	It("refuses properties that make no sense", ID("invalid-properties"), func() {
		for _, request := range []struct {
			name       string
			properties []cl.Property
		}{{"null", nil}, {"empty", []cl.Property{0}}, {"unknown-scheme", []cl.Property{0x7777, 1, 0}}} {
			Subcase(request.name, func() {
				Expect(attempt(request.properties)).To(BeRefusedIdeallyWith(cl.INVALID_VALUE, cl.DEVICE_PARTITION_FAILED))
			})
		}
		Subcase("equally-by-0", func() {
			Expect(attempt(equally(0))).To(BeRefusedWith(cl.INVALID_VALUE, cl.DEVICE_PARTITION_FAILED, cl.INVALID_DEVICE_PARTITION_COUNT))
		})
	})

	It("refuses a scheme that it does not claim", ID("unclaimed-scheme"), func() {
		claimed := InfoList[cl.Property](Dev.Query(cl.DEVICE_PARTITION_PROPERTIES))
		for _, request := range []struct {
			name       string
			properties []cl.Property
		}{{"equally", equally(1)}, {"by-counts", ByCounts(1, 1)}} {
			Subcase(request.name, func() {
				Require(!slices.Contains(claimed, request.properties[0]), "to lack this scheme")

				Expect(attempt(request.properties)).To(BeRefusedWith(cl.INVALID_VALUE, cl.DEVICE_PARTITION_FAILED, cl.INVALID_DEVICE_PARTITION_COUNT))
			})
		}
	})

	It("refuses a NULL device", ID("null-device"), func() {
		LoaderChecksThis()
		Subcase("partition", func() {
			Expect(CL.CreateSubDevices(0, equally(1), 0, nil, new(uint32))).To(BeRefusedWith(cl.INVALID_DEVICE))
		})
		Subcase("retain", func() { Expect(CL.RetainDevice(0)).To(BeRefusedWith(cl.INVALID_DEVICE)) })
		Subcase("release", func() { Expect(CL.ReleaseDevice(0)).To(BeRefusedWith(cl.INVALID_DEVICE)) })
	})
})

func beTooMany() *Matcher[Outcome] {
	return BeRefusedIdeallyWith(cl.INVALID_DEVICE_PARTITION_COUNT, cl.INVALID_VALUE, cl.DEVICE_PARTITION_FAILED)
}
