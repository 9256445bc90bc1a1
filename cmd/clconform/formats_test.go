package main

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Users keep such files, so every later release must open these whole. Never edit them: add a folder for a new format.
const format1 = "testdata/format-1/"

func TestFormat1ResultsLoseNothing(t *testing.T) {
	g := NewWithT(t)
	files, _ := filepath.Glob(format1 + "*" + results.Suffix) // the pattern is well-formed
	g.Expect(files).To(HaveLen(2))
	for _, file := range files {
		stored, err := os.ReadFile(file)
		g.Expect(err).NotTo(HaveOccurred())
		runs, err := results.Load(file)
		g.Expect(runs, err).To(HaveLen(1))
		g.Expect(runs[0].Encode()).To(MatchJSON(stored))
	}
}

func TestFormat1MatrixOpens(t *testing.T) {
	builds, err := matrix.List(t.Context(), format1+"matrix.yaml")
	NewWithT(t).Expect(builds, err).To(ContainElements(
		HaveField("Driver.Name", "pocl-7.1"), HaveField("Driver.Name", "rusticl"), HaveField("Driver.Version", "4.0"), HaveField("Driver.Name", "ours")))
}

func TestFormat1QuirkAndWaiversOpen(t *testing.T) {
	g := NewWithT(t)
	text, err := os.ReadFile(format1 + "quirk.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(quirks.Parse("quirk.yaml", text)).To(And(
		HaveField("Claims", HaveLen(2)), HaveField("Unstable", true), HaveField("Workaround.Options", "-cl-opt-disable"), HaveField("Reports", HaveLen(1))))
	g.Expect(baseline.ReadWaivers(format1 + "waivers.yaml")).To(HaveExactElements(HaveField("Spec", "context/from-list/*")))
}

// Stored results find their case by its fingerprint, which covers all that the file says.
func TestFormat1CaseKeepsItsFingerprint(t *testing.T) {
	g := NewWithT(t)
	c, err := kernelcase.Load(format1 + "case.yaml")
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(c.Runs()).To(HaveLen(4))
	g.Expect(c.Fingerprint()).To(Equal("c1630fe5aa2c8ac4"))
}
