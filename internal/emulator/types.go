package emulator

import (
	"encoding/binary"
	"math"
	"slices"
)

// Kind is the sort of a Type.
type Kind int

// The kinds.
const (
	Void Kind = iota
	Integer
	Real
	Pointer
	Array
	Struct
	Vector
)

// Type is a type of OpenCL C.
type Type struct {
	Kind Kind
	// Name and Size, in bytes, are set for scalars.
	Name   string
	Size   int
	Signed bool
	// Elem is what a pointer or an array holds. Local marks a pointer to local memory.
	Elem  *Type
	Local bool

	length int
	fields []field
	// scalars counts those of an array or a struct.
	scalars int
}

type field struct {
	name   string
	typ    *Type
	offset int
}

func integer(name string, size int, signed bool) *Type {
	return &Type{Kind: Integer, Name: name, Size: size, Signed: signed}
}

var (
	voidType  = &Type{}
	boolType  = integer("bool", 1, false)
	intType   = integer("int", 4, true)
	uintType  = integer("uint", 4, false)
	longType  = integer("long", 8, true)
	ulongType = integer("ulong", 8, false)
)

// builtInTypes takes size_t for 64 bits wide: a kernel must not let that matter.
var builtInTypes = map[string]*Type{
	"void": voidType, "bool": boolType, "int": intType, "uint": uintType, "long": longType, "ulong": ulongType, "size_t": ulongType,
	"char": integer("char", 1, true), "uchar": integer("uchar", 1, false),
	"short": integer("short", 2, true), "ushort": integer("ushort", 2, false),
	"float":  {Kind: Real, Name: "float", Size: 4, Signed: true},
	"double": {Kind: Real, Name: "double", Size: 8, Signed: true},
}

// Scalar returns the scalar type of that name, or nil.
func Scalar(name string) *Type { return builtInTypes[name] }

func arrayOf(elem *Type, length int) *Type {
	return &Type{Kind: Array, Elem: elem, length: length, scalars: length * elem.Scalars()}
}

func (t *Type) aggregate() bool { return t.Kind == Array || t.Kind == Struct || t.Kind == Vector }

// Scalars returns how many scalars a value of the type holds.
func (t *Type) Scalars() int { return max(t.scalars, 1) }

// members returns the elements of an array or the fields of a struct.
func (t *Type) members() []field {
	if t.Kind == Struct {
		return t.fields
	}
	members := make([]field, t.length)
	for i := range members {
		members[i] = field{typ: t.Elem, offset: i * t.Elem.Scalars()}
	}
	return members
}

func (t *Type) leaves() []*Type {
	if !t.aggregate() {
		return []*Type{t}
	}
	var all []*Type
	for _, member := range t.members() {
		all = append(all, member.typ.leaves()...)
	}
	return all
}

// Wrap returns the low bits of n as a value of an integer type. A ulong keeps its bits in the int64.
func (t *Type) Wrap(n int64) int64 {
	spare := 64 - 8*t.Size
	switch {
	case t.Kind == Real:
		return n
	case t.Signed:
		return n << spare >> spare
	}
	return int64(uint64(n) << spare >> spare)
}

// exact returns n, which a signed or real type must be able to hold.
func (t *Type) exact(n int64) int64 {
	limit := int64(1) << 53
	if t.Size == 4 {
		limit = 1 << 24
	}
	if t.Wrap(n) != n || t.Kind == Real && (n > limit || n < -limit) {
		failf("%d is out of the range of %s", n, t.Name)
	}
	return n
}

func (t *Type) convert(n int64, from *Type) int64 {
	switch {
	case t == boolType:
		return truth(n != 0)
	case n < 0 && (t.Signed && !from.Signed || !t.Signed && from.Kind == Real):
		failf("a %s is out of the range of %s", from.Name, t.Name)
	case t.Signed:
		return t.exact(n)
	}
	return t.Wrap(n)
}

// Encode lays scalars out as a little-endian device holds an array of the type.
func (t *Type) Encode(scalars []int64) []byte {
	var memory []byte
	for one := range slices.Chunk(scalars, t.Scalars()) {
		memory = t.encode(memory, one)
	}
	return memory
}

func (t *Type) encode(memory []byte, scalars []int64) []byte {
	memory = t.pad(memory)
	if t.aggregate() {
		for _, member := range t.members() {
			memory = member.typ.encode(memory, scalars[member.offset:])
		}
		return t.pad(memory)
	}
	bits := uint64(scalars[0])
	if t.Kind == Real && t.Size == 4 {
		bits = uint64(math.Float32bits(float32(scalars[0])))
	} else if t.Kind == Real {
		bits = math.Float64bits(float64(scalars[0]))
	}
	return binary.LittleEndian.AppendUint64(memory, bits)[:len(memory)+t.Size]
}

// pad aligns with bytes that are not zero, so that a member read from the wrong place shows.
func (t *Type) pad(memory []byte) []byte {
	for len(memory)%t.alignment() != 0 {
		memory = append(memory, 0xD7)
	}
	return memory
}

func (t *Type) alignment() int {
	if t.Kind == Array {
		return t.Elem.alignment()
	}
	alignment := t.Size
	for _, member := range t.fields {
		alignment = max(alignment, member.typ.alignment())
	}
	return alignment
}
