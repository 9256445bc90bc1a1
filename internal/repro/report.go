package repro

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/clconform/clconform/results"
)

// quotedLines is the length up to which a report quotes the kernel.
const quotedLines = 80

func writeReport(subject Subject, files Files) ([]byte, error) {
	data := struct {
		Subject
		Title, Name, Impact, Seen, Kernel, Rule string
	}{Subject: subject, Title: subject.Spec.ID + " fails", Name: subject.name(), Impact: results.Divergence.Words(), Rule: subject.Spec.Rule}
	if failure := subject.Failure; failure != nil {
		data.Impact, data.Seen = failure.Kind.Impact().Words(), cmp.Or(failure.Message, string(failure.Kind))
	} else if at := slices.IndexFunc(subject.Spec.Outcomes, func(n results.Note) bool { return n.Subcase == subject.Subcase }); at >= 0 {
		data.Seen = subject.Spec.Outcomes[at].Text
	}
	if q := subject.Quirk; q != nil {
		data.Title, data.Rule = q.Title, q.Rule.Link
	}
	if kernel := string(files["kernel.cl"]); strings.Count(kernel, "\n") <= quotedLines {
		data.Kernel = strings.TrimSpace(results.Printable(kernel))
	}
	return render("report.md.tmpl", data)
}

var backticks = regexp.MustCompile("`+")

// fence returns more backticks than the text has in a row, so that the text cannot end its own quotation.
func fence(text string, least int) string {
	for _, run := range backticks.FindAllString(text, -1) {
		least = max(least, len(run)+1)
	}
	return strings.Repeat("`", least)
}

func fenced(language, text string) string {
	marks := fence(text, 3)
	return marks + language + "\n" + text + "\n" + marks
}

func inlineCode(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if marks := fence(text, 1); len(marks) > 1 || text == "" {
		return marks + " " + text + " " + marks
	}
	return "`" + text + "`"
}
