package main

import (
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/lookup"
)

func init() {
	var drivers []string
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "quirks",
		Short:   "List the catalogued quirks, worst first",
		Example: "  clconform list quirks --driver pocl-7.1",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			knowledge, err := lookup.BuiltIn()
			if err != nil {
				return err
			}
			entries, err := knowledge.List(drivers)
			if err != nil {
				return err
			}
			if asJSON {
				return printLines(cmd, entries...)
			}
			lookup.WriteList(cmd.OutOrStdout(), entries)
			return nil
		},
	}
	cmd.Flags().StringArrayVar(&drivers, "driver", nil, "only those that the recorded driver of that `NAME` has; repeatable")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON Lines in place of a table")
	list.AddCommand(cmd)
}
