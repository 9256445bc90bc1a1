package printf

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	. "github.com/clconform/clconform/internal/rig"
)

// directive is a conversion specification for numbers, other than %a.
type directive struct {
	flags string
	width int
	// precision is -1 where none is given, and lanes 0 for a scalar.
	precision, lanes int
	length, verb     string
}

var directivePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%([-+ #0]*)(\d*)(\.\d*)?(?:v(\d+))?(hh|hl|h|l)?([diouxXfFeEgG])`)
})

func parseDirective(text string) directive {
	parts := directivePattern().FindStringSubmatch(text)
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // no digits mean 0
		return n
	}
	d := directive{flags: parts[1], width: number(parts[2]), precision: -1, lanes: number(parts[4]), length: parts[5], verb: parts[6]}
	if parts[3] != "" {
		d.precision = number(parts[3][1:])
	}
	return d
}

// formatted returns the call that prints run-time values by a format. floating is the type for a scalar %f, %e or %g.
func formatted(format, floating string) call {
	c := call{key: strings.ReplaceAll(format, " ", "_"), code: `printf("<` + format + `>\n"`}
	for place, text := range directivePattern().FindAllString(format, -1) {
		d := parseDirective(text)
		typ := d.scalarType(floating)
		if c.types = append(c.types, typ); d.lanes == 0 {
			c.code += fmt.Sprintf(", %ss[at + %d]", typ, place)
		} else {
			c.code += fmt.Sprintf(", vload%d(0, %ss + at + %d)", d.lanes, typ, place)
		}
	}
	c.code += ");"
	c.want = func(at int) string {
		at--
		return "<" + directivePattern().ReplaceAllStringFunc(format, func(text string) string {
			at++
			return parseDirective(text).convert(floating, at)
		}) + ">\n"
	}
	return c
}

func (d directive) has(flag string) bool { return strings.Contains(d.flags, flag) }
func (d directive) is(verbs string) bool { return strings.Contains(verbs, d.verb) }

func (d directive) scalarType(floating string) string {
	if d.is("fFeEgG") {
		return cmp.Or(map[string]string{"hl": "float", "l": "double"}[d.length], floating)
	}
	signed := cmp.Or(map[string]string{"hh": "char", "h": "short", "l": "long"}[d.length], "int")
	if d.is("di") {
		return signed
	}
	return "u" + signed
}

func (d directive) convert(floating string, at int) string {
	typ := d.scalarType(floating)
	return strings.Join(Generate(max(d.lanes, 1), func(lane int) string {
		if d.is("fFeEgG") {
			return d.real(fraction(typ, at+lane))
		}
		return d.integer(whole(typ, at+lane))
	}), ",")
}

// integer takes the bits of a ulong in n.
func (d directive) integer(n int64) string {
	magnitude, prefix := uint64(n), ""
	if d.is("di") {
		if prefix = d.sign(n < 0); n < 0 {
			magnitude = -magnitude
		}
	}
	digits := strconv.FormatUint(magnitude, cmp.Or(map[string]int{"o": 8, "x": 16, "X": 16}[d.verb], 10))
	if n == 0 && d.precision == 0 {
		digits = ""
	}
	digits = filler("0", d.precision-len(digits)) + digits
	switch {
	case d.has("#") && d.is("o") && !strings.HasPrefix(digits, "0"):
		digits = "0" + digits
	case d.has("#") && d.is("xX") && n != 0:
		prefix = "0x"
	}
	return d.field(prefix, digits, d.precision < 0)
}

// real takes a finite number.
func (d directive) real(x float64) string {
	style, precision := strings.ToLower(d.verb)[0], d.precision
	if precision < 0 {
		precision = 6
	}
	if d.is("gG") {
		style, precision = 'e', max(precision, 1)-1
		_, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', precision, 64), "e")
		if exponent, _ := strconv.Atoi(power); exponent >= -4 && exponent <= precision {
			style, precision = 'f', precision-exponent
		}
	}
	digits, power, scientific := strings.Cut(strconv.FormatFloat(math.Abs(x), style, precision, 64), "e")
	switch {
	case d.has("#") && precision == 0:
		digits += "."
	case d.is("gG") && !d.has("#") && precision > 0:
		digits = strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
	}
	if scientific {
		digits += "e" + power
	}
	return d.field(d.sign(math.Signbit(x)), digits, true)
}

func (d directive) sign(negative bool) string {
	switch {
	case negative:
		return "-"
	case d.has("+"):
		return "+"
	case d.has(" "):
		return " "
	}
	return ""
}

func (d directive) field(prefix, digits string, zerosAllowed bool) string {
	switch missing := d.width - len(prefix) - len(digits); {
	case d.has("-"):
		digits += filler(" ", missing)
	case d.has("0") && zerosAllowed:
		prefix += filler("0", missing)
	default:
		prefix = filler(" ", missing) + prefix
	}
	if d.is("XFEG") {
		return strings.ToUpper(prefix + digits)
	}
	return prefix + digits
}

func filler(character string, count int) string { return strings.Repeat(character, max(count, 0)) }
