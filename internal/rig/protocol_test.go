package rig

import (
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// flawedQuery answers "abc" by the protocol, but for one flaw.
func flawedQuery(flaw string) cl.Query {
	answer := []byte("abc\x00")
	if flaw == "no NUL" {
		answer = []byte("abcd")
	}
	return cl.Query{Param: cl.DEVICE_NAME, Ask: func(size int, value []byte, sizeRet *int) cl.Result {
		result := cl.Result{Call: &cl.Call{Function: &cl.Function{Name: "clGetDeviceInfo", Returns: "cl_int"}}}
		short := value != nil && size < len(answer)
		switch {
		case short && flaw == "wrong code":
			result.Status = cl.INVALID_DEVICE
		case short && flaw == "truncates":
			copy(value[:size], answer)
		case short && flaw != "ignores the size", value != nil && size > len(answer) && flaw == "wants the exact size":
			result.Status = cl.INVALID_VALUE
		case flaw == "writes a byte more":
			copy(value, append(answer, 0))
		default:
			copy(value, answer)
		}
		if sizeRet != nil && flaw != "never sets the size" {
			*sizeRet = len(answer)
			if value != nil && flaw == "echoes the room" {
				*sizeRet = size
			}
		}
		return result
	}}
}

func TestProtocolAcceptsARightQuery(t *testing.T) {
	g := NewWithT(t)
	for _, matcher := range []*Matcher[cl.Query]{AnswerWithText(), AnswerWith[uint32](), AnswerWithList[uint16]()} {
		g.Expect(matcher.check(flawedQuery(""))).To(BeNil())
	}
	g.Expect(AnswerWith[uint64]().check(flawedQuery(""))).To(HaveField("Kind", results.WrongAnswer))
	g.Expect(AnswerWithList[uint64]().check(flawedQuery(""))).To(HaveField("Kind", results.WrongAnswer))
}

func TestProtocolNamesEachFlaw(t *testing.T) {
	for flaw, kind := range map[string]results.Kind{
		"no NUL":               results.WrongAnswer,
		"never sets the size":  results.WrongAnswer,
		"echoes the room":      results.WrongAnswer,
		"writes a byte more":   results.Overrun,
		"ignores the size":     results.Overrun,
		"truncates":            results.Accepted,
		"wrong code":           results.WrongCode,
		"wants the exact size": results.Refused,
	} {
		NewWithT(t).Expect(AnswerWithText().check(flawedQuery(flaw))).To(HaveField("Kind", kind), flaw)
	}
}
