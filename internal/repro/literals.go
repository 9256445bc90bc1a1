package repro

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/cl"
)

// stringLiteral escapes every byte that could end the literal, form a trigraph or reach a terminal.
func stringLiteral(text string) string {
	var out strings.Builder
	for i, b := range []byte(text) {
		switch {
		case b == '\n':
			out.WriteString(`\n`)
		case b == '"' || b == '\\' || b == '?' && i > 0 && text[i-1] == '?':
			out.WriteString(`\` + string(b))
		case b < ' ' || b > '~':
			fmt.Fprintf(&out, `\%03o`, b)
		default:
			out.WriteByte(b)
		}
	}
	return `"` + out.String() + `"`
}

// comment keeps text from ending the C comment that it stands in.
func comment(text string) string {
	return strings.NewReplacer("*/", "* /", "/*", "/ *", "??", "? ?").Replace(strings.Join(strings.Fields(text), " "))
}

func unsignedLiteral(value uint64) string {
	if value > math.MaxInt32 {
		return fmt.Sprintf("%#xu", value)
	}
	return fmt.Sprint(value)
}

// wordsLiteral writes bytes as 32-bit words, the small ones in decimal. C fills in the zeros at the end.
func wordsLiteral(content []byte) string {
	if len(content) > inlineBytes {
		content = bytes.TrimRight(content, "\x00")
	}
	padded := slices.Concat(content, make([]byte, 3))
	items := []string{"0"}
	if len(content) > 0 {
		items = nil
	}
	for _, word := range cl.View[int32](padded) {
		if word > -100000 && word < 100000 {
			items = append(items, fmt.Sprint(word))
		} else {
			items = append(items, fmt.Sprintf("%#x", uint32(word)))
		}
	}
	return wrapped(items)
}

func wrapped(items []string) string {
	const perLine = 12
	if len(items) <= perLine {
		return strings.Join(items, ", ")
	}
	var out strings.Builder
	for line := range slices.Chunk(items, perLine) {
		out.WriteString("\n  " + strings.Join(line, ", ") + ",")
	}
	return out.String() + "\n"
}

// numberType says how C writes and prints the values of a type.
type numberType struct {
	size     int
	printed  string
	literals func([]byte) []string
}

const (
	asSigned   = `"%lld", long long`
	asUnsigned = `"%llu", unsigned long long`
)

var numberTypes = map[string]numberType{
	"cl_char": numbers(asSigned, signed[int8]), "cl_uchar": numbers(asUnsigned, unsigned[uint8]),
	"cl_short": numbers(asSigned, signed[int16]), "cl_ushort": numbers(asUnsigned, unsigned[uint16]),
	"cl_int": numbers(asSigned, signed[int32]), "cl_uint": numbers(asUnsigned, unsigned[uint32]),
	"cl_long": numbers(asSigned, signed[int64]), "cl_ulong": numbers(asUnsigned, unsigned[uint64]),
	"cl_float": numbers(`"%.9g", double`, floating[float32]), "cl_double": numbers(`"%.17g", double`, floating[float64]),
}

func numbers[T any](printed string, literal func(T) string) numberType {
	return numberType{cl.SizeOf[T](), printed, func(content []byte) []string {
		var items []string
		for _, value := range cl.View[T](content) {
			items = append(items, literal(value))
		}
		return items
	}}
}

func signed[T int8 | int16 | int32 | int64](value T) string {
	if int64(value) == math.MinInt64 {
		return "CL_LONG_MIN"
	}
	return fmt.Sprint(value)
}

func unsigned[T uint8 | uint16 | uint32 | uint64](value T) string {
	return unsignedLiteral(uint64(value))
}

// floating writes the value as a double, which holds a float exactly.
func floating[T float32 | float64](value T) string {
	text := strconv.FormatFloat(float64(value), 'g', -1, 64)
	return strings.NewReplacer("NaN", "NAN", "Inf", "INFINITY").Replace(text)
}
