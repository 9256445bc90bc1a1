package runner

import (
	"context"
	"slices"

	"github.com/clconform/clconform/results"
)

// tryWorkarounds runs specs again under other settings, one batch for each distinct setting.
func (c *column) tryWorkarounds(ctx context.Context) {
	for wanted := c.plan.Trials(c.run); len(wanted) > 0; {
		setting := wanted[0]
		var specs []results.About
		wanted = slices.DeleteFunc(wanted, func(trial results.Trial) bool {
			same := trial.Under(setting.Env, setting.Options)
			if about := c.run.Spec(trial.Spec.ID).About; same && !slices.Contains(specs, about) {
				specs = append(specs, about)
			}
			return same
		})
		trials := c.newBatch(specs, func(done *attempt) {
			setting.Spec = done.result()
			trimMessages(&setting.Spec)
			c.run.Trials = append(c.run.Trials, setting)
		})
		trials.driver.Env = slices.Concat(c.driver.Env, setting.Env)
		trials.job.Settings.Options = setting.Options
		trials.drain(ctx)
	}
}
