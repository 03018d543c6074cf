package cli

import (
	"io/fs"

	"github.com/spf13/cobra"
)

func newKernel(fs.FS) *cobra.Command { return &cobra.Command{Use: "kernel"} }
