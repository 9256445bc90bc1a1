package rig

import (
	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/trace"
)

// NoteWrongBytes tells a reproducer which bytes of what was read back are wrong, for a spec that judges them itself
// and then calls Failf.
func NoteWrongBytes(memory []byte, offset, size int, want string) {
	if tracer != nil {
		wrong := trace.WrongValue{Offset: offset, Bytes: memory[offset : offset+size], Text: want}
		tracer.WantData(trace.DataCheck{Address: uintptr(cl.AddressOf(memory)), Wrong: []trace.WrongValue{wrong}})
	}
}
