package grid

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

// searchTerm is what people paste from a failing program: a call, an error code, or a signal.
var searchTerm = regexp.MustCompile(`\b(cl[A-Z]\w+|CL_\w+|SIG[A-Z]+)`)

// otherWords are what people call a kind of failure.
var otherWords = map[results.Kind]string{
	results.Crashed:     "crashes segfault segmentation fault abort",
	results.Hung:        "hangs freezes deadlock timeout stuck",
	results.WrongResult: "incorrect garbage results",
	results.Overrun:     "memory corruption out of bounds",
	results.BuildFailed: "CL_BUILD_PROGRAM_FAILURE",
}

// addEvidence adds the words by which someone who met that failure might look for it.
func (w words) addEvidence(c *column, found quirks.Evidence) {
	const messagesRead = 3
	_, section, _ := strings.Cut(found.Spec.Rule, "#")
	w.add(c.Vendor(), c.Driver.Name, found.Spec.ID, section)
	for i, failure := range found.Failures {
		if w.add(cmp.Or(otherWords[failure.Kind], string(failure.Kind))); i < messagesRead {
			w.addTerms(failure.Message)
		}
	}
	for _, outcome := range found.Outcomes[:min(len(found.Outcomes), messagesRead)] {
		w.addTerms(outcome.Text)
	}
}

func (w words) addTerms(text string) {
	// Few messages hold a term, and the expression is slow to find that out.
	if strings.Contains(text, "cl") || strings.Contains(text, "CL_") || strings.Contains(text, "SIG") {
		w.add(searchTerm.FindAllString(excerpt(text), -1)...)
	}
}

// searchText joins the words, and the numbers of the error codes among them.
func (s *site) searchText(w words) string {
	for _, word := range w.sorted() {
		if number := s.ErrorCodes[word]; number < 0 {
			w.add(strconv.Itoa(number))
		}
	}
	return w.String()
}
