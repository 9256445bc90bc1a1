// Command clconform tests OpenCL drivers against the specification and against their own earlier versions.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/runner/worker"
	"github.com/clconform/clconform/internal/version"
	"github.com/clconform/clconform/results"
)

var root = &cobra.Command{
	Use:   "clconform",
	Short: "Find out what is broken on an OpenCL driver, what changed, and whose bug it is",
	Long: `clconform tests OpenCL drivers against the specification and against their own earlier versions.

Exit status: 0 nothing new is wrong; 1 new failures; 2 bad usage or input; 3 something could not be tested.`,
	Example:       "  clconform run\n  clconform diff pocl-6.0 pocl-7.1",
	SilenceUsage:  true,
	SilenceErrors: true,
}

// status is what a command that returns no error exits with.
var status = harness.Fine

// exitWith makes a command of a function that decides the exit status. Its error is bad usage or input,
// unless it comes with Untested.
func exitWith(run func(cmd *cobra.Command, args []string) (harness.Status, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) (err error) {
		status, err = run(cmd, args)
		return err
	}
}

func main() {
	worker.Serve()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
	// With `| head` a closed pipe must not end the run before its results are stored.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	root.Version = version.String()
	if err := root.ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "clconform:", results.Printable(err.Error()))
		if status = max(status, harness.BadInput); ctx.Err() != nil {
			status = harness.Untested
		}
	}
	os.Exit(int(status))
}
