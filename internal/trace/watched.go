package trace

import (
	"bytes"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
)

// watched finds the spec's own writes to memory that the driver can also reach, by comparing it with a copy between
// calls. While commands may be running, a change could be the driver's, and is not taken for the spec's.
type watched struct {
	regions []*region
	busy    bool
}

type region struct {
	Span
	// seen is the content at the last look, or nil while the host may not touch the memory.
	seen []byte
	// unshared means that no call has been given it yet, so every change is the spec's.
	unshared bool
	// lasting is memory that stays the host's after an unmap.
	lasting bool
}

func (r *region) content() []byte { return cl.Pointer(r.Address).Bytes(r.Size) }

func (w *watched) add(span Span, accessible, unshared bool) {
	added := &region{Span: span, unshared: unshared, lasting: accessible}
	if accessible {
		added.seen = make([]byte, span.Size)
	}
	w.regions = append(w.regions, added)
}

func (w *watched) remove(address uintptr) {
	w.regions = slices.DeleteFunc(w.regions, func(r *region) bool { return r.Address == address })
}

func (w *watched) find(address uintptr) *region {
	at := slices.IndexFunc(w.regions, func(r *region) bool { return r.Holds(address) })
	if at < 0 {
		return nil
	}
	return w.regions[at]
}

// writes returns what the spec has changed since the last call.
func (w *watched) writes(next *cl.Call) []Write {
	var all []Write
	for _, r := range w.regions {
		if r.seen != nil && (r.unshared || !w.busy) {
			all = append(all, r.changes()...)
		}
	}
	for _, arg := range next.Args {
		if r := w.find(arg.Word); r != nil {
			r.unshared = false
		}
	}
	return all
}

func (r *region) changes() []Write {
	// A few bytes that happen to keep their value do not split a write.
	const bridged = 16
	now := r.content()
	if bytes.Equal(now, r.seen) {
		return nil
	}
	var writes []Write
	for start := 0; start < len(now); start++ {
		if now[start] == r.seen[start] {
			continue
		}
		last := start
		for at := start; at < len(now) && at <= last+bridged; at++ {
			if now[at] != r.seen[at] {
				last = at
			}
		}
		writes = append(writes, Write{r.Address + uintptr(start), slices.Clone(now[start : last+1])})
		start = last
	}
	copy(r.seen, now)
	return writes
}

// after follows what a call did to memory, and returns what it mapped or allocated.
func (w *watched) after(call *cl.Call) (mapped *Span) {
	name := call.Function.Name
	blocking := slices.IndexFunc(call.Function.Params, func(p cl.Parameter) bool { return strings.HasPrefix(p.Name, "blocking_") })
	switch {
	case name == "clFinish" || name == "clWaitForEvents" || blocking >= 0 && call.Args[blocking].Word != 0:
		w.busy = false
	case strings.HasPrefix(name, "clEnqueue"):
		w.busy = true
	}
	mapped = w.remap(call)
	for _, r := range w.regions {
		if r.seen != nil && !r.unshared && !w.busy {
			copy(r.seen, r.content())
		}
	}
	return mapped
}

func (w *watched) remap(call *cl.Call) *Span {
	word := func(name string) uintptr { return call.Arg(name).Word }
	switch name := call.Function.Name; {
	case name == "clSVMAlloc" && call.Returned != 0:
		span := Span{call.Returned, int(word("size"))}
		w.add(span, cl.MemFlags(word("flags"))&cl.MEM_SVM_FINE_GRAIN_BUFFER != 0, false)
		return &span
	case name == "clEnqueueMapBuffer" && call.Returned != 0:
		return w.mapped(Span{call.Returned, int(word("size"))})
	case name == "clEnqueueMapImage" && call.Returned != 0:
		// The size of a pixel is unknown here, so the last row counts one byte for each.
		extent := cl.View[int](call.Arg("region").Memory)
		size := extent[0]
		for i, pitch := range []string{"image_row_pitch", "image_slice_pitch"} {
			if memory := call.Arg(pitch).Memory; memory != nil {
				size += (extent[i+1] - 1) * cl.View[int](memory)[0]
			}
		}
		return w.mapped(Span{call.Returned, size})
	case name == "clEnqueueSVMMap" && cl.Status(call.Returned) == cl.SUCCESS:
		w.mapped(Span{word("svm_ptr"), int(word("size"))})
	case name == "clEnqueueUnmapMemObject" || name == "clEnqueueSVMUnmap":
		w.unmapped(word("mapped_ptr") | word("svm_ptr"))
	case name == "clSVMFree":
		w.remove(word("svm_pointer"))
	case name == "clEnqueueSVMFree":
		for _, pointer := range cl.View[uintptr](call.Arg("svm_pointers").Memory) {
			w.remove(pointer)
		}
	case name == "clReleaseMemObject":
		// A mapping that the spec left open may go with its buffer.
		w.regions = slices.DeleteFunc(w.regions, func(r *region) bool { return r.seen != nil && !r.lasting })
	}
	return nil
}

func (w *watched) mapped(span Span) *Span {
	if within := w.find(span.Address); (within == nil || !within.lasting) && span.Size > 0 && span.Size <= maxBytes {
		w.regions = append(w.regions, &region{Span: span, seen: make([]byte, span.Size)})
	}
	return &span
}

func (w *watched) unmapped(address uintptr) {
	w.regions = slices.DeleteFunc(w.regions, func(r *region) bool { return r.Address == address && r.seen != nil && !r.lasting })
}
