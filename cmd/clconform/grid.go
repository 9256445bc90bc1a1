package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/cl"
	"github.com/clconform/clconform/internal/grid"
)

func init() {
	var out string
	cmd := &cobra.Command{
		Use:   "grid [DIR...] --out DIR",
		Short: "Write the grid of quirks as a static site",
		Long: `Write a static site from result files, or with no DIR from the recorded results. The newest run of each device is
its column, and earlier runs are its history. Files in the output folder that are not the site's are left alone.`,
		Example: "  clconform grid --out site\n  clconform grid last-release clconform-results --out site",
		RunE: func(cmd *cobra.Command, dirs []string) error {
			content, err := grid.Open(dirs...)
			if err != nil {
				return err
			}
			content.ErrorCodes = cl.StatusNumbers()
			index, err := grid.Write(cmd.Context(), out, content)
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), "Grid:", index)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&out, "out", "site", "`DIR` for the site")
	root.AddCommand(cmd)
}
