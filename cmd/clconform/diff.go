package main

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/diff"
	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/quirks"
)

func init() {
	var asJSON, asMarkdown bool
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "Show what changed between two runs, or two recorded drivers",
		Long: `Show what changed. Each side is a result file, a folder of them, or the name of a recorded driver.

Exit status: 1 on a regression, a lost device or a lost feature; otherwise 3 if something in NEW could not be tested.`,
		Example: "  clconform diff pocl-6.0 pocl-7.1\n  clconform diff last-release clconform-results --markdown",
		Args:    cobra.ExactArgs(2),
		RunE: exitWith(func(cmd *cobra.Command, args []string) (harness.Status, error) {
			before, beforeErr := diff.Open(args[0])
			after, afterErr := diff.Open(args[1])
			catalogue, err := quirks.BuiltIn()
			if err = cmp.Or(beforeErr, afterErr, err); err != nil {
				return harness.BadInput, err
			}
			changes := diff.Compare(before, after, catalogue)
			switch {
			case asJSON:
				err = printLines(cmd, changes)
			case asMarkdown:
				changes.WriteMarkdown(cmd.OutOrStdout())
			default:
				changes.WriteTables(cmd.OutOrStdout())
			}
			switch {
			case changes.Has(diff.Regression, diff.OtherCPU):
				return harness.News, err
			case changes.Has(diff.NotTested):
				return harness.Untested, err
			case changes.Compared == 0:
				return harness.Untested, errors.New("the two sides have no tested spec in common")
			}
			return harness.Fine, err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	cmd.Flags().BoolVar(&asMarkdown, "markdown", false, "print Markdown")
	cmd.MarkFlagsMutuallyExclusive("json", "markdown")
	root.AddCommand(cmd)
}
