package runner

import (
	"context"
	"errors"
	"fmt"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// Ask has a worker do a job that runs no spec, and hands its events to handle.
// An error may be a *Death. It ends with the driver's last words.
func (r *Runner) Ask(ctx context.Context, driver matrix.Driver, job wire.Job, handle func(wire.Event)) error {
	release, err := r.slot(ctx)
	if err != nil {
		return err
	}
	defer release()
	w, err := startWorker(driver, job, r.patience(job), nil)
	if err != nil {
		return err
	}
	defer w.close()
	for {
		event, err := w.next(ctx)
		if err != nil || event.Done {
			return err
		}
		handle(event)
	}
}

// List returns the driver's platforms and devices, with each device's key set.
func (r *Runner) List(ctx context.Context, driver matrix.Driver) ([]wire.Platform, error) {
	var platforms []wire.Platform
	ofType := map[string]int{}
	err := r.Ask(ctx, driver, wire.Job{Task: wire.List}, func(event wire.Event) {
		if event.Platform == nil {
			return
		}
		for i := range event.Platform.Devices {
			device := &event.Platform.Devices[i]
			device.Key = device.Type
			if ofType[device.Type]++; ofType[device.Type] > 1 {
				device.Key = fmt.Sprintf("%s-%d", device.Type, ofType[device.Type])
			}
		}
		platforms = append(platforms, *event.Platform)
	})
	return platforms, err
}

// Smoke runs one kernel on a device. An error means that nothing can be tested there.
func (r *Runner) Smoke(ctx context.Context, driver matrix.Driver, target wire.Target) (wire.Smoked, error) {
	key := fmt.Sprint(driver, target)
	if smoked, known := r.smoked.Load(key); known {
		return smoked.(wire.Smoked), nil
	}
	var smoked wire.Smoked
	err := r.Ask(ctx, driver, wire.Job{Task: wire.Smoke, Target: target}, func(event wire.Event) {
		if event.Smoke != nil {
			smoked = *event.Smoke
		}
	})
	if err == nil && smoked.Speed == results.Speed("") {
		err = errors.New("the worker reported nothing")
	}
	if err == nil {
		r.smoked.Store(key, smoked)
	}
	return smoked, err
}
