package repro

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/clconform/clconform/internal/cl"
)

// sideFileBytes is the size from which data goes into a file beside the program.
const sideFileBytes = 256 << 10

// data declares memory with that content. With patch, the handles and pointers in it are filled in when it runs.
func (p *program) data(content []byte, patch bool) string {
	name := p.newName("data")
	size := len(content)
	kept, period := beforeRepetition(content)
	if kept > sideFileBytes {
		p.files[name+".bin"] = content
		p.globals = append(p.globals, "static void *"+name+";")
		p.say("%s = load(%q, %d);", name, name+".bin", len(content))
		return name
	}
	if content = content[:kept]; kept < size && slices.Max(content[kept-period:]) != 0 {
		p.say("repeat(%s, %d, %d, %d);", name, kept, period, size)
	}
	if patch && size <= pointerBytes {
		content = bytes.Clone(content)
		for i, word := range cl.View[uintptr](content) {
			if reference, known := p.reference(word); known {
				cl.View[uintptr](content)[i] = 0
				p.say("((void **)%s)[%d] = %s;", name, i, reference)
			}
		}
	}
	// Spare words take a small overrun, as the spec's own memory did.
	const spareWords = 64
	p.globals = append(p.globals, fmt.Sprintf("static _Alignas(128) cl_uint %s[%d] = {%s};", name, size/4+spareWords, wordsLiteral(content)))
	return name
}

// beforeRepetition finds a long end of the content that only repeats what comes just before it, as guard zones and
// unread results do. It returns how many bytes come before that end, and the period.
func beforeRepetition(content []byte) (kept, period int) {
	const longestPeriod, shortestEnd = 64, 96
	kept, period = len(content), 1
	for candidate := 1; candidate <= longestPeriod; candidate++ {
		start := len(content)
		for start > candidate && content[start-1] == content[start-1-candidate] {
			start--
		}
		if start < kept && start <= len(content)-shortestEnd {
			kept, period = start, candidate
		}
	}
	return kept, period
}
