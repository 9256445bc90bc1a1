package main

import (
	"github.com/spf13/cobra"
)

var list = &cobra.Command{
	Use:     "list",
	Short:   "List drivers, specs or quirks",
	Example: "  clconform list drivers\n  clconform list specs --suite buffer",
	Args:    cobra.NoArgs,
	RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
}

func init() { root.AddCommand(list) }
