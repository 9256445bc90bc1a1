// Package wire is what a supervisor and its worker say to each other, as JSON lines.
//
// The supervisor writes one Job to the worker's standard input, then one Grant for each Claim. The worker writes
// Events to its standard output, the last of which is Done: a driver may call exit(0), so the exit status proves
// nothing. A worker whose input closes has lost its supervisor, and ends itself.
package wire

import (
	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/internal/trace"
	"github.com/clconform/clconform/results"
)

// WorkerEnv is set for a process that is to be a worker.
const WorkerEnv = "CLCONFORM_WORKER"

// CrashFile, in the job's scratch folder, gets the Go runtime's last words.
const CrashFile = "go-crash.txt"

// Marker starts a line on the worker's standard error that names the spec whose output follows.
const Marker = "=== clconform: "

// How an Event's Error starts when the library cannot be loaded, and when it answers a request for its platforms
// with an error code. Intel's GPU runtime says CL_OUT_OF_HOST_MEMORY where there is no GPU.
const (
	CannotLoad       = "cannot load the library"
	RefusesPlatforms = "the library offers no platform"
)

// Task is what a worker is started for.
type Task string

// The tasks.
const (
	// List reports the library's platforms and devices.
	List Task = "list"
	// Smoke runs one kernel on a device, and measures its speed.
	Smoke Task = "smoke"
	// Test runs specs on a device.
	Test Task = "test"
	// FirstListing counts the devices on several threads at once. A worker gives it to a process of its own.
	FirstListing Task = "first-listing"
)

// Job is a worker's orders.
type Job struct {
	Task    Task
	Library string
	// Scratch is an empty folder that lasts as long as the worker.
	Scratch string
	Target  Target

	Settings Settings
	// Specs are the IDs that the worker may claim.
	Specs []string
}

// Target is a device by its place in the library's lists. Device is -1 for a platform without any.
type Target struct {
	Platform, Device int
}

// Settings are what specs may know of the run.
type Settings struct {
	Tier       results.Tier
	Seed       uint64
	Exhaustive bool
	Speed      results.Speed
	// UsualGroup is Smoked's.
	UsualGroup int
	// Cases are case files to run in place of the suites.
	Cases []string
	// Variations are further specs of each case.
	Variations []kernelcase.Variation
	// Options is added to every build, to try a workaround.
	Options string
	// Trace asks for the steps of one subcase, for a reproducer.
	Trace *trace.Request
	// Unguarded leaves the guard zones out, so that a checking simulator sees our own stray accesses.
	Unguarded bool
}

// Listing is a spec that can be run.
type Listing struct {
	results.About
	// PlatformLevel specs also run where there is no device.
	PlatformLevel bool `json:"platform_level,omitempty"`
}

// Grant answers a Claim.
type Grant struct {
	Run bool
	// LeaveOut holds the subcases that an earlier worker has dealt with.
	LeaveOut []string
	// Fatal holds the programs whose build ended an earlier worker, named as in Event.Building.
	Fatal []string
}

// Event is one message of a worker. One field is set; with none it is a sign of life.
type Event struct {
	Platform *Platform `json:",omitempty"`
	Smoke    *Smoked   `json:",omitempty"`

	Exports      *Exports `json:",omitempty"`
	NullPlatform *Outcome `json:",omitempty"`

	Claim  string  `json:",omitempty"`
	Begin  string  `json:",omitempty"`
	End    *Ending `json:",omitempty"`
	Finish bool    `json:",omitempty"`
	// Building names the program that the driver compiles until the next event.
	Building string `json:",omitempty"`
	// Brief promises the next event within moments.
	Brief bool `json:",omitempty"`

	Step *trace.Step `json:",omitempty"`

	// Error says why the job cannot be done.
	Error string `json:",omitempty"`
	Done  bool   `json:",omitempty"`
}

// Platform is a platform with its devices.
type Platform struct {
	results.Platform
	Devices []results.Device
	// Error says why its devices could not be listed.
	Error string
}

// Smoked is the outcome of a smoke kernel that ran.
type Smoked struct {
	Speed results.Speed
	// UsualGroup is the most items that a group of the kernel may have, or 0 where the driver does not say.
	UsualGroup int
	// Wrong means that it completed with wrong values: a broken driver, not a broken set-up.
	Wrong bool
	// NoCompiler means that the device takes no source, so that nothing ran.
	NoCompiler bool
}

// Ending is how a subcase ended, or with an empty Subcase the body of the spec.
type Ending struct {
	Subcase string            `json:",omitempty"`
	Kind    results.Kind      `json:",omitempty"`
	Skipped results.SkipCause `json:",omitempty"`
	// Message goes with Kind or Skipped.
	Message string `json:",omitempty"`
	// Error is our own fault, or the machine's.
	Error    string   `json:",omitempty"`
	Outcomes []string `json:",omitempty"`
	Measures []string `json:",omitempty"`

	Outputs []results.Output `json:",omitempty"`
}

// Stopped reports whether it ended in anything but a pass.
func (e Ending) Stopped() bool { return e.Kind != "" || e.Skipped != "" || e.Error != "" }
