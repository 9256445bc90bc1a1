package runner

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/clconform/clconform/internal/runner/process"
	"github.com/clconform/clconform/internal/runner/wire"
	"github.com/clconform/clconform/results"
)

// Death is a worker that the driver ended or stalled.
type Death struct {
	// Kind is results.Crashed or results.Hung.
	Kind results.Kind
	How  string
	// asleep marks a hang that used no processor time.
	asleep bool
}

// errDeviceLost ends a worker whose device refuses everything after a failed subcase, as a GPU does after a fault.
var errDeviceLost = errors.New("the device was lost")

// cost weighs a death against a spec's budget, by the time that it takes to notice.
func (d *Death) cost() int {
	switch {
	case d.Kind != results.Hung:
		return 1
	case d.asleep:
		return 2
	}
	return 4
}

func (d *Death) Error() string { return d.How }

var (
	signalName = regexp.MustCompile(`SIG[A-Z]+`)
	// goSignal starts the Go runtime's report of a signal that was no fault in Go code.
	goSignal = regexp.MustCompile(`(?m)^SIG[A-Z]+: `)
)

// postMortem tells the driver's doing from ours and from the machine's.
func (w *worker) postMortem() error {
	exit := process.ExitOf(w.cmd.ProcessState)
	report, _ := os.ReadFile(filepath.Join(w.scratch, wire.CrashFile)) // missing if the worker never got that far
	crash := string(report)
	switch {
	case strings.Contains(crash, "signal arrived during cgo execution") || goSignal.MatchString(crash) && !strings.HasPrefix(crash, "SIGQUIT"):
		exit.Signal = signalName.FindString(crash)
	case crash != "":
		firstLine, _, _ := strings.Cut(strings.TrimSpace(crash), "\n")
		return fmt.Errorf("the worker failed in clconform's own code: %s", clean(firstLine))
	case exit.Outside():
		return fmt.Errorf("the worker was killed from outside with %s, perhaps for lack of memory", exit.Signal)
	}
	if exit.Signal != "" {
		return &Death{Kind: results.Crashed, How: "the driver crashed with " + exit.Signal + w.output.lastWords()}
	}
	return &Death{Kind: results.Crashed, How: fmt.Sprintf("the driver ended the process with status %d%s", exit.Status, w.output.lastWords())}
}

// diskIsFull reports whether a compiler would have had no room for its files.
func diskIsFull() bool {
	probe, err := os.CreateTemp("", scratchPrefix)
	if err != nil {
		return true
	}
	defer os.Remove(probe.Name())
	defer probe.Close()
	_, err = probe.Write(make([]byte, 4<<20))
	return err != nil
}
