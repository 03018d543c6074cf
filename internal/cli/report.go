package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func newReport(fs.FS) *cobra.Command { return &cobra.Command{Use: "report"} }
