package harness

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/clconform/clconform/internal/baseline"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
	"github.com/clconform/clconform/matrix"
	"github.com/clconform/clconform/results"
)

// session follows one run: it shows progress, streams JSON, and stores results as they arrive.
type session struct {
	Request
	known    *baseline.Baseline
	drivers  []matrix.Driver
	progress *report.Progress

	mutex    sync.Mutex
	journals map[results.Column]*journal
	// unavailable stand for drivers that could not be had. They are reported, not stored.
	unavailable []*results.Run
	// troubles are what kept results from being stored as asked.
	troubles []string
}

func newSession(request Request, known *baseline.Baseline, drivers []matrix.Driver) *session {
	return &session{
		Request: request, known: known, drivers: drivers,
		progress: report.NewProgress(request.Stderr), journals: map[results.Column]*journal{},
	}
}

func (s *session) attach(plan *runner.Plan) {
	plan.OnColumn, plan.OnSpec, plan.OnRun = s.onColumn, s.onSpec, s.onRun
	plan.OnNote = func(driver, note string) { s.progress.Note("%s is left out: %s", driver, note) }
}

func (s *session) lost(missing matrix.Unavailable) {
	run := &results.Run{Driver: results.Driver{Name: missing.Name}, Error: results.Printable(missing.Err.Error())}
	s.unavailable = append(s.unavailable, run)
	s.stream(run, report.SetUpError(run.Error))
}

func (s *session) onColumn(run *results.Run, specs int) []results.Spec {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.progress.Start(run.Column(), specs)
	journal, finished, err := openJournal(s.Out, run, s.Cases, s.Resume)
	if err != nil {
		s.progress.Note("%s cannot be resumed if it is killed: %v", run.Column(), err)
		return finished
	}
	s.journals[run.Column()] = journal
	return finished
}

func (s *session) onSpec(run *results.Run, spec *results.Spec) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if journal := s.journals[run.Column()]; journal != nil {
		_ = journal.add(spec) // the result is still in memory, and onRun reports a full disk
	}
	s.stream(run, spec)
	s.progress.Step(run.Column())
}

func (s *session) stream(run *results.Run, spec *results.Spec) {
	if s.JSON {
		// A reader that has gone away is no reason to lose the result files.
		_ = json.NewEncoder(s.Stdout).Encode(report.LineOf(run.Column(), spec, s.known.Findings(run, spec)))
	}
}

func (s *session) onRun(run *results.Run) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if run.Error != "" {
		s.stream(run, report.SetUpError(run.Error))
	}
	if run.Interrupted && len(run.Specs) == 0 {
		return
	}
	if _, err := run.Save(s.Out); err != nil {
		s.troubles = append(s.troubles, fmt.Sprintf("cannot store %s in %s: %v; %s", run.Column(), s.Out, err, s.rescue(run)))
	}
}

// rescue keeps a result that the output folder would not take, and says where.
func (s *session) rescue(run *results.Run) string {
	dir, err := os.MkdirTemp("", "clconform-rescued-")
	if err == nil {
		var file string
		if file, err = run.Save(dir); err == nil {
			return "it is in " + file
		}
	}
	data, _ := run.Encode() // it encoded a moment ago
	fmt.Fprintf(s.Stderr, "%s", data)
	return "it is printed above"
}

func (s *session) closeJournals(finished bool) {
	for _, journal := range s.journals {
		journal.close(finished)
	}
	_ = os.Remove(filepath.Join(s.Out, journalDir)) // only if no other run is using it
}

func (s *session) driver(name string) matrix.Driver {
	return s.drivers[slices.IndexFunc(s.drivers, func(d matrix.Driver) bool { return d.Name == name })]
}
