package rig

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Outcome is a cl.Result or a cl.Made.
type Outcome interface {
	Outcome() cl.Result
}

// BeAccepted matches a call that succeeded, and returned its object if it makes one.
func BeAccepted() *Matcher[Outcome] { return NewMatcher(accepted) }

// OK is short for Expect(call).To(BeAccepted()).
func OK(call Outcome) { accepted(call).fail() }

// Must asserts that an object or a mapping was made, and leaves releasing it to the spec.
func Must[T ~uintptr](made cl.Made[T]) T {
	OK(made)
	return made.Handle
}

func accepted(call Outcome) *Mismatch {
	result := call.Outcome()
	if result.Status != cl.SUCCESS {
		excuseIfLarge(result.Status)
		tracer.WantStatus(result.Call, cl.SUCCESS)
		return Mismatchf(results.Refused, "%v", result.Err())
	}
	if makesObject(result) && result.Call.Returned == 0 {
		return Mismatchf(results.Refused, "%s returned NULL with CL_SUCCESS", result.Call.Function.Name)
	}
	return nil
}

// BeRefusedWith matches a call that returned one of the codes, and NULL if it makes an object.
// Name every code whose condition holds: each is legal.
func BeRefusedWith(codes ...cl.Status) *Matcher[Outcome] {
	return NewMatcher(func(call Outcome) *Mismatch {
		result := call.Outcome()
		name := result.Call.Function.Name
		want := strings.Join(Generate(len(codes), func(i int) string { return codes[i].String() }), " or ")
		var mismatch *Mismatch
		switch {
		case result.Status == cl.SUCCESS:
			mismatch = Mismatchf(results.Accepted, "%s succeeded, want %s", name, want)
		case !slices.Contains(codes, result.Status):
			excuseIfLarge(result.Status)
			mismatch = Mismatchf(results.WrongCode, "%s returned %v, want %s", name, result.Status, want)
		case makesObject(result) && result.Call.Returned != 0 && name != "clLinkProgram": // a failed link may keep its log in a program
			mismatch = Mismatchf(results.WrongCode, "%s returned an object beside %v, want NULL", name, result.Status)
		default:
			return nil
		}
		tracer.WantStatus(result.Call, codes...)
		return mismatch
	})
}

func makesObject(result cl.Result) bool { return result.Call.Function.Returns != "cl_int" }

func excuseIfLarge(status cl.Status) {
	if status.OutOfResources() && (current().large || running.body.large) {
		skip(results.NoResources, "a large case got "+status.String()+", which is legal")
	}
}

// BeRefusedIdeallyWith is BeRefusedWith for a mistake that has a code of its own, while the conditions of other
// codes can be read to hold too. One of those is legal, and is recorded as an outcome that varies.
func BeRefusedIdeallyWith(ideal cl.Status, tolerated ...cl.Status) *Matcher[Outcome] {
	return NewMatcher(func(call Outcome) *Mismatch {
		mismatch := BeRefusedWith(append([]cl.Status{ideal}, tolerated...)...).check(call)
		if result := call.Outcome(); mismatch == nil && result.Status != ideal {
			Varies("%v, not %v", result.Err(), ideal)
		}
		return mismatch
	})
}
