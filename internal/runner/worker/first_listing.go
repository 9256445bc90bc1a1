package worker

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync"
	"time"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/internal/runner/wire"
)

// headStarts spread the threads' first calls over a driver's start-up, however long that takes.
var headStarts = []time.Duration{0, 0, 0, 50 * time.Microsecond, 200 * time.Microsecond, time.Millisecond, 3 * time.Millisecond, 10 * time.Millisecond}

type firstListing struct {
	Counts []rig.Count
	Error  string
}

// FirstListing implements rig.FreshProcess. The new process stays in the worker's group, so that it ends with it.
func (l *link) FirstListing() (counts []rig.Count, died string, err error) {
	self, err := os.Executable()
	if err != nil {
		return nil, "", err
	}
	job, err := json.Marshal(wire.Job{Task: wire.FirstListing, Library: l.job.Library, Target: l.job.Target})
	if err != nil {
		return nil, "", err
	}
	child := exec.Command(self)
	child.Stdin, child.Stderr = bytes.NewReader(job), os.Stderr
	output, err := child.Output()
	if child.ProcessState == nil {
		return nil, "", err
	}
	var listing firstListing
	if json.Unmarshal(output, &listing) != nil {
		if process.ExitOf(child.ProcessState).Outside() {
			return nil, "", fmt.Errorf("the process that lists the devices was ended from outside: %w", err)
		}
		return nil, child.ProcessState.String(), nil
	}
	if listing.Error != "" {
		return nil, "", errors.New(listing.Error)
	}
	return listing.Counts, "", nil
}

// serveFirstListing is the whole life of that process.
func (l *link) serveFirstListing() {
	var listing firstListing
	if api, err := openPlatform(l.job.Library, l.job.Target); err != nil {
		listing.Error = err.Error()
	} else {
		listing.Counts = countAtOnce(api)
	}
	_ = l.events.Encode(listing) // its parent takes silence for a death
	os.Exit(0)
}

func countAtOnce(api *cl.API) []rig.Count {
	defer cl.RestoreSignalHandlers()
	counts := make([]rig.Count, len(headStarts))
	var threads sync.WaitGroup
	for i, delay := range headStarts {
		threads.Go(func() {
			time.Sleep(delay)
			var devices uint32
			status := api.GetDeviceIDs(api.Platform, cl.DEVICE_TYPE_ALL, 0, nil, &devices).Status
			counts[i] = rig.Count{Status: status, Devices: int(devices)}
		})
	}
	threads.Wait()
	return counts
}
