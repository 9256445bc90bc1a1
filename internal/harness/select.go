package harness

import (
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/nearest"
	"github.com/clconform/clconform/internal/pattern"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/results"
)

// Specs lists the specs of every suite, by ID.
func Specs() []wire.Listing { return worker.Specs() }

// Suites names the suites.
func Suites() []string { return suitesOf(Specs()) }

func suitesOf(specs []wire.Listing) []string {
	var suites []string
	for _, spec := range specs {
		suites = append(suites, spec.Suite())
	}
	return slices.Compact(suites)
}

// IDs returns the IDs of the specs.
func IDs(specs []wire.Listing) []string {
	ids := make([]string, len(specs))
	for i, spec := range specs {
		ids[i] = spec.ID
	}
	return ids
}

// Select keeps the specs that are in scope. A suite or a focus that picks nothing is an error.
func Select(all []wire.Listing, scope results.Scope) ([]wire.Listing, error) {
	if scope.Tier != results.Quick && scope.Tier != results.Full {
		return nil, nearest.Unknown("tier", string(scope.Tier), []string{string(results.Quick), string(results.Full)})
	}
	suites, ids := suitesOf(all), IDs(all)
	for _, suite := range scope.Suites {
		if !slices.Contains(suites, suite) {
			return nil, nearest.Unknown("suite", suite, suites)
		}
	}
	focus, err := specPatterns("--focus", scope.Focus, ids)
	if err != nil {
		return nil, err
	}
	chosen := slices.DeleteFunc(slices.Clone(all), func(spec wire.Listing) bool {
		return !focus.Allows(spec.ID) || len(scope.Suites) > 0 && !slices.Contains(scope.Suites, spec.Suite())
	})
	if len(chosen) == 0 {
		return nil, fmt.Errorf("no spec of %s matches --focus", strings.Join(scope.Suites, ", "))
	}
	return slices.DeleteFunc(chosen, func(spec wire.Listing) bool { return !scope.Shard.Holds(spec.ID) }), nil
}

// specPatterns reads a spec's ID as that spec, and any other text as a glob that may match a part of an ID.
func specPatterns(flag string, texts, ids []string) (patterns pattern.Set, err error) {
	for _, text := range texts {
		glob := "*" + text + "*"
		if slices.Contains(ids, text) {
			glob = pattern.Quote(text)
		}
		one, err := pattern.Compile(glob)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", flag, err)
		}
		if !slices.ContainsFunc(ids, one.Match) {
			return nil, fmt.Errorf("%s %q matches no spec; the nearest is %s", flag, text, nearest.Name(text, ids))
		}
		patterns = append(patterns, one...)
	}
	return patterns, nil
}
