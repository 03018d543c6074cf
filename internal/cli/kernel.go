package cli

import (
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/gamebook/gamebook/internal/kernel"
	"github.com/gamebook/gamebook/internal/text/message"
)

func newKernel(source fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "kernel",
		Short:   say("Install the kernel for Jupyter, VS Code and papermill"),
		Example: "  gamebook kernel install",
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return usageError{unknownCommand(cmd, args[0])}
			}
			return usageError{message.Errorf(`kernel needs a command: try "gamebook kernel install"`)}
		},
	}
	cmd.AddCommand(newKernelInstall(source), newKernelRun(source))
	return cmd
}

func newKernelInstall(source fs.FS) *cobra.Command {
	var opts kernel.InstallOptions
	cmd := &cobra.Command{
		Use:   "install",
		Short: say(`Register the kernel "gamebook" with Jupyter`),
		Long: say(`Install registers the kernel "gamebook": gonb, with goimports and gamebook's
library ready to use. It needs Go, but not Jupyter, and touches no other kernel.`),
		Example: say(`  gamebook kernel install                          for this user
  gamebook kernel install --prefix "$CONDA_PREFIX" for one environment`),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return message.Errorf("unexpected argument %q; a folder goes after --prefix", args[0])
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := interruptible(cmd)
			defer stop()
			opts.Progress = func(step message.Message) { fmt.Fprintln(cmd.ErrOrStderr(), say("%v", step)) }
			dir, err := kernel.Install(ctx, source, opts)
			if ctx.Err() != nil {
				return errInterrupted
			}
			if err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), say("installed the kernel %s in %s", kernel.Name, dir))
			return nil
		},
	}
	cmd.Flags().StringVar(&opts.Prefix, "prefix", "", say("install in `DIR`/share/jupyter/kernels, and not in your Jupyter data folder"))
	return cmd
}

// newKernelRun returns the command that the installed kernel.json names. Later
// releases are started with the same arguments.
func newKernelRun(source fs.FS) *cobra.Command {
	var opts kernel.ServeOptions
	cmd := &cobra.Command{
		Use:    "run CONNECTION_FILE",
		Short:  "Be the kernel; Jupyter runs this",
		Hidden: true,
		Args:   cobra.MinimumNArgs(1), // some front ends add arguments meant for IPython
		RunE: func(cmd *cobra.Command, args []string) error {
			opts.ConnectionFile, opts.Lang = args[0], userLang()
			return kernel.Serve(cmd.Context(), source, opts)
		},
	}
	cmd.Flags().SetInterspersed(false)
	cmd.Flags().StringVar(&opts.Go, "go", "", "the go command to use if PATH has none")
	cmd.Flags().StringVar(&opts.Origin, "origin", "", "the gamebook to hand over to once it is upgraded")
	return cmd
}
