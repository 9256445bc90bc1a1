package cl

import (
	"sync"
	"sync/atomic"

	"github.com/ebitengine/purego"
)

// Notify is a call's pfn_notify and user_data. The zero value passes NULL for both.
//
// A callback runs on a thread of the driver's, perhaps with flush-to-zero set. It must not panic or compute
// with floating point. One that the driver calls with the wrong user data never reaches its Go function.
type Notify struct {
	Func, UserData uintptr
}

// NativeFunc is the user_func of a native kernel.
type NativeFunc uintptr

// purego can make only so many callbacks, so each C signature has one, and user_data picks the Go function.
var (
	handlers    sync.Map
	lastHandler atomic.Uintptr
	watcher     atomic.Pointer[func(uintptr, ExecStatus)]
	nativeBody  atomic.Pointer[func(Pointer)]
)

type handler func(a, b, c uintptr)

func register(trampoline func() uintptr, h handler) Notify {
	id := lastHandler.Add(1)
	handlers.Store(id, h)
	return Notify{Func: trampoline(), UserData: id}
}

func dispatch(id, a, b, c uintptr) uintptr {
	if watch := watcher.Load(); watch != nil {
		(*watch)(id, ExecStatus(b))
	}
	if h, ok := handlers.Load(id); ok {
		h.(handler)(a, b, c)
	}
	return 0
}

func trampoline[F any](function F) func() uintptr {
	return sync.OnceValue(func() uintptr { return purego.NewCallback(function) })
}

var (
	afterOneArg    = trampoline(func(a, id uintptr) uintptr { return dispatch(id, a, 0, 0) })
	afterTwoArgs   = trampoline(func(a, b, id uintptr) uintptr { return dispatch(id, a, b, 0) })
	afterThreeArgs = trampoline(func(a, b, c, id uintptr) uintptr { return dispatch(id, a, b, c) })
	nativeKernel   = trampoline(func(args uintptr) uintptr { (*nativeBody.Load())(Pointer(args)); return 0 })
)

// WatchCallbacks has watch told of every callback before it runs. The status means something only for an event's.
func WatchCallbacks(watch func(userData uintptr, status ExecStatus)) { watcher.Store(&watch) }

// OnObject is the callback of a build, a link, or the destruction of an object.
func OnObject[T Context | Mem | Program](f func(T)) Notify {
	return register(afterOneArg, func(object, _, _ uintptr) { f(T(object)) })
}

// OnEvent is the callback of an event.
func OnEvent(f func(Event, ExecStatus)) Notify {
	return register(afterTwoArgs, func(event, status, _ uintptr) { f(Event(event), ExecStatus(status)) })
}

// OnContextError is the callback through which a context reports errors.
func OnContextError(f func(message Pointer)) Notify {
	return register(afterThreeArgs, func(message, _, _ uintptr) { f(Pointer(message)) })
}

// OnSVMFree is the callback that frees shared virtual memory.
func OnSVMFree(f func(Queue, []Pointer)) Notify {
	return register(afterThreeArgs, func(queue, count, pointers uintptr) {
		f(Queue(queue), View[Pointer](Pointer(pointers).Bytes(int(uint32(count))*SizeOf[Pointer]())))
	})
}

// Native makes f the body of every native kernel from now on; their C signature has no user data.
func Native(f func(args Pointer)) NativeFunc {
	nativeBody.Store(&f)
	return NativeFunc(nativeKernel())
}
