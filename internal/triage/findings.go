package triage

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/clconform/clconform/internal/kernelcase/source"
	"github.com/clconform/clconform/internal/runner/wire"
)

// Finding is something wrong in the kernel.
type Finding struct {
	// Kind is race, out-of-bounds, misaligned, divergence, uninitialised, zero-divisor, conversion, build or other.
	Kind    string `json:"kind"`
	Message string `json:"message"`
	// Places are the lines involved: two for a race.
	Places []Place `json:"places"`

	weight weight
}

// Place is a line of the user's source.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
	Text string `json:"text"`
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

type weight int

const (
	fault weight = iota
	hazard
	suspicion
)

const (
	zeroDivisorAddress = "0xd1"
	castAddress        = "0xf1"
)

// diagnoses sort Oclgrind's reports by their first line. An empty message keeps Oclgrind's own.
var diagnoses = []struct {
	pattern, kind, message string
	weight                 weight
}{
	{`address ` + zeroDivisorAddress + `$`, "zero-divisor", "An integer is divided by zero, which gives an unspecified value", hazard},
	{`address ` + castAddress + `$`, "conversion", "A float is converted to an integer that cannot hold it, which gives an implementation-defined value", hazard},
	{`data race`, "race", "", fault},
	{`not aligned|[Uu]naligned`, "misaligned", "", fault},
	{`^Invalid (read|write)|exceeds static array size`, "out-of-bounds", "", fault},
	{`divergence`, "divergence", "", fault},
	{`[Uu]ninitialized`, "uninitialised", "", fault},
	{``, "other", "", suspicion},
}

var (
	// A report is a line, then indented lines that name the kernel. Blank lines may come between them.
	reportPattern = regexp.MustCompile(`(?m)^(\S.*)\n(\tKernel: .*\n(?:\t.*\n|\n)*)`)
	fatalPattern  = regexp.MustCompile(`OCLGRIND FATAL ERROR.*\n\s*(.*)`)
	placePattern  = regexp.MustCompile(`At line (\d+)(?: \(column \d+\))? of (\S+):`)
	addressWords  = regexp.MustCompile(` address 0x[0-9a-f]+`)
	// Copying a struct copies its padding, and storing a vector of three its fourth lane.
	paddingCopy  = regexp.MustCompile(`llvm\.mem(cpy|move)|store <[34] x`)
	compileError = regexp.MustCompile(`([^\s:]+):(\d+):\d+: (?:fatal )?error: (.*)`)
)

// testimony is what Oclgrind printed while one spec ran.
type testimony struct {
	findings []Finding
	// fatal is an error of Oclgrind's own.
	fatal string
}

func parseLog(log, id string, program source.Program) (t testimony) {
	for section := range strings.SplitSeq(log, wire.Marker) {
		text, ours := strings.CutPrefix(section, id+"\n")
		if !ours {
			continue
		}
		// What Oclgrind reports after an error of its own may follow from that error.
		if at := fatalPattern.FindStringSubmatchIndex(text); at != nil {
			t.fatal, text = text[at[2]:at[3]], text[:at[0]]
		}
		for _, match := range reportPattern.FindAllStringSubmatch(text, -1) {
			t.findings = append(t.findings, diagnose(match[1], match[2], program))
		}
	}
	return t
}

func diagnose(headline, details string, program source.Program) Finding {
	var finding Finding
	for _, d := range diagnoses {
		if regexp.MustCompile(d.pattern).MatchString(headline) {
			finding = Finding{Kind: d.kind, Message: d.message, weight: d.weight}
			break
		}
	}
	if finding.Message == "" {
		finding.Message = addressWords.ReplaceAllString(headline, "")
	}
	if finding.Kind == "uninitialised" && paddingCopy.MatchString(details) {
		finding.Message, finding.weight = "A struct or vector is copied with a part uninitialised, which may be only its padding", suspicion
	}
	for _, match := range placePattern.FindAllStringSubmatch(details, -1) {
		finding.Places = append(finding.Places, place(program, match[2], match[1]))
	}
	slices.SortFunc(finding.Places, func(a, b Place) int { return a.Line - b.Line })
	finding.Places = slices.Compact(finding.Places)
	return finding
}

func place(program source.Program, file, line string) Place {
	number, _ := strconv.Atoi(line)
	path, text := program.Locate(file, number)
	return Place{File: path, Line: number, Text: text}
}

// buildErrors reads the errors of a Clang build log.
func buildErrors(log string, program source.Program) (findings []Finding) {
	for _, match := range compileError.FindAllStringSubmatch(log, -1) {
		findings = append(findings, Finding{Kind: "build", Message: match[3], Places: []Place{place(program, match[1], match[2])}})
	}
	return findings
}

// distinct keeps the first of the findings of one kind at the same lines: every work-item repeats them.
// Values that are uninitialised after a race or a stray access are taken for its consequence.
func distinct(findings []Finding) (kept []Finding) {
	for _, finding := range findings {
		if !slices.ContainsFunc(kept, func(k Finding) bool {
			return k.Kind == finding.Kind && slices.Equal(k.Places, finding.Places) ||
				finding.Kind == "uninitialised" && (k.Kind == "race" || k.Kind == "out-of-bounds")
		}) {
			kept = append(kept, finding)
		}
	}
	return kept
}
