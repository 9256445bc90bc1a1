package elementwise

import (
	"fmt"
	"strings"

	ref "github.com/clconform/clconform/internal/reference"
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
}

// judge returns the wrong results of one block: how many, and the first few.
func (k *kernel) judge(b *block, output []byte) (wrong int, first []finding) {
	if b.accepted == nil {
		b.accepted = make([]acceptance, len(b.rows))
	}
	note := func(verdict ref.Verdict, lanes []ref.Call) {
		if verdict.Error > b.worst {
			b.worst, b.worstAt = verdict.Error, b.showCall(lanes)+" in "+b.op.In[0].Vector(k.width)
		}
		if !verdict.Wrong {
			return
		}
		if wrong++; wrong <= namedFindings {
			first = append(first, finding{append([]ref.Call(nil), lanes...), verdict})
		}
	}
	// A row's results stand for its other lanes' only where they depend on nothing else.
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
			if note(verdict, lanes[lane:lane+1]); !verdict.Wrong {
				*memory = seen
			}
		}
		if b.op.JudgeVector != nil {
			note(b.op.JudgeVector(lanes), lanes)
		}
	}
	return wrong, first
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
