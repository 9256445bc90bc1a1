package buffer

import (
	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

const small = 16

func smallBuffer(s *Session) cl.Mem { return s.Buffer(Noise(small)).Mem }

var (
	one = []command.Operand{smallBuffer}
	two = []command.Operand{smallBuffer, smallBuffer}
)

var samples = command.Samples{
	{Name: "read", Delivers: true, Operands: one,
		Make: func(m []cl.Mem) command.Command { return read(m[0], 0, scratch(small)) }},
	{Name: "write", Operands: one,
		Make: func(m []cl.Mem) command.Command { return write(m[0], 0, scratch(small)) }},
	{Name: "copy", Operands: two,
		Make: func(m []cl.Mem) command.Command { return copyBytes(m[0], m[1], 0, 0, small) }},
	{Name: "read-rect", Delivers: true, Operands: one,
		Make: func(m []cl.Mem) command.Command { return readRect(m[0], scratch(small), row(small)) }},
	{Name: "write-rect", Operands: one,
		Make: func(m []cl.Mem) command.Command { return writeRect(scratch(small), m[0], row(small)) }},
	{Name: "copy-rect", Operands: two,
		Make: func(m []cl.Mem) command.Command { return copyRect(m[0], m[1], row(small)) }},
	{Name: "fill", Since: V12, Operands: one,
		Make: func(m []cl.Mem) command.Command { return fill(m[0], Noise(4), 0, small) }},
	{Name: "map", Delivers: true, Operands: one,
		Make: func(m []cl.Mem) command.Command { return mapRange(m[0], cl.MAP_READ, 0, small) }},
	{Name: "migrate", Since: V12, Operands: two,
		Make: func(m []cl.Mem) command.Command { return migrate(0, m...) }},
}

var _ = Describe("enqueue", rule.API("clEnqueueReadBuffer"), needs.OpenCL(1, 1), func() {
	It("refuses a NULL buffer", ID("null-objects"), samples.RefuseNullObjects)
	It("refuses a buffer of another context", ID("other-context"), samples.RefuseOtherContexts)
	It("returns from a blocking read or map only when it is done", ID("blocking"), samples.BlockUntilDone)

	It("lets the host reuse the source of a blocking write at once", ID("source-reused"), func() {
		reused := func(key string, send func(cl.Mem, []byte) command.Command) {
			Subcase(key, func() {
				t, host := copied.whole(small), scratch(small)
				copy(t.model, host)

				send(t.mem, host).DoHeldBack(func() { clear(host) })

				t.expectModel()
			})
		}
		reused("write", func(mem cl.Mem, host []byte) command.Command { return write(mem, 0, host) })
		reused("write-rect", func(mem cl.Mem, host []byte) command.Command { return writeRect(host, mem, row(small)) })
	})

	It("may accept or refuse a transfer of no bytes, which changes nothing", ID("zero-size"), func() {
		empty := func(key string, transfer func(cl.Mem) command.Command) {
			Subcase(key, func() {
				t := copied.whole(small)

				if result := transfer(t.mem).Try(); result.Status != cl.SUCCESS {
					Expect(result).To(BeRefusedWith(cl.INVALID_VALUE))
					Varies("refused")
				}

				t.expectModel()
			})
		}
		empty("read", func(mem cl.Mem) command.Command { return read(mem, 4, scratch(1)[:0]) })
		empty("write", func(mem cl.Mem) command.Command { return write(mem, 4, scratch(1)[:0]) })
		empty("copy", func(mem cl.Mem) command.Command { return copyBytes(smallBuffer(&Dev.Session), mem, 0, 4, 0) })
		empty("fill", func(mem cl.Mem) command.Command { return fill(mem, Noise(4), 4, 0) })
	})
})
