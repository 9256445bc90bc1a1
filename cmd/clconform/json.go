package main

import (
	"encoding/json"

	"github.com/spf13/cobra"
)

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
