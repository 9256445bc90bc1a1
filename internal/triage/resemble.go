package triage

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// Likeness is a known quirk that a driver's failure resembles.
type Likeness struct {
	Quirk    string `json:"quirk"`
	Title    string `json:"title"`
	Versions string `json:"versions"`
	// Workaround is the catalogue's advice, whether or not it could be tried.
	Workaround string `json:"workaround,omitempty"`
}

// hostSuites test the host's API. Their quirks are nothing that a kernel could run into.
var hostSuites = []string{"platform", "context", "buffer", "event", "program", "subdevice", "image", "svm"}

func aboutKernels(quirk *quirks.Quirk) bool {
	return (quirk.Impact == results.SilentlyWrong || quirk.Impact == results.CrashOrHang) &&
		slices.ContainsFunc(quirk.Claims, func(c quirks.Claim) bool { return !slices.Contains(hostSuites, results.About{ID: c.Spec}.Suite()) })
}

// resembles returns, for one family of drivers, the quirk that the recorded results show in just those of its builds
// where the case fails, and whose description has most in common with the kernel. It may return nil.
func (q *inquiry) resembles(family []Column) *Likeness {
	candidates := slices.DeleteFunc(slices.Clone(q.catalogue), func(quirk *quirks.Quirk) bool { return !aboutKernels(quirk) })
	words, quirksWith := make([]map[string]bool, len(candidates)), map[string]int{}
	for i, quirk := range candidates {
		words[i] = stems(quirk.ID + " " + quirk.Title + " " + quirk.Symptom)
		for word := range words[i] {
			quirksWith[word]++
		}
	}
	var best *quirks.Quirk
	topScore, features := 0.0, q.features()
	for i, quirk := range candidates {
		score := 0.0
		for _, word := range features {
			if words[i][word] {
				score += math.Log(1 + float64(len(candidates))/float64(quirksWith[word]))
			}
		}
		if score > topScore && q.sameBuilds(quirk, family) {
			best, topScore = quirk, score
		}
	}
	if best == nil {
		return nil
	}
	likeness := &Likeness{Quirk: best.ID, Title: best.Title, Versions: best.Versions(q.recorded)}
	if best.Workaround != nil {
		likeness.Workaround = best.Workaround.Text
	}
	return likeness
}

// sameBuilds reports whether the quirk is recorded in every build that fails, and may be absent from those that pass.
func (q *inquiry) sameBuilds(quirk *quirks.Quirk, family []Column) bool {
	seen := false
	for _, column := range family {
		build := slices.DeleteFunc(slices.Clone(q.recorded), func(run *results.Run) bool {
			return run.Driver.Build() != column.run.Driver.Build() && (run.Device == nil || run.Device.DriverVersion != column.DriverVersion || run.Platform.Name != column.run.Platform.Name)
		})
		switch presence := quirk.Across(build); {
		case presence == quirks.Absent && column.Standing.Accuses(), presence == quirks.Present && column.Standing == Agrees:
			return false
		case presence == quirks.Present && column.Standing.Accuses():
			seen = true
		}
	}
	return seen
}

// constructs gives the words by which people describe what a kernel does, for the tokens that show it.
var constructs = map[string]string{
	`^(for|while)$`: "loop", `^if$`: "guard branch condition", `^return$`: "return", `^switch$`: "switch", `barrier$`: "barrier",
	`^(__)?local$`: "local", `^struct$`: "struct", `^union$`: "union", `^printf$`: "printf", `^atom(ic)?_`: "atomic",
	`sub_group`: "subgroup", `^double`: "double", `^half`: "half", `^u?long`: "long", `^convert_`: "conversion",
	`^(u?(char|short|int|long)|half|float|double)\d+$`: "vector", `^(__)?constant$`: "constant", `^get_\w+_id$`: "id",
	`^get_(global_size|local_size|num_groups)$`: "size", `%%`: "percent",
}

// features are the words of the case's title, and those for the kernel's constructs and inexact functions.
func (s *subject) features() []string {
	text := s.kernelcase.Title + " " + strings.Join(s.traits.Inexact, " ")
	tokens := s.subcases[0].Outline.Words()
	for pattern, words := range constructs {
		if slices.ContainsFunc(tokens, regexp.MustCompile(pattern).MatchString) {
			text += " " + words
		}
	}
	return slices.Sorted(maps.Keys(stems(text)))
}

const fillers = " a an and are as at be by for from gives in into is it its kernel not of on one or that the to when with wrong "

func stems(text string) map[string]bool {
	found := map[string]bool{}
	text = strings.ReplaceAll(strings.ToLower(text), "sub-group", "subgroup")
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r < 'a' || r > 'z' }) {
		if !strings.Contains(fillers, " "+word+" ") {
			found[strings.TrimSuffix(word, "s")] = true
		}
	}
	return found
}
