package cli

import "github.com/spf13/cobra"

func newSolve() *cobra.Command { return &cobra.Command{Use: "solve"} }
