package runner

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

const (
	// A spec's output is kept up to headBytes, and then its last tailBytes.
	headBytes = 64 << 10
	tailBytes = 16 << 10
	// maxLogBytes bounds a column's log.
	maxLogBytes = 16 << 20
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

// logFile is a column's log. It is made on first use, and a nil one discards.
type logFile struct {
	mutex sync.Mutex
	path  string
	file  *os.File
	size  int
}

func newLogFile(dir string, run *results.Run) *logFile {
	if dir == "" {
		return nil
	}
	return &logFile{path: LogPath(dir, run)}
}

// LogPath returns the file that holds what the driver printed during a run, if it printed anything.
// Each spec's output follows a line of wire.Marker and its ID.
func LogPath(dir string, run *results.Run) string {
	return filepath.Join(dir, run.Column().FileStem()+run.Started.Format(".20060102T150405Z")+".log")
}

// append gives up quietly: a log must never cost a result.
func (l *logFile) append(text string) {
	if l == nil {
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.file == nil && os.MkdirAll(filepath.Dir(l.path), 0o755) == nil {
		l.file, _ = os.OpenFile(l.path, os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o644)
	}
	if l.size < maxLogBytes {
		written, _ := l.file.WriteString(Scrub(results.Printable(text)))
		l.size += written
	}
}

func (l *logFile) close() {
	if l != nil {
		l.file.Close()
	}
}
