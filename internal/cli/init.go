package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func newInit(fs.FS) *cobra.Command { return &cobra.Command{Use: "init"} }
