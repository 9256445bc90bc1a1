package results_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/clconform/clconform/results"
	fake "github.com/clconform/clconform/results/resultstest"
)

func sample(t testing.TB) (*results.Run, string) {
	run := fake.Run("pocl-7.1", fake.Spec("a/b/c", "x", "y:crash"), fake.Spec("a/b/d", ""), fake.Skipped("a/b/e", results.NotClaimed))
	run.Trials = []results.Trial{{Options: "-cl-opt-disable", Spec: fake.Spec("a/b/c", "x", "y")}}
	data, err := run.Encode()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return run, string(data)
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	run, text := sample(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	for _, saved := range []string{text, "\uFEFF" + text, strings.ReplaceAll(text, "\n", "\r\n"), utf16} {
		NewWithT(t).Expect(results.Decode(strings.NewReader(saved))).To(Equal(run))
	}
}

func TestADamagedFileIsRefusedWithItsNameAndTheCause(t *testing.T) {
	_, text := sample(t)
	for cause, damaged := range map[string]string{
		"cut short":               text[:len(text)/2],
		"format 2 is newer":       strings.Replace(text, `"format": 1,`, `"format": 2, "novelty": 1,`, 1),
		`unknown verdict "passd"`: strings.Replace(text, `"pass"`, `"passd"`, 1),
		"does not fit":            strings.Replace(text, `"verdict":"crash"`, `"verdict":"pass"`, 1),
		"listed twice":            strings.Replace(text, "a/b/d", "a/b/c", 1),
		`unknown field "verdikt"`: strings.Replace(text, `"verdict"`, `"verdikt"`, 1),
		"line 3":                  strings.Replace(text, `"format": 1,`, `"format": 1`, 1),
		"text follows":            text + text,
		`no "format"`:             "{}",
	} {
		file := filepath.Join(t.TempDir(), "x"+results.Suffix)
		NewWithT(t).Expect(os.WriteFile(file, []byte(damaged), 0o644)).To(Succeed())

		_, err := results.Load(filepath.Dir(file))

		NewWithT(t).Expect(err).To(MatchError(And(ContainSubstring(file), ContainSubstring(cause))))
	}
}

func TestAnOversizedFileIsRefusedUnread(t *testing.T) {
	g := NewWithT(t)
	file := filepath.Join(t.TempDir(), "x"+results.Suffix)
	g.Expect(os.WriteFile(file, nil, 0o644)).To(Succeed())
	g.Expect(os.Truncate(file, 1<<36)).To(Succeed())

	g.Expect(results.Load(file)).Error().To(MatchError(ContainSubstring("64 MiB")))
}

func TestSavingNeitherOverwritesNorLeavesTheFolder(t *testing.T) {
	g := NewWithT(t)
	dir := t.TempDir()
	run := fake.Run("../../\x1b[2Jevil", fake.Spec("a/b/c", ""))
	for range 2 {
		g.Expect(run.Save(dir)).To(WithTransform(filepath.Dir, Equal(dir)))
	}

	g.Expect(results.Load(dir)).To(And(HaveLen(2), HaveEach(HaveField("Driver.Name", `../../\x1b[2Jevil`))))
}

func TestKeySetsKeepTheirMembers(t *testing.T) {
	g, random := NewWithT(t), rand.New(rand.NewPCG(1, 2))
	for range 50 {
		keys := make([]string, random.IntN(200))
		for i := range keys {
			keys[i] = fmt.Sprint("n=", random.Int())
		}
		text, _ := results.Keys(keys...).MarshalText()
		var set results.KeySet

		g.Expect(set.UnmarshalText(text)).To(Succeed())

		g.Expect(set.Len()).To(Equal(len(keys)))
		g.Expect(set.CountNotIn(results.Keys(keys[:len(keys)/2]...))).To(Equal(len(keys) - len(keys)/2))
		g.Expect(set.Has("stranger")).To(BeFalse())
		for _, key := range keys {
			g.Expect(set.Has(key)).To(BeTrue())
		}
	}
}

func TestColumnsAreInVersionOrder(t *testing.T) {
	runs := []*results.Run{fake.Run("pocl-10.0"), fake.Run("pocl-7.1"), fake.Run("pocl-7.0.2")}

	results.SortRuns(runs)

	NewWithT(t).Expect(runs).To(HaveExactElements(
		HaveField("Driver.Version", "7.0.2"), HaveField("Driver.Version", "7.1"), HaveField("Driver.Version", "10.0")))
}

func TestAFocusedRunHidesNothingOfAnEarlierOne(t *testing.T) {
	g := NewWithT(t)
	whole := fake.Run("pocl-7.1", fake.Spec("a/b/c", "x:crash"), fake.Spec("a/b/d", "x"))
	focused := fake.Run("pocl-7.1", fake.Spec("a/b/c", "x"))
	focused.Scope.Focus, focused.Started = []string{"a/b/c"}, time.Now()

	latest := results.Latest([]*results.Run{whole, focused})
	g.Expect(latest).To(HaveLen(1))
	g.Expect(latest[0].Tally()).To(Equal(map[results.Verdict]int{results.Pass: 2}))

	focused.Driver.SHA256 = "rebuilt"
	g.Expect(results.Latest([]*results.Run{whole, focused})[0].Specs).To(HaveLen(1))
}

func TestOnlyAGPUsRunsJoinAcrossHosts(t *testing.T) {
	for deviceType, want := range map[string]results.Verdict{"gpu": results.Crash, "cpu": results.Skip} {
		earlier, later := fake.Run("some", fake.Spec("a/b/c", "x:crash")), fake.Run("some", fake.Skipped("a/b/c", results.LeftOut))
		earlier.Device.Type, later.Device.Type, later.Host.CPU, later.Started = deviceType, deviceType, "another CPU", time.Now()

		NewWithT(t).Expect(results.Latest([]*results.Run{earlier, later})[0].Specs).To(HaveExactElements(HaveField("Verdict", want)))
	}
}

func shards(count int) (whole *results.Run, parts []*results.Run) {
	whole = fake.Run("pocl-7.1")
	for i := range 40 {
		whole.Specs = append(whole.Specs, fake.Spec(fmt.Sprintf("a/b/%02d", i), "x"))
	}
	for index := 1; index <= count; index++ {
		part := fake.Run("pocl-7.1")
		part.Scope.Shard = results.Shard{Index: index, Count: count}
		for _, spec := range whole.Specs {
			if part.Scope.Shard.Holds(spec.ID) {
				part.Specs = append(part.Specs, spec)
			}
		}
		parts = append(parts, part)
	}
	return whole, parts
}

func TestMergedShardsEqualTheWhole(t *testing.T) {
	for count := 1; count < 8; count++ {
		whole, parts := shards(count)
		NewWithT(t).Expect(results.Merge(parts, false)).To(Equal(results.Merged{Runs: []*results.Run{whole}}))
	}
}

func TestMergeNamesMissingShardsAndRefusesStrangers(t *testing.T) {
	g := NewWithT(t)
	_, parts := shards(4)
	parts[1].Interrupted = true
	g.Expect(results.Merge(parts[:3], false)).To(Equal(results.Merged{Missing: []string{"pocl-7.1 · cpu lacks shard 2/4, 4/4"}}))

	for cause, change := range map[string]func(*results.Run){
		"seed":      func(r *results.Run) { r.Scope.Seed = 2 },
		"tier":      func(r *results.Run) { r.Scope.Tier = results.Full },
		"number":    func(r *results.Run) { r.Scope.Shard.Count = 3 },
		"clconform": func(r *results.Run) { r.Tool = "other" },
		"library":   func(r *results.Run) { r.Driver.SHA256 = "other" },
		"CPU":       func(r *results.Run) { r.Host.CPU = "other" },
	} {
		_, parts := shards(2)
		change(parts[0])
		g.Expect(results.Merge(parts, false)).Error().To(MatchError(ContainSubstring(cause)))
	}
}

func FuzzDecode(f *testing.F) {
	_, text := sample(f)
	f.Add([]byte(text))
	f.Fuzz(func(t *testing.T, data []byte) {
		run, err := results.Decode(bytes.NewReader(data))
		if err != nil {
			return
		}
		again, err := run.Encode()
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		NewWithT(t).Expect(results.Decode(bytes.NewReader(again))).Error().NotTo(HaveOccurred())
	})
}
