package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/matrix"
)

func init() {
	cache := &cobra.Command{
		Use:     "cache",
		Short:   "Show or clear the folder of fetched drivers",
		Example: "  clconform cache path\n  clconform cache clear",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cache.AddCommand(&cobra.Command{
		Use:     "path",
		Short:   "Print the folder of fetched drivers",
		Example: `  du -sh "$(clconform cache path)"`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folder, err := matrix.CacheFolder()
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), folder)
			}
			return err
		},
	}, &cobra.Command{
		Use:     "clear",
		Short:   "Remove every fetched driver",
		Example: "  clconform cache clear",
		Args:    cobra.NoArgs,
		RunE: exitWith(func(cmd *cobra.Command, _ []string) (harness.Status, error) {
			megabytes, err := matrix.ClearCache()
			if err != nil {
				return harness.Untested, err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Removed %d MB\n", megabytes)
			return harness.Fine, err
		}),
	})
	root.AddCommand(cache)
}
