package rig

import (
	"errors"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Info asserts that a query succeeds, and returns its one value.
func Info[T any](query cl.Query) T { return answered(cl.Value[T](query)) }

// InfoList asserts that a query succeeds, and returns its array.
func InfoList[T any](query cl.Query) []T { return answered(cl.Values[T](query)) }

// InfoText asserts that a query succeeds, and returns its string.
func InfoText(query cl.Query) string { return answered(cl.Text(query)) }

// Query prepares a question to the session's device.
func (s *Session) Query(param cl.Param) cl.Query { return CL.DeviceInfo(s.ID, param) }

func answered[T any](value T, err error) T {
	if refusal, refused := errors.AsType[*cl.CallError](err); refused {
		tracer.WantStatus(refusal.Call, cl.SUCCESS)
		Failf(results.Refused, "%v", err)
	} else if err != nil {
		Failf(results.WrongAnswer, "%v", err)
	}
	return value
}
