package main

import (
	"time"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/fuzz"
	"github.com/clconform/clconform/internal/harness"
)

func init() {
	var request fuzz.Request
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "fuzz",
		Short: "Look for miscompiles with generated kernels",
		Long: `Generates kernels whose behaviour is defined, and compares each driver with the answer computed on the host.
Every finding is confirmed, shrunk, and written as a case file for run, triage and repro.`,
		Example: "  clconform fuzz --driver pocl-7.1 --time 2m\n  clconform fuzz --device gpu --seed 7 --out findings",
		Args:    cobra.NoArgs,
		RunE: exitWith(func(cmd *cobra.Command, _ []string) (harness.Status, error) {
			request.Progress = cmd.ErrOrStderr()
			outcomes, err := fuzz.Run(cmd.Context(), request)
			if err != nil {
				return harness.BadInput, err
			}
			if asJSON {
				_ = printLines(cmd, outcomes...) // a reader that has gone away loses no finding
			} else {
				outcomes.Write(cmd.OutOrStdout())
			}
			return outcomes.Status(), nil
		}),
	}
	targetFlags(cmd, &request.Target)
	cmd.Flag("timeout").Usage = "how long a kernel may take to build and run before it counts as hung (default: 20s)"
	flags := cmd.Flags()
	flags.DurationVar(&request.Time, "time", 2*time.Minute, "how long to search, shared among the devices")
	flags.Uint64Var(&request.Seed, "seed", 1, "seed of the generated programs")
	flags.Uint64Var(&request.Programs, "programs", 0, "stop after the seed's first `N` programs")
	flags.StringVar(&request.Out, "out", "clconform-findings", "`DIR` for the case files")
	flags.BoolVar(&asJSON, "json", false, "print a JSON line for each device in place of tables")
	root.AddCommand(cmd)
}
