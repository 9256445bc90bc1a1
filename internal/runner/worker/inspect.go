package worker

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/runner/wire"
)

// inspect sends each outcome as it comes, because a NULL platform may well crash the next call.
func (l *link) inspect(loader *cl.API) {
	l.send(wire.Event{Exports: exportsOf(loader)})
	record := func(call, result string) {
		l.send(wire.Event{NullPlatform: &wire.Outcome{Call: call, Result: result}})
	}

	name := make([]byte, 1024)
	result := loader.GetPlatformInfo(0, cl.PLATFORM_NAME, len(name), name, nil).Status.String()
	if text := cl.GoString(name); text != "" {
		result += ", " + text
	}
	record("clGetPlatformInfo(NULL, NAME)", result)
	var count uint32
	record("clGetDeviceIDs(NULL, ALL)", loader.GetDeviceIDs(0, cl.DEVICE_TYPE_ALL, 0, nil, &count).Status.String())
	record("clCreateContextFromType(NULL, DEFAULT)", loader.CreateContextFromType(nil, cl.DEVICE_TYPE_DEFAULT, cl.Notify{}).Status.String())
}

func exportsOf(loader *cl.API) *wire.Exports {
	functions := slices.Clone(cl.Functions[:])
	slices.SortStableFunc(functions, func(a, b cl.Function) int { return a.Since.Compare(b.Since) })
	var exports wire.Exports
	for i, function := range functions {
		if !loader.Has(function.Name) {
			exports.Lacks = append(exports.Lacks, wire.EntryPoint{Name: function.Name, Since: function.Since.String()})
		}
		if last := i+1 == len(functions) || functions[i+1].Since != function.Since; last && len(exports.Lacks) == 0 {
			exports.Version = function.Since.String()
		}
	}
	return &exports
}
