package command

import (
	"fmt"
	"strings"

	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

// The three groups of memory flags. Each list starts with "none of them".
var (
	KernelAccess = []cl.MemFlags{0, cl.MEM_READ_WRITE, cl.MEM_WRITE_ONLY, cl.MEM_READ_ONLY}
	HostAccess   = []cl.MemFlags{0, cl.MEM_HOST_WRITE_ONLY, cl.MEM_HOST_READ_ONLY, cl.MEM_HOST_NO_ACCESS}
	HostPointer  = []cl.MemFlags{
		0, cl.MEM_COPY_HOST_PTR, cl.MEM_USE_HOST_PTR, cl.MEM_ALLOC_HOST_PTR, cl.MEM_ALLOC_HOST_PTR | cl.MEM_COPY_HOST_PTR,
	}
)

// Masks of memory flags.
const (
	AnyKernelAccess = cl.MEM_READ_WRITE | cl.MEM_WRITE_ONLY | cl.MEM_READ_ONLY
	AnyHostAccess   = cl.MEM_HOST_WRITE_ONLY | cl.MEM_HOST_READ_ONLY | cl.MEM_HOST_NO_ACCESS
	NeedsPointer    = cl.MEM_USE_HOST_PTR | cl.MEM_COPY_HOST_PTR
)

// NoSuchFlag is a bit that no version or known extension gives a meaning, in any of the memory bit fields.
const NoSuchFlag = 1 << 62

// ConflictingFlags are the memory flags that no object can be made with.
var ConflictingFlags = []cl.MemFlags{
	cl.MEM_READ_WRITE | cl.MEM_WRITE_ONLY, cl.MEM_READ_WRITE | cl.MEM_READ_ONLY, cl.MEM_WRITE_ONLY | cl.MEM_READ_ONLY,
	cl.MEM_USE_HOST_PTR | cl.MEM_ALLOC_HOST_PTR, cl.MEM_USE_HOST_PTR | cl.MEM_COPY_HOST_PTR,
	cl.MEM_HOST_WRITE_ONLY | cl.MEM_HOST_READ_ONLY, cl.MEM_HOST_WRITE_ONLY | cl.MEM_HOST_NO_ACCESS,
	cl.MEM_HOST_READ_ONLY | cl.MEM_HOST_NO_ACCESS, NoSuchFlag,
}

// Widening is the flags of an object, and flags that a sub-buffer or image made from it must not have.
type Widening struct{ Parent, Child cl.MemFlags }

// Widenings lists them all.
var Widenings = []Widening{
	{cl.MEM_WRITE_ONLY, cl.MEM_READ_WRITE}, {cl.MEM_WRITE_ONLY, cl.MEM_READ_ONLY},
	{cl.MEM_READ_ONLY, cl.MEM_READ_WRITE}, {cl.MEM_READ_ONLY, cl.MEM_WRITE_ONLY},
	{cl.MEM_HOST_WRITE_ONLY, cl.MEM_HOST_READ_ONLY}, {cl.MEM_HOST_READ_ONLY, cl.MEM_HOST_WRITE_ONLY},
	{cl.MEM_HOST_NO_ACCESS, cl.MEM_HOST_READ_ONLY}, {cl.MEM_HOST_NO_ACCESS, cl.MEM_HOST_WRITE_ONLY},
	{0, cl.MEM_USE_HOST_PTR}, {0, cl.MEM_ALLOC_HOST_PTR}, {0, cl.MEM_COPY_HOST_PTR},
}

var flagNames = []struct {
	flag cl.MemFlags
	name string
}{
	{cl.MEM_READ_WRITE, "read-write"}, {cl.MEM_WRITE_ONLY, "write-only"}, {cl.MEM_READ_ONLY, "read-only"},
	{cl.MEM_USE_HOST_PTR, "use"}, {cl.MEM_ALLOC_HOST_PTR, "alloc"}, {cl.MEM_COPY_HOST_PTR, "copy"},
	{cl.MEM_HOST_WRITE_ONLY, "host-write"}, {cl.MEM_HOST_READ_ONLY, "host-read"}, {cl.MEM_HOST_NO_ACCESS, "host-none"},
	{cl.MEM_SVM_FINE_GRAIN_BUFFER, "fine"}, {cl.MEM_SVM_ATOMICS, "atomics"},
	{cl.MEM_KERNEL_READ_AND_WRITE, "kernel-read-and-write"}, {NoSuchFlag, "unknown"},
}

// Spell names memory flags for a key or a message.
func Spell(flags cl.MemFlags) string {
	var names []string
	for _, known := range flagNames {
		if flags&known.flag != 0 {
			names, flags = append(names, known.name), flags&^known.flag
		}
	}
	if flags != 0 || names == nil {
		names = append(names, fmt.Sprint(uint64(flags)))
	}
	return strings.Join(names, "+")
}

// RequireFlags skips the subcase if the flags are newer than the device.
func RequireFlags(flags cl.MemFlags) {
	if flags&AnyHostAccess != 0 {
		RequireOpenCL(V12)
	}
}

// PointerFor returns a lasting copy of content if the flags call for a host pointer, and otherwise NULL.
func PointerFor(flags cl.MemFlags, content []byte) []byte {
	RequireFlags(flags)
	if flags&NeedsPointer == 0 {
		return nil
	}
	return Host(content)
}

// ExpectFlags asserts an object's CL_MEM_FLAGS. Where no kernel access was named, the default may be spelled out.
func ExpectFlags(mem cl.Mem, want cl.MemFlags) {
	got := Info[cl.MemFlags](CL.MemObjectInfo(mem, cl.MEM_FLAGS))
	if want&AnyKernelAccess == 0 {
		got &^= cl.MEM_READ_WRITE
	}
	gomega.Expect(Spell(got)).To(gomega.Equal(Spell(want)), "CL_MEM_FLAGS")
}

// MapMode is a set of map flags.
type MapMode struct {
	Name  string
	Flags cl.MapFlags
	Since cl.Version
}

// MapModes are the valid sets, and BadMapModes the invalid ones.
var (
	MapModes = []MapMode{
		{Name: "read", Flags: cl.MAP_READ}, {Name: "write", Flags: cl.MAP_WRITE}, {Name: "read-write", Flags: cl.MAP_READ | cl.MAP_WRITE},
		{"invalidate", cl.MAP_WRITE_INVALIDATE_REGION, V12},
	}
	BadMapModes = []MapMode{
		{Name: "unknown", Flags: cl.MAP_READ | NoSuchFlag},
		{"read+invalidate", cl.MAP_READ | cl.MAP_WRITE_INVALIDATE_REGION, V12},
		{"write+invalidate", cl.MAP_WRITE | cl.MAP_WRITE_INVALIDATE_REGION, V12},
	}
)

// Shows reports whether the mapped memory holds the object's content.
func (m MapMode) Shows() bool { return m.Flags != cl.MAP_WRITE_INVALIDATE_REGION }

// Writes reports whether the host may change the mapped memory.
func (m MapMode) Writes() bool { return m.Flags != cl.MAP_READ }

// HostUse is a command, and whether the host reads or writes through it.
type HostUse struct {
	Name          string
	Reads, Writes bool
	Make          func(cl.Mem) Command
}

// ExpectAccess asserts that the command is refused on an object with those host access flags if, and only if,
// they forbid it.
func (u HostUse) ExpectAccess(mem cl.Mem, access cl.MemFlags) {
	result := u.Make(mem).Try()
	if u.Reads && access != cl.MEM_HOST_READ_ONLY || u.Writes && access != cl.MEM_HOST_WRITE_ONLY {
		gomega.Expect(result).To(BeRefusedWith(cl.INVALID_OPERATION))
	} else {
		OK(result)
	}
}

// Migration is a set of migration flags.
type Migration struct {
	Name  string
	Flags cl.MigrationFlags
}

// Migrations are the valid sets.
var Migrations = []Migration{
	{"device", 0}, {"host", cl.MIGRATE_MEM_OBJECT_HOST}, {"device-undefined", cl.MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED},
	{"host-undefined", cl.MIGRATE_MEM_OBJECT_HOST | cl.MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED},
}

// Keeps reports whether the content survives.
func (m Migration) Keeps() bool { return m.Flags&cl.MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED == 0 }
