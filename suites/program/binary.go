package program

import (
	"bytes"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

// binariesOf returns a binary for each of the program's devices, and asserts that none overruns its stated size.
func binariesOf(program cl.Program) [][]byte {
	const guard = 64
	sizes := InfoList[int](CL.ProgramInfo(program, cl.PROGRAM_BINARY_SIZES))
	Expect(sizes).To(HaveEach(And(BeNumerically(">=", 0), BeNumerically("<=", cl.MaxAnswerBytes))), "CL_PROGRAM_BINARY_SIZES")
	binaries := Generate(len(sizes), func(i int) []byte { return Host(Poison[byte](sizes[i] + guard)) })
	pointers := cl.Bytes(Generate(len(sizes), func(i int) cl.Pointer { return cl.AddressOf(binaries[i]) }))

	OK(CL.GetProgramInfo(program, cl.PROGRAM_BINARIES, len(pointers), pointers, nil))

	for i, size := range sizes {
		if !bytes.Equal(binaries[i][size:], Poison[byte](size + guard)[size:]) {
			Failf(results.Overrun, "CL_PROGRAM_BINARIES wrote more than CL_PROGRAM_BINARY_SIZES says")
		}
		binaries[i] = binaries[i][:size]
	}
	return binaries
}

func binaryOf(program cl.Program) []byte {
	binaries := binariesOf(program)
	Expect(len(binaries)).To(Equal(1), "binaries of a program for one device")
	Expect(len(binaries[0]) > 0).To(BeTrue(), "the program has a binary")
	return binaries[0]
}

// load offers a binary for each device, and returns their statuses too.
func load(s *Session, devices []cl.Device, binaries ...[]byte) (cl.Made[cl.Program], []cl.Status) {
	statuses := Generate(len(binaries), func(int) cl.Status { return cl.Unwritten })
	lengths := Generate(len(binaries), func(i int) int { return len(binaries[i]) })
	return CL.CreateProgramWithBinary(s.Context(), len(devices), devices, lengths, binaries, statuses), statuses
}

// reloaded makes a program of another's binary, and spoils the bytes, which the driver must have copied.
func reloaded(s *Session, program cl.Program) cl.Program {
	binary := binaryOf(program)
	made, statuses := load(s, s.Devices, binary)
	loaded := Own(made)
	Expect(statuses[0].String()).To(Equal(cl.SUCCESS.String()), "binary_status")
	clear(binary)
	return loaded
}

var _ = Describe("binary", rule.API("clCreateProgramWithBinary"), compiler, func() {
	It("runs an executable that was saved and loaded", ID("executable"), func() {
		Subcase("same-context", func() {
			program := built(reloaded(&Dev.Session, ready()), cl.NullString)
			expectStatus(program, Dev.ID, cl.BUILD_SUCCESS)
			expectType(program, cl.PROGRAM_BINARY_TYPE_EXECUTABLE)
			Expect(answerOf(program)).To(be(usual))
		})
		Subcase("other-context", func() { Expect(answerOn(Foreign(), built(reloaded(Foreign(), ready()), ""))).To(be(usual)) })
		Subcase("saved-again", func() {
			first := built(reloaded(&Dev.Session, ready()), "")
			Expect(answerOf(built(reloaded(&Dev.Session, first), ""))).To(be(usual))
		})
		Subcase("saved-again-unbuilt", func() {
			first := reloaded(&Dev.Session, ready())
			Expect(answerOf(built(reloaded(&Dev.Session, first), ""))).To(be(usual))
		})
		Subcase("saved-after-rebuild", func() {
			program := built(unbuilt("answer"), "")
			binaryOf(program)
			OK(build(program, "-D ANSWER=5"))
			Expect(answerOf(built(reloaded(&Dev.Session, program), "-D ANSWER=5"))).To(be(5))
		})
		Subcase("null-status", func() {
			binary := binaryOf(ready())
			Own(CL.CreateProgramWithBinary(Dev.Context(), 1, Dev.Devices, []int{len(binary)}, [][]byte{binary}, nil))
		})
	})

	It("links an object or a library that was saved and loaded", ID("object-and-library"), linker, func() {
		Subcase("object", func() {
			loaded := reloaded(&Dev.Session, object("callee"))
			expectType(loaded, cl.PROGRAM_BINARY_TYPE_COMPILED_OBJECT)
			Expect(answerOf(linked("", object("caller"), loaded))).To(be(usual))
		})
		Subcase("library", func() {
			loaded := reloaded(&Dev.Session, linked("-create-library", object("callee")))
			expectType(loaded, cl.PROGRAM_BINARY_TYPE_LIBRARY)
			Expect(answerOf(linked("", object("caller"), loaded))).To(be(usual))
		})
		Subcase("linked-executable", func() {
			Expect(answerOf(built(reloaded(&Dev.Session, linked("", object("caller"), object("callee"))), ""))).To(be(usual))
		})
	})

	It("refuses what is no binary, when it is loaded or built", ID("invalid"), func() {
		for _, junk := range []struct {
			name  string
			bytes []byte
		}{{"text", bytes.Repeat([]byte("x"), 256)}, {"zeros", make([]byte, 4096)}} {
			Subcase(junk.name, func() {
				made, statuses := load(&Dev.Session, Dev.Devices, Host(junk.bytes))
				if made.Status == cl.SUCCESS {
					Expect(build(Own(made), "")).To(BeRefusedWith(cl.INVALID_BINARY, cl.BUILD_PROGRAM_FAILURE))
					return
				}
				Expect(made).To(BeRefusedWith(cl.INVALID_BINARY))
				Expect(statuses[0].String()).To(Equal(cl.INVALID_BINARY.String()), "binary_status")
			})
		}
	})

	It("refuses bad arguments", ID("errors"), func() {
		type arguments struct {
			context  cl.Context
			count    int
			devices  []cl.Device
			lengths  []int
			binaries [][]byte
		}
		spoiling := func(spoil func(*arguments)) func() cl.Made[cl.Program] {
			return func() cl.Made[cl.Program] {
				binary := binaryOf(ready())
				a := arguments{Dev.Context(), 1, Dev.Devices, []int{len(binary)}, [][]byte{binary}}
				spoil(&a)
				return CL.CreateProgramWithBinary(a.context, a.count, a.devices, a.lengths, a.binaries, make([]cl.Status, 1))
			}
		}
		LoaderRefuses("null-context", spoiling(func(a *arguments) { a.context = 0 }), cl.INVALID_CONTEXT)
		Refuses("no-count", spoiling(func(a *arguments) { a.count = 0 }), cl.INVALID_VALUE)
		Refuses("null-devices", spoiling(func(a *arguments) { a.devices = nil }), cl.INVALID_VALUE)
		Refuses("null-device", spoiling(func(a *arguments) { a.devices = []cl.Device{0} }), cl.INVALID_DEVICE)
		Refuses("null-lengths", spoiling(func(a *arguments) { a.lengths = nil }), cl.INVALID_VALUE)
		Refuses("zero-length", spoiling(func(a *arguments) { a.lengths[0] = 0 }), cl.INVALID_VALUE, cl.INVALID_BINARY)
		RefusesInFullTier("null-binaries", spoiling(func(a *arguments) { a.binaries = nil }), cl.INVALID_VALUE)
		Refuses("null-binary", spoiling(func(a *arguments) { a.binaries[0] = nil }), cl.INVALID_VALUE, cl.INVALID_BINARY)
	})
})
