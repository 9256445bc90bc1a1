package report

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/jedib0t/go-pretty/v6/progress"

	"github.com/clconform/clconform/results"
)

// plainInterval is how often a log gets a line for each column in progress.
const plainInterval = 30 * time.Second

// Progress shows how far each column is: as bars on a terminal, and otherwise as plain lines.
type Progress struct {
	out      io.Writer
	bars     progress.Writer
	rendered chan struct{}

	mutex   sync.Mutex
	columns map[results.Column]*columnProgress
}

type columnProgress struct {
	tracker       progress.Tracker
	start, logged time.Time
}

// NewProgress starts showing progress on out. Stop ends it.
func NewProgress(out io.Writer) *Progress {
	p := &Progress{out: out, columns: map[results.Column]*columnProgress{}}
	if !IsTerminal(out) {
		return p
	}
	p.bars, p.rendered = progress.NewWriter(), make(chan struct{})
	p.bars.SetOutputWriter(out)
	p.bars.SetMessageLength(30)
	p.bars.SetTrackerPosition(progress.PositionRight)
	p.bars.SetUpdateFrequency(200 * time.Millisecond)
	p.bars.Style().Options.TimeInProgressPrecision = time.Second
	p.bars.Style().Options.TimeDonePrecision = 100 * time.Millisecond
	go func() {
		defer close(p.rendered)
		p.bars.Render()
	}()
	// Stop has no effect on a writer that has not begun.
	for !p.bars.IsRenderInProgress() {
		time.Sleep(time.Millisecond)
	}
	return p
}

// Note shows a line of text.
func (p *Progress) Note(format string, args ...any) {
	if p.bars != nil {
		p.bars.Log(format, args...)
		return
	}
	fmt.Fprintf(p.out, format+"\n", args...)
}

// Start shows a new column.
func (p *Progress) Start(column results.Column, specs int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	c := &columnProgress{tracker: progress.Tracker{Message: column.String(), Total: int64(specs)}, start: time.Now(), logged: time.Now()}
	p.columns[column] = c
	if p.bars != nil {
		p.bars.AppendTracker(&c.tracker)
	} else {
		p.Note("%s: testing %d specs", column, specs)
	}
}

// Step counts one spec of a column.
func (p *Progress) Step(column results.Column) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	c := p.columns[column]
	c.tracker.Increment(1)
	if p.bars == nil && (c.tracker.IsDone() || time.Since(c.logged) >= plainInterval) {
		c.logged = time.Now()
		p.Note("%s: %d of %d specs after %v", column, c.tracker.Value(), c.tracker.Total, time.Since(c.start).Round(100*time.Millisecond))
	}
}

// Follow shows work that goes on for a time, with its status, until stop is called.
func (p *Progress) Follow(column results.Column, length time.Duration, status func() string) (stop func()) {
	tracker, start, interval := &progress.Tracker{Total: length.Milliseconds() + 1}, time.Now(), plainInterval/3
	show := func() { p.Note("%s: %s", column, status()) }
	if p.bars != nil {
		p.bars.SetMessageLength(70)
		p.bars.Style().Visibility.Value = false
		p.bars.AppendTracker(tracker)
		interval, show = time.Second/4, func() {
			tracker.UpdateMessage(fmt.Sprintf("%s: %s", column, status()))
			tracker.SetValue(min(time.Since(start), length).Milliseconds())
		}
	}
	var showing sync.WaitGroup
	done := make(chan struct{})
	showing.Go(func() {
		for ticks := time.Tick(interval); ; {
			select {
			case <-ticks:
				show()
			case <-done:
				return
			}
		}
	})
	return func() {
		close(done)
		showing.Wait()
		show()
		tracker.MarkAsDone()
	}
}

// Stop draws the bars one last time.
func (p *Progress) Stop() {
	if p.bars != nil {
		p.bars.Stop()
		<-p.rendered
	}
}
