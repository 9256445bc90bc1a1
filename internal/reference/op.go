package reference

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

// Widths lists the scalar and every vector width.
var Widths = []int{1, 2, 3, 4, 8, 16}

// Args holds the operands x, y and z of one lane.
type Args [3]uint64

// Results holds what one lane returns, and what it stores through a pointer.
type Results [2]uint64

// Call is one lane of one evaluation.
type Call struct {
	In     Args
	Got    Results
	Vector bool
}

// Verdict is the judgement of a Call.
type Verdict struct {
	Wrong bool
	// Want holds right results, to show beside wrong ones.
	Want Results
	// Error and Limit are in ULP, and zero where only exact results count.
	Error, Limit float64
	// Lane is the lane that JudgeVector found wrong.
	Lane int
}

// Exactly judges a call that has one right result.
func Exactly(call Call, want uint64) Verdict {
	return Verdict{Wrong: call.Got[0] != want, Want: Results{want}}
}

// Truth returns the result of a comparison: 1 or 0 from scalars, all bits or none from vectors.
func (t Type) Truth(holds, vector bool) uint64 {
	switch {
	case !holds:
		return 0
	case vector:
		return t.Wrap(^uint64(0))
	}
	return 1
}

// Space is an address space.
type Space string

// The address spaces that kernels can write.
const (
	Private Space = "private"
	Local   Space = "local"
	Global  Space = "global"
)

// Pointer describes what an Op's p points to. A global one points to the second result.
type Pointer struct {
	Space Space
	To    Type
}

// Op is an operator or built-in for one choice of scalar types.
type Op struct {
	// Name and the type of the first operand identify it.
	Name string
	// Code is an expression of the operands x, y and z and the pointer p, where # stands for the width's suffix.
	// In place of x it may read the array src, and in place of yielding a value write the array dst, at index i.
	Code    string
	In, Out []Type
	Pointer Pointer
	// Widths lists where it exists; nil is everywhere.
	Widths []int
	// Scalar marks operands that stay scalar beside vectors, and Reduces says the same of the result.
	Scalar  [3]bool
	Reduces bool
	// Packed says that src or dst has no gap after each three lanes.
	Packed bool
	// Constant says that all operands are literals in Code.
	Constant bool

	// Inputs returns the edge cases, then about n seeded ones.
	Inputs func(random *rand.Rand, n int) []Args
	// Defined tells the inputs that the specification gives a result for; nil admits all.
	Defined func(Args) bool
	// Edge tells the inputs whose failures are reported apart, so that a wrong special value hides no loss of accuracy.
	Edge func(Args) bool
	// Judge judges one lane. JudgeVector takes its place where a result depends on all lanes.
	Judge       func(Call) Verdict
	JudgeVector func([]Call) Verdict
}

// Key names the Op at a width, as in "sin/float4".
func (op Op) Key(width int) string { return op.Name + "/" + op.In[0].Vector(width) }

// AllWidths lists the widths at which the Op exists.
func (op Op) AllWidths() []int {
	if op.Widths == nil {
		return Widths
	}
	return op.Widths
}

// Admits reports whether the Op is defined for those operands.
func (op Op) Admits(in Args) bool { return op.Defined == nil || op.Defined(in) }

// Rows returns those of the Inputs that the Op is defined for.
func (op Op) Rows(random *rand.Rand, n int) []Args {
	return slices.DeleteFunc(op.Inputs(random, n), func(in Args) bool { return !op.Admits(in) })
}

// OperandNames are the names of the operands in Code.
const OperandNames = "xyz"

var operandName = regexp.MustCompile(`\b[xyz]\b`)

// substitute replaces the operands for which literal returns some text.
func (op Op) substitute(literal func(operand int) string) string {
	return operandName.ReplaceAllStringFunc(op.Code, func(name string) string {
		operand := strings.Index(OperandNames, name)
		if text := literal(operand); text != "" {
			return text
		}
		return name
	})
}

// Folded returns the Op with constants for all operands, so that the compiler may evaluate it.
// It has one row for each lane.
func (op Op) Folded(lanes ...Args) Op {
	op.Code = op.substitute(func(operand int) string {
		t := op.In[operand]
		if len(lanes) == 1 || op.Scalar[operand] {
			return t.Literal(lanes[0][operand])
		}
		literals := make([]string, len(lanes))
		for lane, in := range lanes {
			literals[lane] = t.Literal(in[operand])
		}
		return fmt.Sprintf("((%s)(%s))", t.Vector(len(lanes)), strings.Join(literals, ", "))
	})
	if len(lanes) == 1 {
		op.Name += "(" + op.ShowArgs(lanes[0]) + ")"
	} else {
		op.Name += "(constants)"
	}
	op.Widths, op.Constant, op.Edge = []int{len(lanes)}, true, nil
	op.Inputs = func(*rand.Rand, int) []Args { return slices.Clone(lanes) }
	return op
}

// Pinned returns the Op with a constant for one operand, so that the compiler may rewrite it.
func (op Op) Pinned(operand int, value uint64) Op {
	t, inputs := op.In[operand], op.Inputs
	op.Code = op.substitute(func(other int) string {
		if other != operand {
			return ""
		}
		if op.Scalar[operand] {
			return t.Literal(value)
		}
		return fmt.Sprintf("((%v#)%s)", t, t.Literal(value))
	})
	op.Name += fmt.Sprintf("(%c=%s)", OperandNames[operand], t.Show(value))
	op.Inputs = func(random *rand.Rand, n int) []Args {
		rows := inputs(random, n)
		for i := range rows {
			rows[i][operand] = value
			// A rewritten comparison or division goes wrong next to its constant.
			if other := 1 - min(operand, 1); i < 5 && op.In[other] == t && !t.IsFloat() {
				rows[i][other] = t.Wrap(value + uint64(i) - 2)
			}
		}
		return rows
	}
	return op
}

// Broadcast returns the form of the Op that takes those operands as scalars beside vectors.
func (op Op) Broadcast(operands ...int) Op {
	op.Name += "-scalar-"
	for _, operand := range operands {
		op.Scalar[operand] = true
		op.Name += OperandNames[operand : operand+1]
	}
	op.Widths = Widths[1:]
	return op
}

// ShowArgs formats operands for people.
func (op Op) ShowArgs(in Args) string { return show(op.In, in[:]) }

// ShowResults formats results for people.
func (op Op) ShowResults(out Results) string { return show(op.Out, out[:]) }

func show(types []Type, values []uint64) string {
	texts := make([]string, len(types))
	for i, t := range types {
		texts[i] = t.Show(values[i])
	}
	return strings.Join(texts, ",")
}

// Macro returns an Op that checks the value of a predefined macro. Its operand is unused.
func Macro(name string, t Type, want uint64) Op {
	return Op{
		Name: name, Code: name, In: []Type{t}, Out: []Type{t}, Widths: []int{1}, Constant: true,
		Inputs: func(*rand.Rand, int) []Args { return []Args{{}} },
		Judge:  func(call Call) Verdict { return Exactly(call, want) },
	}
}
