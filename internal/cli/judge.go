package cli

import "github.com/spf13/cobra"

func newJudge() *cobra.Command { return &cobra.Command{Use: "judge"} }
