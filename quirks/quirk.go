// Package quirks says what failures mean. Each YAML file in this folder names one defect or divergence, and claims
// the failures that it explains by spec, subcase and kind. Which versions have it is computed from results.
package quirks

import (
	"slices"

	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/results"
)

// Quirk is one named defect or divergence.
type Quirk struct {
	// ID is the name of its file.
	ID      string
	Title   string         `yaml:"title,required"`
	Impact  results.Impact `yaml:"impact,required"`
	Symptom string         `yaml:"symptom,required"`
	Rule    Rule           `yaml:"rule,required"`
	// Platforms, as globs over CL_PLATFORM_NAME, tell apart root causes that fail the same subcases. Empty means any.
	Platforms []string `yaml:"platforms"`
	// Unstable means that which of the claimed subcases fail, and how, changes from run to run.
	Unstable   bool        `yaml:"unstable"`
	Claims     []Claim     `yaml:"claims,required"`
	Workaround *Workaround `yaml:"workaround"`
	Reports    []string    `yaml:"reports"`

	platforms pattern.Set
}

// Rule is what the specification asks, in our words, and where.
type Rule struct {
	Text string `yaml:"text,required"`
	Link string `yaml:"link,required"`
}

// Workaround is a way round a quirk. It is tested through Spec, which does the same work written another way,
// or else by running the failing specs again with Env and Options.
type Workaround struct {
	Text    string   `yaml:"text,required"`
	Spec    string   `yaml:"spec"`
	Env     []string `yaml:"env"`
	Options string   `yaml:"options"`
}

// Evidence is what a quirk claims in one spec of one run.
type Evidence struct {
	Spec     *results.Spec
	Failures []results.Failure
	Outcomes []results.Note
}

// String gives the first failure or outcome.
func (e Evidence) String() string {
	if len(e.Failures) > 0 {
		return e.Failures[0].String()
	}
	return e.Outcomes[0].String()
}

// Explains reports whether the quirk claims a failure.
func (q *Quirk) Explains(run *results.Run, spec string, failure results.Failure) bool {
	return q.platforms.Allows(run.Platform.Name) &&
		slices.ContainsFunc(q.Claims, func(c Claim) bool { return c.HoldsFailure(spec, failure) })
}

// OnAnyPlatform returns the quirk as a behaviour that any driver might show.
func (q *Quirk) OnAnyPlatform() *Quirk {
	general := *q
	general.Platforms, general.platforms = nil, nil
	return &general
}

// Concerns reports whether the quirk claims anything of that spec.
func (q *Quirk) Concerns(spec string) bool {
	return slices.ContainsFunc(q.Claims, func(c Claim) bool { return c.Concerns(spec) })
}

// Evidence returns what the quirk claims in a run.
func (q *Quirk) Evidence(run *results.Run) []Evidence {
	if !q.platforms.Allows(run.Platform.Name) {
		return nil
	}
	var all []Evidence
	for _, spec := range q.specsIn(run) {
		found := Evidence{Spec: spec}
		for _, failure := range spec.Failures {
			if q.Explains(run, spec.ID, failure) {
				found.Failures = append(found.Failures, failure)
			}
		}
		for _, outcome := range spec.Outcomes {
			if slices.ContainsFunc(q.Claims, func(c Claim) bool { return c.holdsOutcome(spec.ID, outcome) }) {
				found.Outcomes = append(found.Outcomes, outcome)
			}
		}
		if len(found.Failures)+len(found.Outcomes) > 0 {
			all = append(all, found)
		}
	}
	return all
}

func (q *Quirk) specsIn(run *results.Run) []*results.Spec {
	var specs []*results.Spec
	for _, claim := range q.Claims {
		for _, spec := range claim.specsIn(run) {
			if !slices.Contains(specs, spec) {
				specs = append(specs, spec)
			}
		}
	}
	return specs
}

// MayAffect reports whether the run's platform is among the quirk's.
func (q *Quirk) MayAffect(run *results.Run) bool { return q.platforms.Allows(run.Platform.Name) }
