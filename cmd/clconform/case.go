package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/clconform/clconform/internal/kernelcase"
)

func init() {
	var draft kernelcase.Draft
	var out string
	initial := &cobra.Command{
		Use:     "init KERNEL.cl",
		Short:   "Write a first case file from a kernel's signature",
		Example: "  clconform case init blur.cl\n  clconform case init lib.cl --kernel scan --options -DT=float --out scan.yaml",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			draft.Source = args[0]
			path, err := draft.Save(out)
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), path)
				fmt.Fprintln(cmd.ErrOrStderr(), "Put in your own sizes and data, then give the file to `clconform run` or `clconform triage`.")
			}
			return err
		},
	}
	initial.Flags().StringVar(&draft.Kernel, "kernel", "", "the kernel's `NAME`, if the file has several")
	initial.Flags().StringVar(&draft.Options, "options", "", "build `OPTIONS`, such as the -D that the source needs")
	initial.Flags().StringVar(&out, "out", "", "the `FILE` to write, which must not exist (default: KERNEL.yaml beside the source)")
	parent := &cobra.Command{Use: "case", Short: "Work with case files: your own kernels, with their data", Example: initial.Example, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	parent.AddCommand(initial)
	root.AddCommand(parent)
}
