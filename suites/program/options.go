package program

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
)

// standardOptions are those that every compiler must take, from that version of the API on.
var standardOptions = []struct {
	name  string
	since cl.Version
}{
	{"-cl-single-precision-constant", V10}, {"-cl-denorms-are-zero", V10}, {"-cl-opt-disable", V10},
	{"-cl-mad-enable", V10}, {"-cl-no-signed-zeros", V10}, {"-cl-unsafe-math-optimizations", V10},
	{"-cl-finite-math-only", V10}, {"-cl-fast-relaxed-math", V10}, {"-w", V10}, {"-Werror", V10},
	{"-cl-kernel-arg-info", V12}, {"-cl-uniform-work-group-size", V20}, {"-g", V20}, {"-cl-no-subgroup-ifp", V21},
}

// buildsIf builds a source that compiles only if the constant expression is true.
func buildsIf(condition, options string) cl.Result {
	return build(fromText(&Dev.Session, "typedef int holds["+condition+" ? 1 : -1];\n"+source("answer")), options)
}

// languages lists the versions of OpenCL C that the device claims.
func languages() []cl.Version {
	newest := cl.ParseVersion(InfoText(Dev.Query(cl.DEVICE_OPENCL_C_VERSION)))
	var claimed []cl.Version
	for _, version := range knownLanguages {
		if version.Compare(newest) <= 0 && version.Major < 3 && !Dev.Version.AtLeast(3, 0) {
			claimed = append(claimed, version)
		}
	}
	if Dev.Version.AtLeast(3, 0) {
		for _, entry := range InfoList[cl.NameVersion](Dev.Query(cl.DEVICE_OPENCL_C_ALL_VERSIONS)) {
			claimed = append(claimed, cl.UnpackVersion(entry.Version))
		}
	}
	return claimed
}

var knownLanguages = []cl.Version{V11, V12, V20, V30, V31}

var _ = Describe("options", rule.API("compiler-options"), compiler, needs.OpenCL(1, 1), func() {
	It("takes each standard option", ID("standard"), func() {
		var all []string
		for _, option := range standardOptions {
			if Dev.Version.Compare(option.since) >= 0 {
				all = append(all, option.name)
			}
		}
		// One build does for all unless it is refused.
		takesAll := sync.OnceValue(func() bool { return !Full() && build(unbuilt("answer"), strings.Join(all, " ")).Status == cl.SUCCESS })
		for _, option := range standardOptions {
			Subcase(option.name, func() {
				RequireOpenCL(option.since)
				if takesAll() {
					return
				}
				if program := built(unbuilt("answer"), option.name); Full() {
					Expect(answerOf(program)).To(be(usual))
				}
			})
		}
	})

	It("defines the macros of -D and of the device", ID("macros"), rule.C("preprocessor-directives-and-macros"), func() {
		fillers := Generate(60, func(i int) string { return fmt.Sprintf("-D FILLER_%d=%d", i, 1000+i) })
		options := "-D BARE   -D NUMBER=-17 -D SUM=1+2 " + strings.Join(fillers, " ") + " -D FILLER_LAST=FILLER_59 "
		defines := func(index int, macro string, want func() int32) {
			Subcase(macro, func() {
				out := Out[int32](9)
				Dev.Program(source("macros"), options).Kernel("macros").Run(Items(1, 1), out)
				Expect(out.Values()[index : index+1]).To(be(want()))
			})
		}
		is := func(value int32) func() int32 { return func() int32 { return value } }
		flag := func(param cl.Param) func() int32 {
			return func() int32 { return cmp.Or(Info[int32](Dev.Query(param)), -1) }
		}
		defines(0, "bare", is(1))
		defines(1, "number", is(-17))
		defines(2, "tokens", is(1+2*2))
		defines(3, "many", is(1000+1059))
		defines(4, "__OPENCL_VERSION__", func() int32 { return int32(cl.ParseVersion(InfoText(Dev.Query(cl.DEVICE_VERSION))).Macro()) })
		defines(5, "__OPENCL_C_VERSION__", func() int32 {
			Require(Dev.CVersion.AtLeast(1, 2), "OpenCL C 1.2")
			return 120 // without -cl-std, the newest 1.x
		})
		defines(6, "__IMAGE_SUPPORT__", flag(cl.DEVICE_IMAGE_SUPPORT))
		defines(7, "__ENDIAN_LITTLE__", flag(cl.DEVICE_ENDIAN_LITTLE))
		defines(8, "__FAST_RELAXED_MATH__", is(-1))
	})

	It("lets the options show in the source", ID("effects"), func() {
		Subcase("-cl-fast-relaxed-math", func() { OK(buildsIf("__FAST_RELAXED_MATH__", "-cl-fast-relaxed-math")) })
		Subcase("-cl-single-precision-constant", func() { OK(buildsIf("sizeof(1.5) == 4", "-cl-single-precision-constant")) })
	})

	It("takes correctly rounded division just where it is claimed", ID("correct-rounding"), rule.API("math-intrinsics-options"), needs.OpenCL(1, 2), func() {
		result := build(unbuilt("answer"), "-cl-fp32-correctly-rounded-divide-sqrt")

		if Info[uint64](Dev.Query(cl.DEVICE_SINGLE_FP_CONFIG))&cl.FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0 {
			OK(result)
		} else {
			Expect(result).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE, cl.INVALID_BUILD_OPTIONS))
		}
	})

	It("compiles just the versions of OpenCL C that are claimed", ID("language"), rule.API("opencl-c-version"), func() {
		for _, version := range knownLanguages {
			Subcase(version.String(), func() {
				RequireOpenCL(version)
				option := fmt.Sprintf("-cl-std=CL%v", version)
				switch {
				case !slices.Contains(languages(), version):
					Expect(build(unbuilt("answer"), option)).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE, cl.INVALID_BUILD_OPTIONS))
				case version.AtLeast(1, 2):
					OK(buildsIf(fmt.Sprintf("__OPENCL_C_VERSION__ == %d", version.Macro()), option))
				default:
					OK(build(unbuilt("answer"), option))
				}
			})
		}
		Refuses("9.9", func() cl.Result { return build(unbuilt("answer"), "-cl-std=CL9.9") }, cl.INVALID_BUILD_OPTIONS, cl.BUILD_PROGRAM_FAILURE)
	})

	It("turns a warning into an error, or hides it", ID("warnings"), func() {
		warns := func(program cl.Program) bool { return strings.Contains(logOf(program), "worth_a_warning") }
		requireWarning := func() { Require(warns(Dev.Program(source("warning")).Handle), "to warn of an unused comparison") }
		Subcase("-Werror", func() {
			requireWarning()
			Expect(build(unbuilt("warning"), "-Werror")).To(BeRefusedWith(cl.BUILD_PROGRAM_FAILURE))
		})
		Subcase("-w", func() {
			requireWarning()
			Expect(warns(built(unbuilt("warning"), "-w"))).To(BeFalse(), "the log holds a warning")
		})
	})

	It("searches the folders of -I", ID("include"), rule.API("preprocessor-options"), func() {
		headers := func(folder Folder, under, tens string) {
			folder.Write(under+"tens.h", "#define TENS "+tens+"\n")
			folder.Write(under+"deep/er/ones.h", "#define ONES 1\n")
		}
		Subcase("changed-header", func() {
			folder := NewFolder()
			Require(!strings.Contains(string(folder), " "), "to take a temporary folder with a space in its name")
			headers(folder, "", "4")
			Expect(answerOf(built(unbuilt("includer"), "-I "+string(folder)))).To(be(41))

			headers(folder, "", "7")
			Expect(answerOf(built(unbuilt("includer"), "-I "+string(folder)))).To(be(71))
		})
		Subcase("quoted-with-space", func() {
			RequireOpenCL(V20) // whose text has the quotes
			folder := NewFolder()
			headers(folder, "two words/", "4")
			OK(build(unbuilt("includer"), fmt.Sprintf(`-I "%s/two words"`, folder)))
		})
	})
})
