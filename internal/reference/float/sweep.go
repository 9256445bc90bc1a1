package float

import (
	"math"
	"slices"

	ref "github.com/clconform/clconform/internal/reference"
)

// Sweep judges one result of a function on runs of consecutive floats, at about a nanosecond each.
//
// Over a short run most functions are constant, or a parabola to within a thousandth of a ULP, so a few exact values
// give a model of the whole run. Every result is compared with the model. One that might be wrong, or the worst so
// far, goes to the Op's exact judge, and so do all where no model fits. So a model alone never accuses.
type Sweep struct {
	// Op has one operand and one result.
	Op ref.Op
	// Worst is the wrong call with the largest error if there is one, and else the right call with the largest.
	Worst   ref.Call
	Verdict ref.Verdict

	format Format
	result result
	// turns holds the sine and cosine of each multiple of step, the gap between floats in the latest run.
	step  float64
	turns [][2]float64
}

// SweepRun is the longest run that one model covers. Runs start at its multiples, and so never span a power of two.
const SweepRun = 4096

const (
	shortestRun = 64
	// A model is used if it is within fit at the test points, and trusted to within margin. Both are in ULP.
	fit, margin = 0x1p-10, 0x1p-8
)

// Sweeps lists a Sweep for each bounded result of the functions of one float.
func (f Format) Sweeps() []*Sweep {
	var sweeps []*Sweep
	add := func(f Format, functions []function) {
		for _, fn := range functions {
			for i, r := range fn.results {
				part := fn
				if part.results = []result{r}; i > 0 {
					part.name, part.code = fn.name+"-stored", "("+fn.code+", *p)"
				}
				if _, in := fn.signature(f.Type); len(in) > 1 || r.ulps.of(f) == unbounded {
					continue
				}
				op := f.op(part)
				op.Widths, op.Pointer = []int{1}, f.op(fn).Pointer
				sweeps = append(sweeps, &Sweep{Op: op, format: f, result: r})
			}
		}
	}
	add(f, slices.Concat(elementary(), exact(), common(), relational(), f.arithmetic()))
	add(f.flushing(), f.halfPrecision())
	return sweeps
}

// Check judges the results for the floats whose bits are first, first+1 and so on: a whole number of runs.
func (s *Sweep) Check(first uint32, got []uint32) {
	for run := range slices.Chunk(got, SweepRun) {
		// No error can be worse than an infinite one, and a wrong exact result has no size.
		if s.Verdict.Wrong && (s.Verdict.Error == inf || s.Verdict.Limit == 0) {
			return
		}
		last := uint64(first) + SweepRun - 1
		if s.Op.Admits(ref.Args{uint64(first)}) || s.Op.Admits(ref.Args{last}) {
			s.checkRun(first, run)
		}
		first += SweepRun
	}
}

func (s *Sweep) judge(x, got uint32) {
	call := ref.Call{In: ref.Args{uint64(x)}, Got: ref.Results{uint64(got)}}
	if ref.Float.Quiet(call.In[0]) != call.In[0] || !s.Op.Admits(call.In) {
		return
	}
	verdict := s.Op.Judge(call)
	if verdict.Wrong && !s.Verdict.Wrong || verdict.Wrong == s.Verdict.Wrong && verdict.Error > s.Verdict.Error {
		s.Worst, s.Verdict = call, verdict
	}
}

// suspect returns the distance from the model, in ULP, beyond which a result needs the exact judge.
func (s *Sweep) suspect() float64 {
	if limit := s.result.ulps.of(s.format); limit > 0 && !s.Verdict.Wrong {
		return min(s.Verdict.Error+margin, limit-margin)
	}
	return s.Verdict.Error*(1+margin) + margin
}

func number32(bits uint32) float64 { return float64(math.Float32frombits(bits)) }

// exact returns the function's value as a double, or an infinity where it is far beyond float's range.
func (s *Sweep) exact(x uint32) float64 {
	value := s.result.value(operands{x: number32(x), Format: s.format}).Plain().Hi
	if math.Abs(value) > 0x1p129 {
		return value * inf
	}
	return value
}

// binade returns the power of two at or below the size of x.
func binade(x float64) float64 { return math.Float64frombits(math.Float64bits(x) & (0x7FF << 52)) }

func (s *Sweep) checkRun(first uint32, got []uint32) {
	// The arguments whose results are prescribed are round numbers, which start a run.
	s.judge(first, got[0])
	x := number32(first)
	switch {
	case s.result.wave != nil && math.Abs(x) >= 1 && finite(x):
		s.checkWave(first, got)
	case s.checkSmooth(first, got):
	case len(got) > shortestRun:
		for i := 0; i < len(got); i += len(got) / 8 {
			s.checkRun(first+uint32(i), got[i:i+len(got)/8])
		}
	default:
		for i, bits := range got {
			s.judge(first+uint32(i), bits)
		}
	}
}

// checkSmooth judges a run by a constant or a parabola, and reports whether one fits.
func (s *Sweep) checkSmooth(first uint32, got []uint32) bool {
	n := uint32(len(got))
	middle, last, probe := n/2, n-1, n/5|1
	start, second, end := s.exact(first), s.exact(first+1), s.exact(first+last)
	atMiddle, atProbe := s.exact(first+middle), s.exact(first+probe)
	if ref.Same(start, second) && ref.Same(start, atProbe) && ref.Same(start, atMiddle) && ref.Same(start, end) {
		s.checkConstant(first, got)
		return true
	}
	slope := (atMiddle - start) / float64(middle)
	bend := ((end-start)/float64(last) - slope) / float64(last-middle)
	model := func(i uint32) float64 { return start + float64(i)*(slope+bend*(float64(i)-float64(middle))) }
	ulp := max(binade(min(math.Abs(start), math.Abs(atMiddle), math.Abs(end))), 0x1p-126) * 0x1p-23
	fits := math.Abs(model(1)-second) <= fit*ulp && math.Abs(model(probe)-atProbe) <= fit*ulp
	if !fits || s.result.kind != number || start*end < 0 {
		return false
	}
	value, rise, suspect := start, slope+bend*(1-float64(middle)), s.suspect()*ulp
	for i, bits := range got {
		if !(math.Abs(number32(bits)-value) <= suspect) {
			s.judge(first+uint32(i), bits)
			suspect = s.suspect() * ulp
		}
		value += rise
		rise += 2 * bend
	}
	return true
}

// checkConstant judges each result that is not the one before it, or a NaN after a NaN.
func (s *Sweep) checkConstant(first uint32, got []uint32) {
	const infinity = 0xFF << 24
	s.judge(first+1, got[1])
	judged := got[1]
	anyNaN := s.result.kind == number && judged<<1 > infinity
	for i, bits := range got {
		if bits != judged && (!anyNaN || bits<<1 <= infinity) {
			s.judge(first+uint32(i), bits)
			judged = bits
		}
	}
}

// checkWave judges a run of a trigonometric function, whose arguments may be many turns apart, by adding angles.
func (s *Sweep) checkWave(first uint32, got []uint32) {
	if step := number32(first+1) - number32(first); step != s.step {
		s.step, s.turns = step, make([][2]float64, SweepRun)
		for i := range s.turns {
			s.turns[i][0], s.turns[i][1] = math.Sincos(float64(i) * step)
		}
	}
	// The model's error is absolute, and grows with the slope.
	const modelError = 0x1p-47
	sin, cos := math.Sincos(number32(first))
	suspect := s.suspect() * 0x1p-23
	for i, turn := range s.turns[:len(got)] {
		value := s.result.wave(sin*turn[1]+cos*turn[0], cos*turn[1]-sin*turn[0])
		if !(math.Abs(number32(got[i])-value)+modelError*(1+value*value) <= suspect*binade(value)) {
			s.judge(first+uint32(i), got[i])
			suspect = s.suspect() * 0x1p-23
		}
	}
}
