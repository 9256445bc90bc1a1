package main

import (
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/results"
)

// targetFlags adds the flags that choose drivers and devices.
func targetFlags(cmd *cobra.Command, target *harness.Target) {
	flags := cmd.Flags()
	flags.StringArrayVar(&target.Drivers, "driver", nil, "a driver of the matrix by `NAME`, fetched if need be, or a vendor library as [LABEL=]PATH; repeatable (default: every installed driver)")
	flags.StringVar(&target.Matrix, "matrix", "", "a whole matrix: all, or a `FILE`")
	flags.StringVar((*string)(&target.Device), "device", "", "only the devices whose type, name or index matches `PATTERN`")
	flags.StringArrayVar(&target.Env, "env", nil, "set `K=V` for the driver; repeatable")
	flags.BoolVar(&target.ViaLoader, "via-loader", false, "load the driver through the system's ICD loader")
	flags.IntVar(&target.Jobs, "jobs", 0, "workers at once (default: one a core, up to 16, and 8 on one GPU)")
	flags.DurationVar(&target.Timeout, "timeout", 0, "how long a subcase may run before it counts as hung (default: 1m, and 5m on an interpreter)")
}

// selectionFlags adds the flags that choose specs.
func selectionFlags(cmd *cobra.Command, scope *results.Scope) {
	scope.Tier = results.Quick
	cmd.Flags().StringSliceVar(&scope.Suites, "suite", nil, "only the suite of that `NAME`; repeatable")
	cmd.Flags().StringArrayVar(&scope.Focus, "focus", nil, "only the specs whose ID holds `PATTERN`, a glob; repeatable")
	_ = cmd.RegisterFlagCompletionFunc("suite", func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		return harness.Suites(), cobra.ShellCompDirectiveNoFileComp
	})
}

// inputFlags adds the flags that choose subcases and their data.
func inputFlags(cmd *cobra.Command, scope *results.Scope) {
	cmd.Flags().StringVar((*string)(&scope.Tier), "tier", string(results.Quick), "quick samples each family of subcases; full crosses all their parameters")
	cmd.Flags().Uint64Var(&scope.Seed, "seed", 1, "seed of the generated inputs")
}
