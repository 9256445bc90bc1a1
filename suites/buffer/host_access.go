package buffer

import (
	. "github.com/onsi/ginkgo/v2"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var hostUses = []command.HostUse{
	{Name: "read", Reads: true, Make: func(m cl.Mem) command.Command { return read(m, 0, scratch(small)) }},
	{Name: "write", Writes: true, Make: func(m cl.Mem) command.Command { return write(m, 0, scratch(small)) }},
	{Name: "read-rect", Reads: true, Make: func(m cl.Mem) command.Command { return readRect(m, scratch(small), row(small)) }},
	{Name: "write-rect", Writes: true, Make: func(m cl.Mem) command.Command { return writeRect(scratch(small), m, row(small)) }},
	{Name: "map-read", Reads: true, Make: func(m cl.Mem) command.Command { return mapRange(m, cl.MAP_READ, 0, small) }},
	{Name: "map-write", Writes: true, Make: func(m cl.Mem) command.Command { return mapRange(m, cl.MAP_WRITE, 0, small) }},
	{Name: "map-read-write", Reads: true, Writes: true,
		Make: func(m cl.Mem) command.Command { return mapRange(m, cl.MAP_READ|cl.MAP_WRITE, 0, small) }},
	{Name: "map-invalidate", Writes: true,
		Make: func(m cl.Mem) command.Command { return mapRange(m, cl.MAP_WRITE_INVALIDATE_REGION, 0, small) }},
	{Name: "copy-from", Make: func(m cl.Mem) command.Command { return copyBytes(m, smallBuffer(&Dev.Session), 0, 0, small) }},
	{Name: "copy-to", Make: func(m cl.Mem) command.Command { return copyBytes(smallBuffer(&Dev.Session), m, 0, 0, small) }},
	{Name: "fill", Make: func(m cl.Mem) command.Command { return fill(m, Noise(4), 0, small) }},
}

var _ = Describe("host-access", rule.API("memory-flags-table"), needs.OpenCL(1, 2), func() {
	eachUse := func(buffer func(access cl.MemFlags) cl.Mem) {
		for _, access := range command.HostAccess[1:] {
			for _, use := range hostUses {
				Subcase(Key("%s/%s", command.Spell(access), use.Name), func() { use.ExpectAccess(buffer(access), access) })
			}
		}
	}
	buffer := func(access cl.MemFlags) cl.Mem {
		return home{flags: cl.MEM_COPY_HOST_PTR | access}.whole(Dev.Align + small).mem
	}

	It("refuses just the commands that a buffer's flags forbid", ID("buffer"), func() {
		eachUse(buffer)
	})

	It("holds a sub-buffer to its parent's flags", ID("inherited"), func() {
		eachUse(func(access cl.MemFlags) cl.Mem {
			return Own(subBuffer(buffer(access), cl.MEM_READ_WRITE, Dev.Align, small))
		})
	})

	It("holds a sub-buffer to its own flags", ID("narrowed"), func() {
		eachUse(func(access cl.MemFlags) cl.Mem { return Own(subBuffer(buffer(0), access, Dev.Align, small)) })
	})
})
