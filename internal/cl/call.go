package cl

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/ebitengine/purego"
)

// Function describes an entry point.
type Function struct {
	Name    string
	Since   Version
	Returns string
	Params  []Parameter
	slot    int
}

// Slot returns the function's place in a driver's dispatch table.
func (f *Function) Slot() int { return f.slot }

// Parameter is one parameter as C declares it.
type Parameter struct {
	CType, Name string
}

// Writable reports whether the driver may write through the parameter.
func (p Parameter) Writable() bool {
	return strings.HasSuffix(p.CType, "*") && !strings.HasPrefix(p.CType, "const ")
}

// API is the entry points of one platform.
type API struct {
	Platform Platform
	// Version is the platform's. Newer calls are never made: their slots may hold anything.
	Version Version
	// Observer, when set, sees every call, on the thread that makes it.
	Observer Observer
	// OnMissing, when set, is told of a call that cannot be made, and may panic. The call gives INVALID_OPERATION.
	OnMissing func(*Function)

	addresses      [len(Functions)]uintptr
	nullErrcode    bool
	bypassesLoader bool
}

// Observer follows the calls that are made. Before may be the last word if the driver crashes.
type Observer interface {
	Before(*Call)
	After(*Call)
}

// Call is one call with its arguments, one for each of Function.Params.
type Call struct {
	Function *Function
	Args     []Arg
	Returned uintptr
}

// Arg returns the argument of the parameter with that C name, or the zero Arg.
func (c *Call) Arg(name string) Arg {
	at := slices.IndexFunc(c.Function.Params, func(p Parameter) bool { return p.Name == name })
	if at < 0 {
		return Arg{}
	}
	return c.Args[at]
}

// Result is how a call ended.
type Result struct {
	Call   *Call
	Status Status
}

// Made is the Result of a call that returns an object or a pointer.
type Made[T ~uintptr] struct {
	Result
	Handle T
}

// Outcome returns the Result, also of a Made of any type.
func (r Result) Outcome() Result { return r }

// Err returns nil on success.
func (r Result) Err() error {
	if r.Status == SUCCESS {
		return nil
	}
	return &CallError{r}
}

// CallError is a call that did not succeed.
type CallError struct {
	Result
}

func (e *CallError) Error() string {
	return fmt.Sprintf("%s returned %v", e.Call.Function.Name, e.Status)
}

// Has reports whether the entry point with that C name can be called.
func (a *API) Has(name string) bool {
	index := indexOf(name)
	return index >= 0 && a.addresses[index] != 0
}

func indexOf(name string) int {
	return slices.IndexFunc(Functions[:], func(f Function) bool { return f.Name == name })
}

// WithNullErrcode returns an API that passes NULL as errcode_ret. Its statuses only say whether a handle came back.
func (a *API) WithNullErrcode() *API {
	other := *a
	other.nullErrcode = true
	return &other
}

func (a *API) call(index int, args ...Arg) *Call {
	call := &Call{Function: &Functions[index], Args: args}
	if a.addresses[index] == 0 {
		a.refuse(call)
		return call
	}
	if a.Observer != nil {
		a.Observer.Before(call)
	}
	call.Returned = callC(a.addresses[index], args...)
	if a.Observer != nil {
		a.Observer.After(call)
	}
	return call
}

func callC(address uintptr, args ...Arg) uintptr {
	words := make([]uintptr, len(args))
	for i, arg := range args {
		words[i] = arg.Word
	}
	returned, _, _ := purego.SyscallN(address, words...)
	runtime.KeepAlive(args)
	return returned
}

func (a *API) refuse(call *Call) {
	if a.OnMissing != nil {
		a.OnMissing(call.Function)
	}
	code := INVALID_OPERATION
	if call.Function.Returns == "cl_int" {
		call.Returned = uintptr(code)
	} else if last := len(call.Args) - 1; call.Function.Params[last].Name == "errcode_ret" {
		copy(call.Args[last].Memory, BytesOf(code))
	}
}

func status(call *Call) Result { return Result{call, Status(call.Returned)} }

func made[T ~uintptr](call *Call) Made[T] {
	result := Result{Call: call}
	if errcode := call.Args[len(call.Args)-1].Memory; errcode != nil {
		result.Status = View[Status](errcode)[0]
	} else if call.Returned == 0 {
		result.Status = Unwritten
	}
	return Made[T]{result, T(call.Returned)}
}
