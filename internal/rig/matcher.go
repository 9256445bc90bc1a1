package rig

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/clconform/clconform/results"
)

// Mismatch is what a matcher found wrong.
type Mismatch struct {
	Kind results.Kind
	Text string
}

// Mismatchf describes a mismatch.
func Mismatchf(kind results.Kind, format string, args ...any) *Mismatch {
	return &Mismatch{kind, fmt.Sprintf(format, args...)}
}

// Matcher is a Gomega matcher whose failures have a kind. Gomega's own matchers count as a wrong answer to a query.
type Matcher[T any] struct {
	check func(T) *Mismatch
	found *Mismatch
}

// NewMatcher makes a matcher of a check that returns nil when all is well.
func NewMatcher[T any](check func(actual T) *Mismatch) *Matcher[T] { return &Matcher[T]{check: check} }

// Match implements Gomega's matcher. A value of the wrong type is the spec's mistake.
func (m *Matcher[T]) Match(actual any) (bool, error) {
	typed, ok := actual.(T)
	if !ok {
		Abort(fmt.Errorf("the matcher cannot take a %T", actual))
	}
	m.found = m.check(typed)
	return m.found == nil, nil
}

// FailureMessage implements Gomega's matcher. Gomega passes only text to the fail handler, so the kind rides in it.
func (m *Matcher[T]) FailureMessage(any) string {
	return "\x00" + string(m.found.Kind) + "\x00" + m.found.Text
}

// NegatedFailureMessage implements Gomega's matcher.
func (m *Matcher[T]) NegatedFailureMessage(any) string { return "matched, and should not have" }

var kindTag = regexp.MustCompile("\n?\x00([a-z-]+)\x00")

func failAssertion(message string, _ ...int) {
	kind := results.WrongAnswer
	if tag := kindTag.FindStringSubmatch(message); tag != nil {
		kind = results.Kind(tag[1])
		message = strings.TrimPrefix(kindTag.ReplaceAllString(message, ": "), ": ")
	} else {
		message = strings.Join(strings.Fields(message), " ")
	}
	Failf(kind, "%s", message)
}

func (m *Mismatch) fail() {
	if m != nil {
		Failf(m.Kind, "%s", m.Text)
	}
}
