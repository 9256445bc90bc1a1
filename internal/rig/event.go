package rig

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Gate makes a user event. If it is still unset when the subcase or spec ends, the rig completes it.
func (s *Session) Gate() cl.Event {
	gate := Own(CL.CreateUserEvent(s.Context()))
	scope := current()
	scope.Lock()
	defer scope.Unlock()
	scope.gates = append(scope.gates, gate)
	return gate
}

// OpenGate completes a user event.
func OpenGate(gate cl.Event) { OK(CL.SetUserEventStatus(gate, cl.COMPLETE)) }

// Enqueue asserts that a command is accepted, and returns its event, which the rig releases.
func Enqueue(command func(event *cl.Event) cl.Result) cl.Event {
	var event cl.Event
	result := command(&event)
	OK(result)
	if event == 0 {
		Failf(results.Refused, "%s succeeded without returning an event", result.Call.Function.Name)
	}
	return Adopt(event)
}

// StatusOf returns the execution status of an event.
func StatusOf(event cl.Event) cl.ExecStatus {
	return Info[cl.ExecStatus](CL.EventInfo(event, cl.EVENT_COMMAND_EXECUTION_STATUS))
}

// Await waits for the events, and asserts that none of their commands failed: some drivers tell only there.
func Await(events ...cl.Event) {
	waited := CL.WaitForEvents(len(events), events)
	for _, event := range events {
		if status := StatusOf(event); status < 0 {
			excuseIfLarge(cl.Status(status))
			Failf(results.Refused, "the command ended with %v", status)
		}
	}
	OK(waited)
}
