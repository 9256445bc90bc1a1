package quirks

import (
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/yamlfile"
	"github.com/clconform/clconform/results"
)

// Claim picks out failures, or with Outcome the outcomes of specs that vary. Its strings are globs.
type Claim struct {
	Spec string `yaml:"spec,required"`
	// Subcases is empty for all of them.
	Subcases []string       `yaml:"subcases"`
	Kinds    []results.Kind `yaml:"kinds"`
	Outcome  string         `yaml:"outcome"`

	spec, subcases, outcome pattern.Set
}

// Compile checks a claim that was read from that node, and makes it ready for use.
func (c *Claim) Compile(at yamlfile.Node) (err error) {
	if (len(c.Kinds) == 0) == (c.Outcome == "") {
		return at.Errorf(`give either "kinds", for failures, or "outcome", for a spec that varies`)
	}
	for i, kind := range c.Kinds {
		if kind.Impact() == "" {
			return at.Key("kinds").Index(i).Errorf("%v", nearest.Unknown("kind", string(kind), words(results.Kinds())))
		}
	}
	if c.spec, err = pattern.Compile(c.Spec); err != nil {
		return at.Key("spec").Errorf("%v", err)
	}
	if c.subcases, err = pattern.Compile(c.Subcases...); err != nil {
		return at.Key("subcases").Errorf("%v", err)
	}
	if c.outcome, err = pattern.Compile(c.Outcome); err != nil {
		return at.Key("outcome").Errorf("%v", err)
	}
	return nil
}

func words[T ~string](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}

// Concerns reports whether the claim is about that spec.
func (c *Claim) Concerns(spec string) bool { return c.spec.Match(spec) }

// HoldsFailure reports whether the claim picks out that failure of that spec.
func (c *Claim) HoldsFailure(spec string, failure results.Failure) bool {
	return slices.Contains(c.Kinds, failure.Kind) && c.Concerns(spec) && c.subcases.Allows(failure.Subcase)
}

func (c *Claim) holdsOutcome(spec string, outcome results.Note) bool {
	return c.Outcome != "" && c.Concerns(spec) && c.subcases.Allows(outcome.Subcase) && c.outcome.Match(outcome.Text)
}

// specsIn looks only at the IDs that start as the glob does, so that a grid's cost does not grow with all specs.
func (c *Claim) specsIn(run *results.Run) []*results.Spec {
	prefix := c.Spec
	if at := strings.IndexAny(prefix, `*?[{\`); at >= 0 {
		prefix = prefix[:at]
	}
	var specs []*results.Spec
	at, _ := slices.BinarySearchFunc(run.Specs, prefix, func(s results.Spec, id string) int { return strings.Compare(s.ID, id) })
	for ; at < len(run.Specs) && strings.HasPrefix(run.Specs[at].ID, prefix); at++ {
		if c.Concerns(run.Specs[at].ID) {
			specs = append(specs, &run.Specs[at])
		}
	}
	return specs
}
