package results

import (
	"slices"
	"strconv"
)

// Tier says how much of each family of subcases runs.
type Tier string

// The tiers.
const (
	Quick Tier = "quick"
	Full  Tier = "full"
)

// Scope is what a run was asked to cover. Empty Suites and Focus mean everything.
type Scope struct {
	Tier       Tier     `json:"tier"`
	Seed       uint64   `json:"seed"`
	Exhaustive bool     `json:"exhaustive,omitempty"`
	Suites     []string `json:"suites,omitempty"`
	Focus      []string `json:"focus,omitempty"`
	Shard      Shard    `json:"shard,omitzero"`
}

func (s Scope) flags() (flags []string) {
	for _, suite := range s.Suites {
		flags = append(flags, "--suite", suite)
	}
	for _, focus := range s.Focus {
		flags = append(flags, "--focus", focus)
	}
	if s.Shard.Count > 0 {
		flags = append(flags, "--shard", s.Shard.String())
	}
	if s.Tier != Quick {
		flags = append(flags, "--tier", string(s.Tier))
	}
	if s.Exhaustive {
		flags = append(flags, "--exhaustive")
	}
	return append(flags, "--seed", strconv.FormatUint(s.Seed, 10))
}

// Flags returns the flags of `clconform run` that repeat the run, but for its choice of driver.
func (r *Run) Flags() []string {
	flags := r.Scope.flags()
	for _, spec := range r.Specs {
		if isLeftOut(spec) {
			flags = append(flags, "--skip", spec.ID)
		}
	}
	return flags
}

// FlagsFor returns those that repeat one of its specs, after the earlier specs that it needs.
func (r *Run) FlagsFor(spec *Spec) (flags []string) {
	if len(spec.After) > 0 {
		flags = []string{"--jobs", "1"}
	}
	scope := r.Scope
	scope.Suites, scope.Shard, scope.Focus = nil, Shard{}, append(slices.Clone(spec.After), spec.ID)
	return append(flags, scope.flags()...)
}
