package runner

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/clconform/clconform/results"
)

// maxLogBytes bounds a column's log.
const maxLogBytes = 16 << 20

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
