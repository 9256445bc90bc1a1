package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/doctor"
	"github.com/clconform/clconform/internal/harness"
)

func init() {
	var target harness.Target
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "doctor",
		Short:   "Say what is installed, and why a device is missing or unusable",
		Long:    "Say what is installed, and why a device is missing or unusable.\n\nExit status: 0 at least one device ran a kernel; 3 none did.",
		Example: "  clconform doctor\n  clconform doctor --driver build/libpocl.so --json",
		Args:    cobra.NoArgs,
		RunE: exitWith(func(cmd *cobra.Command, _ []string) (harness.Status, error) {
			report, status, err := harness.Examine(cmd.Context(), target, cmd.ErrOrStderr())
			switch {
			case err != nil:
			case asJSON:
				err = printLines(cmd, report)
			default:
				_, err = fmt.Fprintln(cmd.OutOrStdout(), report)
			}
			return status, err
		}),
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&target.Drivers, "driver", nil, "examine only this driver, by `NAME` or [LABEL=]PATH; repeatable")
	flags.DurationVar(&target.Timeout, "timeout", doctor.Timeout, "how long a driver may stay silent before it counts as hung")
	flags.BoolVar(&asJSON, "json", false, "print one JSON object in place of text")
	root.AddCommand(cmd)
}
