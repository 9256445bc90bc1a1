// Package check probes devices for a few quirks, by running the fewest specs that showed each in the recorded results.
package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/jedib0t/go-pretty/v6/table"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/lookup"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Answer says whether one device has one quirk.
type Answer struct {
	results.Column
	Quirk      string          `json:"quirk"`
	Presence   quirks.Presence `json:"presence"`
	Message    string          `json:"message,omitempty"`
	Workaround string          `json:"workaround,omitempty"`
}

// Run probes the target's devices. An error is bad input, unless it comes with Untested.
func Run(ctx context.Context, target harness.Target, ids []string, progress io.Writer) ([]Answer, harness.Status, error) {
	knowledge, err := lookup.BuiltIn()
	if err != nil {
		return nil, harness.BadInput, err
	}
	wanted := make(quirks.Catalogue, len(ids))
	var probes []string
	for i, id := range ids {
		if wanted[i], err = knowledge.Quirks.Find(id); err != nil {
			return nil, harness.BadInput, err
		}
		probes = append(probes, Probes(wanted[i], knowledge.Runs, harness.IDs(harness.Specs()))...)
	}
	drivers, unavailable, err := target.Resolve(ctx, progress)
	if err != nil {
		return nil, harness.BadInput, err
	}
	runs := target.Runner("").Run(ctx, runner.Plan{
		Drivers: drivers, Device: target.Device, Known: knowledge.Baseline().Knows,
		Scope: results.Scope{Tier: results.Quick, Seed: 1, Focus: probes},
		Specs: slices.DeleteFunc(slices.Clone(harness.Specs()), func(spec wire.Listing) bool { return !slices.Contains(probes, spec.ID) }),
	})

	var answers []Answer
	for _, run := range runs {
		for _, q := range wanted {
			if answer := judge(q, run, knowledge.Quirks); run.Device != nil || run.Error != "" || answer.Presence != quirks.NotTested {
				answers = append(answers, answer)
			}
		}
	}
	var troubles []error
	for _, missing := range unavailable {
		troubles = append(troubles, missing.Err)
	}
	if len(answers) == 0 && len(troubles) == 0 {
		troubles = append(troubles, errors.New("there is no device to probe; `clconform doctor` says why"))
	}
	return answers, statusOf(answers, len(troubles) > 0 || ctx.Err() != nil), errors.Join(troubles...)
}

func statusOf(answers []Answer, troubled bool) harness.Status {
	some := func(presence quirks.Presence) bool {
		return slices.ContainsFunc(answers, func(a Answer) bool { return a.Presence == presence })
	}
	switch {
	case troubled || some(quirks.NotTested):
		return harness.Untested
	case some(quirks.Present):
		return harness.News
	}
	return harness.Fine
}

// judge goes by behaviour: another vendor's driver has the quirk too, unless the catalogue knows another cause there.
func judge(q *quirks.Quirk, run *results.Run, catalogue quirks.Catalogue) Answer {
	answer := Answer{Column: run.Column(), Quirk: q.ID, Presence: q.Absence(run), Message: run.Error}
	evidence := q.Evidence(run)
	if len(evidence) == 0 {
		evidence = slices.DeleteFunc(q.OnAnyPlatform().Evidence(run), func(e quirks.Evidence) bool {
			return len(e.Failures) > 0 && catalogue.Explain(run, e.Spec.ID, e.Failures[0]) != nil
		})
	}
	if len(evidence) > 0 {
		answer.Presence, answer.Message = quirks.Present, fmt.Sprintf("%s, %v", evidence[0].Spec.ID, evidence[0])
		if q.Workaround != nil {
			answer.Workaround = q.Workaround.Text
		}
	} else if at := slices.IndexFunc(run.Specs, func(s results.Spec) bool { return q.Concerns(s.ID) && s.Message() != "" }); at >= 0 && answer.Presence != quirks.Absent {
		answer.Message = run.Specs[at].Message()
	}
	return answer
}

// Write writes the answers as a table.
func Write(w io.Writer, answers []Answer) {
	if len(answers) == 0 {
		return
	}
	t := report.NewTable(w, "Device", "Quirk", "Is", "Evidence", "Workaround")
	t.SetColumnConfigs([]table.ColumnConfig{report.Wrap(4, 50), report.Wrap(5, 40)})
	for _, answer := range answers {
		t.AppendRow(table.Row{answer.Column, answer.Quirk, answer.Presence, report.OneLine(answer.Message, 200), answer.Workaround})
	}
	t.SuppressEmptyColumns()
	t.Render()
}
