package program

import (
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var _ = Describe("built-in", rule.API("clCreateProgramWithBuiltInKernels"), needs.OpenCL(1, 2), func() {
	create := func(names string) cl.Made[cl.Program] {
		return CL.CreateProgramWithBuiltInKernels(Dev.Context(), 1, Dev.Devices, names)
	}

	It("makes each kernel that the device lists", ID("listed"), func() {
		names := strings.FieldsFunc(InfoText(Dev.Query(cl.DEVICE_BUILT_IN_KERNELS)), func(r rune) bool { return r == ';' || r == ' ' })
		Require(len(names) > 0, "built-in kernels")

		program := Own(create(strings.Join(names, ";")))

		expectDevices(program, Dev.Devices)
		for _, name := range names {
			kernel := Own(CL.CreateKernel(program, name))
			Expect(InfoText(CL.KernelInfo(kernel, cl.KERNEL_FUNCTION_NAME))).To(Equal(name))
		}
	})

	It("refuses bad arguments", ID("errors"), func() {
		const unknown = "no_such_kernel"
		Refuses("unknown-name", func() cl.Made[cl.Program] { return create(unknown) }, cl.INVALID_VALUE)
		Refuses("null-names", func() cl.Made[cl.Program] { return create(cl.NullString) }, cl.INVALID_VALUE)
		Refuses("no-devices", func() cl.Made[cl.Program] {
			return CL.CreateProgramWithBuiltInKernels(Dev.Context(), 0, nil, unknown)
		}, cl.INVALID_VALUE)
		LoaderRefuses("null-context", func() cl.Made[cl.Program] {
			return CL.CreateProgramWithBuiltInKernels(0, 1, Dev.Devices, unknown)
		}, cl.INVALID_CONTEXT, cl.INVALID_VALUE)
	})
})
