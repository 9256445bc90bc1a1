package main

import (
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/triage"
)

func init() {
	var request triage.Request
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "triage CASE",
		Short: "Say whether a case goes wrong because of its kernel or of a driver",
		Long: `Checks the kernel under Oclgrind, runs it on every driver that is installed or fetched (or on those named),
and answers kernel, driver, none or unclear, with the evidence.`,
		Example: "  clconform triage blur.yaml\n  clconform triage blur.yaml --results from-customer --json",
		Args:    cobra.ExactArgs(1),
		RunE: exitWith(func(cmd *cobra.Command, args []string) (harness.Status, error) {
			request.Case, request.Progress = args[0], cmd.ErrOrStderr()
			report, err := triage.Run(cmd.Context(), request)
			switch {
			case report == nil:
				return harness.BadInput, err
			case asJSON:
				_ = printLines(cmd, report) // a reader that has gone away changes no verdict
			default:
				report.Write(cmd.OutOrStdout())
			}
			if err != nil {
				return harness.Untested, err
			}
			return report.Status(), nil
		}),
	}
	targetFlags(cmd, &request.Target)
	cmd.Flag("driver").Usage = "a driver of the matrix by `NAME`, fetched if need be, or a vendor library as [LABEL=]PATH; repeatable (default: all that are installed or fetched)"
	cmd.Flags().StringArrayVar(&request.Results, "results", nil, "also weigh the result folder at `PATH`, from a run of the case on another machine; repeatable")
	cmd.Flags().StringVar(&request.Out, "out", "", "keep the result files and logs in `DIR`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object in place of the report")
	root.AddCommand(cmd)
}
