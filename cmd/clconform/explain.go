package main

import (
	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/harness"
	"github.com/clconform/clconform/internal/lookup"
	"github.com/clconform/clconform/quirks"
	"github.com/clconform/clconform/results"
)

func init() {
	root.AddCommand(&cobra.Command{
		Use:               "explain QUIRK|SPEC",
		Short:             "Show the rule, symptom, versions and workaround of a quirk or a spec",
		Example:           "  clconform explain pocl-strided-reduction\n  clconform explain buffer/copy-rect/into-sub-buffer",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeQuirks,
		RunE: func(cmd *cobra.Command, args []string) error {
			knowledge, err := lookup.BuiltIn()
			if err != nil {
				return err
			}
			var specs []results.About
			for _, spec := range harness.Specs() {
				specs = append(specs, spec.About)
			}
			return knowledge.Explain(cmd.OutOrStdout(), args[0], specs)
		},
	})
}

func completeQuirks(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	catalogue, _ := quirks.BuiltIn() // the command itself reports a faulty catalogue
	var choices []string
	for _, q := range catalogue {
		choices = append(choices, cobra.CompletionWithDesc(q.ID, q.Title))
	}
	return choices, cobra.ShellCompDirectiveNoFileComp
}
