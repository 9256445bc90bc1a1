// Package kernel checks kernel objects: making them, every kind of argument, their queries, clones and launch errors.
//
// Most specs share the one program of arguments.cl. Its kernel put writes a value at an index, so the place and the
// value show which arguments a launch really had.
package kernel

import (
	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/kernels"
)

func source(name string) string { return kernels.Source("kernel/" + name + ".cl") }

// withArgInfo is the option that keeps the arguments' descriptions, where there is one.
func withArgInfo() string {
	if Dev.Version.AtLeast(1, 2) {
		return "-cl-kernel-arg-info"
	}
	return ""
}

func program() *Program { return Dev.Program(source("arguments")) }

// describedKernel makes the kernel whose arguments are in described.
func describedKernel() *Kernel {
	return Dev.Program(source("described"), withArgInfo()).Kernel("described")
}

// named makes a new kernel of arguments.cl, with no argument set.
func named(name string) *Kernel { return program().Kernel(name) }

var oneItem = Items(1, 1)

// The arguments of put.
const (
	outArg = iota
	indexArg
	valueArg
)

// put returns that kernel with all its arguments set.
func put(out *Array[int32], index, value int32) *Kernel {
	k := named("put")
	k.SetArgs(out, Value(index), Value(value))
	return k
}

func setInt(k *Kernel, arg int, value int32) { OK(Value(value).Set(k.Handle, arg)) }

func launch(queue cl.Queue, kernel cl.Kernel, after ...cl.Event) cl.Result {
	return CL.EnqueueNDRangeKernel(queue, kernel, 1, nil, oneItem.Global, oneItem.Local, len(after), after, nil)
}
