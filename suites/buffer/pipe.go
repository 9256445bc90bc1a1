package buffer

import (
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
)

func hasPipes(d *Device) bool {
	if !d.Version.AtLeast(3, 0) {
		return d.Version.AtLeast(2, 0)
	}
	return Claimed[uint32](d, cl.DEVICE_PIPE_SUPPORT) != cl.FALSE
}

var (
	pipes   = Requirement("pipe objects", hasPipes)
	noPipes = Requirement("OpenCL 3.0 without pipe objects", func(d *Device) bool { return d.Version.AtLeast(3, 0) && !hasPipes(d) })
)

const pipeFlags = cl.MEM_READ_WRITE | cl.MEM_HOST_NO_ACCESS

func pipe(flags cl.MemFlags, packetSize, packets int) cl.Made[cl.Mem] {
	return CL.CreatePipe(Dev.Context(), flags, packetSize, packets, nil)
}

func largestPacket() int { return int(Info[uint32](Dev.Query(cl.DEVICE_PIPE_MAX_PACKET_SIZE))) }

var _ = Describe("pipe", rule.API("clCreatePipe"), func() {
	It("takes each valid flag and packet size, and reports them", ID("create"), pipes, func() {
		creates := func(key string, flags cl.MemFlags, packetSize, packets int) {
			Subcase(key, func() {
				mem := Own(pipe(flags, packetSize, packets))

				ExpectAnswer(CL.PipeInfo(mem, cl.PIPE_PACKET_SIZE), uint32(packetSize))
				ExpectAnswer(CL.PipeInfo(mem, cl.PIPE_MAX_PACKETS), uint32(packets))
				ExpectAnswer(CL.MemObjectInfo(mem, cl.MEM_TYPE), cl.MEM_OBJECT_PIPE)
			})
		}
		for _, flags := range []cl.MemFlags{0, cl.MEM_READ_WRITE, cl.MEM_HOST_NO_ACCESS, pipeFlags} {
			creates("flags="+command.Spell(flags), flags, 12, 97)
		}
		creates("packet=1", 0, 1, 1)
		creates("packet=max", 0, largestPacket(), 3)
		Subcase("properties", func() {
			RequireOpenCL(V30)
			command.ExpectProperties(CL.PipeInfo(Own(pipe(0, 4, 4)), cl.PIPE_PROPERTIES), nil)
		})
	})

	It("holds as many packets as it was made for, from one kernel to the next", ID("round-trip"), pipes, func() {
		const packets = 37
		mem, values := Own(pipe(pipeFlags, 4, packets)), Ints[int32](packets, 1, 1<<30)
		written, got := Out[int32](packets), Out[int32](packets+1)
		program := Dev.Program(kernels.Source("buffer/pipe.cl"), Dev.Std())

		program.Kernel("produce").Run(Items(1, 1), Value(mem), In(values), written, Value(int32(packets)))
		program.Kernel("consume").Run(Items(1, 1), Value(mem), got, Value(int32(packets+1)))

		Expect(written).To(Hold(slices.Repeat([]int32{1}, packets)), "which writes succeeded")
		Expect(got).To(Hold(append(values, -1)))
	})

	It("refuses bad flags, sizes, properties and queries", ID("errors"), pipes, func() {
		LoaderRefuses("null-context", func() Outcome { return CL.CreatePipe(0, 0, 4, 4, nil) }, cl.INVALID_CONTEXT)
		for _, flags := range []cl.MemFlags{cl.MEM_READ_ONLY, cl.MEM_WRITE_ONLY, cl.MEM_ALLOC_HOST_PTR, cl.MEM_HOST_READ_ONLY, command.NoSuchFlag} {
			Refuses("flags="+command.Spell(flags), func() Outcome { return pipe(flags, 4, 4) }, cl.INVALID_VALUE)
		}
		Refuses("properties", func() Outcome { return CL.CreatePipe(Dev.Context(), 0, 4, 4, command.NoSuchProperty) }, cl.INVALID_VALUE)
		Refuses("packet=0", func() Outcome { return pipe(0, 0, 4) }, cl.INVALID_PIPE_SIZE)
		Refuses("packet=max+1", func() Outcome { return pipe(0, largestPacket()+1, 4) }, cl.INVALID_PIPE_SIZE)
		Refuses("packets=0", func() Outcome { return pipe(0, 4, 0) }, cl.INVALID_PIPE_SIZE)
		LoaderRefuses("query/null-pipe", func() Outcome { return Ask(CL.PipeInfo(0, cl.PIPE_PACKET_SIZE)) }, cl.INVALID_MEM_OBJECT)
		Refuses("query/unknown-name", func() Outcome { return Ask(CL.PipeInfo(Own(pipe(0, 4, 4)), NoSuchParam)) }, cl.INVALID_VALUE)
	})

	It("refuses pipes on a device that does not claim them", ID("unsupported"), noPipes, func() {
		Refuses("create", func() Outcome { return pipe(0, 4, 4) }, cl.INVALID_OPERATION, cl.INVALID_PIPE_SIZE)
		LoaderRefuses("query", func() Outcome { return Ask(CL.PipeInfo(0, cl.PIPE_PACKET_SIZE)) }, cl.INVALID_MEM_OBJECT)
	})
})
