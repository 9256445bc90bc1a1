package runner

import (
	"context"
	"slices"

	"github.com/clconform/clconform/results"
)

// confirm replays a spec that has failures unknown to the baseline, in fresh workers with cold caches.
// The first replay is of the spec alone. What that does not repeat gets a second, after the same earlier specs.
// A failure that neither repeats is flaky. One that a replay repeats in another way takes the replay's kind.
func (c *column) confirm(ctx context.Context, first *attempt) results.Spec {
	spec := first.result()
	doubtful := slices.DeleteFunc(slices.Clone(spec.Failures), func(failure results.Failure) bool {
		return c.plan.Known != nil && c.plan.Known(c.run, &spec, failure)
	})
	for _, earlier := range [][]string{nil, first.earlier} {
		if len(doubtful) == 0 || spec.Verdict == results.Error {
			break
		}
		hung := slices.ContainsFunc(doubtful, func(failure results.Failure) bool { return failure.Kind == results.Hung })
		// Other workers can keep a spinning one from its core, or a sleeping one from its GPU, but nothing else.
		replay := c.replay(ctx, spec.About, earlier, hung && (first.spun || !c.onHost()))
		if replay.Verdict == results.Error {
			spec.Verdict, spec.Reason = results.Error, "a failure could not be confirmed: "+replay.Reason
		}
		before := len(doubtful)
		doubtful = slices.DeleteFunc(doubtful, func(failure results.Failure) bool {
			again := replay.Failure(failure.Subcase)
			if again != nil && again.Kind != failure.Kind {
				again.Message += "; the first try failed in another way: " + failure.Message
				*spec.Failure(failure.Subcase) = *again
			}
			return again != nil
		})
		if len(doubtful) < before {
			spec.After = earlier
		}
	}
	if spec.Verdict == results.Error {
		return spec
	}
	for _, failure := range doubtful {
		spec.Failure(failure.Subcase).Flaky = true
	}
	spec.Judge()
	return spec
}

func (c *column) replay(ctx context.Context, about results.About, earlier []string, alone bool) results.Spec {
	specs := []results.About{about}
	for _, id := range earlier {
		specs = append(specs, results.About{ID: id})
	}
	outcome := results.Spec{Verdict: results.Error, Reason: "the run was interrupted"}
	replay := c.newBatch(specs, func(done *attempt) {
		if done.spec.ID == about.ID {
			outcome = done.result()
		}
	})
	replay.alone, replay.replays = alone, true
	replay.drain(ctx)
	return outcome
}
