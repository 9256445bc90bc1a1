package elementwise

import (
	"fmt"
	"slices"
	"strings"

	ref "github.com/clconform/clconform/internal/reference"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// subject is an operation under test, with what its widths share.
type subject struct {
	op   ref.Op
	rows []ref.Args
	// accepted holds each row's latest right results. Widths mostly agree, so few rows are judged twice.
	accepted []acceptance

	worst   float64
	worstAt string
}

type acceptance struct {
	got           ref.Results
	known, vector bool
}

// finding is a wrong result.
type finding struct {
	lanes   []ref.Call
	verdict ref.Verdict
	// item and lane place it in the output.
	item, lane int
}

// tally holds the wrong results of one subcase: how many, and the first few.
type tally struct {
	wrong int
	first []finding
}

// The subcases of a block. Only an operation that tells its edges has the second.
const (
	ordinary = iota
	edges
)

// judge returns the wrong results of one block. One edge in a vector makes all its lanes count as edges.
func (k *kernel) judge(b *block, output []byte) (tallies [2]tally) {
	if b.accepted == nil {
		b.accepted = make([]acceptance, len(b.rows))
	}
	note := func(f finding) {
		if f.verdict.Error > b.worst {
			b.worst, b.worstAt = f.verdict.Error, b.showCall(f.lanes)+" in "+b.op.In[0].Vector(k.width)
		}
		if !f.verdict.Wrong {
			return
		}
		t := &tallies[ordinary]
		if b.hasEdge(f.item*k.width, k.width) {
			t = &tallies[edges]
		}
		if t.wrong++; t.wrong <= namedFindings {
			f.lanes = slices.Clone(f.lanes)
			t.first = append(t.first, f)
		}
	}
	// With a scalar beside a vector, a row's operands change with the width.
	remember := b.op.Scalar == [3]bool{}
	lanes, next := make([]ref.Call, k.width), 0
	// Beyond one round of the rows, only an operation on whole vectors sees anything new.
	items := k.items
	if b.op.JudgeVector == nil {
		items = roundUp(len(b.rows), k.width) / k.width
	}
	for item := range items {
		head := b.rows[next]
		for lane := range lanes {
			call, memory := &lanes[lane], &b.accepted[next]
			*call = ref.Call{In: b.rows[next], Vector: k.width > 1}
			if next++; next == len(b.rows) {
				next = 0
			}
			for result := range b.Out {
				if c := &b.Out[result]; lane < c.lanes {
					call.Got[result] = c.load(output, item, lane)
				}
			}
			seen := acceptance{call.Got, true, call.Vector}
			if b.op.Judge == nil || remember && *memory == seen || !remember && !b.broadcast(call, head) {
				continue
			}
			verdict := b.op.Judge(*call)
			if note(finding{lanes[lane : lane+1], verdict, item, lane}); !verdict.Wrong {
				*memory = seen
			}
		}
		if b.op.JudgeVector != nil {
			verdict := b.op.JudgeVector(lanes)
			note(finding{lanes, verdict, item, verdict.Lane})
		}
	}
	return tallies
}

func (s *subject) hasEdge(firstRow, rows int) bool {
	for row := firstRow; row < firstRow+rows && s.op.Edge != nil; row++ {
		if s.op.Edge(s.rows[row%len(s.rows)]) {
			return true
		}
	}
	return false
}

// fail ends the subcase if any result was wrong.
func (b *block) fail(t tally, output []byte) {
	if t.wrong == 0 {
		return
	}
	f := t.first[0]
	result := len(b.Out) - 1
	if f.lanes[f.verdict.Lane].Got[result] == f.verdict.Want[result] {
		result = 0
	}
	c := b.Out[result]
	NoteWrongBytes(output, c.at(f.item, f.lane), c.element.Size(), c.element.Show(f.verdict.Want[result])+" from "+b.op.Name+b.showCall(f.lanes))
	Failf(results.WrongResult, "%d wrong: %s", t.wrong, b.describe(t.first...))
}

// broadcast gives a call the scalar operands of its vector's first lane, and reports whether it is still defined.
func (s *subject) broadcast(call *ref.Call, head ref.Args) bool {
	for operand, scalar := range s.op.Scalar {
		if scalar {
			call.In[operand] = head[operand]
		}
	}
	return s.op.Admits(call.In)
}

// namedFindings is how many wrong results a message names.
const namedFindings = 3

func (s *subject) showCall(lanes []ref.Call) string {
	texts := make([]string, len(lanes))
	for i, lane := range lanes {
		texts[i] = s.op.ShowArgs(lane.In)
	}
	return "(" + strings.Join(texts, " | ") + ")"
}

func (s *subject) describe(findings ...finding) string {
	texts := make([]string, len(findings))
	for i, f := range findings {
		texts[i] = fmt.Sprintf("%s got %s, want %s",
			s.showCall(f.lanes), s.op.ShowResults(f.lanes[f.verdict.Lane].Got), s.op.ShowResults(f.verdict.Want))
		if len(f.lanes) > 1 && !s.op.Reduces {
			texts[i] += fmt.Sprint(" in lane ", f.verdict.Lane)
		}
		if f.verdict.Error > f.verdict.Limit {
			texts[i] += fmt.Sprintf(" (off by %.4g ULP, %g allowed)", f.verdict.Error, f.verdict.Limit)
		}
	}
	return strings.Join(texts, "; ")
}

func (s *subject) measure() string {
	return fmt.Sprintf("%s: worst error %.4g ULP at %s", s.op.Key(1), s.worst, s.worstAt)
}
