package report

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"github.com/jstemmer/go-junit-report/v2/junit"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/results"
)

// JUnit returns a report with a test suite for each column. Known and waived failures are skips.
func JUnit(runs []*results.Run, known *baseline.Baseline) ([]byte, error) {
	suites := junit.Testsuites{Name: "clconform"}
	for i, run := range runs {
		suite := junit.Testsuite{Name: run.Column().String(), ID: i}
		var seconds float64
		if run.Error != "" {
			suite.AddTestcase(testCase(run, SetUpError(run.Error), nil))
		}
		for i := range run.Specs {
			spec := &run.Specs[i]
			seconds += spec.Seconds
			suite.AddTestcase(testCase(run, spec, known.Findings(run, spec)))
		}
		suite.Time = fmt.Sprintf("%.3f", seconds)
		suites.AddSuite(suite)
	}
	out := bytes.NewBufferString(xml.Header)
	err := suites.WriteXML(out)
	return out.Bytes(), err
}

func testCase(run *results.Run, spec *results.Spec, findings []baseline.Finding) junit.Testcase {
	test := junit.Testcase{Name: spec.ID, Classname: run.Column().FileStem() + "." + spec.Suite(), Time: fmt.Sprintf("%.3f", spec.Seconds)}
	result := &junit.Result{Message: spec.Message(), Type: string(spec.Verdict)}
	switch {
	case spec.Verdict == results.Error:
		test.Error = result
	case spec.Verdict == results.Skip:
		test.Skipped = result
	case len(findings) > 0 && findings[0].Standing.IsNews():
		result.Message = results.Worst(findings[0].Failures).String()
		result.Data = listing(findings)
		test.Failure = result
	case len(findings) > 0:
		result.Message = explanation(findings[0]) + ": " + result.Message
		test.Skipped = result
	}
	return test
}

func explanation(f baseline.Finding) string {
	switch {
	case f.Waiver != nil:
		return fmt.Sprintf("%s (%s)", f.Standing, results.Printable(f.Waiver.Reason))
	case f.Quirk != nil:
		return fmt.Sprintf("%s (%s)", f.Standing, f.Quirk.ID)
	}
	return string(f.Standing)
}

func listing(findings []baseline.Finding) string {
	var lines []string
	for _, finding := range findings {
		for _, failure := range finding.Failures {
			lines = append(lines, explanation(finding)+": "+failure.String())
		}
	}
	// The library writes this as CDATA, which cannot escape the two characters that XML forbids and Unicode allows.
	return strings.NewReplacer("\uFFFE", "\uFFFD", "\uFFFF", "\uFFFD").Replace(strings.Join(lines, "\n"))
}
