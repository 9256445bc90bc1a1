package main

import (
	"strings"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/doctor"
	"github.com/clconform/clconform/internal/report"
	"github.com/clconform/clconform/internal/runner"
)

func init() {
	var matrixName string
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "drivers",
		Short:   "List the declared, installed and fetched drivers, with their devices",
		Example: "  clconform list drivers\n  clconform list drivers --json | jq -r 'select(.declared).name'",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			builds, err := doctor.Inventory(cmd.Context(), runner.New(runner.Options{Timeout: doctor.Timeout}), matrixName)
			if err != nil {
				return err
			}
			if asJSON {
				return printLines(cmd, builds...)
			}
			t := report.NewTable(cmd.OutOrStdout(), "Driver", "Version", "From", "State", "Devices")
			t.SetColumnConfigs([]table.ColumnConfig{report.Wrap(5, 70)})
			var variants []string
			for _, b := range builds {
				t.AppendRow(table.Row{b.Name, b.Version, b.Source, b.State, b.Offer()})
				if len(b.Variants) > 0 {
					variants = append(variants, "  "+strings.Join(b.Variants, " "))
				}
			}
			if len(variants) > 0 {
				t.SetCaption("Variants:\n%s", strings.Join(variants, "\n"))
			}
			t.Render()
			return nil
		},
	}
	cmd.Flags().StringVar(&matrixName, "matrix", "all", "list this matrix `FILE` in place of the built-in one")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON Lines in place of a table")
	list.AddCommand(cmd)
}
