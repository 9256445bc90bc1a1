package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/results"
)

func init() {
	var target harness.Target
	cmd := &cobra.Command{
		Use:     "fetch [NAME...]",
		Short:   "Fetch drivers ahead of a run, and print each one's name and library",
		Example: "  clconform fetch pocl-7.1 intel-latest\n  clconform fetch --matrix all",
		RunE: exitWith(func(cmd *cobra.Command, names []string) (harness.Status, error) {
			target.Drivers = append(target.Drivers, names...)
			drivers, status, err := harness.Fetch(cmd.Context(), target, cmd.ErrOrStderr())
			printed := map[string]bool{}
			for _, driver := range drivers {
				if printed[driver.Name] = true; !printed[driver.VariantOf] {
					fmt.Fprintf(cmd.OutOrStdout(), "%s\t%s\n", driver.Name, results.Printable(driver.Library))
				}
			}
			return status, err
		}),
	}
	cmd.Flags().StringArrayVar(&target.Drivers, "driver", nil, "a driver of the matrix by `NAME`, as an argument is; repeatable")
	cmd.Flags().StringVar(&target.Matrix, "matrix", "", "a whole matrix: all, or a `FILE`")
	root.AddCommand(cmd)
}
