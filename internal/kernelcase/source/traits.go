package source

import (
	"regexp"
	"slices"
	"strings"
)

// Traits are the things in a program that let right drivers give different answers. They are read from its words,
// so they err towards being present. Each list names the functions or options, sorted.
type Traits struct {
	// Floats means that it computes in floating point: Narrow in float or half, Doubles in double.
	Floats, Narrow, Doubles bool
	// Inexact functions may be off by a bounded number of ULPs. "/" stands for division.
	Inexact []string
	// Unbounded functions and options have no bound on their error.
	Unbounded []string
	// Ordered functions return what depends on the order in which work-items run.
	Ordered []string
	// Grouped words make the result depend on the size of a work-group.
	Grouped []string
	// SubGrouped functions make it depend on the size of a sub-group.
	SubGrouped []string
	// LastDimension is the highest constant dimension that a work-item function is asked about.
	LastDimension int
	// DeviceConditionals means that the preprocessor may choose different code on different devices.
	DeviceConditionals bool
	Prints             bool
}

const inexactFunctions = " acos acosh acospi asin asinh asinpi atan atan2 atan2pi atanh atanpi cbrt cos cosh cospi cross degrees " +
	"distance dot erf erfc exp exp10 exp2 expm1 hypot length log log10 log1p log2 mad mix normalize pow pown powr radians " +
	"rootn rsqrt sin sincos sinh sinpi smoothstep sqrt tan tanh tanpi tgamma "

var (
	floatWord     = regexp.MustCompile(`^(?:convert_|as_)?(half|float|double)\d*(?:_rt.)?$|^v(?:load|store)a?_(half)`)
	floatLiteral  = regexp.MustCompile(`^(?:\d*\.\d*(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+|0[xX][\w.]*[pP][-+]?\d+)([fFhH]?)$`)
	unboundedCall = regexp.MustCompile(`^(native_|half_|fast_|lgamma)`)
	looseOption   = regexp.MustCompile(`-cl-(fast-relaxed-math|unsafe-math-optimizations|mad-enable|finite-math-only|no-signed-zeros)`)
	atomicCall    = regexp.MustCompile(`^atom(ic)?_`)
	groupWord     = regexp.MustCompile(`^(get_(enqueued_)?local_|get_group_id|get_num_groups|(async_)?work_group_|reqd_work_group_size|(__)?local$|barrier$)`)
	dimensionCall = regexp.MustCompile(`^get_\w+_(id|size|groups|offset)$`)
)

func traitsOf(tokens []string, options string) Traits {
	t := Traits{Unbounded: looseOption.FindAllString(options, -1)}
	for i, token := range tokens {
		if i+1 < len(tokens) && tokens[i+1] == "(" && isName(token) {
			t.noteCall(tokens, i)
		}
		t.noteWord(token)
	}
	if t.Narrow && slices.Contains(tokens, "/") {
		t.Inexact = append(t.Inexact, "/")
	}
	if !t.Floats {
		t.Inexact, t.Unbounded = nil, nil
	}
	t.Join(Traits{})
	return t
}

func (t *Traits) lists() []*[]string {
	return []*[]string{&t.Inexact, &t.Unbounded, &t.Ordered, &t.Grouped, &t.SubGrouped}
}

// Join adds the other's traits, and leaves each list sorted and without repeats.
func (t *Traits) Join(other Traits) {
	t.Floats, t.Narrow, t.Doubles = t.Floats || other.Floats, t.Narrow || other.Narrow, t.Doubles || other.Doubles
	t.DeviceConditionals, t.Prints = t.DeviceConditionals || other.DeviceConditionals, t.Prints || other.Prints
	t.LastDimension = max(t.LastDimension, other.LastDimension)
	for i, list := range t.lists() {
		*list = slices.Compact(slices.Sorted(slices.Values(slices.Concat(*list, *other.lists()[i]))))
	}
}

func (t *Traits) noteWord(token string) {
	if match := floatWord.FindStringSubmatch(token); match != nil {
		t.Floats, t.Narrow = true, t.Narrow || match[1] != "double"
		t.Doubles = t.Doubles || match[1] == "double"
	} else if match := floatLiteral.FindStringSubmatch(token); match != nil && token != "." {
		t.Floats, t.Narrow = true, t.Narrow || match[1] != ""
	} else if groupWord.MatchString(token) {
		t.Grouped = append(t.Grouped, token)
	}
}

func (t *Traits) noteCall(tokens []string, i int) {
	switch name := tokens[i]; {
	case name == "printf":
		t.Prints = true
	case strings.Contains(inexactFunctions, " "+name+" "):
		t.Inexact = append(t.Inexact, name)
	case unboundedCall.MatchString(name):
		t.Unbounded = append(t.Unbounded, name)
	case strings.Contains(name, "sub_group"):
		t.SubGrouped = append(t.SubGrouped, name)
	case atomicCall.MatchString(name) && (strings.Contains(name, "xch") || strings.Contains(name, "store") || !startsStatement(tokens, i)):
		t.Ordered = append(t.Ordered, name)
	case dimensionCall.MatchString(name) && i+2 < len(tokens):
		dimension, _ := number(tokens[i+2 : i+3])
		t.LastDimension = max(t.LastDimension, dimension)
	}
}

// startsStatement reports whether the value of the call at i is dropped. After ")" it must be that of an if or a loop,
// not of a cast.
func startsStatement(tokens []string, i int) bool {
	if i == 0 || tokens[i-1] != ")" {
		return i > 0 && slices.Contains([]string{";", "{", "}", "else"}, tokens[i-1])
	}
	const lookBack = 256
	for depth, at := 0, i-1; at > max(0, i-lookBack); at-- {
		switch tokens[at] {
		case ")":
			depth++
		case "(":
			if depth--; depth == 0 {
				return slices.Contains([]string{"if", "for", "while"}, tokens[at-1])
			}
		}
	}
	return false
}
