package runner

import (
	"context"
	"errors"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"time"

	"github.com/clconform/clconform/internal/kernelcase"
	"github.com/clconform/clconform/results"
)

// Post is a device at which stations can be opened.
type Post struct {
	// Run describes it, and has no specs. Its Error says why the device cannot be used.
	Run    *results.Run
	column *column
}

// Posts lists the plan's devices, and has each run the smoke kernel.
func (r *Runner) Posts(ctx context.Context, plan Plan) (posts []Post) {
	for _, driver := range plan.Drivers {
		for _, c := range r.columns(ctx, &plan, driver, time.Time{}) {
			c.smoke(ctx)
			posts = append(posts, Post{c.run, c})
		}
	}
	return posts
}

// Jobs returns how many workers may run at once.
func (r *Runner) Jobs() int { return r.options.Jobs }

// Station runs cases one at a time in a worker that lasts, for a caller whose next case depends on the last verdict.
// It confirms nothing. Its worker is told of files that do not exist yet, and each is written when it is claimed.
type Station struct {
	batch  *batch
	dir    string
	worker *worker
}

// Open returns a station, which must be closed.
func (p Post) Open() (*Station, error) {
	dir, err := os.MkdirTemp("", scratchPrefix)
	if err != nil {
		return nil, err
	}
	s := &Station{dir: dir, batch: p.column.newBatch(nil, func(*attempt) {})}
	job := &s.batch.job
	for n := range specsPerWorker {
		job.Settings.Cases = append(job.Settings.Cases, s.file(strconv.Itoa(n)))
	}
	job.Specs = kernelcase.IDs(job.Settings.Cases)
	return s, nil
}

func (s *Station) file(name string) string { return filepath.Join(s.dir, name+".yaml") }

// Try runs a case of one test. An error is never the driver's doing.
func (s *Station) Try(ctx context.Context, c *kernelcase.Case) (results.Spec, error) {
	id, err := s.claim(ctx)
	if err != nil && ctx.Err() == nil {
		s.Restart()
		id, err = s.claim(ctx)
	}
	if err == nil {
		err = kernelcase.Write(s.file(path.Base(id)), c)
	}
	if err != nil {
		s.Restart()
		return results.Spec{}, err
	}
	a := &attempt{spec: results.Spec{About: results.About{ID: id}}}
	if s.batch.follow(ctx, s.worker, a) != nil || s.worker.bloated() {
		s.Restart()
	}
	spec := a.result()
	if ctx.Err() == nil && spec.Verdict == results.Error {
		return spec, errors.New(spec.Reason)
	}
	return spec, ctx.Err()
}

// claim waits until the worker asks for a spec.
func (s *Station) claim(ctx context.Context) (id string, err error) {
	if s.worker == nil {
		if s.worker, err = s.batch.column.start(s.batch.driver, s.batch.job); err != nil {
			return "", err
		}
	}
	for {
		switch event, err := s.worker.next(ctx); {
		case err != nil || event.Claim != "":
			return event.Claim, err
		case event.Done:
			return "", errors.New("the worker takes no more cases")
		}
	}
}

// Restart gives the next case a fresh worker, with a cold cache.
func (s *Station) Restart() {
	if s.worker != nil {
		s.worker.close()
		s.worker = nil
	}
}

// Close ends the worker and removes the station's files.
func (s *Station) Close() {
	s.Restart()
	_ = os.RemoveAll(s.dir) // a leftover temporary folder loses nothing
}
