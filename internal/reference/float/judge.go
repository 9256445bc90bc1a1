package float

import (
	"math"

	ref "github.com/clconform/clconform/internal/reference"
)

// referenceError is more than the reference can be off by, in ULP.
const referenceError = 1e-5

// judge tries each reading of the operands that the device may have taken.
func (r result) judge(o operands, in []ref.Type, got float64) ref.Verdict {
	verdict := r.judgeReading(o, got)
	if !verdict.Wrong || !o.Flush {
		return verdict
	}
	for _, flushed := range flushings(o, in) {
		if other := r.judgeReading(flushed, got); !other.Wrong {
			return other
		}
		// A function such as fmax may compare flushed operands, and then return one as it was.
		if o.Subnormal(got) && (got == o.x || got == o.y || got == o.z) && r.value(flushed).Hi == 0 {
			return ref.Verdict{Limit: verdict.Limit}
		}
	}
	return verdict
}

// flushings returns the operands with one or more of the subnormal ones replaced by a zero of either sign.
func flushings(o operands, in []ref.Type) []operands {
	readings := []operands{o}
	for i := range in {
		for _, reading := range readings {
			if operand := [...]*float64{&reading.x, &reading.y, &reading.z}[i]; o.Subnormal(*operand) {
				for _, *operand = range []float64{0, math.Copysign(0, -1)} {
					readings = append(readings, reading)
				}
			}
		}
	}
	return readings[1:]
}

func (r result) judgeReading(o operands, got float64) ref.Verdict {
	exact := r.value(o)
	if r.kind != number {
		wrong := got != exact.Hi && (r.also == nil || !r.also(o, got))
		return ref.Verdict{Wrong: wrong, Want: ref.Results{r.outType(o.Type).Nearest(exact.Hi)}}
	}
	plain := exact.Plain()
	if !finite(plain.Hi) {
		plain.Lo = 0
	}
	want := o.Round(plain, o.Rounding)
	verdict := ref.Verdict{Limit: r.ulps.of(o.Format)}
	fixed := r.fixed != nil && r.fixed(o) && want == plain.Hi && plain.Lo == 0
	if verdict.Limit == 0 || fixed {
		verdict.Wrong = !ref.Same(got, want) && (got != want || fixed || !r.anyZero)
	} else {
		verdict.Error = o.ULPs(got, exact)
		verdict.Wrong = verdict.Error > verdict.Limit+referenceError
	}

	// A correctly rounded double is known only after rounding, which may have carried it up to the smallest normal.
	slack := max(verdict.Limit, 0.5) * o.Epsilon()
	if fixed || verdict.Limit == 0 && o.Type != ref.Double {
		slack = 0
	}
	flushed := o.Flush && got == 0 && exact.Hi != 0 && math.Abs(plain.Hi)*(1-min(slack, 0.5)) < o.MinNormal()
	excused := o.Finite && !(finite(o.x) && finite(o.y) && finite(o.z) && finite(want))
	if flushed && verdict.Error > 1 || verdict.Wrong && (flushed || excused || r.also != nil && r.also(o, got)) {
		return ref.Verdict{Limit: verdict.Limit}
	}
	verdict.Want[0] = o.Nearest(want)
	return verdict
}
