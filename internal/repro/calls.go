package repro

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/trace"
)

// call is a traced call with its end. One that crashed or hung has no Return.
type call struct {
	*trace.Call
	returned *trace.Return
	// judged means that the final check is about this call, so that it may fail without ending the program.
	judged bool
}

func (c *call) arg(name string) cl.Arg {
	return (&cl.Call{Function: &c.Function, Args: c.Args}).Arg(name)
}

func (c *call) param() cl.Param { return cl.Param(c.arg("param_name").Word) }

func (c *call) isQuery() bool { return strings.HasPrefix(c.Function.Name, "clGet") }

// status returns what the call reported, if it reports anything.
func (c *call) status() (cl.Status, bool) {
	last := len(c.Args) - 1
	switch {
	case c.returned == nil:
		return 0, false
	case c.Function.Returns == "cl_int":
		return cl.Status(c.returned.Value), true
	case last >= 0 && c.Function.Params[last].Name == "errcode_ret" && c.returned.Memory[last] != nil:
		return cl.View[cl.Status](c.returned.Memory[last])[0], true
	}
	return 0, false
}

// question identifies a query whatever memory it was given, so that polling shows as repetition.
func (c *call) question() string {
	words := []any{c.Function.Name}
	for _, arg := range c.Args {
		if arg.Kind != cl.MemoryArg {
			words = append(words, arg.Word)
		} else {
			words = append(words, arg.Word != 0)
		}
	}
	return fmt.Sprint(words...)
}

// volatile reports whether the call's answer differs from run to run on one driver.
func (c *call) volatile() bool {
	return c.Function.Name == "clGetEventProfilingInfo" || strings.HasSuffix(c.Function.Name, "Timer") ||
		c.Function.Name == "clGetProgramBuildInfo" && c.param() == cl.PROGRAM_BUILD_LOG
}

// listsHandles reports whether later calls may need handles from the call's answer.
func (c *call) listsHandles() bool {
	return strings.HasSuffix(c.Function.Name, "IDs") && c.arg("num_entries").Word != 0
}

// script is a trace with each call joined to its return.
type script struct {
	steps []trace.Step
	calls map[int]*call
	// check is nil after a crash or a hang.
	check *trace.Check
}

func readScript(steps []trace.Step) (*script, error) {
	s := &script{steps: steps, calls: map[int]*call{}}
	for _, step := range steps {
		switch {
		case step.Refusal != "":
			return nil, &Refusal{step.Refusal}
		case step.Call != nil:
			s.calls[step.Call.Number] = &call{Call: step.Call}
		case step.Return != nil:
			s.calls[step.Return.Number].returned = step.Return
		case step.Check != nil:
			s.check = step.Check
		}
	}
	if s.check != nil && s.check.Status != nil && (s.calls[s.check.Status.Call] == nil || s.calls[s.check.Status.Call].Within != 0) {
		s.check.Status = nil
	}
	return s, nil
}

// answersKept is how many of the last calls stand for an assertion that C cannot repeat.
const answersKept = 6

// lastAnswers returns the last calls whose answers the spec could have judged, oldest first.
func (s *script) lastAnswers() []*call {
	var answers []*call
	asked := map[string]bool{}
	for number := len(s.calls); number > 0 && len(answers) < answersKept; number-- {
		c := s.calls[number]
		status, _ := c.status()
		telling := c.isQuery() || status != cl.SUCCESS || strings.HasPrefix(c.Function.Name, "clEnqueueRead") || number == len(s.calls)
		if telling && c.returned != nil && !asked[c.question()] {
			asked[c.question()] = true
			answers = append(answers, c)
		}
	}
	slices.Reverse(answers)
	return answers
}
