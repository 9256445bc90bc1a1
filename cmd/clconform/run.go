package main

import (
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/results"
)

func init() {
	var request harness.Request
	cmd := &cobra.Command{
		Use:   "run [CASE...]",
		Short: "Test drivers with the suites, or with your own case files",
		Example: `  clconform run
  clconform run --driver pocl-7.1 --suite reduction
  clconform run --driver mine=build/libpocl.so --baseline last-release --junit report.xml`,
		RunE: exitWith(func(cmd *cobra.Command, cases []string) (harness.Status, error) {
			request.Cases, request.Stdout, request.Stderr = cases, cmd.OutOrStdout(), cmd.ErrOrStderr()
			return harness.Run(cmd.Context(), request)
		}),
	}
	targetFlags(cmd, &request.Target)
	selectionFlags(cmd, &request.Scope)
	inputFlags(cmd, &request.Scope)
	flags := cmd.Flags()
	flags.StringArrayVar(&request.Skip, "skip", nil, "leave out the specs whose ID holds `PATTERN`, a glob; repeatable")
	flags.BoolVar(&request.Scope.Exhaustive, "exhaustive", false, "try every half and float input of one-argument math functions")
	flags.TextVar(&request.Scope.Shard, "shard", results.Shard{}, "run part `I/N` of the specs; merge joins the parts")
	flags.BoolVar(&request.Resume, "resume", false, "go on with the interrupted run in the output folder")
	flags.StringVar(&request.Out, "out", "clconform-results", "`DIR` for result files, logs and index.html")
	flags.StringVar(&request.Baseline, "baseline", "", "result file or folder, at `PATH`, whose failures are known (default: the recorded results)")
	flags.BoolVar(&request.Strict, "strict", false, "count no failure as known")
	flags.StringVar(&request.Waivers, "waivers", "", "`FILE` of reviewed failures to accept")
	flags.BoolVar(&request.Workarounds, "workarounds", false, "also try the workarounds of the quirks that are found")
	flags.BoolVar(&request.JSON, "json", false, "print JSON Lines in place of tables")
	flags.StringVar(&request.JUnit, "junit", "", "also write a JUnit report to `FILE`")
	root.AddCommand(cmd)
}
