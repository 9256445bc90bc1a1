package program

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// pair is a context of two devices, which the specs share: Dev's and another, or else two parts of Dev's.
var pair *Session

func twoDevices() (s *Session, first, second cl.Device) {
	if pair == nil {
		devices := twoOfThePlatform()
		pair = &Session{ID: devices[0], Devices: devices}
	}
	return pair, pair.Devices[0], pair.Devices[1]
}

func twoOfThePlatform() []cl.Device {
	if len(Dev.Others) > 0 {
		return []cl.Device{Dev.ID, Dev.Others[0]}
	}
	return Siblings()
}

// builtForSecond returns a program of two devices that has an executable for the second alone.
func builtForSecond() cl.Program {
	s, _, second := twoDevices()
	program := fromText(s, source("answer"))
	OK(build(program, "", second))
	return program
}

func answerOnDevice(device cl.Device, program cl.Program) *Array[int32] {
	return answerOn(pair.On(device, 0), program)
}

var _ = Describe("devices", rule.API("clBuildProgram"), compiler, func() {
	It("builds for every device of the context", ID("all"), func() {
		s, first, second := twoDevices()
		Subcase("listed", func() { expectDevices(fromText(s, source("answer")), s.Devices) })
		Subcase("run", func() {
			program := built(fromText(s, source("answer")), "")
			Expect(answerOnDevice(first, program)).To(be(usual))
			Expect(answerOnDevice(second, program)).To(be(usual))
		})
		Subcase("binaries", func() {
			original := built(fromText(s, source("answer")), "")
			devices, binaries := InfoList[cl.Device](CL.ProgramInfo(original, cl.PROGRAM_DEVICES)), binariesOf(original)
			Expect(len(binaries)).To(Equal(2), "binaries of a program for two devices")
			made, _ := load(s, devices, binaries...)
			Expect(answerOnDevice(second, built(Own(made), ""))).To(be(usual))
		})
	})

	It("builds for just the listed device", ID("subset"), func() {
		_, first, second := twoDevices()
		Subcase("status-of-built", func() { expectStatus(builtForSecond(), second, cl.BUILD_SUCCESS) })
		Subcase("status-of-unbuilt", func() { expectStatus(builtForSecond(), first, cl.BUILD_NONE) })
		Subcase("still-two-devices", func() { expectDevices(builtForSecond(), pair.Devices) })
		Subcase("kernels-in-program", func() {
			kernel, count := make([]cl.Kernel, 1), uint32(0)
			OK(CL.CreateKernelsInProgram(builtForSecond(), 1, kernel, &count))
			Expect(count).To(BeEquivalentTo(1), "kernels made")
			Adopt(kernel[0])
		})
		Subcase("run", func() { Expect(answerOnDevice(second, builtForSecond())).To(be(usual)) })
	})

	It("refuses a launch on the device that has no executable", ID("launch-on-unbuilt"), rule.API("clEnqueueNDRangeKernel"), func() {
		s, first, _ := twoDevices()
		program := builtForSecond()
		kernel := s.WrapKernel(Own(CL.CreateKernel(program, "answer")))
		kernel.SetArgs(ArrayOn(s, Poison[int32](1)))

		result := CL.EnqueueNDRangeKernel(s.NewQueue(first, 0), kernel.Handle, 1, nil, []int{1}, []int{1}, 0, nil, nil)

		Expect(result).To(BeRefusedWith(cl.INVALID_PROGRAM_EXECUTABLE))
	})

	It("keeps each device's build when they are built in turn", ID("one-at-a-time"), func() {
		s, first, second := twoDevices()
		program := fromText(s, source("answer"))

		OK(build(program, "-D ANSWER=5", first))
		OK(build(program, "-D ANSWER=6", second))

		expectStatus(program, first, cl.BUILD_SUCCESS)
		expectStatus(program, second, cl.BUILD_SUCCESS)
		Expect(answerOnDevice(first, program)).To(be(5))
		Expect(answerOnDevice(second, program)).To(be(6))
		Expect(optionsOf(program, first)).To(HaveExactElements("-D", "ANSWER=5"), "options of the first device")
	})

	It("belongs to just the device that it has a binary for", ID("binary-for-one"), rule.API("clCreateProgramWithBinary"), func() {
		s, first, second := twoDevices()
		forSecond := func() cl.Program {
			original := built(fromText(s, source("answer")), "")
			at := slices.Index(InfoList[cl.Device](CL.ProgramInfo(original, cl.PROGRAM_DEVICES)), second)
			Expect(at >= 0).To(BeTrue(), "CL_PROGRAM_DEVICES lists its devices")
			made, _ := load(s, []cl.Device{second}, binariesOf(original)[at])
			return Own(made)
		}
		Subcase("run", func() {
			program := built(forSecond(), "")
			expectDevices(program, []cl.Device{second})
			Expect(answerOnDevice(second, program)).To(be(usual))
		})
		Refuses("build-for-other", func() cl.Result { return build(forSecond(), "", first) }, cl.INVALID_DEVICE, cl.INVALID_BINARY)
	})

	It("links for just the listed device", ID("link-subset"), rule.API("clLinkProgram"), linker, func() {
		s, _, second := twoDevices()
		input := compiled(fromText(s, source("answer")), "")

		program := Own(CL.LinkProgram(s.Context(), 1, []cl.Device{second}, "", 1, []cl.Program{input}, cl.Notify{}))

		expectDevices(program, []cl.Device{second})
		Expect(answerOnDevice(second, program)).To(be(usual))
	})

	It("refuses a device from outside the context", ID("foreign-device"), needs.TwoDevices, func() {
		other := Dev.Others[0]
		Refuses("build", func() cl.Result { return build(unbuilt("answer"), "", other) }, cl.INVALID_DEVICE)
		Refuses("build-info", func() cl.Result { return Ask(CL.ProgramBuildInfo(ready(), other, cl.PROGRAM_BUILD_STATUS)) }, cl.INVALID_DEVICE)
		Refuses("binary", func() cl.Made[cl.Program] {
			made, _ := load(&Dev.Session, []cl.Device{other}, binaryOf(ready()))
			return made
		}, cl.INVALID_DEVICE, cl.INVALID_BINARY)
	})
})
