package program

import (
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/rule"
)

// inPieces cuts a text in the middle of words, and gives the pieces their lengths in every allowed way.
func inPieces(text string) (pieces []string, lengths []int) {
	for piece := range slices.Chunk([]byte(text), 7) {
		switch len(pieces) % 3 {
		case 0:
			pieces, lengths = append(pieces, string(piece)+" past the length"), append(lengths, len(piece))
		case 1:
			pieces, lengths = append(pieces, string(piece)), append(lengths, 0)
		default:
			pieces, lengths = append(pieces, string(piece)), append(lengths, len(piece))
		}
	}
	return pieces, lengths
}

var _ = Describe("source", rule.API("clCreateProgramWithSource"), func() {
	create := func(pieces []string, lengths []int) cl.Program {
		return Own(CL.CreateProgramWithSource(Dev.Context(), len(pieces), pieces, lengths))
	}

	It("joins its strings with nothing between them", ID("pieces"), func() {
		text := source("answer")
		joins := func(key string, pieces []string, lengths []int) {
			Subcase(key, func() { Expect(InfoText(CL.ProgramInfo(create(pieces, lengths), cl.PROGRAM_SOURCE))).To(Equal(text)) })
		}
		joins("one", []string{text}, nil)
		joins("one-with-length", []string{text + "past the length"}, []int{len(text)})
		joins("one-with-length-zero", []string{text}, []int{0})
		joins("empty-piece", []string{text[:9], "", text[9:]}, nil)
		joins("piece-a-letter", strings.Split(text, ""), nil)
		pieces, lengths := inPieces(text)
		joins("mixed-lengths", pieces, lengths)
		Subcase("built", func() {
			Require(Dev.Compiler, "a compiler")
			Expect(answerOf(built(create(pieces, lengths), ""))).To(be(usual))
		})
	})

	It("takes text as editors save it", ID("line-ends"), rule.C("preprocessor-directives-and-macros"), compiler, func() {
		longComment := "// " + strings.Repeat("long ", 800) + "\n"
		text := strings.Repeat(longComment, 20) + "#define ANSWER 4\\\n2\n" + source("answer")
		withCRLF := strings.ReplaceAll(text, "\n", "\r\n")

		Expect(answerOf(built(fromText(&Dev.Session, withCRLF), ""))).To(be(42))
	})

	It("refuses missing strings", ID("errors"), func() {
		creating := func(context func() cl.Context, count int, pieces []string) func() cl.Made[cl.Program] {
			return func() cl.Made[cl.Program] { return CL.CreateProgramWithSource(context(), count, pieces, nil) }
		}
		text := source("answer")
		Refuses("no-count", creating(Dev.Context, 0, []string{text}), cl.INVALID_VALUE)
		RefusesInFullTier("null-strings", creating(Dev.Context, 1, nil), cl.INVALID_VALUE)
		Refuses("null-second-string", creating(Dev.Context, 2, []string{text, cl.NullString}), cl.INVALID_VALUE)
		LoaderRefuses("null-context", creating(func() cl.Context { return 0 }, 1, []string{text}), cl.INVALID_CONTEXT)
		Subcase("null-errcode", func() { Own(CL.WithNullErrcode().CreateProgramWithSource(Dev.Context(), 1, []string{text}, nil)) })
	})

	// The specification does not say whether such a program is an executable.
	It("records what becomes of a program without kernels", ID("no-kernels"), rule.API("clCreateKernelsInProgram"), compiler, func() {
		Subcase("helper-only", func() { recordKernelless(unbuilt("callee")) })
		Subcase("comment-only", func() { recordKernelless(fromText(&Dev.Session, "// nothing\n")) })
	})
})

func recordKernelless(program cl.Program) {
	if result := build(program, ""); result.Status != cl.SUCCESS {
		Varies("clBuildProgram returns %v", result.Status)
		return
	}
	Expect(CL.CreateKernel(program, "answer")).To(BeRefusedIdeallyWith(cl.INVALID_KERNEL_NAME, cl.INVALID_PROGRAM_EXECUTABLE))

	count := uint32(9)
	if result := CL.CreateKernelsInProgram(program, 0, nil, &count); result.Status != cl.SUCCESS {
		Varies("clCreateKernelsInProgram returns %v", result.Status)
	} else {
		Expect(count).To(BeZero(), "kernels counted")
	}
	if !Dev.Version.AtLeast(1, 2) {
		return
	}
	names := Poison[byte](64)
	switch result := CL.GetProgramInfo(program, cl.PROGRAM_KERNEL_NAMES, len(names), names, nil); {
	case result.Status != cl.SUCCESS:
		Varies("CL_PROGRAM_KERNEL_NAMES returns %v", result.Status)
	case names[0] != 0:
		Varies("CL_PROGRAM_KERNEL_NAMES does not write an empty string")
	}
}
