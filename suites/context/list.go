package context

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("from-list", rule.API("clCreateContext"), func() {
	It("holds the one device that it was given", ID("one-device"), func() {
		context := Own(CL.CreateContext(PlatformProperties(), 1, []cl.Device{Dev.ID}, cl.Notify{}))

		Expect(InfoList[cl.Device](CL.ContextInfo(context, cl.CONTEXT_DEVICES))).To(HaveExactElements(Dev.ID))
	})

	It("ignores a device that is listed again", ID("duplicate-devices"), func() {
		context := Own(CL.CreateContext(PlatformProperties(), 2, []cl.Device{Dev.ID, Dev.ID}, cl.Notify{}))

		Expect(len(InfoList[cl.Device](CL.ContextInfo(context, cl.CONTEXT_DEVICES)))).To(Equal(1), "devices in the context")
	})
})
