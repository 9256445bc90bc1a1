package rig

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
)

// Buffer is a buffer of an exact size that remembers what it was made with.
type Buffer struct {
	Mem cl.Mem
	// Initial is its content at creation, and gives its size.
	Initial []byte
	session *Session
}

// Buffer makes a read-write buffer that holds a copy of content.
func (s *Session) Buffer(content []byte) *Buffer {
	mem := Own(CL.CreateBuffer(s.Context(), cl.MEM_READ_WRITE|cl.MEM_COPY_HOST_PTR, len(content), content))
	return s.Wrap(mem, content)
}

// Wrap lets the matchers read a buffer that the spec made itself.
func (s *Session) Wrap(mem cl.Mem, initial []byte) *Buffer {
	return &Buffer{Mem: mem, Initial: slices.Clone(initial), session: s}
}

// Sub makes a sub-buffer with its parent's flags.
func (b *Buffer) Sub(origin, size int) *Buffer {
	region := cl.BytesOf(cl.Region{Origin: origin, Size: size})
	return b.session.Wrap(Own(CL.CreateSubBuffer(b.Mem, 0, cl.BUFFER_CREATE_TYPE_REGION, region)), b.Initial[origin:origin+size])
}

// unread is what Read's memory holds beforehand. Zeros would hide a read that did nothing.
const unread = 0xB5

// Read returns the whole content, after the commands in the session's queue.
func (b *Buffer) Read() []byte {
	size := len(b.Initial)
	// The spare bytes keep a read that does too much off the Go heap.
	content := make([]byte, size+guardBytes)
	fill(content, []byte{unread})
	OK(CL.EnqueueReadBuffer(b.session.Queue(), b.Mem, true, 0, size, content[:size], 0, nil, nil))
	return content[:size]
}

// Set makes the buffer an argument of a kernel.
func (b *Buffer) Set(kernel cl.Kernel, index int) cl.Result { return Value(b.Mem).Set(kernel, index) }

// Array is a kernel's input or output: a buffer of values, followed by a poisoned guard zone that Hold checks.
type Array[T any] struct {
	*Buffer
	Len int
}

const (
	guardBytes    = 256
	maxGuardBytes = 16 << 10
)

// In makes an array of those values on Dev.
func In[T any](values []T) *Array[T] { return ArrayOn(&Dev.Session, values) }

// Out makes an array of n poisoned values on Dev. Poison gives the same values.
func Out[T any](n int) *Array[T] { return In(Poison[T](n)) }

// ArrayOn makes an array of those values in the session's context.
func ArrayOn[T any](s *Session, values []T) *Array[T] {
	content := cl.Bytes(values)
	guard := guardBytes + min(len(content), maxGuardBytes)
	if settings.Unguarded {
		guard = max(0, 1-len(content))
	}
	// Shifted, so that a stray copy from one array's guard to another's shows.
	shift := (len(content) + len(current().cleanups)) % poisonPeriod
	return &Array[T]{s.Buffer(slices.Concat(content, Poison[byte](shift + guard)[shift:])), len(values)}
}

// Values reads the array back, and asserts that its guard zone is untouched.
func (a *Array[T]) Values() []T { return cl.View[T](a.contents()) }

const poisonPeriod = 53

// Poison returns n values that no kernel should produce. As floating point they are finite.
func Poison[T any](n int) []T {
	var period [poisonPeriod]byte
	for i := range period {
		period[i] = 0xC1 + byte(i*31%poisonPeriod)
	}
	values := make([]T, n)
	fill(cl.Bytes(values), period[:])
	return values
}

func fill(memory, pattern []byte) {
	for done := copy(memory, pattern); done < len(memory); {
		done += copy(memory[done:], memory[:done])
	}
}
