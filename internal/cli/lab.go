package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func newLab(fs.FS) *cobra.Command { return &cobra.Command{Use: "lab"} }
