package types

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	. "github.com/onsi/gomega"

	"github.com/clconform/clconform/internal/emulator"
	. "github.com/clconform/clconform/internal/rig"
	"github.com/clconform/clconform/internal/rig/family"
	"github.com/clconform/clconform/kernels"
)

// form is an expression that is compiled once for each of some constants.
type form struct {
	name, text string
	constants  func(widening) []int64
}

// widening is the type of a form's x, and the type that it computes in.
type widening struct{ narrow, wide *emulator.Type }

// widenings lists the types of each program's kernels. The quick tier has the first program.
var widenings = []string{
	"char:int ushort:uint int:int int:long uint:ulong",
	"uchar:int short:int ushort:int char:uint int:uint uint:uint",
	"char:long uchar:long short:long ushort:long uint:long long:long short:ulong int:ulong ulong:ulong",
}

func limits(t *emulator.Type) (low, high int64) {
	if !t.Signed {
		return 0, t.Wrap(-1)
	}
	low = t.Wrap(1 << (8*t.Size - 1))
	return low, ^low
}

// edges are where a comparison's answer changes, or stops depending on x.
func edges(w widening) []int64 {
	low, high := limits(w.narrow)
	return []int64{-1, 0, 1, low, high, high + 1, low - 1}
}

// factors are of the kinds that multiplications and divisions are rewritten for.
func factors(w widening) []int64 {
	_, high := limits(w.narrow)
	return []int64{7, -8, high, 1 << (4 * w.wide.Size)}
}

func counts(w widening) []int64 {
	bits := int64(8 * w.wide.Size)
	return []int64{8, bits / 2, bits - 1, bits + 3}
}

const rewriteInputs = 24

// inputs are the neighbours of every edge of the narrow type and of the constants.
func (w widening) inputs() family.Data {
	low, high := limits(w.narrow)
	values := [rewriteInputs]int64{
		0, 1, -1, 2, 6, 7, 8, -7, -8, -9, low, low + 1, high, high - 1, high / 2, high/2 + 1, 255, 256, -129, 65536,
		1 << 31, 1 << 32, -1<<32 - 1, 0x123456789ABCDEF5,
	}
	return Generate(len(values), func(i int) int64 { return w.narrow.Wrap(values[i]) })
}

func signedName(t *emulator.Type) string { return strings.TrimPrefix(t.Name, "u") }

func literal(t *emulator.Type, n int64) string {
	suffix := map[string]string{"uint": "u", "long": "L", "ulong": "UL"}[t.Name]
	switch {
	case !t.Signed:
		return strconv.FormatUint(uint64(t.Wrap(n)), 10) + suffix
	case t.Wrap(n) < 0: // the lowest value has no literal of its type
		return fmt.Sprintf("(%d%s - 1)", t.Wrap(n)+1, suffix)
	}
	return strconv.FormatInt(t.Wrap(n), 10) + suffix
}

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[US]?[XW]|\b[CN]\b`) })

func (w widening) spell(text string, constant int64) string {
	words := map[string]string{
		"X": w.narrow.Name, "SX": signedName(w.narrow), "UX": "u" + signedName(w.narrow),
		"W": w.wide.Name, "SW": signedName(w.wide), "UW": "u" + signedName(w.wide),
		"C": literal(w.wide, constant), "N": strconv.FormatInt(constant, 10),
	}
	return placeholder().ReplaceAllStringFunc(text, func(word string) string { return words[word] })
}

// rewriteKernel fills in rewrite.cl.
type rewriteKernel struct {
	Name, Narrow, Result string
	Forms                []compiledForm

	inputs family.Data
	want   []uint64
}

type compiledForm struct {
	// Start is where its row of inputs begins.
	Start       int
	Expressions []expression
}

type expression struct {
	Text string
	// Start is where its row of results begins.
	Start int
}

func (w widening) kernel(name string, forms []form) *rewriteKernel {
	k := &rewriteKernel{Name: name, Narrow: w.narrow.Name, Result: w.spell("UW", 0)}
	for _, f := range forms {
		k.add(f, w)
	}
	return k
}

// add leaves out the inputs for which one of the form's expressions is undefined,
// and the expressions that would leave too few.
func (k *rewriteKernel) add(f form, w widening) {
	inputs, texts, hosts := w.inputs(), []string{}, []*emulator.Program{}
	for _, constant := range f.constants(w) {
		text := w.spell(f.text, constant)
		host, err := emulator.Parse(fmt.Sprintf("%s f(%s x) { return %s; }", k.Result, k.Narrow, text))
		Abort(err)
		defined := slices.DeleteFunc(slices.Clone(inputs), func(x int64) bool {
			_, err := host.Call("f", x)
			return err != nil
		})
		if len(defined) >= rewriteInputs/2 && !slices.Contains(texts, text) {
			inputs, texts, hosts = defined, append(texts, text), append(hosts, host)
		}
	}
	if len(texts) == 0 {
		Abort(fmt.Errorf("%s is undefined for most inputs", w.spell(f.text, 0)))
	}
	inputs = slices.Repeat(inputs, 2)[:rewriteInputs]

	compiled := compiledForm{Start: len(k.inputs)}
	for i, text := range texts {
		compiled.Expressions = append(compiled.Expressions, expression{text, len(k.want)})
		for _, x := range inputs {
			result, _ := hosts[i].Call("f", x) // defined, as found above
			k.want = append(k.want, uint64(result))
		}
	}
	k.Forms, k.inputs = append(k.Forms, compiled), append(k.inputs, inputs...)
}

func checkRewrites(forms []form) {
	for _, list := range ByTier(widenings[:1], widenings) {
		var source string
		var all []*rewriteKernel
		for i, pair := range strings.Fields(list) {
			narrow, wide, _ := strings.Cut(pair, ":")
			all = append(all, widening{emulator.Scalar(narrow), emulator.Scalar(wide)}.kernel(Key("%s_as_%s", narrow, wide), forms))
			source += kernels.Render("types/rewrite.cl", all[i])
		}
		for _, k := range all {
			for i, f := range forms {
				Subcase(strings.ReplaceAll(k.Name, "_", "-")+"/"+f.name, func() {
					if k.Result == "uint" {
						checkForm[uint32](source, k, k.Forms[i])
					} else {
						checkForm[uint64](source, k, k.Forms[i])
					}
				})
			}
		}
	}
}

// checkForm lets the results of the kernel's other forms be anything, so that each form has its own verdict.
func checkForm[T uint32 | uint64](source string, k *rewriteKernel, f compiledForm) {
	out := Out[T](len(k.want))
	family.Build(source).Kernel(k.Name).Run(Items(rewriteInputs, rewriteInputs), out, In(emulator.Scalar(k.Narrow).Encode(k.inputs)))

	var anything uint64 = math.MaxUint64
	got, low, high, firstWrong := out.Values(), make([]T, len(k.want)), slices.Repeat([]T{T(anything)}, len(k.want)), ""
	for _, e := range f.Expressions {
		for item := range rewriteInputs {
			at := e.Start + item
			if low[at], high[at] = T(k.want[at]), T(k.want[at]); got[at] != low[at] && firstWrong == "" {
				firstWrong = fmt.Sprintf("%s where x is (%s)%d", e.Text, k.Narrow, k.inputs[f.Start+item])
			}
		}
	}
	Expect(out).To(HoldBetween(low, high), "%s", firstWrong)
}
