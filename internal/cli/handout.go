package cli

import "github.com/spf13/cobra"

func newHandout() *cobra.Command { return &cobra.Command{Use: "handout"} }
