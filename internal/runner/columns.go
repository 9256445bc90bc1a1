package runner

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/internal/version"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// columns lists a driver's devices. A driver that cannot be listed gives one column that holds the error.
func (r *Runner) columns(ctx context.Context, plan *Plan, driver matrix.Driver, started time.Time) []*column {
	specs := slices.DeleteFunc(slices.Clone(plan.Specs), func(spec wire.Listing) bool {
		return len(driver.Suites) > 0 && !slices.Contains(driver.Suites, spec.Suite())
	})
	if len(specs) == 0 && len(driver.Suites) > 0 {
		return nil
	}
	platforms, err := r.List(ctx, driver)
	if ctx.Err() != nil {
		return nil
	}
	identity := identify(driver)
	newColumn := func(platform wire.Platform, device *results.Device, target wire.Target, trouble string) *column {
		run := &results.Run{
			Format: results.Format, Tool: version.String(), Started: started, Scope: plan.Scope, Host: ThisHost(),
			Driver: identity, Platform: platform.Platform, Device: device, Error: trouble,
		}
		run.Driver.Vendor = cmp.Or(driver.Vendor, platform.Vendor)
		return &column{runner: r, plan: plan, driver: driver, target: target, run: run, specs: specs}
	}
	switch {
	case err != nil && driver.MayBeEmpty && strings.HasPrefix(err.Error(), wire.RefusesPlatforms):
		return plan.note(driver, err.Error())
	case err != nil:
		return []*column{newColumn(wire.Platform{}, nil, wire.Target{}, err.Error())}
	case len(platforms) == 0 && driver.MayBeEmpty:
		return plan.note(driver, "it offers no platform")
	case len(platforms) == 0:
		return []*column{newColumn(wire.Platform{}, nil, wire.Target{}, "the driver offers no platform")}
	}

	var columns []*column
	index := 0
	for p, platform := range platforms {
		for d, device := range platform.Devices {
			if plan.Device.Picks(device, index) && DeviceFilter(driver.Device).Picks(device, index) {
				columns = append(columns, newColumn(platform, &device, wire.Target{Platform: p, Device: d}, ""))
			}
			index++
		}
	}
	if len(columns) > 0 {
		return columns
	}
	if plan.Device != "" {
		return plan.note(driver, fmt.Sprintf("none of its %d devices matches %q", index, plan.Device))
	}
	trouble := platforms[0].Error
	if !driver.MayBeEmpty || index > 0 {
		trouble = cmp.Or(trouble, "the driver offers no device to test")
	}
	specs = slices.DeleteFunc(specs, func(spec wire.Listing) bool { return !spec.PlatformLevel })
	if len(specs) == 0 && trouble == "" {
		return plan.note(driver, "it offers no device")
	}
	return []*column{newColumn(platforms[0], nil, wire.Target{Device: -1}, trouble)}
}

func (p *Plan) note(driver matrix.Driver, note string) []*column {
	if p.OnNote != nil {
		p.OnNote(driver.Name, note)
	}
	return nil
}
