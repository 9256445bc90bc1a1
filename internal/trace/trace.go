// Package trace records what a spec did, as steps from which package repro writes a C program.
// A Recorder sits in the worker and sends each step at once, because the next call may be the worker's last.
package trace

import (
	"time"

	"github.com/clconform/clconform/internal/cl"
)

// Request says which subcase to trace. An empty Subcase is the spec's body.
type Request struct {
	Subcase string
	// Outcome ends the trace where the subcase records an outcome, not where it fails.
	Outcome bool
	// Census asks only for the name of each function that a spec calls.
	Census bool
	// Alone leaves the other subcases out.
	Alone bool
}

// Step is one thing that happened. One field is set.
type Step struct {
	Start    *Start    `json:",omitempty"`
	Call     *Call     `json:",omitempty"`
	Return   *Return   `json:",omitempty"`
	Host     *Span     `json:",omitempty"`
	Write    *Write    `json:",omitempty"`
	Callback *Callback `json:",omitempty"`
	// Capture means that what kernels print is collected from here on.
	Capture bool   `json:",omitempty"`
	Check   *Check `json:",omitempty"`
	// Called names a function that the spec has called, in a census.
	Called *Called `json:",omitempty"`
	// Refusal says what the spec did that a reproducer cannot.
	Refusal string `json:",omitempty"`
}

// Called is one entry of a census.
type Called struct {
	Spec, Function string
}

// Start begins a trace with the handles that exist before any call.
type Start struct {
	Platform cl.Platform
	// Devices is the device under test, then the platform's others.
	Devices []cl.Device
}

// Call is a call about to be made, with the memory that it is given.
type Call struct {
	Number   int
	Function cl.Function
	Args     []cl.Arg
	// Within is the user data of the callback that makes the call, or 0.
	Within uintptr
	// Pause is how long the spec let the driver work on its own before this call.
	Pause time.Duration
}

// Return is the end of a call.
type Return struct {
	Number int
	Value  uintptr
	// Memory is what each argument that the driver may write points to now.
	Memory [][]byte
	// Mapped is the memory that the call made available, if any.
	Mapped *Span
}

// Span is memory that outlives a call.
type Span struct {
	Address uintptr
	Size    int
}

// Holds reports whether the address is in the span.
func (s Span) Holds(address uintptr) bool {
	return address >= s.Address && address < s.Address+uintptr(max(s.Size, 1))
}

// Write is the spec changing memory in a Span.
type Write struct {
	Address uintptr
	Bytes   []byte
}

// Callback is the driver calling the spec.
type Callback struct {
	UserData uintptr
	// Status is an event callback's.
	Status cl.ExecStatus
}

// Check ends a trace with the assertion that failed. Where the assertion is not one that C can repeat, only Message
// and Printed are set, and the reproducer asks whether the driver still answers as it did.
type Check struct {
	// MissingSlot is the place in the dispatch table of a function that is not there. Zero means none.
	MissingSlot int `json:",omitempty"`
	Message     string
	Printed     string

	Status *StatusCheck
	Data   *DataCheck
	Text   *string
}

// StatusCheck wants a call to return one of the codes.
type StatusCheck struct {
	Call  int
	Codes []cl.Status
}

// DataCheck wants the values at an address to lie between bounds. Without bounds, Wrong lists values known to be wrong.
type DataCheck struct {
	Address uintptr
	// Type is the C type of one value.
	Type      string
	Low, High []byte
	Wrong     []WrongValue
}

// WrongValue is one element that a judge refused.
type WrongValue struct {
	Offset int
	Bytes  []byte
	Text   string
}
