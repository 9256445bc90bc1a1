package subdevice

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

// groupings are the ways to put sub-devices in a context.
var groupings = []struct {
	name    string
	devices func() []cl.Device
}{
	{"one", func() []cl.Device { return Siblings()[1:] }},
	{"siblings", Siblings},
	{"with-parent", func() []cl.Device { return []cl.Device{Siblings()[0], Dev.ID} }},
}

var _ = Describe("use", rule.API("clCreateSubDevices"), needsCounts, func() {
	It("lists sub-devices as themselves in a context and its programs", ID("listed"), rule.API("CL_CONTEXT_DEVICES"), func() {
		for _, group := range groupings {
			Subcase(group.name+"/context", func() {
				session := NewSession(group.devices()...)

				Expect(InfoList[cl.Device](CL.ContextInfo(session.Context(), cl.CONTEXT_DEVICES))).To(BeTheDevices(session.Devices...))
				Expect(Info[uint32](CL.ContextInfo(session.Context(), cl.CONTEXT_NUM_DEVICES))).To(BeEquivalentTo(len(session.Devices)), "CL_CONTEXT_NUM_DEVICES")
			})
			Subcase(group.name+"/program", func() {
				session := NewSession(group.devices()...)
				program := Own(session.FromSource(kernels.Source("subdevice/tag.cl")))

				Expect(InfoList[cl.Device](CL.ProgramInfo(program, cl.PROGRAM_DEVICES))).To(BeTheDevices(session.Devices...))
			})
		}
	})

	It("gives a queue the sub-device that it was made for", ID("queue-device"), rule.API("CL_QUEUE_DEVICE"), func() {
		session := NewSession(Siblings()...)

		for _, device := range session.Devices {
			queue := session.NewQueue(device, 0)
			Expect([]cl.Device{Info[cl.Device](CL.CommandQueueInfo(queue, cl.QUEUE_DEVICE))}).To(BeTheDevices(device))
		}
	})

	It("runs kernels on each device of such a context, on the same data", ID("kernels"), func() {
		for _, group := range groupings {
			Subcase(group.name, func() {
				session := NewSession(group.devices()...)

				expectComputing(session, slices.Concat(session.Devices, session.Devices)...)
			})
		}
	})

	It("makes no queue on a relative of the context's device", ID("queue-on-relative"), rule.API("clCreateCommandQueue"), func() {
		refused := func(context cl.Context, device cl.Device) {
			made := CL.CreateCommandQueue(context, device, 0)
			if made.Status == cl.SUCCESS {
				Own(made)
			}
			Expect(made).To(BeRefusedWith(cl.INVALID_DEVICE))
		}
		Subcase("child", func() { refused(Dev.Context(), Siblings()[0]) })
		Subcase("sibling", func() { refused(NewSession(Siblings()[0]).Context(), Siblings()[1]) })
		Subcase("parent", func() { refused(NewSession(Siblings()[0]).Context(), Dev.ID) })
	})
})
