package printf

import (
	"fmt"
	"slices"
	"strings"

	. "github.com/onsi/ginkgo/v2"
	. "github.com/onsi/gomega"

	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/needs"
	"github.com/clconform/clconform/internal/rig/rule"
	"github.com/clconform/clconform/kernels"
	"github.com/clconform/clconform/results"
)

// fixed returns a call that always prints the same. In its code at is 0, which the compiler cannot know.
func fixed(key, code, want string) call {
	return call{key: key, code: code, want: func(int) string { return want }}
}

var _ = Describe("text", rule.C("printf-format-string"), needs.C(1, 2), func() {
	It("prints one percent sign for two", ID("percent-sign"), func() {
		checkCalls([]call{
			fixed("alone", `printf("%%\n");`, "%\n"),
			fixed("twice", `printf("a%%%%b\n");`, "a%%b\n"),
			fixed("before-a-letter", `printf("%%d %d\n", at + 5);`, "%d 5\n"),
			fixed("before-a-conversion", `printf("%%%d\n", at + 5);`, "%5\n"),
			fixed("after-a-conversion", `printf("%u%% of %d\n", at + 75u, 9);`, "75% of 9\n"),
			fixed("at-the-end", `printf("%d%%", at + 5);`, "5%"),
		})
	})

	It("prints characters and literal strings", ID("strings"), func() {
		checkCalls([]call{
			fixed("%c", `printf("%c%c\n", at + 'o', 'k');`, "ok\n"),
			fixed("%c/wrapped", `printf("%c\n", at + 256 + 'A');`, "A\n"),
			fixed("%c/width", `printf("<%3c|%-3c>\n", at + 'a', 'b');`, "<  a|b  >\n"),
			fixed("%s", `printf("%s\n", "text");`, "text\n"),
			fixed("%s/empty", `printf("<%s>%d\n", "", at);`, "<>0\n"),
			fixed("%s/several", `printf("%s %d %s %s\n", "one", at + 2, "three", "one");`, "one 2 three one\n"),
			fixed("%s/holding-a-directive", `printf("%s %d\n", "%d%%", at);`, "%d%% 0\n"),
			fixed("%s/width", `printf("<%6s|%-6s|%2s>\n", "abc", "de", "wider");`, "<   abc|de    |wider>\n"),
			fixed("%s/precision", `printf("<%.2s|%.s|%5.1s|%.9s>\n", "abc", "abc", "abc", "abc");`, "<ab||    a|abc>\n"),
			fixed("%s/long", `printf("%s.\n", "`+strings.Repeat("text ", 60)+`");`, strings.Repeat("text ", 60)+".\n"),
		})
	})

	It("copies ordinary characters, and takes any number of arguments", ID("formats"), func() {
		checkCalls([]call{
			fixed("plain", `printf("plain\n");`, "plain\n"),
			fixed("empty", `printf("");`, ""),
			fixed("no-newline", `printf("a"); printf("%d", at); printf("b");`, "a0b"),
			fixed("escapes", `printf("\t\\n\"\x41\101:;{}%d\n", at);`, "\t\\n\"AA:;{}0\n"),
			fixed("like-a-directive", `printf("%dv4hld %sd\n", at, "v2");`, "0v4hld v2d\n"),
			fixed("long", `printf("`+strings.Repeat("0123456789", 100)+`%d\n", at);`, strings.Repeat("0123456789", 100)+"0\n"),
			fixed("wide-field", `printf("%300d\n", at);`, strings.Repeat(" ", 299)+"0\n"),
			fixed("excess-arguments", `int k = at; printf("%d\n", 7, k += 3); printf("%d\n", k);`, "7\n3\n"),
			fixed("many-arguments", `printf("`+strings.Repeat("%d%c", 12)+`\n"`+strings.Repeat(", at + 1, 'x', at + 2, 'y'", 6)+`);`, strings.Repeat("1x2y", 6)+"\n"),
		})
	})

	It("prints the same without optimisation", ID("unoptimised"), func() {
		checkCalls([]call{formatted("%d %hhx", ""), formatted("%.2f %v2hld", "float"), fixed("%s", `printf("%s\n", "text");`, "text\n")}, "-cl-opt-disable")
	})

	It("goes on correctly after a pointer, whose form is free", ID("pointer"), func() {
		p := newPrinter([]call{{code: `printf("%p %d\n", (global const void *)ints, at + 7);`, types: []string{"int"}}}, "")
		if text := p.print(0, 1); !strings.HasSuffix(text, " 7\n") || len(text) <= len(" 7\n") {
			Failf(results.WrongResult, "%%p did not print something, and then the next argument")
		}
	})
})

var _ = Describe("call", rule.C("printf-output-synchronization"), needs.C(1, 2), func() {
	It("returns 0, not the number of characters", ID("result"), rule.C("printf"), func() {
		for which, key := range []string{"plain", "integer", "string-and-float", "vector", "one-character"} {
			Subcase(key, func() {
				status := Out[int32](1)
				output(Dev.Program(kernels.Source("printf/status.cl")).Kernel("status"), Items(1, 1), status, Value(int32(which)))
				Expect(status).To(Hold([]int32{0}))
			})
		}
	})

	It("has printed when the kernel's event is complete", ID("flushed-by-event"), func() {
		lines := flowKernel("lines")
		Expect(Printed(func() { lines.Run(Items(1, 1), Value(int32(2))) })).To(BeText("0 of 0\n1 of 0\n"))
	})

	It("prints once for every call of every work-item", ID("many-items"), func() {
		for _, shape := range []struct{ items, local, count int }{{1, 1, 300}, {96, 12, 1}, {96, 12, 9}} {
			Subcase(Key("items=%d/lines=%d", shape.items, shape.count), func() {
				Require(!Dev.Embedded, "a printf buffer of more than 1 KiB")
				want := Generate(shape.items*shape.count, func(i int) string { return fmt.Sprintf("%d of %d\n", i%shape.count, i/shape.count) })

				Expect(output(flowKernel("lines"), Items(shape.items, shape.local), Value(int32(shape.count)))).To(beMixOf(want))
			})
		}
	})

	It("prints only where control reaches the call", ID("in-control-flow"), func() {
		want := []string{
			"round 0\n", "round 1\n", "helper 101\n", "helper 104\n",
			"item 1 step 0\n", "item 2 step 0\n", "item 2 step 1\n", "item 4 step 0\n", "item 5 step 0\n", "item 5 step 1\n",
		}
		Expect(output(flowKernel("in_control_flow"), Items(6, 6), Value(int32(2)))).To(beMixOf(want))
	})
})

func flowKernel(name string) *Kernel {
	return Dev.Program(kernels.Source("printf/flow.cl")).Kernel(name)
}

// beMixOf compares characters whatever their order, because the output of work-items may be mixed in any way.
func beMixOf(lines []string) *Matcher[string] {
	return NewMatcher(func(got string) *Mismatch {
		want := strings.Join(lines, "")
		if slices.Equal(slices.Sorted(slices.Values([]byte(got))), slices.Sorted(slices.Values([]byte(want)))) {
			return nil
		}
		return Mismatchf(results.WrongResult, "got %d bytes in %d lines, want %d in %d, with the characters of %.60q and so on",
			len(got), strings.Count(got, "\n"), len(want), len(lines), want)
	})
}
