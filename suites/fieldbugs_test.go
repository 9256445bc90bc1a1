package suites_test

import (
	"flag"
	"path/filepath"
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/results"
	"github.com/clconform/clconform/results/recorded"
)

var resultsDir = flag.String("results", "", "folder of results to check in place of the recorded ones")

// fieldBug maps a defect that was met in the field to the subcases that catch it.
type fieldBug struct {
	Name string `yaml:"name,required"`
	// Standing is "violation", or "unclear", where a recorded outcome is as good as a failure.
	Standing string   `yaml:"standing,required"`
	Spec     string   `yaml:"spec,required"`
	Subcases []string `yaml:"subcases"`
	Builds   []string `yaml:"builds,required"`
}

func fieldBugs(t *testing.T) []fieldBug {
	files, err := filepath.Glob("testdata/field-bugs/*.yaml")
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	var all []fieldBug
	for _, name := range files {
		var file struct {
			Bugs []fieldBug `yaml:"field_bugs"`
		}
		_, err := yamlfile.Read(name, &file)
		NewWithT(t).Expect(err).NotTo(HaveOccurred())
		all = append(all, file.Bugs...)
	}
	return all
}

// TestFieldBugs checks the recorded results, or with -results those of a fresh run, as `make test-matrix` does.
func TestFieldBugs(t *testing.T) {
	runs, err := recorded.Runs()
	if *resultsDir != "" {
		runs, err = results.Load(*resultsDir)
	}
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	runs = results.Latest(runs)
	bugs := fieldBugs(t)
	NewWithT(t).Expect(bugs).NotTo(BeEmpty())
	for _, bug := range bugs {
		t.Run(bug.Name, func(t *testing.T) {
			subcases, err := pattern.Compile(bug.Subcases...)
			NewWithT(t).Expect(err).NotTo(HaveOccurred())
			for _, build := range bug.Builds {
				if !slices.ContainsFunc(runs, func(run *results.Run) bool { return run.Driver.Build() == build && bug.shownBy(run, subcases) }) {
					t.Errorf("%s %v does not catch it on %s", bug.Spec, bug.Subcases, build)
				}
			}
		})
	}
}

func (b fieldBug) shownBy(run *results.Run, subcases pattern.Set) bool {
	spec := run.Spec(b.Spec)
	if spec == nil {
		return false
	}
	return slices.ContainsFunc(spec.Failures, func(f results.Failure) bool { return subcases.Allows(f.Subcase) }) ||
		b.Standing == "unclear" && slices.ContainsFunc(spec.Outcomes, func(n results.Note) bool { return subcases.Allows(n.Subcase) })
}
