package harness

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/clconform/clconform/results"
)

const journalDir = ".journal"

// journal holds a column's verdicts as they arrive, a line each, so that --resume survives even SIGKILL.
// Each run has a file of its own, so two runs may share a folder.
type journal struct {
	file *os.File
	// resumed are the journals of earlier runs that this one takes over.
	resumed []string
}

// openJournal also returns, if resume is set, what earlier runs of the same work on the same column finished.
func openJournal(out string, run *results.Run, cases []string, resume bool) (*journal, []results.Spec, error) {
	identity, err := json.Marshal(results.Run{Tool: run.Tool, Scope: run.Scope, Host: run.Host, Driver: run.Driver, Platform: run.Platform})
	if err != nil {
		return nil, nil, err
	}
	prefix := fmt.Sprintf("%s.%.8x.", run.Column().FileStem(), sha256.Sum256(fmt.Append(identity, cases)))
	dir := filepath.Join(out, journalDir)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, nil, err
	}
	j := &journal{}
	var finished []results.Spec
	if resume {
		if finished, err = j.takeOver(dir, prefix); err != nil {
			return nil, nil, err
		}
	}
	j.file, err = os.CreateTemp(dir, prefix)
	return j, finished, err
}

func (j *journal) takeOver(dir, prefix string) ([]results.Spec, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var finished []results.Spec
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		j.resumed = append(j.resumed, path)
		for line := range bytes.Lines(data) {
			var spec results.Spec
			// A line cut short by a kill, and an error, which the machine may have caused, are run again.
			if json.Unmarshal(line, &spec) == nil && spec.Verdict != results.Error {
				finished = append(finished, spec)
			}
		}
	}
	return finished, nil
}

func (j *journal) add(spec *results.Spec) error { return json.NewEncoder(j.file).Encode(spec) }

// close removes the journal when there is nothing left to resume. Leftovers do no harm, so failures are ignored.
func (j *journal) close(finished bool) {
	j.file.Close()
	if !finished {
		return
	}
	for _, path := range append(j.resumed, j.file.Name()) {
		_ = os.Remove(path)
	}
}
