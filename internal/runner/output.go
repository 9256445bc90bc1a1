package runner

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/clconform/clconform/internal/runner/wire"
)

const (
	// A spec's output is kept up to headBytes, and then its last tailBytes.
	headBytes = 64 << 10
	tailBytes = 16 << 10
)

var marker = []byte("\n" + wire.Marker)

// output receives what a worker prints, in bounded memory, and logs it spec by spec.
type output struct {
	log *logFile
	// head starts with the spec's marker.
	head, tail []byte
	dropped    bool
	last       string
}

func (o *output) Write(data []byte) (int, error) {
	for rest := data; len(rest) > 0; {
		if bytes.HasPrefix(rest, marker) {
			o.flush()
		}
		end := len(rest)
		if next := bytes.Index(rest[1:], marker); next >= 0 {
			end = next + 1
		}
		o.keep(rest[:end])
		rest = rest[end:]
	}
	return len(data), nil
}

func (o *output) keep(data []byte) {
	room := min(len(data), headBytes-len(o.head))
	o.head = append(o.head, data[:room]...)
	o.tail = append(o.tail, data[room:]...)
	if excess := len(o.tail) - tailBytes; excess > 0 {
		o.tail, o.dropped = o.tail[:copy(o.tail, o.tail[excess:])], true
	}
}

func (o *output) flush() {
	if o.dropped {
		o.head = append(o.head, "\n[output left out]\n"...)
	}
	section := string(slices.Concat(o.head, o.tail))
	o.head, o.tail, o.dropped = nil, nil, false
	o.last = section
	if rest, marked := strings.CutPrefix(section, string(marker)); marked {
		_, o.last, _ = strings.Cut(rest, "\n")
	}
	if strings.TrimSpace(o.last) != "" {
		o.log.append(section)
	}
}

var (
	goTraceback = regexp.MustCompile(`(?ms)^(SIG[A-Z]+: |fatal error: |panic: |signal \d+ received).*`)
	address     = regexp.MustCompile(`0x[0-9a-f]{8,}`)
)

// lastWords returns the last lines that the driver printed, ready to end a sentence. The worker must be stopped.
func (o *output) lastWords() string {
	const keptLines = 3
	lines := strings.FieldsFunc(goTraceback.ReplaceAllString(o.last, ""), func(r rune) bool { return r == '\n' || r == '\r' })
	words := strings.TrimSpace(strings.Join(lines[max(0, len(lines)-keptLines):], " / "))
	if words == "" {
		return ""
	}
	return "; it printed: " + clean(address.ReplaceAllString(words, "0x…"))
}
