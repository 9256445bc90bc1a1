package main

import (
	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/results"
)

func init() {
	var scope results.Scope
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "specs",
		Short:   "List the specs",
		Example: "  clconform list specs --focus sub-buffer",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			specs, err := harness.Select(harness.Specs(), scope)
			if err != nil {
				return err
			}
			if asJSON {
				return printLines(cmd, specs...)
			}
			t := report.NewTable(cmd.OutOrStdout(), "Spec", "Checks that it")
			for _, spec := range specs {
				t.AppendRow(table.Row{spec.ID, spec.Title})
			}
			t.Render()
			return nil
		},
	}
	selectionFlags(cmd, &scope)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON Lines in place of a table")
	list.AddCommand(cmd)
}
