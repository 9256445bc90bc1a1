package image

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/reference/pixel"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/command"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

var (
	addressings = []cl.Enum{cl.ADDRESS_NONE, cl.ADDRESS_CLAMP_TO_EDGE, cl.ADDRESS_CLAMP, cl.ADDRESS_REPEAT, cl.ADDRESS_MIRRORED_REPEAT}
	filters     = []cl.Enum{cl.FILTER_NEAREST, cl.FILTER_LINEAR}
)

// samplers returns those whose reads are defined: the repeating modes need normalised coordinates.
func samplers() (all []pixel.Sampler) {
	for _, filter := range filters {
		for i, addressing := range addressings {
			if i < 3 {
				all = append(all, pixel.Sampler{Addressing: addressing, Filter: filter})
			}
			all = append(all, pixel.Sampler{Normalized: true, Addressing: addressing, Filter: filter})
		}
	}
	return all
}

func spell(s pixel.Sampler) string {
	word := func(e cl.Enum, prefix string) string {
		return strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(e.String(), prefix)), "_", "-")
	}
	coordinates := "unnormalised"
	if s.Normalized {
		coordinates = "normalised"
	}
	return word(s.Filter, "CL_FILTER_") + "/" + word(s.Addressing, "CL_ADDRESS_") + "/" + coordinates
}

func properties(s pixel.Sampler) []cl.Property {
	normalised := cl.Property(cl.FALSE)
	if s.Normalized {
		normalised = cl.TRUE
	}
	return []cl.Property{
		cl.Property(cl.SAMPLER_FILTER_MODE), cl.Property(s.Filter), cl.Property(cl.SAMPLER_NORMALIZED_COORDS), normalised,
		cl.Property(cl.SAMPLER_ADDRESSING_MODE), cl.Property(s.Addressing), 0,
	}
}

// expectState asserts what a sampler says of itself. It was made from that list of properties, or from none.
func expectState(sampler cl.Sampler, want pixel.Sampler, list []cl.Property) {
	ExpectAnswer(CL.SamplerInfo(sampler, cl.SAMPLER_NORMALIZED_COORDS), uint32(properties(want)[3]))
	ExpectAnswer(CL.SamplerInfo(sampler, cl.SAMPLER_ADDRESSING_MODE), want.Addressing)
	ExpectAnswer(CL.SamplerInfo(sampler, cl.SAMPLER_FILTER_MODE), want.Filter)
	ExpectHandle(CL.SamplerInfo(sampler, cl.SAMPLER_CONTEXT), Dev.Context(), "its context")
	if Dev.Version.AtLeast(3, 0) {
		command.ExpectProperties(CL.SamplerInfo(sampler, cl.SAMPLER_PROPERTIES), list)
	}
}

var _ = Describe("sampler", rule.API("clCreateSampler"), needs.Images, needs.OpenCL(1, 1), func() {
	It("reports the state that it was made with", ID("state"), func() {
		for _, s := range samplers() {
			Subcase(spell(s), func() { expectState(newSampler(s), s, nil) })
		}
	})

	It("takes its state from properties, with a default for each", ID("properties"), rule.API("clCreateSamplerWithProperties"), needs.OpenCL(2, 0), func() {
		from := func(key string, list []cl.Property, want pixel.Sampler) {
			Subcase(key, func() { expectState(Own(CL.CreateSamplerWithProperties(Dev.Context(), list)), want, list) })
		}
		defaults := pixel.Sampler{Normalized: true, Addressing: cl.ADDRESS_CLAMP, Filter: cl.FILTER_NEAREST}
		from("null", nil, defaults)
		from("empty", []cl.Property{0}, defaults)
		defaults.Filter = cl.FILTER_LINEAR
		from("filter-alone", append(properties(defaults)[:2], 0), defaults)
		for _, s := range samplers() {
			from(spell(s), properties(s), s)
		}
	})

	It("counts each retain and release", ID("references"), rule.API("clRetainSampler"), func() {
		sampler := newSampler(plain)
		count := CL.SamplerInfo(sampler, cl.SAMPLER_REFERENCE_COUNT)
		ExpectAnswer(count, uint32(1))
		Expect(CL.SamplerInfo(sampler, cl.SAMPLER_CONTEXT)).To(AnswerWith[cl.Context]())

		OK(CL.RetainSampler(sampler))
		ExpectAnswer(count, uint32(2))
		OK(CL.ReleaseSampler(sampler))

		ExpectAnswer(count, uint32(1))
	})

	It("refuses NULL objects, and modes, properties or names that are not valid", ID("errors"), func() {
		const unknown = cl.Enum(NoSuchParam)
		LoaderRefuses("null-context", func() Outcome { return CL.CreateSampler(0, true, cl.ADDRESS_NONE, cl.FILTER_NEAREST) }, cl.INVALID_CONTEXT)
		Refuses("addressing", func() Outcome { return CL.CreateSampler(Dev.Context(), true, unknown, cl.FILTER_NEAREST) }, cl.INVALID_VALUE)
		Refuses("filter", func() Outcome { return CL.CreateSampler(Dev.Context(), true, cl.ADDRESS_NONE, unknown) }, cl.INVALID_VALUE)
		LoaderRefuses("properties/null-context", func() Outcome { return CL.CreateSamplerWithProperties(0, nil) }, cl.INVALID_CONTEXT)
		refused := func(key string, list []cl.Property) {
			Refuses("properties/"+key, func() Outcome { return CL.CreateSamplerWithProperties(Dev.Context(), list) }, cl.INVALID_VALUE)
		}
		refused("unknown-name", command.NoSuchProperty)
		refused("addressing", properties(pixel.Sampler{Addressing: unknown, Filter: cl.FILTER_NEAREST}))
		refused("filter", properties(pixel.Sampler{Addressing: cl.ADDRESS_NONE, Filter: unknown}))
		refused("repeated-name", slices.Concat(properties(plain)[:2], properties(plain)))
		LoaderRefuses("retain-null", func() Outcome { return CL.RetainSampler(0) }, cl.INVALID_SAMPLER)
		LoaderRefuses("release-null", func() Outcome { return CL.ReleaseSampler(0) }, cl.INVALID_SAMPLER)
		LoaderRefuses("query/null-sampler", func() Outcome { return Ask(CL.SamplerInfo(0, cl.SAMPLER_CONTEXT)) }, cl.INVALID_SAMPLER)
		Refuses("query/unknown-name", func() Outcome { return Ask(CL.SamplerInfo(newSampler(plain), NoSuchParam)) }, cl.INVALID_VALUE)
	})
})
