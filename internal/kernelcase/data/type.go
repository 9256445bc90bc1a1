package data

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxTypeBytes bounds one struct or array type.
const MaxTypeBytes = 1 << 16

var errTypeTooLarge = fmt.Errorf("the type is larger than the limit of %d bytes", MaxTypeBytes)

// Type is a scalar, vector, array or struct, laid out as OpenCL C lays it out.
type Type struct {
	// Name is as a kernel would write it. It is empty for a struct that has none.
	Name        string
	Size, Align int
	// Elem and Count describe a vector or an array, and Fields a struct. A scalar has neither.
	Elem   *Type
	Count  int
	Fields []Field
	// Slots lists the scalars of one value, in the order of memory.
	Slots []Slot
}

// Field is a member of a struct.
type Field struct {
	Name string
	Type *Type
}

// Slot is the place of one scalar within a type.
type Slot struct {
	Scalar Scalar
	Offset int
}

// Type returns the type of one such scalar.
func (s Scalar) Type() *Type {
	return &Type{Name: s.Name, Size: s.Size, Align: s.Size, Slots: []Slot{{Scalar: s}}}
}

var vectorWidths = []string{"2", "3", "4", "8", "16"}

// Builtin returns the scalar or vector type of that name, or nil.
func Builtin(name string) *Type {
	for _, scalar := range Scalars {
		width, ok := strings.CutPrefix(name, scalar.Name)
		switch {
		case ok && width == "":
			return scalar.Type()
		case ok && slices.Contains(vectorWidths, width):
			lanes, _ := strconv.Atoi(width)
			vector, _ := ArrayOf(scalar.Type(), lanes)
			if lanes == 3 {
				vector.Size += scalar.Size
			}
			vector.Name, vector.Align = name, vector.Size
			return vector
		}
	}
	return nil
}

// BuiltinNames lists what Builtin knows.
func BuiltinNames() (names []string) {
	for _, scalar := range Scalars {
		names = append(names, scalar.Name)
		for _, width := range vectorWidths {
			names = append(names, scalar.Name+width)
		}
	}
	return names
}

// ArrayOf returns the type elem[count].
func ArrayOf(elem *Type, count int) (*Type, error) {
	if count < 1 {
		return nil, fmt.Errorf("an array cannot have %d elements", count)
	}
	if count > MaxTypeBytes/elem.Size {
		return nil, errTypeTooLarge
	}
	array := &Type{Name: fmt.Sprintf("%s[%d]", elem, count), Align: elem.Align, Elem: elem, Count: count}
	for range count {
		array.append(elem)
	}
	return array, nil
}

// StructOf lays out the fields, with no padding if packed.
func StructOf(name string, fields []Field, packed bool) (*Type, error) {
	if len(fields) == 0 {
		return nil, fmt.Errorf("a struct needs a field")
	}
	t := &Type{Name: name, Align: 1, Fields: fields}
	for _, field := range fields {
		if !packed {
			t.Align = max(t.Align, field.Type.Align)
			t.padTo(field.Type.Align)
		}
		if t.append(field.Type); t.Size > MaxTypeBytes {
			return nil, errTypeTooLarge
		}
	}
	t.padTo(t.Align)
	return t, nil
}

func (t *Type) padTo(align int) { t.Size = (t.Size + align - 1) / align * align }

func (t *Type) append(part *Type) {
	for _, slot := range part.Slots {
		t.Slots = append(t.Slots, Slot{slot.Scalar, t.Size + slot.Offset})
	}
	t.Size += part.Size
}

func (t *Type) String() string {
	if t.Name == "" {
		return "struct"
	}
	return t.Name
}

// IsScalar reports whether the type is one number.
func (t *Type) IsScalar() bool { return t.Elem == nil && t.Fields == nil }

// Uniform returns the scalar that the type is made of, if it has only one kind.
func (t *Type) Uniform() (Scalar, bool) {
	first := t.Slots[0].Scalar
	return first, !slices.ContainsFunc(t.Slots, func(s Slot) bool { return s.Scalar != first })
}

// Holds reports whether the scalar occurs in the type.
func (t *Type) Holds(scalar Scalar) bool {
	return slices.ContainsFunc(t.Slots, func(s Slot) bool { return s.Scalar == scalar })
}

// path names the type's nth scalar, such as ".pos[2]".
func (t *Type) path(n int) string {
	if t.Elem != nil {
		each := len(t.Elem.Slots)
		return fmt.Sprintf("[%d]%s", n/each, t.Elem.path(n%each))
	}
	for _, field := range t.Fields {
		if n < len(field.Type.Slots) {
			return "." + field.Name + field.Type.path(n)
		}
		n -= len(field.Type.Slots)
	}
	return ""
}

// HoldsFloats reports whether any floating type occurs in the type.
func (t *Type) HoldsFloats() bool {
	return slices.ContainsFunc(t.Slots, func(s Slot) bool { return s.Scalar.Class == Floating })
}
