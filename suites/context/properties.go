package context

import (
	"math"
	"slices"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

const unknownProperty cl.Property = 0x7777

var _ = Describe("properties", rule.API("context-properties-table"), func() {
	It("takes each valid list, and gives it back as it was", ID("valid"), rule.API("CL_CONTEXT_PROPERTIES"), func() {
		Subcase("from-list/null", func() {
			context := Own(fromList.make(CL, nil, cl.Notify{}))

			expectWorkingOn(context, Dev.ID)
			// Before 3.0 a lone terminator was legal too.
			if query := CL.ContextInfo(context, cl.CONTEXT_PROPERTIES); Dev.Version.AtLeast(3, 0) || !slices.Equal(InfoList[cl.Property](query), []cl.Property{0}) {
				expectProperties(query, nil)
			}
		})
		Subcase("from-list/empty", func() { expectEcho(fromList, []cl.Property{0}) })
		Subcase("from-list/platform", func() { expectProperties(CL.ContextInfo(Dev.Context(), cl.CONTEXT_PROPERTIES), PlatformProperties()) })
		Subcase("from-list/user-sync-first", func() {
			RequireOpenCL(V12)
			expectEcho(fromList, append([]cl.Property{cl.CONTEXT_INTEROP_USER_SYNC, cl.TRUE}, PlatformProperties()...))
		})
		Subcase("from-type/user-sync-false", func() {
			RequireOpenCL(V12)
			expectEcho(fromType, withPlatform(cl.CONTEXT_INTEROP_USER_SYNC, cl.FALSE))
		})
	})

	It("refuses an unknown name, a repeated name and a bad value", ID("invalid"), needs.OpenCL(1, 1), func() {
		const userSync = cl.CONTEXT_INTEROP_USER_SYNC
		for _, way := range makers {
			for _, list := range []struct {
				name       string
				properties []cl.Property
			}{
				{"unknown-name", withPlatform(unknownProperty, 1)},
				{"platform-twice", withPlatform(cl.CONTEXT_PLATFORM, cl.Property(CL.Platform))},
				{"user-sync-twice", withPlatform(userSync, cl.FALSE, userSync, cl.FALSE)},
			} {
				Subcase(way.name+"/"+list.name, func() {
					Expect(way.make(CL, list.properties, cl.Notify{})).To(BeRefusedWith(cl.INVALID_PROPERTY))
				})
			}
			Subcase(way.name+"/user-sync-not-a-bool", func() {
				made := way.make(CL, withPlatform(userSync, math.MaxUint64), cl.Notify{})
				if made.Status == cl.SUCCESS { // no text says that a cl_bool must be 0 or 1
					Own(made)
					Varies("takes a value other than CL_TRUE and CL_FALSE")
					return
				}
				Expect(made).To(BeRefusedWith(cl.INVALID_PROPERTY))
			})
		}
	})

	It("refuses a NULL platform", ID("null-platform"), func() {
		for _, way := range makers {
			Subcase(way.name, func() {
				if way.name == fromType.name { // the platform is what this call is dispatched by
					LoaderChecksThis()
				}
				Expect(way.make(CL, []cl.Property{cl.CONTEXT_PLATFORM, 0, 0}, cl.Notify{})).To(BeRefusedWith(cl.INVALID_PLATFORM, cl.INVALID_PROPERTY))
			})
		}
	})
})

// expectEcho also overwrites the list after the call, which shows a driver that kept only the pointer.
func expectEcho(way maker, properties []cl.Property) {
	given := Host(properties)
	context := Own(way.make(CL, given, cl.Notify{}))
	clear(given)

	expectProperties(CL.ContextInfo(context, cl.CONTEXT_PROPERTIES), properties)
}

var _ = Describe("info", rule.API("clGetContextInfo"), func() {
	It("answers each query with its type, by the protocol of sizes", ID("sizes"), needs.OpenCL(1, 1), func() {
		for _, query := range []struct {
			param cl.Param
			shape *Matcher[cl.Query]
		}{
			{cl.CONTEXT_REFERENCE_COUNT, AnswerWith[uint32]()},
			{cl.CONTEXT_NUM_DEVICES, AnswerWith[uint32]()},
			{cl.CONTEXT_DEVICES, AnswerWith[cl.Device]()},
			{cl.CONTEXT_PROPERTIES, AnswerWith[[3]cl.Property]()},
		} {
			Subcase(query.param.String(), func() { Expect(CL.ContextInfo(Dev.Context(), query.param)).To(query.shape) })
		}
	})

	It("refuses a name that is no context query", ID("unknown-name"), func() {
		for _, param := range []cl.Param{NoSuchParam, cl.Param(cl.CONTEXT_PLATFORM), cl.QUEUE_CONTEXT} {
			Subcase(param.String(), func() { Expect(Ask(CL.ContextInfo(Dev.Context(), param))).To(BeRefusedWith(cl.INVALID_VALUE)) })
		}
	})

	It("refuses a NULL context", ID("null-context"), PlatformLevel, func() {
		LoaderChecksThis()
		Subcase("query", func() { Expect(Ask(CL.ContextInfo(0, cl.CONTEXT_DEVICES))).To(BeRefusedWith(cl.INVALID_CONTEXT)) })
		Subcase("retain", func() { Expect(CL.RetainContext(0)).To(BeRefusedWith(cl.INVALID_CONTEXT)) })
		Subcase("release", func() { Expect(CL.ReleaseContext(0)).To(BeRefusedWith(cl.INVALID_CONTEXT)) })
	})
})
