package main

import (
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/repro"
)

func init() {
	var request repro.Request
	cmd := &cobra.Command{
		Use:   "repro SPEC|QUIRK|CASE",
		Short: "Write a standalone C reproducer and a bug report for a failure",
		Long: `Write a standalone C reproducer and a bug report, for the first of the chosen devices that shows the failure.

Exit status: 0 written; 3 nothing fails there, or the failure cannot be expressed in C.`,
		Example:           "  clconform repro reduction/sum/strided-then-tree --driver pocl-6.0 --out repro",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeQuirks,
		RunE: exitWith(func(cmd *cobra.Command, args []string) (harness.Status, error) {
			request.Name, request.Stdout, request.Stderr = args[0], cmd.OutOrStdout(), cmd.ErrOrStderr()
			return repro.Run(cmd.Context(), request)
		}),
	}
	targetFlags(cmd, &request.Target)
	inputFlags(cmd, &request.Scope)
	cmd.Flags().StringVar(&request.Subcase, "subcase", "", "the failing subcase's `KEY` (default: the first of the worst impact)")
	cmd.Flags().StringVar(&request.Out, "out", "repro", "`DIR` for repro.c, its kernel and report.md")
	root.AddCommand(cmd)
}
