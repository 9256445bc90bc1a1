package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/results"
)

func init() {
	var out string
	var mixedHosts bool
	cmd := &cobra.Command{
		Use:   "merge DIR... --out DIR",
		Short: "Join the shards of a run, and check result files",
		Long: `Join the shards of each column into one result file. Unsharded runs are checked and copied.

Exit status: 2 if shards do not belong together; 3 if some are missing, after writing the columns that are whole.`,
		Example: "  clconform merge shard-1 shard-2 --out whole",
		Args:    cobra.MinimumNArgs(1),
		RunE: exitWith(func(cmd *cobra.Command, dirs []string) (harness.Status, error) {
			runs, err := results.Load(dirs...)
			if err != nil {
				return harness.BadInput, err
			}
			merged, err := results.Merge(runs, mixedHosts)
			if err != nil {
				return harness.BadInput, err
			}
			for _, run := range merged.Runs {
				file, err := run.Save(out)
				if err != nil {
					return harness.BadInput, err
				}
				fmt.Fprintln(cmd.OutOrStdout(), file)
			}
			if len(merged.Missing) > 0 {
				return harness.Untested, errors.New(strings.Join(merged.Missing, "\n"))
			}
			return harness.Fine, nil
		}),
	}
	cmd.Flags().StringVar(&out, "out", "", "`DIR` for the joined result files")
	cmd.Flags().BoolVar(&mixedHosts, "mixed-hosts", false, "join shards from different CPU models, and record each model")
	_ = cmd.MarkFlagRequired("out") // it fails only for a flag that does not exist
	root.AddCommand(cmd)
}
