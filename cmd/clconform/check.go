package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/check"
	"github.com/clconform/clconform/internal/harness"
)

func init() {
	var target harness.Target
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check QUIRK...",
		Short: "Probe this machine's devices for just those quirks",
		Long: `Probe this machine's devices for just those quirks.

Exit status: 0 no device has any of them; 1 some device has one; 3 some device could not be probed.`,
		Example:           "  clconform check pocl-strided-reduction --device cpu || echo 'use the other kernel'",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeQuirks,
		RunE: exitWith(func(cmd *cobra.Command, ids []string) (harness.Status, error) {
			answers, status, err := check.Run(cmd.Context(), target, ids, cmd.ErrOrStderr())
			if asJSON {
				return status, cmp.Or(err, printLines(cmd, answers...))
			}
			check.Write(cmd.OutOrStdout(), answers)
			return status, err
		}),
	}
	targetFlags(cmd, &target)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON Lines in place of a table")
	root.AddCommand(cmd)
}
