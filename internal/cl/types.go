// Package cl binds OpenCL 1.0 to 3.1 without cgo.
//
// The raw layer is generated: one method of API for each core entry point, with the specification's parameters in
// the specification's order, so that a caller can get any of them wrong on purpose. A nil slice or pointer is NULL,
// and counts are never derived. Every call passes through API.call, which checks that the entry point exists and
// tells the Observer. Query covers the protocol of sizes that the clGet...Info calls share.
//
// A driver may keep a pointer past the call (non-blocking transfers, CL_MEM_USE_HOST_PTR). Such memory must come
// from Alloc, never from the Go heap. Only 64-bit hosts are supported: size_t is int.
package cl

import (
	"cmp"
	"fmt"
	"strings"
)

// Handles. Zero is NULL.
type (
	Platform uintptr
	Device   uintptr
	Context  uintptr
	Queue    uintptr
	Mem      uintptr
	Sampler  uintptr
	Program  uintptr
	Kernel   uintptr
	Event    uintptr
)

// Bit fields.
type (
	DeviceType     uint64
	QueueFlags     uint64
	MemFlags       uint64
	MapFlags       uint64
	MigrationFlags uint64
)

type (
	// Status is an error code, or SUCCESS.
	Status int32
	// ExecStatus is the state of a command. A negative one is an error code.
	ExecStatus int32
	// Param names something that a query asks for.
	Param uint32
	// Enum is any other named 32-bit value, such as a channel order.
	Enum uint32
	// Property is a name or a value in a list of properties. The caller ends the list with 0.
	Property uint64
)

// Unwritten is the Status of a call that left errcode_ret as it was.
const Unwritten Status = 0x5EED5EED

// NullString is passed as NULL where a call takes a string.
const NullString = "\x00"

func (s Status) String() string {
	if s == Unwritten {
		return "no status (errcode_ret was not written)"
	}
	return cmp.Or(namesOfStatus[s], fmt.Sprintf("status %d", int32(s)))
}

func (s ExecStatus) String() string { return cmp.Or(namesOfExecStatus[s], Status(s).String()) }
func (p Param) String() string      { return cmp.Or(namesOfParam[p], fmt.Sprintf("%#x", uint32(p))) }
func (e Enum) String() string       { return cmp.Or(namesOfEnum[e], fmt.Sprintf("%#x", uint32(e))) }

func (p Property) String() string   { return cmp.Or(namesOfProperty[p], fmt.Sprintf("%#x", uint64(p))) }
func (f MemFlags) String() string   { return flagNames(f, namesOfMemFlags) }
func (f MapFlags) String() string   { return flagNames(f, namesOfMapFlags) }
func (f QueueFlags) String() string { return flagNames(f, namesOfQueueFlags) }
func (f DeviceType) String() string { return flagNames(f, namesOfDeviceType) }

// flagNames spells a bit field as C would.
func flagNames[T ~uint64](flags T, names map[T]string) string {
	if name, known := names[flags]; known || flags == 0 {
		return cmp.Or(name, "0")
	}
	var parts []string
	for bit := T(1); bit != 0; bit <<= 1 {
		if name, known := names[bit]; known && flags&bit != 0 {
			parts, flags = append(parts, name), flags&^bit
		}
	}
	if flags != 0 {
		parts = append(parts, fmt.Sprintf("%#x", uint64(flags)))
	}
	return strings.Join(parts, " | ")
}

// OutOfResources reports whether the status is one that any large request may legally get.
func (s Status) OutOfResources() bool {
	return s == OUT_OF_RESOURCES || s == OUT_OF_HOST_MEMORY || s == MEM_OBJECT_ALLOCATION_FAILURE
}

// ImageFormat is cl_image_format.
type ImageFormat struct {
	Order, Type Enum
}

// ImageDesc is cl_image_desc.
type ImageDesc struct {
	Type                                                  Enum
	Width, Height, Depth, ArraySize, RowPitch, SlicePitch int
	MipLevels, Samples                                    uint32
	Mem                                                   Mem
}

// Region is cl_buffer_region.
type Region struct {
	Origin, Size int
}

// NameVersion is cl_name_version.
type NameVersion struct {
	Version uint32
	Name    [NAME_VERSION_MAX_NAME_SIZE]byte
}

// StatusNumbers returns the number of each error code by its name, since programs print the one and reports the other.
func StatusNumbers() map[string]int {
	numbers := map[string]int{}
	for status, name := range namesOfStatus {
		numbers[name] = int(status)
	}
	return numbers
}
