package results

import (
	"cmp"
	"maps"
	"slices"
)

// Verdict is the outcome of a spec in one word.
type Verdict string

// The verdicts. docs/results.md says what each means.
const (
	Pass   Verdict = "pass"
	Fail   Verdict = "fail"
	Crash  Verdict = "crash"
	Hang   Verdict = "hang"
	Flaky  Verdict = "flaky"
	Varies Verdict = "varies"
	Skip   Verdict = "skip"
	Error  Verdict = "error"
)

// Verdicts lists them in the order that tables use.
var Verdicts = []Verdict{Pass, Fail, Crash, Hang, Flaky, Varies, Skip, Error}

// Accuses reports whether the verdict holds something against the driver.
func (v Verdict) Accuses() bool { return v == Fail || v == Crash || v == Hang || v == Flaky }

// Tested reports whether the verdict says anything about the driver.
func (v Verdict) Tested() bool { return v != Skip && v != Error }

// Kind says how a subcase failed. With the subcase's key it identifies a failure.
type Kind string

// The kinds of failure.
const (
	WrongResult Kind = "wrong-result"
	// Overrun is a write outside the memory that the command was given.
	Overrun     Kind = "overrun"
	Crashed     Kind = "crash"
	Hung        Kind = "hang"
	Refused     Kind = "refused"
	BuildFailed Kind = "build-failed"
	WrongAnswer Kind = "wrong-answer"
	Accepted    Kind = "accepted"
	WrongCode   Kind = "wrong-code"
)

var impactOfKind = map[Kind]Impact{
	WrongResult: SilentlyWrong, Overrun: SilentlyWrong,
	Crashed: CrashOrHang, Hung: CrashOrHang,
	Refused: ValidRefused, BuildFailed: ValidRefused,
	WrongAnswer: WrongQuery,
	Accepted:    Validation, WrongCode: Validation,
}

// Kinds lists the kinds of failure.
func Kinds() []Kind { return slices.Sorted(maps.Keys(impactOfKind)) }

// Impact returns what the failure costs a user, or "" for a word that is no Kind.
func (k Kind) Impact() Impact { return impactOfKind[k] }

// Impact ranks failures by what they cost a user.
type Impact string

// The impacts.
const (
	SilentlyWrong Impact = "wrong-result"
	CrashOrHang   Impact = "crash-or-hang"
	ValidRefused  Impact = "refused"
	WrongQuery    Impact = "wrong-answer"
	Validation    Impact = "validation"
	// Divergence is for quirks that no rule forbids. No failure has it.
	Divergence Impact = "divergence"
)

// Impacts lists them, worst first.
var Impacts = []Impact{SilentlyWrong, CrashOrHang, ValidRefused, WrongQuery, Validation, Divergence}

var impactWords = map[Impact]string{
	SilentlyWrong: "silently wrong result",
	CrashOrHang:   "crash or hang",
	ValidRefused:  "valid use refused",
	WrongQuery:    "wrong answer to a query",
	Validation:    "invalid use accepted or wrong error code",
	Divergence:    "allowed, but drivers differ",
}

// Words spells the impact out for people.
func (i Impact) Words() string { return impactWords[i] }

// Compare orders the worse impact first.
func (i Impact) Compare(other Impact) int {
	return cmp.Compare(slices.Index(Impacts, i), slices.Index(Impacts, other))
}
