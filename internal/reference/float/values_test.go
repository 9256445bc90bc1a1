package float

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	ref "github.com/clconform/clconform/internal/reference"
	"github.com/clconform/clconform/internal/reference/dd"
)

var double, single = Format{Type: ref.Double}, Format{Type: ref.Float}

func lookUp(name string) function {
	return named(name, slices.Concat(elementary(), exact(), common(), relational(), single.arithmetic()))
}

func TestValuesAgreeWithMpmathTo75Bits(t *testing.T) {
	g := NewWithT(t)
	file, err := os.Open("testdata/values.txt")
	g.Expect(err).NotTo(HaveOccurred())
	defer file.Close()
	tested := map[string]bool{}
	for lines := bufio.NewScanner(file); lines.Scan(); {
		var name string
		var want dd.Scaled
		o := operands{Format: double}
		g.Expect(fmt.Sscan(lines.Text(), &name, &o.x, &o.y, &want.Hi, &want.Lo, &want.Exp)).To(Equal(6))
		tested[name] = true

		got := lookUp(name).results[0].value(o)

		if off := got.Ldexp(got.Exp - want.Exp).Sub(want.Num).Hi; !(math.Abs(off) < 0x1p-75) {
			t.Errorf("%s(%v, %v) is off by %g of its size", name, o.x, o.y, off)
		}
	}
	sharedOrExact := []string{"sincos", "pown", "powr", "sqrt", "lgamma", "lgamma_r"}
	for _, fn := range elementary() {
		g.Expect(tested[fn.name] || slices.Contains(sharedOrExact, fn.name)).To(BeTrue(), fn.name)
	}
}

// Each line is a call and the only result that the specification, or Annex F of C99, allows.
const prescribed = `
acos 1 0 0; acospi 1 0 0; acospi 2 0 NaN; asinpi -0 0 -0; atanpi -Inf 0 -0.5; atan -0 0 -0; acosh 1 0 0; acosh 0 0 NaN
atan2pi -0 -0 -1; atan2pi -0 0 -0; atan2pi 0 -3 1; atan2pi -3 0 -0.5; atan2pi -3 Inf -0; atan2pi Inf -Inf 0.75; atan2 -0 3 -0
atanh -1 0 -Inf; atanh Inf 0 NaN; asinh -Inf 0 -Inf; tanh -Inf 0 -1; cosh -0 0 1; sinh -0 0 -0; cbrt -0 0 -0; cbrt -Inf 0 -Inf
sin -0 0 -0; cos 0 0 1; tan Inf 0 NaN; sinpi 3 0 0; sinpi -3 0 -0; cospi -2.5 0 0; cospi 0 0 1; cospi Inf 0 NaN
tanpi 2 0 0; tanpi -2 0 -0; tanpi 3 0 -0; tanpi -3 0 0; tanpi 2.5 0 Inf; tanpi 1.5 0 -Inf; tanpi -0.5 0 -Inf; tanpi -1.5 0 Inf
exp -Inf 0 0; exp2 -0 0 1; exp10 Inf 0 Inf; expm1 -0 0 -0; expm1 -Inf 0 -1; log 1 0 0; log2 -0 0 -Inf; log10 -1 0 NaN; log1p -1 0 -Inf
pow -0 -3 -Inf; pow -0 3 -0; pow -0 0.5 0; pow -1 Inf 1; pow 1 NaN 1; pow NaN 0 1; pow -2 0.5 NaN; pow 0 -Inf Inf; pow -Inf -3 -0
pown NaN 0 1; pown -0 -3 -Inf; pown -0 2 0; powr -0 -3 Inf; powr -0 3 0; powr 0 0 NaN; powr Inf 0 NaN; powr 1 Inf NaN; powr -1 2 NaN
powr 1 NaN NaN; powr 7 -0 1; rootn -0 -3 -Inf; rootn -0 2 0; rootn -0 3 -0; rootn -4 2 NaN; rootn 4 0 NaN; sqrt -0 0 -0
hypot Inf NaN Inf; hypot -3 0 3; erf -Inf 0 -1; erfc -Inf 0 2; tgamma -0 0 -Inf; tgamma -2 0 NaN; lgamma 2 0 0; lgamma -Inf 0 Inf
ceil -0.5 0 -0; rint -0.5 0 -0; rint 2.5 0 2; round 2.5 0 3; round -0.25 0 -0; trunc -0.5 0 -0; fdim 1 NaN NaN; fdim 1 2 0
fmod -0 NaN NaN; fmod -4 2 -0; remainder 3 2 -1; remainder 5 2 1; fract -Inf 0 -0; fract -0 0 -0; modf -Inf 0 -0; modf -2 0 -0
fmax NaN 1 1; minmag -1 NaN -1; maxmag -2 1 -2; minmag 2 -2 -2; nextafter 0 -0 -0; logb 0 0 -Inf; ldexp 0 2147483647 0; sign -0 0 -0
add -0 -0 -0; subtract 1 1 0; divide -1 0 -Inf`

func TestPrescribedResultsAllowNoOther(t *testing.T) {
	g := NewWithT(t)
	for line := range strings.FieldsFuncSeq(prescribed, func(r rune) bool { return r == ';' || r == '\n' }) {
		for _, floatType := range ref.Floats {
			var name string
			var want float64
			o := operands{Format: Format{Type: floatType}}
			g.Expect(fmt.Sscan(line, &name, &o.x, &o.y, &want)).To(Equal(4), line)
			r := lookUp(name).results[0]

			g.Expect(r.judgeReading(o, want).Wrong).To(BeFalse(), line)
			for _, other := range []float64{-want, floatType.Value(floatType.Nearest(want) ^ 1), 0.125} {
				g.Expect(r.judgeReading(o, other).Wrong).To(Equal(!ref.Same(other, want)), "%s, given %v", line, other)
			}
		}
	}
}
