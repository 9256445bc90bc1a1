package grid

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
	fake "github.com/clconform/clconform/results/resultstest"
)

func quirkFile(title string, impact results.Impact, symptom, spec string, kind results.Kind, more string) *fstest.MapFile {
	return &fstest.MapFile{Data: fmt.Appendf(nil,
		"title: %s\nimpact: %s\nsymptom: %s\nrule: {text: So it must., link: 'https://registry.khronos.org/#rule'}\nclaims: [{spec: %s, kinds: [%s]}]\n%s",
		title, impact, symptom, spec, kind, more)}
}

func catalogueOf(t testing.TB, files fstest.MapFS) quirks.Catalogue {
	catalogue, err := quirks.Load(files)
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return catalogue
}

var firstNight = time.Date(2030, 1, 1, 3, 0, 0, 0, time.UTC)

func runOf(vendor, driver string, specs ...results.Spec) *results.Run {
	run := fake.Run(driver, specs...)
	run.Driver.Vendor, run.Driver.Package, run.Started = vendor, vendor, firstNight
	return run
}

func saying(message string, spec results.Spec) results.Spec {
	spec.Failures[0].Message = message
	return spec
}

// sample has a regression and its fix (sum), a quirk of every driver (code), one that only a variant shows (pair),
// one that nobody has (unseen), and a failure that no quirk explains.
func sample(t testing.TB) Content {
	sum, badSum := fake.Spec("reduction/sum", "n=1"), fake.Spec("reduction/sum", "n=1:wrong-result")
	code := saying("clCreateBuffer: got CL_OUT_OF_RESOURCES", fake.Spec("buffer/code", "k:wrong-code"))
	tree, read := fake.Spec("reduction/tree", "k"), fake.Spec("image/read", "k")
	single := fake.Skipped("context/pair", results.NotClaimed)
	variant := runOf("Acme", "acme-2.0-two", fake.Spec("context/pair", "k:crash"))
	variant.Driver.Version, variant.Driver.VariantOf, variant.Scope.Suites = "2.0", "acme-2.0", []string{"context"}
	zenith := runOf("Zenith", "zenith-1", fake.Spec("reduction/sum", "n=1", "n=2:hang"), code, tree, fake.Skipped("image/read", results.NotClaimed), single)
	zenith.Device.Extensions, zenith.Device.Limits = nil, map[string]uint64{"CL_DEVICE_GLOBAL_MEM_SIZE": 1 << 34}
	runs := []*results.Run{
		runOf("Acme", "acme-10.0", sum, code, tree, read, single), zenith, variant,
		runOf("Acme", "acme-1.0", sum, code, tree, read, single),
		runOf("Acme", "acme-2.0", badSum, code, tree, read, single),
	}
	results.SortRuns(runs)
	return Content{
		Runs: runs, ErrorCodes: map[string]int{"CL_OUT_OF_RESOURCES": -5},
		Quirks: catalogueOf(t, fstest.MapFS{
			"code.yaml":   quirkFile("Bad code", results.Validation, "Another error comes back.", "buffer/code", results.WrongCode, ""),
			"sum.yaml":    quirkFile("Bad sum", results.SilentlyWrong, "A total after a barrier is too small.", "reduction/sum", results.WrongResult, "workaround: {text: Use a tree., spec: reduction/tree}"),
			"pair.yaml":   quirkFile("Bad pair", results.CrashOrHang, "Two devices end the process.", "context/pair", results.Crashed, ""),
			"unseen.yaml": quirkFile("Bad image", results.SilentlyWrong, "Pixels are off.", "image/read", results.WrongResult, ""),
		}),
		Reproducer: func(quirk string) (*recorded.Reproducer, error) {
			return map[string]*recorded.Reproducer{
				"sum":  {Driver: "acme-2.0", Files: map[string][]byte{"repro.c": []byte("int main;"), "kernel.cl": []byte("kernel void k() { 1<2; }")}},
				"pair": {Refusal: "it needs a callback"},
			}[quirk], nil
		},
	}
}

const attack = `"'></script></pre><img src=x onerror="window.attacked=1"><script>window.attacked=1</script>{{.}}/../../x`

// hostile has an attack in every string that a driver or a stranger's file could set, over two versions and two nights.
func hostile(t testing.TB) Content {
	content := sample(t)
	content.Runs = nil
	for i, version := range []string{"1", "2", "2"} {
		failing := fake.Spec("reduction/sum", "k")
		if i == 2 {
			failing = fake.Spec("reduction/sum", "k:wrong-result", attack+":crash")
		}
		failing.Title, failing.Rule, failing.After = attack, "javascript:window.attacked=1", []string{attack}
		skipped := fake.Skipped(attack+"/skipped", results.NotClaimed)
		skipped.Reason = attack
		run := runOf(attack, "", failing, skipped, fake.Spec("case/"+attack, attack+":refused"))
		run.Started, run.Driver.Env, run.Device.Limits = firstNight.AddDate(0, 0, i), []string{"K=V"}, map[string]uint64{"limit": uint64(i)}
		for _, part := range []func(func(string) string){
			func(f func(string) string) { results.Rewrite(&run.Driver, f) }, func(f func(string) string) { results.Rewrite(run.Device, f) },
			func(f func(string) string) { results.Rewrite(&run.Platform, f) }, func(f func(string) string) { results.Rewrite(&run.Host, f) },
		} {
			part(func(string) string { return attack })
		}
		run.Tool, run.Driver.Name, run.Driver.Version, run.Driver.VariantOf = attack, "../"+attack+"-"+version, version, ""
		content.Runs = append(content.Runs, run)
	}
	return content
}

// written returns the folder of a new site.
func written(t testing.TB, content Content) string {
	dir := filepath.Join(t.TempDir(), "site")
	NewWithT(t).Expect(Write(t.Context(), dir, content)).To(Equal(filepath.Join(dir, "index.html")))
	return dir
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return string(data)
}

// large has 900 specs, 250 quirks, and that many columns, each of which fails about a seventh of the specs.
func large(t testing.TB, columns int) Content {
	id := func(i int) string { return fmt.Sprintf("suite%02d/topic/spec-%03d", i/45, i) }
	files := fstest.MapFS{}
	for i := range 250 {
		files[fmt.Sprintf("q%03d.yaml", i)] = quirkFile(fmt.Sprint("Quirk ", i), results.Impacts[i%5], "It goes wrong.", id(3*i), results.WrongResult, "")
	}
	content := sample(t)
	content.Runs, content.Quirks = nil, catalogueOf(t, files)
	for c := range columns {
		specs := make([]results.Spec, 900)
		for i := range specs {
			if specs[i] = fake.Spec(id(i), "a"); i%3 == 0 && (i/3+c/4)%5 < 2 {
				specs[i] = fake.Spec(id(i), "a:wrong-result", "b:wrong-result")
			}
		}
		vendor := fmt.Sprint("vendor", c/28)
		content.Runs = append(content.Runs, runOf(vendor, fmt.Sprintf("%s-%d.0", vendor, c%28), specs...))
	}
	results.SortRuns(content.Runs)
	return content
}
