package rig

import (
	"errors"

	"github.com/onsi/gomega"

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

// ExpectValue asserts a query's value.
func ExpectValue[T comparable](query cl.Query, want T) {
	if got := Info[T](query); got != want {
		Failf(results.WrongAnswer, "%v is %v, want %v", query.Param, got, want)
	}
}

// ExpectAnswer asserts a query's value and its size protocol.
func ExpectAnswer[T comparable](query cl.Query, want T) {
	ExpectValue(query, want)
	gomega.Expect(query).To(AnswerWith[T]())
}

// ExpectHandle is ExpectValue for a handle or an address, which stays out of the message.
func ExpectHandle[T ~uintptr](query cl.Query, want T, what string) {
	if want == 0 {
		what = "NULL"
	}
	if Info[T](query) != want {
		Failf(results.WrongAnswer, "%v is not %s", query.Param, what)
	}
}

// ExpectCounted asserts that a retain and a release each move an object's reference count by one.
func ExpectCounted[T Object](object T, count cl.Query, retain func(T) cl.Result) {
	before := Info[uint32](count)
	OK(retain(object))
	gomega.Expect(Info[uint32](count)).To(gomega.Equal(before+1), "%v after a retain", count.Param)
	OK(Release(object))
	gomega.Expect(Info[uint32](count)).To(gomega.Equal(before), "%v after a release", count.Param)
}
