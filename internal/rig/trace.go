package rig

import (
	"reflect"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/trace"
)

// tracer is set when the spec runs for a reproducer.
var tracer *trace.Recorder

func startTrace() {
	if settings.Trace == nil {
		return
	}
	if settings.Trace.Census {
		CL.Observer = &trace.Census{Spec: running.id, Send: listener.Trace}
		return
	}
	start := trace.Start{Platform: CL.Platform}
	if Dev.ID != 0 {
		start.Devices = append([]cl.Device{Dev.ID}, Dev.Others...)
	}
	tracer = trace.NewRecorder(start, listener.Trace)
	CL.Observer = tracer
}

// tracedOut reports whether a trace leaves the subcase out.
func tracedOut(key string) bool {
	return settings.Trace != nil && settings.Trace.Alone && key != settings.Trace.Subcase
}

// traceFinding ends the trace, if this is the subcase that it is for.
func traceFinding(message string) {
	if settings.Trace != nil && current().ending.Subcase == settings.Trace.Subcase {
		tracer.Fail(message)
	}
}

var cTypes = map[reflect.Kind]string{
	reflect.Int8: "cl_char", reflect.Uint8: "cl_uchar", reflect.Int16: "cl_short", reflect.Uint16: "cl_ushort",
	reflect.Int32: "cl_int", reflect.Uint32: "cl_uint", reflect.Int64: "cl_long", reflect.Uint64: "cl_ulong",
	reflect.Int: "cl_long", reflect.Float32: "cl_float", reflect.Float64: "cl_double",
}

// traceBounds notes the bounds that the values should be within. Structs and vectors are compared as bytes.
func traceBounds[T any](got, low, high []T) {
	if tracer == nil {
		return
	}
	cType, numeric := cTypes[reflect.TypeFor[T]().Kind()]
	if !numeric {
		cType = cTypes[reflect.Uint8]
	}
	tracer.WantData(trace.DataCheck{Address: uintptr(cl.AddressOf(cl.Bytes(got))), Type: cType, Low: cl.Bytes(low), High: cl.Bytes(high)})
}

// NoteWrongBytes tells a reproducer which bytes of what was read back are wrong, for a spec that judges them itself
// and then calls Failf.
func NoteWrongBytes(memory []byte, offset, size int, want string) {
	if tracer != nil {
		wrong := trace.WrongValue{Offset: offset, Bytes: memory[offset : offset+size], Text: want}
		tracer.WantData(trace.DataCheck{Address: uintptr(cl.AddressOf(memory)), Wrong: []trace.WrongValue{wrong}})
	}
}
