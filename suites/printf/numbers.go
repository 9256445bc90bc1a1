package printf

import (
	"regexp"
	"strconv"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/pairwise"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/results"
)

// combined returns a directive for each combination of the parts, which are lists with bars between their choices.
func combined(parts ...string) []string {
	choices := Generate(len(parts), func(i int) []string { return strings.Split(parts[i], "|") })
	var formats []string
	for _, picks := range pairwise.Cover(Generate(len(parts), func(i int) int { return len(choices[i]) })...) {
		formats = append(formats, "%"+strings.Join(Generate(len(parts), func(i int) string { return choices[i][picks[i]] }), ""))
	}
	return formats
}

func formattedAll(floating string, lists ...[]string) []call {
	var calls []call
	for _, formats := range lists {
		for _, format := range formats {
			calls = append(calls, formatted(format, floating))
		}
	}
	return calls
}

var _ = Describe("integer", rule.C("printf-format-string"), needs.C(1, 2), func() {
	It("prints each conversion and length", ID("conversions"), needs.Long, func() {
		checkCalls(formattedAll("", combined("|hh|h|l", "d|i|o|u|x|X"), []string{"%hhd %ld %hu %lx %d %hhx"}))
	})

	It("follows flags, width and precision", ID("flags"), func() {
		checkCalls(formattedAll("", combined("|-|+| |0|+ |-0|+0", "1|12", "|.|.5", "d"), combined("-|0|#|#0", "1|12", "|.0|.5", "o|x|X")))
	})
})

var _ = Describe("float", rule.C("printf-format-string"), needs.C(1, 2), func() {
	It("prints each conversion at each precision", ID("conversions"), func() {
		checkCalls(formattedAll("float", combined("|.0|.1|.3|.8", "f|e|g"), combined("F|E|G"), []string{"%f %d %e %hhu %g"}))
	})

	It("follows flags and width", ID("flags"), func() {
		checkCalls(formattedAll("float", combined("-|+| |0|#|+0|-0", "1|14", ".0|.2", "f|e|g")))
	})

	It("keeps the precision and range of a double", ID("double"), needs.Double, func() {
		calls := formattedAll("double", []string{"%f", "%.7f", "%.12e", "%.15g", "%d %.10e %hhd %.10g"})
		checkCalls(append(calls,
			fixed("huge", `printf("%e\n", (at + 1) * 1e300);`, "1.000000e+300\n"),
			fixed("tiny", `printf("%g\n", (at + 1) * 1e-300);`, "1e-300\n"),
			fixed("literal", `printf("%.10f\n", 0.1234567891);`, "0.1234567891\n"),
		))
	})

	It("prints infinities, NaN and a negative zero", ID("special-values"), func() {
		special := []struct{ format, value, pattern string }{
			{"%f", "INFINITY", "inf(inity)?"}, {"%e", "-INFINITY", "-inf(inity)?"}, {"%+g", "INFINITY", `\+inf(inity)?`},
			{"%F", "INFINITY", "INF(INITY)?"}, {"%G", "-INFINITY", "-INF(INITY)?"}, {"%A", "INFINITY", "INF(INITY)?"},
			{"%010f", "INFINITY", " {7}inf|  infinity"}, {"%-10f", "-INFINITY", "-inf {6}|-infinity "},
			{"%f", "NAN", `-?nan(\(\w*\))?`}, {"%E", "NAN", `-?NAN(\(\w*\))?`}, {"%a", "NAN", `-?nan(\(\w*\))?`},
			{"%f", "-0.0f", `-0\.000000`}, {"%g", "-0.0f", "-0"}, {"%.1f", "-0.01f", `-0\.0`},
		}
		p := newPrinter(Generate(len(special), func(i int) call {
			return call{code: Key(`printf("%s\n", %s);`, special[i].format, special[i].value)}
		}), "")
		for which, s := range special {
			Subcase(s.format+"/"+s.value, func() {
				Require(!Dev.Embedded, "infinities and NaN")
				Expect(p.print(which, 1)).To(beLine(s.pattern))
			})
		}
	})

	// The digit before the point is the implementation's choice, so the text is judged by its form and value.
	It("prints hexadecimal floating point exactly", ID("hexadecimal"), func() {
		hexadecimal := []struct{ format, pattern string }{
			{"%a", `-?0x[0-9a-f](\.[0-9a-f]+)?p[-+]\d+`},
			{"%A", `-?0X[0-9A-F](\.[0-9A-F]+)?P[-+]\d+`},
			{"%+.8a", `[-+]0x[0-9a-f]\.[0-9a-f]{8}p[-+]\d+`},
		}
		p := newPrinter(Generate(len(hexadecimal), func(i int) call {
			return call{code: Key(`printf("%s\n", floats[at]);`, hexadecimal[i].format), types: []string{"float"}}
		}), "")
		for which, h := range hexadecimal {
			Subcase(h.format, func() {
				lines := append(strings.SplitAfter(p.print(which, rounds), "\n"), make([]string, rounds)...)
				for at, text := range lines[:rounds] {
					Expect(text).To(beLine(h.pattern))
					if got, _ := strconv.ParseFloat(strings.TrimSpace(text), 64); got != fraction("float", at) {
						Failf(results.WrongResult, "got %q, want the value %x", text, fraction("float", at))
					}
				}
			})
		}
	})
})

var _ = Describe("vector", rule.C("printf-format-string"), needs.C(1, 2), func() {
	const widths = "v2|v3|v4|v8|v16"

	It("prints the lanes of every integer vector with commas between them", ID("integers"), needs.Long, func() {
		checkCalls(formattedAll("", combined(widths, "hh|h|hl|l", "d|u|x"), []string{"%+5v2hhi", "%#.3v4hho", "%-#12v3hlX"}))
	})

	It("prints the lanes of float vectors", ID("floats"), func() {
		checkCalls(formattedAll("", combined(widths, "hl", "f"), []string{"%v2hle", "%v4hlg", "%+012.2v3hlf"}))
	})

	It("prints the lanes of double vectors", ID("doubles"), needs.Double, func() {
		checkCalls(formattedAll("", combined(".7", widths, "lf"), []string{"%v2hlf %.12v3le %d"}))
	})

	It("prints the lanes of half vectors", ID("halves"), needs.Half, func() {
		checkCalls([]call{
			fixed("%v2hf", `printf("%v2hf\n", (half2)(1.5f, -0.25f));`, "1.500000,-0.250000\n"),
			fixed("%v3he", `printf("%.2v3he %d\n", (half3)(1024.0f, 0.5f, -3.0f), 7);`, "1.02e+03,5.00e-01,-3.00e+00 7\n"),
		})
	})

	It("finds each argument when one call mixes widths and scalars", ID("mixed"), func() {
		checkCalls(formattedAll("float", []string{
			"%v2hhd %d", "%v3hhd %d", "%v3hld %hd", "%v3hlf %f", "%hhd %v16hld", "%v2hlf %v4hlf %v2hlf", "%v4hlf %v3hd %v8hhu %v2hlx",
			"%v16hhx %v2hd %f %v3hlu", "%v8hlf %v3hhd %v16hd %d",
		}))
	})
})

// beLine matches one line that the regular expression covers.
func beLine(pattern string) *Matcher[string] {
	return NewMatcher(func(got string) *Mismatch {
		if regexp.MustCompile("^(?:" + pattern + ")\n$").MatchString(got) {
			return nil
		}
		return Mismatchf(results.WrongResult, "got %.200q, want a line like %s", got, pattern)
	})
}
