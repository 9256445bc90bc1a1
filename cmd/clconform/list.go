package main

import (
	"encoding/json"

	"github.com/spf13/cobra"
)

var list = &cobra.Command{
	Use:     "list",
	Short:   "List drivers, specs or quirks",
	Example: "  clconform list drivers\n  clconform list specs --suite buffer",
	Args:    cobra.NoArgs,
	RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
}

func init() { root.AddCommand(list) }

// printLines writes each item as a line of JSON.
func printLines[T any](cmd *cobra.Command, items ...T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	for _, item := range items {
		if err := encoder.Encode(item); err != nil {
			return err
		}
	}
	return nil
}
