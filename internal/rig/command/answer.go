package command

import (
	"slices"

	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// ExpectAnswer asserts a query's size protocol and its value.
func ExpectAnswer[T comparable](query cl.Query, want T) {
	gomega.Expect(query).To(AnswerWith[T]())
	if got := Info[T](query); got != want {
		Failf(results.WrongAnswer, "%v is %v, want %v", query.Param, got, want)
	}
}

// ExpectHandle is ExpectAnswer for a handle or an address, which stays out of the message.
func ExpectHandle[T ~uintptr](query cl.Query, want T, what string) {
	gomega.Expect(query).To(AnswerWith[T]())
	if want == 0 {
		what = "NULL"
	}
	if Info[T](query) != want {
		Failf(results.WrongAnswer, "%v is not %s", query.Param, what)
	}
}

// ExpectProperties asserts that a query returns that list of properties, or nothing for nil.
func ExpectProperties(query cl.Query, want []cl.Property) {
	gomega.Expect(query).To(AnswerWithList[cl.Property]())
	if got := InfoList[cl.Property](query); !slices.Equal(got, want) {
		Failf(results.WrongAnswer, "%v is %#x, want %#x", query.Param, got, want)
	}
}

// NoSuchProperty is a list whose one name no version or extension has.
var NoSuchProperty = []cl.Property{cl.Property(NoSuchParam), 1, 0}
