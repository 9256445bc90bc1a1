package quirks

import (
	"slices"

	"github.com/clconform/clconform/results"
)

// Relief says whether a workaround held on a column.
type Relief string

// The reliefs.
const (
	Held     Relief = "held"
	DidNot   Relief = "did-not-hold"
	NotTried Relief = "not-tried"
)

func (w *Workaround) rerun() bool { return len(w.Env) > 0 || w.Options != "" }

// Trials returns the reruns that would test the workarounds of the quirks that a run shows.
func (c Catalogue) Trials(run *results.Run) []results.Trial {
	var trials []results.Trial
	for _, q := range c {
		if w := q.Workaround; w != nil && w.rerun() {
			for _, evidence := range q.Evidence(run) {
				trials = append(trials, results.Trial{Env: w.Env, Options: w.Options, Spec: results.Spec{About: evidence.Spec.About}})
			}
		}
	}
	return trials
}

// Relief says whether the workaround held on a run that shows the quirk: its spec passed, or every subcase that the
// quirk had failed passed in a trial.
func (q *Quirk) Relief(run *results.Run) Relief {
	w, evidence := q.Workaround, q.Evidence(run)
	if w == nil || len(evidence) == 0 {
		return NotTried
	}
	if !w.rerun() {
		switch spec := run.Spec(w.Spec); {
		case spec == nil || !spec.Verdict.Tested():
			return NotTried
		case spec.Verdict.Accuses():
			return DidNot
		}
		return Held
	}
	relief := Held
	for _, found := range evidence {
		at := slices.IndexFunc(run.Trials, func(t results.Trial) bool {
			return t.Spec.ID == found.Spec.ID && t.Under(w.Env, w.Options)
		})
		for _, failure := range found.Failures {
			switch {
			case at < 0 || !run.Trials[at].Spec.Ran(failure.Subcase):
				relief = NotTried
			case run.Trials[at].Spec.Failure(failure.Subcase) != nil:
				return DidNot
			}
		}
	}
	return relief
}
