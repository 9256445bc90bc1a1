package diff_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/results"
	fake "github.com/clconform/clconform/results/resultstest"
)

func side(runs ...*results.Run) diff.Side { return diff.Side{Name: runs[0].Driver.Name, Runs: runs} }

func changes(before, after diff.Side) []string {
	var all []string
	for _, change := range diff.Compare(before, after, nil).Changes {
		all = append(all, strings.TrimSpace(fmt.Sprint(change.Class, " ", change.Spec, " ", strings.Join(change.Subcases, ","))))
	}
	return all
}

func TestEachSortOfChangeIsKeptApart(t *testing.T) {
	before := fake.Run("x-1",
		fake.Spec("both", "a:crash", "b", "c:wrong-code", "dropped:crash"), fake.Spec("vanished", "a:crash"), fake.Spec("skipped", "a:crash"),
		fake.Skipped("enabled", results.NotClaimed), fake.Spec("same", "a:crash", "b"))
	after := fake.Run("x-2",
		fake.Spec("both", "a", "b:wrong-result", "c:crash", "extra:crash"), fake.Spec("novel", "a:crash"), fake.Skipped("skipped", results.NotClaimed),
		fake.Spec("enabled", "a:crash"), fake.Spec("same", "a:crash", "b"))

	NewWithT(t).Expect(changes(side(before), side(after))).To(ConsistOf(
		"regression both b", "fix both a", "symptom both c", "newly-tested both extra",
		"gone vanished", "newly-skipped skipped", "newly-tested enabled", "added novel"))
}

func TestALostFeatureIsARegression(t *testing.T) {
	before := fake.Run("x-1", fake.Spec("double", "a"), fake.Spec("mixed", "float", "double"))
	mixed := fake.Spec("mixed", "float")
	mixed.Skipped, mixed.Reason = results.NotClaimed, "no fp64"
	after := fake.Run("x-1", fake.Skipped("double", results.NotClaimed), mixed)
	after.Device.Extensions, after.Tool = nil, "a later release"

	NewWithT(t).Expect(changes(side(before), side(after))).To(ConsistOf("regression double", "regression mixed", "capability"))
}

func TestALostDeviceIsARegression(t *testing.T) {
	g := NewWithT(t)
	working := fake.Run("x-1", fake.Spec("a", ""))
	empty, broken := fake.Run("x-1"), fake.Run("x-1")
	empty.Device, empty.Error, broken.Error = nil, "no device", "no linker"

	g.Expect(changes(side(working), side(empty))).To(ContainElement("regression"))
	g.Expect(changes(side(working), side(broken))).To(ContainElement("regression"))
	g.Expect(changes(side(working, fake.Run("y-1")), side(working))).To(ConsistOf("regression"))
}

func TestAnotherCPUIsNotCalledARegression(t *testing.T) {
	after := fake.Run("x-1", fake.Spec("a", "b:crash"))
	after.Host.CPU = "another"

	NewWithT(t).Expect(changes(side(fake.Run("x-1", fake.Spec("a", "b"))), side(after))).To(ConsistOf("other-cpu a b"))
}

func TestMarkdownKeepsADriversTextAsText(t *testing.T) {
	after := fake.Run("x-2", fake.Spec("a", "b:crash"))
	after.Specs[0].Failures[0].Message = "<img src=x> [a](b) \\| @you\n# `c`"
	var out strings.Builder

	diff.Compare(side(fake.Run("x-1", fake.Spec("a", "b"))), side(after), nil).WriteMarkdown(&out)

	NewWithT(t).Expect(out.String()).To(ContainSubstring("\\<img src=x\\> \\[a\\](b) &#92;\\| \\@you \\# \\`c\\` |"))
}
