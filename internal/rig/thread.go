package rig

import (
	"context"
	"runtime"
	"sync"

	"github.com/onsi/ginkgo/v2"
)

// OnOneThread is for RunSpecs. Ginkgo gives every node a goroutine, which Go moves between threads; this runs them
// all on one, as a C program would. What a driver does with several threads is then tested on purpose, by Parallel,
// and not by chance.
var OnOneThread = ginkgo.AroundNode(func(ctx context.Context, body func(context.Context)) {
	done := make(chan func())
	specThread() <- func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- func() { panic(cause) }
			}
			close(done)
		}()
		body(ctx)
	}
	if repanic := <-done; repanic != nil {
		repanic()
	}
})

var specThread = sync.OnceValue(func() chan<- func() {
	work := make(chan func())
	go func() {
		runtime.LockOSThread()
		for f := range work {
			f()
		}
	}()
	return work
})
