package elementwise

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strings"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/kernels"
)

// column is the place of one operand or result in a kernel's input or output.
type column struct {
	// Name is the type's name in OpenCL C, and Operand the variable's.
	Name, Operand string
	Offset        int

	element ref.Type
	// lanes is how many elements belong to each work-item, and stride how far apart those of two work-items start.
	lanes, stride int
}

func (c *column) at(item, lane int) int { return c.Offset + (item*c.stride+lane)*c.element.Size() }

// Buffers end in spare bytes, so that any element can be read and written as eight.
const spareBytes = 8

func (c *column) load(memory []byte, item, lane int) uint64 {
	return c.element.Wrap(binary.LittleEndian.Uint64(memory[c.at(item, lane):]))
}

// store clears the elements that follow, so columns are filled in order.
func (c *column) store(memory []byte, item, lane int, value uint64) {
	binary.LittleEndian.PutUint64(memory[c.at(item, lane):], value)
}

// block is one operation in a kernel.
type block struct {
	Key, Code, Pointee                string
	Space                             ref.Space
	Constant, ReadsArray, WritesArray bool
	In, Out                           []column

	*subject
}

// kernel evaluates several operations at one width. Operations with fewer rows than others start over.
type kernel struct {
	Name   string
	Blocks []block

	width, items      int
	inBytes, outBytes int
}

// columnAlignment suits the largest vector type.
const columnAlignment = 128

var arrayName = regexp.MustCompile(`\b(src|dst)\b`)

func newKernel(number, width, local int, subjects []*subject) *kernel {
	k := &kernel{Name: fmt.Sprint("operations", number), width: width}
	for _, s := range subjects {
		k.items = max(k.items, roundUp(len(s.rows), width*local)/width)
	}
	place := func(t ref.Type, scalar, packed bool, end *int) column {
		c := column{Offset: *end, element: t, lanes: width}
		if scalar {
			c.lanes = 1
		}
		if c.Name, c.stride = t.Vector(c.lanes), c.lanes; c.lanes == 3 && (!packed || t != ref.Half) {
			c.stride = 4
		}
		*end = roundUp(c.at(k.items, 0), columnAlignment)
		return c
	}
	for _, s := range subjects {
		op, array := s.op, arrayName.FindString(s.op.Code)
		b := block{
			Key: op.Key(width), Code: strings.ReplaceAll(op.Code, "#", ref.Suffix(width)), subject: s,
			Space: op.Pointer.Space, Pointee: op.Pointer.To.Vector(width),
			Constant: op.Constant, ReadsArray: array == "src", WritesArray: array == "dst",
		}
		for i, t := range op.In {
			b.In = append(b.In, place(t, op.Scalar[i], op.Packed, &k.inBytes))
			b.In[i].Operand = ref.OperandNames[i : i+1]
		}
		for _, t := range op.Out {
			b.Out = append(b.Out, place(t, op.Reduces, op.Packed, &k.outBytes))
		}
		k.Blocks = append(k.Blocks, b)
	}
	return k
}

func roundUp(n, unit int) int { return (n + unit - 1) / unit * unit }

// input lays out the operands.
func (k *kernel) input() []byte {
	memory := make([]byte, k.inBytes+spareBytes)
	for _, b := range k.Blocks {
		for operand := range b.In {
			c, row := &b.In[operand], 0
			for item := range k.items {
				for lane := range k.width {
					if lane < c.lanes {
						c.store(memory, item, lane, b.rows[row][operand])
					}
					if row++; row == len(b.rows) {
						row = 0
					}
				}
			}
		}
	}
	return memory
}

// source renders a program of those kernels.
func (p Setup) source(local int, all ...*kernel) string {
	var needed []string
	for _, t := range ref.Floats {
		if extension, optional := extensions[t]; optional && Has(t) {
			needed = append(needed, extension)
		}
	}
	return kernels.Render("math/operations.cl", struct {
		Extensions   []string
		Uncontracted bool
		Local        int
		Kernels      []*kernel
	}{needed, p.Uncontracted, local, all})
}
