package report

import (
	"slices"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/results"
)

// SetUp stands for the spec in the line of a column that could not be tested at all.
const SetUp = "set-up"

// Line is one line of `run --json`.
type Line struct {
	Driver  string          `json:"driver"`
	Device  string          `json:"device"`
	Spec    string          `json:"spec"`
	Verdict results.Verdict `json:"verdict"`
	Message string          `json:"message"`

	Impact results.Impact `json:"impact,omitempty"`
	// Standing is that of the spec's most urgent failure.
	Standing baseline.Standing `json:"standing,omitempty"`
	Quirks   []string          `json:"quirks,omitempty"`
	Passed   int               `json:"passed,omitempty"`
	Failures []results.Failure `json:"failures,omitempty"`
	Outcomes []results.Note    `json:"outcomes,omitempty"`
	Measures []results.Note    `json:"measures,omitempty"`
	After    []string          `json:"after,omitempty"`
	Seconds  float64           `json:"seconds,omitempty"`
}

// LineOf describes a spec, given its findings.
func LineOf(column results.Column, spec *results.Spec, findings []baseline.Finding) Line {
	line := Line{
		Driver: column.Driver, Device: column.Device, Spec: spec.ID, Verdict: spec.Verdict, Message: spec.Message(),
		Passed: spec.Passed.Len(), Outcomes: spec.Outcomes, Measures: spec.Measures, After: spec.After, Seconds: spec.Seconds,
	}
	if len(findings) > 0 {
		line.Failures, line.Impact, line.Standing = spec.Failures, results.Worst(spec.Failures).Kind.Impact(), findings[0].Standing
	}
	for _, finding := range findings {
		if finding.Quirk != nil && !slices.Contains(line.Quirks, finding.Quirk.ID) {
			line.Quirks = append(line.Quirks, finding.Quirk.ID)
		}
	}
	return line
}

// SetUpError returns the one result of a column that could not be tested.
func SetUpError(cause string) *results.Spec {
	return &results.Spec{About: results.About{ID: SetUp}, Verdict: results.Error, Reason: cause}
}
