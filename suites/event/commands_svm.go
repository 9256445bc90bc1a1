package event

import (
	"bytes"
	"slices"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

var svmCommands = []command{
	{"svm-copy", cl.COMMAND_SVM_MEMCPY, prepareSVMCopy},
	{"svm-fill", cl.COMMAND_SVM_MEMFILL, prepareSVMFill},
	{"svm-map", cl.COMMAND_SVM_MAP, prepareSVMMap},
	{"svm-unmap", cl.COMMAND_SVM_UNMAP, prepareSVMUnmap},
	{"svm-migrate", cl.COMMAND_SVM_MIGRATE_MEM, prepareSVMMigrate},
	{"svm-free", cl.COMMAND_SVM_FREE, prepareSVMFree},
}

func svmHolds(memory, data []byte) func() {
	return func() {
		content := Host(Poison[byte](size))
		OK(CL.EnqueueSVMMemcpy(Dev.Queue(), true, content, memory, size, 0, nil, nil))
		Expect(content).To(Hold(data))
	}
}

func prepareSVMCopy() sample {
	data := Noise(size)
	from, to := Shared(data), Shared(Poison[byte](size))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueSVMMemcpy(q, false, to, from, size, n, list, e)
	}, svmHolds(to, data)}
}

func prepareSVMFill() sample {
	word, to := Noise(4), Shared(Poison[byte](size))
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueSVMMemFill(q, to, word, len(word), size, n, list, e)
	}, svmHolds(to, bytes.Repeat(word, words))}
}

func prepareSVMMap() sample {
	data := Noise(size)
	memory := Shared(data)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueSVMMap(q, false, cl.MAP_READ, memory, size, n, list, e)
	}, func() {
		seen := slices.Clone(memory)
		OK(CL.EnqueueSVMUnmap(Dev.Queue(), memory, 0, nil, nil))
		Expect(seen).To(Hold(data))
	}}
}

func prepareSVMUnmap() sample {
	data, memory := Noise(size), Shared(Poison[byte](size))
	OK(CL.EnqueueSVMMap(Dev.Queue(), true, cl.MAP_WRITE, memory, size, 0, nil, nil))
	copy(memory, data)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueSVMUnmap(q, memory, n, list, e)
	}, svmHolds(memory, data)}
}

func prepareSVMMigrate() sample {
	RequireOpenCL(V21)
	data := Noise(size)
	memory := Shared(data)
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueSVMMigrateMem(q, 1, []cl.Pointer{cl.AddressOf(memory)}, nil, 0, n, list, e)
	}, svmHolds(memory, data)}
}

// prepareSVMFree gives the driver a function that frees nothing, so that the memory has one owner whatever happens.
func prepareSVMFree() sample {
	pointers := Host([]cl.Pointer{cl.AddressOf(Shared(Noise(size)))})
	var frees Inbox[int]
	free := cl.OnSVMFree(func(_ cl.Queue, freed []cl.Pointer) { frees.Add(len(freed)) })
	return sample{func(q cl.Queue, n int, list []cl.Event, e *cl.Event) cl.Result {
		return CL.EnqueueSVMFree(q, 1, pointers, free, n, list, e)
	}, func() { Expect(frees.Wait(1)).To(HaveExactElements(1), "pointers in each call of the free function") }}
}
