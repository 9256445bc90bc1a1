package harness

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// Target is the choice of drivers and devices that several commands share.
type Target struct {
	matrix.Selection
	Device  runner.DeviceFilter
	Jobs    int
	Timeout time.Duration
}

// Resolve finds the drivers, and fetches those that are named and missing. An error is bad input.
func (t Target) Resolve(ctx context.Context, progress io.Writer) ([]matrix.Driver, []matrix.Unavailable, error) {
	if t.Jobs < 0 || t.Timeout < 0 {
		return nil, nil, errors.New("--jobs and --timeout cannot be negative")
	}
	if err := t.Device.Validate(); err != nil {
		return nil, nil, fmt.Errorf("--device: %w", err)
	}
	t.KnownSuites = Suites()
	return matrix.Resolve(ctx, t.Selection, progress)
}

// Runner returns a runner for the target that logs into logDir, or nowhere if that is empty.
func (t Target) Runner(logDir string) *runner.Runner {
	return runner.New(runner.Options{Jobs: t.Jobs, Timeout: t.Timeout, LogDir: logDir})
}

// Selecting returns the flags that choose just that one of the target's drivers, and that device of it, which may be nil.
func (t Target) Selecting(driver matrix.Driver, device *results.Device) []string {
	flags := []string{"--driver", driver.Name}
	if byName := slices.Contains(t.Drivers, driver.Name) || t.Matrix != "" && len(t.Drivers) == 0; !byName {
		flags[1] += "=" + driver.Library
		t.Env = driver.Env
	} else if t.Matrix != "" && t.Matrix != "all" {
		flags = append(flags, "--matrix", t.Matrix)
	}
	for _, setting := range t.Env {
		flags = append(flags, "--env", setting)
	}
	if t.ViaLoader {
		flags = append(flags, "--via-loader")
	}
	if device != nil && (t.Device != "" || device.Key != device.Type) {
		flags = append(flags, "--device", string(runner.Exactly(device)))
	}
	return flags
}
