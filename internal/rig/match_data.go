package rig

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/results"
)

// The data matchers take an Array, a Buffer, or a slice of the values' type.

// namedElements is how many wrong elements a message names.
const namedElements = 4

// Hold matches exactly those values. For floating point, -0 equals 0 and a NaN equals any NaN.
func Hold[T comparable](want []T) *Matcher[any] {
	return NewMatcher(func(actual any) *Mismatch {
		got := valuesOf[T](actual, len(want))
		if bytes.Equal(cl.Bytes(got), cl.Bytes(want)) {
			return nil
		}
		return compareWithin(got, want, want, func(i int) string {
			if got[i] == want[i] || isNaN(got[i]) && isNaN(want[i]) {
				return ""
			}
			return fmt.Sprint(want[i])
		})
	})
}

// HoldBetween matches values that each lie from low[i] to high[i]. A NaN in low asks for a NaN;
// one in high alone allows anything.
func HoldBetween[T Number](low, high []T) *Matcher[any] {
	return NewMatcher(func(actual any) *Mismatch {
		got := valuesOf[T](actual, len(low))
		return compareWithin(got, low, high, func(i int) string {
			switch {
			case low[i] <= got[i] && got[i] <= high[i] || isNaN(got[i]) && isNaN(low[i]) || isNaN(high[i]) && !isNaN(low[i]):
				return ""
			case low[i] == high[i] || isNaN(low[i]):
				return fmt.Sprint(low[i])
			}
			return fmt.Sprintf("%v to %v", low[i], high[i])
		})
	})
}

// BeUnchanged matches a Buffer that still has its initial content.
func BeUnchanged() *Matcher[*Buffer] { return BeUnchangedExcept(0, nil) }

// BeUnchangedExcept matches a Buffer that has its initial content, but for those bytes at the offset.
func BeUnchangedExcept(offset int, changed []byte) *Matcher[*Buffer] {
	return NewMatcher(func(b *Buffer) *Mismatch {
		want := slices.Clone(b.Initial)
		copy(want[offset:], changed)
		return Hold(want).check(b)
	})
}

// BeText matches exactly that text, as from Printed.
func BeText(want string) *Matcher[string] {
	return NewMatcher(func(got string) *Mismatch {
		if got == want {
			return nil
		}
		tracer.WantText(got, want)
		return Mismatchf(results.WrongResult, "got %.200q, want %.200q", got, want)
	})
}

func isNaN[T comparable](value T) bool {
	same := value
	return value != same
}

func compareWithin[T any](got, low, high []T, wanted func(i int) string) *Mismatch {
	mismatch := compare(got, wanted)
	if mismatch != nil {
		traceBounds(got, low, high)
	}
	return mismatch
}

func compare[T any](got []T, wanted func(i int) string) *Mismatch {
	var named []string
	wrong := 0
	for i := range got {
		want := wanted(i)
		if want == "" {
			continue
		}
		if len(got) == 1 {
			return Mismatchf(results.WrongResult, "got %v, want %s", got[i], want)
		}
		if wrong++; wrong <= namedElements {
			named = append(named, fmt.Sprintf("[%d] got %v, want %s", i, got[i], want))
		}
	}
	if wrong == 0 {
		return nil
	}
	return Mismatchf(results.WrongResult, "%d of %d wrong: %s", wrong, len(got), strings.Join(named, "; "))
}

func valuesOf[T any](actual any, n int) []T {
	var values []T
	switch holder := actual.(type) {
	case []T:
		values = holder
	case *Array[T]:
		values = holder.Values()
	case *Buffer:
		values = cl.View[T](holder.Read())
	default:
		Abort(fmt.Errorf("cannot compare a %T with a %T", actual, values))
	}
	if len(values) != n {
		Abort(fmt.Errorf("cannot compare %d values with %d", len(values), n))
	}
	return values
}

func (a *Array[T]) contents() []byte {
	return a.Guarded(func(element int) string {
		return fmt.Sprintf("element %d was written, past the end of an array of %d", element, a.Len)
	})
}

// Guarded reads the array's bytes back, and fails with the complaint if its guard zone was written.
func (a *Array[T]) Guarded(complaint func(element int) string) []byte {
	content, end := a.Read(), a.Len*cl.SizeOf[T]()
	for i := end; i < len(content); i++ {
		if content[i] != a.Initial[i] {
			traceBounds(content[end:], a.Initial[end:], a.Initial[end:])
			if bytes.Count(content[i:], []byte{unread}) == len(content)-i {
				Failf(results.WrongResult, "a blocking read of %d bytes returned without writing them all", len(content))
			}
			Failf(results.Overrun, "%s", complaint(i/cl.SizeOf[T]()))
		}
	}
	return content[:end]
}
