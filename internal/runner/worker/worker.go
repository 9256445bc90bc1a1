// Package worker is the process that loads a driver. The supervisor starts its own binary again to get one,
// and it does a single wire.Job.
package worker

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/internal/runner/wire"
)

// Serve does a job and exits, if this process was started as a worker; otherwise it returns at once.
// A main function or TestMain calls it first.
func Serve() {
	if os.Getenv(wire.WorkerEnv) == "" {
		return
	}
	// Drivers and kernels print to standard output, so the events move to a descriptor of their own.
	events, err := cl.RedirectStdout(os.Stderr)
	if err != nil {
		panic(err)
	}
	link := &link{events: json.NewEncoder(events), grants: make(chan wire.Grant)}
	orders := json.NewDecoder(os.Stdin)
	if err := orders.Decode(&link.job); err != nil {
		panic(err)
	}
	if link.job.Task == wire.FirstListing {
		link.serveFirstListing()
	}
	go link.listen(orders)
	if err := link.work(); err != nil {
		link.send(wire.Event{Error: err.Error()})
	}
	link.done()
}

// link is the worker's end of the wire.
type link struct {
	job    wire.Job
	grants chan wire.Grant

	sending sync.Mutex
	events  *json.Encoder
}

func (l *link) listen(orders *json.Decoder) {
	for {
		var grant wire.Grant
		if orders.Decode(&grant) != nil {
			l.orphaned()
		}
		l.grants <- grant
	}
}

func (l *link) orphaned() {
	_ = os.RemoveAll(l.job.Scratch) // nobody is left to tell
	process.KillOwnGroup()
}

func (l *link) send(event wire.Event) {
	l.sending.Lock()
	defer l.sending.Unlock()
	if l.events.Encode(event) != nil {
		l.orphaned()
	}
}

// done waits to be killed: a driver's exit handlers are no part of any spec, and some crash or hang.
func (l *link) done() {
	l.send(wire.Event{Done: true})
	select {}
}

func (l *link) work() error {
	crashes, err := os.Create(filepath.Join(l.job.Scratch, wire.CrashFile))
	if err != nil {
		return err
	}
	if err := debug.SetCrashOutput(crashes, debug.CrashOptions{}); err != nil {
		return err
	}
	library, err := cl.Open(l.job.Library)
	if err != nil {
		return fmt.Errorf("%s: %w", wire.CannotLoad, err)
	}
	platforms, err := library.Platforms()
	if refusal, ok := errors.AsType[*cl.CallError](err); ok && refusal.Call.Function.Name == "clGetPlatformIDs" {
		return fmt.Errorf("%s: %w", wire.RefusesPlatforms, err)
	} else if err != nil {
		return fmt.Errorf("cannot list the platforms: %w", err)
	}
	if l.job.Task == wire.List || l.job.Task == wire.Inspect {
		for _, api := range platforms {
			l.send(wire.Event{Platform: describe(api)})
		}
		if l.job.Task == wire.Inspect {
			l.inspect(library.Exports)
		}
		return nil
	}
	api, err := pickPlatform(platforms, l.job.Target)
	if err != nil {
		return err
	}
	device, err := pickDevice(api, l.job.Target)
	if err != nil {
		return err
	}
	if l.job.Task == wire.Smoke {
		smoked, err := smoke(device)
		if err == nil {
			l.send(wire.Event{Smoke: &smoked})
		}
		return err
	}
	return l.test(device)
}

func describe(api *cl.API) *wire.Platform {
	text := func(param cl.Param) string {
		text, _ := cl.Text(api.PlatformInfo(api.Platform, param)) // the platform suite reports a refusal
		return text
	}
	var platform wire.Platform
	platform.Name, platform.Vendor = text(cl.PLATFORM_NAME), text(cl.PLATFORM_VENDOR)
	platform.Version, platform.Profile = text(cl.PLATFORM_VERSION), text(cl.PLATFORM_PROFILE)
	devices, err := api.Devices(cl.DEVICE_TYPE_ALL)
	if err != nil {
		platform.Error = err.Error()
		return &platform
	}
	for _, id := range devices {
		platform.Devices = append(platform.Devices, rig.Inspect(api, id, devices).Record())
	}
	return &platform
}

func pickPlatform(platforms []*cl.API, target wire.Target) (*cl.API, error) {
	if target.Platform >= len(platforms) {
		return nil, fmt.Errorf("the library has no platform %d", target.Platform)
	}
	return platforms[target.Platform], nil
}

func pickDevice(api *cl.API, target wire.Target) (*rig.Device, error) {
	defer cl.RestoreSignalHandlers()
	if target.Device < 0 {
		return rig.Inspect(api, 0, nil), nil
	}
	devices, err := api.Devices(cl.DEVICE_TYPE_ALL)
	if err != nil {
		return nil, err
	}
	if target.Device >= len(devices) {
		return nil, fmt.Errorf("the platform has no device %d", target.Device)
	}
	return rig.Inspect(api, devices[target.Device], devices), nil
}

func openPlatform(path string, target wire.Target) (*cl.API, error) {
	library, err := cl.Open(path)
	if err != nil {
		return nil, err
	}
	platforms, err := library.Platforms()
	if err != nil {
		return nil, err
	}
	return pickPlatform(platforms, target)
}

// Open loads a library in this process and returns one of its devices, for a plain Ginkgo run.
func Open(path string, target wire.Target) (*rig.Device, error) {
	api, err := openPlatform(path, target)
	if err != nil {
		return nil, err
	}
	device, err := pickDevice(api, target)
	if err != nil {
		return nil, err
	}
	smoked, err := smoke(device)
	device.Speed, device.UsualGroup = smoked.Speed, smoked.UsualGroup
	return device, err
}
