package command

import (
	"sync/atomic"
	"time"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// Sample is one valid command of an entry point.
type Sample struct {
	Name  string
	Since cl.Version
	// Delivers says that the command can block, and then hands data to the host.
	Delivers bool
	// Operands make the memory objects that Make takes.
	Operands []Operand
	Make     func(mems []cl.Mem) Command
}

// Operand makes a memory object in the session's context.
type Operand func(*Session) cl.Mem

// Samples are those of one suite.
type Samples []Sample

func (s Sample) operands() []cl.Mem {
	RequireOpenCL(s.Since)
	return Generate(len(s.Operands), func(i int) cl.Mem { return s.Operands[i](&Dev.Session) })
}

// Command prepares the valid command.
func (s Sample) Command() Command { return s.Make(s.operands()) }

func (s Sample) withOperand(index int, other Operand) Command {
	mems := s.operands()
	mems[index] = other(&Dev.Session)
	return s.Make(mems)
}

// RefuseNullObjects gives each command NULL for each operand in turn.
func (all Samples) RefuseNullObjects() {
	for _, s := range all {
		for i := range s.Operands {
			Refuses(Key("%s/object=%d", s.Name, i+1), func() Outcome {
				return s.withOperand(i, func(*Session) cl.Mem { return 0 }).Try()
			}, cl.INVALID_MEM_OBJECT)
		}
	}
}

// RefuseOtherContexts gives each command each operand in turn from another context.
func (all Samples) RefuseOtherContexts() {
	for _, s := range all {
		for i, operand := range s.Operands {
			Refuses(Key("%s/object=%d", s.Name, i+1), func() Outcome {
				return s.withOperand(i, func(*Session) cl.Mem { return operand(Foreign()) }).Try()
			}, cl.INVALID_CONTEXT)
		}
	}
}

// Pause is long enough for something that should not happen yet to happen.
const Pause = 4 * time.Millisecond

// BlockUntilDone checks that a blocking command that hands data to the host does not return while it is held back.
func (all Samples) BlockUntilDone() {
	for _, s := range all {
		if !s.Delivers {
			continue
		}
		Subcase(s.Name, func() {
			if !s.Command().DoHeldBack() {
				Failf(results.WrongResult, "the blocking call returned before an event in its wait list was complete")
			}
		})
	}
}

// DoHeldBack makes the blocking call behind a user event that another thread completes after a Pause. It reports
// whether the call waited for that, and runs then at the call's return.
func (c Command) DoHeldBack(then ...func()) (waited bool) {
	gate, queue := Dev.Gate(), Dev.Queue()
	var opened atomic.Bool
	done := make(chan struct{})
	time.AfterFunc(Pause, func() {
		defer close(done)
		opened.Store(true)
		CL.SetUserEventStatus(gate, cl.COMPLETE)
	})
	defer func() { <-done }()
	OK(c(With{Queue: queue, Blocking: true, Count: 1, Waits: []cl.Event{gate}}))
	waited = opened.Load()
	for _, f := range then {
		f()
	}
	return waited
}
