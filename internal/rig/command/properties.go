package command

import (
	"slices"

	"github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/results"
)

// ExpectProperties asserts that a query returns that list of properties, or nothing for nil.
func ExpectProperties(query cl.Query, want []cl.Property) {
	gomega.Expect(query).To(AnswerWithList[cl.Property]())
	if got := InfoList[cl.Property](query); !slices.Equal(got, want) {
		Failf(results.WrongAnswer, "%v is %#x, want %#x", query.Param, cl.View[uintptr](cl.Bytes(got)), cl.View[uintptr](cl.Bytes(want)))
	}
}

// NoSuchProperty is a list whose one name no version or extension has.
var NoSuchProperty = []cl.Property{cl.Property(NoSuchParam), 1, 0}

// ExpectCreationProperties checks a call that makes a memory object from a list of properties.
func ExpectCreationProperties(create func([]cl.Property) cl.Made[cl.Mem]) {
	Subcase("null", func() { ExpectProperties(CL.MemObjectInfo(Own(create(nil)), cl.MEM_PROPERTIES), nil) })
	Subcase("empty", func() {
		ExpectProperties(CL.MemObjectInfo(Own(create([]cl.Property{0})), cl.MEM_PROPERTIES), []cl.Property{0})
	})
	Refuses("unknown", func() Outcome { return create(NoSuchProperty) }, cl.INVALID_PROPERTY)
}
