package trace

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/clconform/clconform/internal/cl"
)

// maxBytes bounds the data that a reproducer carries.
const maxBytes = 48 << 20

// Recorder is a cl.Observer that turns calls into Steps. A nil one does nothing, so the rig calls it freely.
type Recorder struct {
	mutex sync.Mutex
	send  func(Step)
	over  bool
	// numbers also keeps each call's memory alive, so that an address names one thing in a whole trace.
	numbers map[*cl.Call]int
	bytes   int

	memory     watched
	callback   uintptr
	lastReturn time.Time
	suspect    Check
}

// NewRecorder starts a trace.
func NewRecorder(start Start, send func(Step)) *Recorder {
	r := &Recorder{send: send, numbers: map[*cl.Call]int{}}
	send(Step{Start: &start})
	cl.WatchCallbacks(func(userData uintptr, status cl.ExecStatus) {
		r.do(func() {
			r.callback = userData
			r.send(Step{Callback: &Callback{userData, status}})
		})
	})
	return r
}

func (r *Recorder) do(work func()) {
	if r == nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if !r.over {
		work()
	}
}

func (r *Recorder) refuse(reason string) {
	r.send(Step{Refusal: reason})
	r.over = true
}

// Refuse ends the trace, because the spec does something that a reproducer cannot.
func (r *Recorder) Refuse(reason string) { r.do(func() { r.refuse(reason) }) }

func (r *Recorder) afford(bytes int) bool {
	if r.bytes += bytes; r.bytes > maxBytes && !r.over {
		r.refuse(fmt.Sprintf("it moves more than %d MiB of data", maxBytes>>20))
	}
	return !r.over
}

// Before implements cl.Observer.
func (r *Recorder) Before(call *cl.Call) {
	r.do(func() {
		r.suspect = Check{Printed: r.suspect.Printed}
		step := Call{Number: len(r.numbers) + 1, Function: *call.Function, Args: slices.Clone(call.Args)}
		r.numbers[call] = step.Number
		if insideCallback() {
			step.Within = r.callback
		} else if r.memory.busy || r.callback != 0 {
			step.Pause = time.Since(r.lastReturn)
		}
		for _, write := range r.memory.writes(call) {
			r.send(Step{Write: &write})
		}
		for i, arg := range step.Args {
			if r.memory.find(arg.Word) != nil {
				step.Args[i].Memory = nil
			}
			r.afford(len(step.Args[i].Memory))
		}
		if !r.over {
			r.send(Step{Call: &step})
		}
	})
}

// After implements cl.Observer.
func (r *Recorder) After(call *cl.Call) {
	r.do(func() {
		step := Return{Number: r.numbers[call], Value: call.Returned, Memory: make([][]byte, len(call.Args))}
		for i, arg := range call.Args {
			if call.Function.Params[i].Writable() && r.memory.find(arg.Word) == nil {
				step.Memory[i] = arg.Memory
			}
		}
		if step.Mapped = r.memory.after(call); step.Mapped == nil || r.afford(step.Mapped.Size) {
			r.send(Step{Return: &step})
		}
		r.lastReturn = time.Now()
	})
}

func insideCallback() bool {
	stack := make([]uintptr, 32)
	for frames := runtime.CallersFrames(stack[:runtime.Callers(0, stack)]); ; {
		frame, more := frames.Next()
		if strings.HasSuffix(frame.Function, "/cl.dispatch") {
			return true
		}
		if !more {
			return false
		}
	}
}

// Host notes memory that the driver may keep. The function returned must be called before it is freed.
func (r *Recorder) Host(memory []byte) (forget func()) {
	span := Span{uintptr(cl.AddressOf(memory)), len(memory)}
	r.do(func() {
		if r.afford(span.Size) {
			r.memory.add(span, true, true)
			r.send(Step{Host: &span})
		}
	})
	return func() { r.do(func() { r.memory.remove(span.Address) }) }
}

// Capture notes that what kernels print is collected from here on.
func (r *Recorder) Capture() { r.do(func() { r.send(Step{Capture: true}) }) }

// Printed notes what was collected.
func (r *Recorder) Printed(text string) { r.do(func() { r.suspect.Printed = text }) }

// WantStatus notes that a call did not return one of the codes. Like the other Wants, it counts only if Fail
// follows before another call.
func (r *Recorder) WantStatus(call *cl.Call, codes ...cl.Status) {
	r.do(func() { r.suspect.Status = &StatusCheck{r.numbers[call], codes} })
}

// WantData notes that memory did not hold the right values.
func (r *Recorder) WantData(check DataCheck) {
	r.do(func() {
		if r.afford(len(check.Low)) {
			r.suspect.Data = &check
		}
	})
}

// WantText notes that the text got was not the one wanted.
func (r *Recorder) WantText(got, want string) {
	r.do(func() {
		if got == r.suspect.Printed {
			r.suspect.Text = &want
		}
	})
}

// Fail ends the trace with what the spec found wrong or noteworthy.
func (r *Recorder) Fail(message string) {
	r.do(func() {
		r.suspect.Message = message
		r.send(Step{Check: &r.suspect})
		r.over = true
	})
}

// WantFunction says that the next failure is the lack of that entry point.
func (r *Recorder) WantFunction(function *cl.Function) {
	r.do(func() { r.suspect = Check{MissingSlot: function.Slot()} })
}
