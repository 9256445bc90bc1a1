package rig

import (
	"bytes"
	"slices"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// Every clGet...Info call follows one protocol of sizes. These matchers take the cl.Query.

// AnswerWith matches a query whose answer is one T.
func AnswerWith[T any]() *Matcher[cl.Query] {
	return followProtocol(func(q cl.Query, answer []byte) *Mismatch {
		if len(answer) != cl.SizeOf[T]() {
			return Mismatchf(results.WrongAnswer, "%v: the answer has %d bytes, want %d", q.Param, len(answer), cl.SizeOf[T]())
		}
		return nil
	})
}

// AnswerWithList matches a query whose answer is an array of T, which may be empty.
func AnswerWithList[T any]() *Matcher[cl.Query] {
	return followProtocol(func(q cl.Query, answer []byte) *Mismatch {
		if len(answer)%cl.SizeOf[T]() != 0 {
			return Mismatchf(results.WrongAnswer, "%v: the answer has %d bytes, want a multiple of %d", q.Param, len(answer), cl.SizeOf[T]())
		}
		return nil
	})
}

// AnswerWithText matches a query whose answer is a string, with its NUL counted in the size.
func AnswerWithText() *Matcher[cl.Query] {
	return followProtocol(func(q cl.Query, answer []byte) *Mismatch {
		if !slices.Contains(answer, 0) {
			return Mismatchf(results.WrongAnswer, "%v: no NUL ends the string within the size reported", q.Param)
		}
		return nil
	})
}

// NoSuchParam is a name that no query of any version or extension has.
const NoSuchParam cl.Param = 0x0FFE

// Ask makes the query's call with room for any small answer, for BeRefusedWith:
// Expect(Ask(CL.EventInfo(event, NoSuchParam))).To(BeRefusedWith(cl.INVALID_VALUE)).
func Ask(q cl.Query) cl.Result { return q.Ask(guardBytes, make([]byte, 2*guardBytes), nil) }

// followProtocol asks for the size alone, then with exactly enough room, with room to spare, with one byte too few,
// and for nothing. It compares no two answers, so it also suits values that change.
func followProtocol(shape func(q cl.Query, answer []byte) *Mismatch) *Matcher[cl.Query] {
	return NewMatcher(func(q cl.Query) *Mismatch {
		size := unwrittenSize
		if m := accepted(q.Ask(0, nil, &size)); m != nil {
			return m.during(q, "asked for its size")
		}
		if size < 0 || size > cl.MaxAnswerBytes {
			return Mismatchf(results.WrongAnswer, "%v: asked for its size, param_value_size_ret was left unset or absurd", q.Param)
		}
		answer, m := askWithRoom(q, size, size, nil)
		if m != nil {
			return m.during(q, "given exactly enough room")
		}
		if m := shape(q, answer); m != nil {
			return m
		}
		if _, m := askWithRoom(q, size, size+spareBytes, new(unwrittenSize)); m != nil {
			return m.during(q, "given room to spare")
		}
		if m := accepted(q.Ask(0, nil, nil)); m != nil {
			return m.during(q, "given neither pointer")
		}
		return askWithTooLittle(q, size).during(q, "given one byte too few")
	})
}

const (
	unwrittenSize = -0x5EED
	spareBytes    = 24
)

// askWithRoom lets the driver use all the room that it is given: only bytes past that are the caller's.
func askWithRoom(q cl.Query, size, room int, sizeRet *int) ([]byte, *Mismatch) {
	memory := Poison[byte](room + guardBytes)
	if m := accepted(q.Ask(room, memory, sizeRet)); m != nil {
		return nil, m
	}
	if sizeRet != nil && *sizeRet != size {
		return nil, Mismatchf(results.WrongAnswer, "param_value_size_ret is %d, want %d as when asked alone", *sizeRet, size)
	}
	return memory[:size], overran(memory, room)
}

func askWithTooLittle(q cl.Query, size int) *Mismatch {
	// Room for nothing is left out: drivers reasonably take it for a question about the size.
	if size < 2 {
		return nil
	}
	memory := Poison[byte](size + guardBytes)
	result := q.Ask(size-1, memory, nil)
	if m := overran(memory, size-1); m != nil {
		return m
	}
	return BeRefusedWith(cl.INVALID_VALUE).check(result)
}

func overran(memory []byte, room int) *Mismatch {
	if bytes.Equal(memory[room:], Poison[byte](len(memory))[room:]) {
		return nil
	}
	return Mismatchf(results.Overrun, "the driver wrote past param_value_size")
}

func (m *Mismatch) during(q cl.Query, step string) *Mismatch {
	if m == nil {
		return nil
	}
	return Mismatchf(m.Kind, "%v, %s: %s", q.Param, step, m.Text)
}
